package org.openhab.automation.trellis.engine.atom;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.instance.AtomInstance;
import org.openhab.automation.trellis.engine.instance.Observation;
import org.openhab.automation.trellis.engine.instance.Origin;
import org.openhab.automation.trellis.engine.instance.Sensed;
import org.openhab.automation.trellis.engine.lineage.Ranges;
import org.openhab.automation.trellis.engine.plan.Assignment;
import org.openhab.automation.trellis.engine.plan.Atom;
import org.openhab.automation.trellis.engine.plan.EventType;
import org.openhab.automation.trellis.engine.rule.Flow;
import org.openhab.automation.trellis.engine.rule.Outlet;
import org.openhab.automation.trellis.engine.rule.TableReader;
import org.openhab.automation.trellis.engine.rule.TableWriter;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;
import org.openhab.automation.trellis.engine.value.Value;

/** A running atom: it sets the attributes of its instances and sends them on. */
abstract class AtomRunner implements Outlet.Producer {
    final Atom atom;
    final int rank;
    final Flow flow;
    final Outlet outlet;
    final InstanceScope scope;

    /** Whether one of its sources has had a zone. */
    boolean zoned;

    AtomRunner(Atom atom, int rank, Flow flow) {
        this.atom = atom;
        this.rank = rank;
        this.flow = flow;
        scope = new InstanceScope(flow);
        outlet = flow.outlet(new EventType(atom.id(), false));
        outlet.fedBy(this);
    }

    abstract Snapshot.AtomMemory save(TableWriter writer);

    abstract void load(Snapshot.AtomMemory memory, TableReader reader);

    final void markZoned() {
        zoned = true;
    }

    /**
     * Makes an instance with the atom's declared attributes. The instance is created first and its array is filled in
     * order, so that each attribute's expression can read the earlier ones.
     */
    final <T extends AtomInstance> T withAttributes(Function<Value[], T> maker, Function<Field, Value> fields) {
        Value[] values = new Value[atom.attributes().size()];
        Arrays.fill(values, Value.MISSING);
        T instance = maker.apply(values);
        for (int i = 0; i < values.length; i++) {
            Assignment attribute = atom.attributes().get(i);
            if (attribute.expr() instanceof Expr.Attribute copied
                    && copied.field().equals(attribute.field())) {
                Value field = fields.apply(attribute.field());
                values[i] = field instanceof Value.Missing ? instance.value() : field;
            } else {
                values[i] = attribute.expr().evaluate(scope.of(instance));
            }
        }
        return instance;
    }

    /** Sends an instance that is certain and has no value. */
    final void sendCertain(Origin origin) {
        Observation now = new Observation(flow.tick(), flow.time(), 1, origin, Value.MISSING, Value.MISSING);
        outlet.send(withAttributes(values -> new Sensed(atom, now, Ranges.ALL, values), field -> Value.MISSING));
    }

    @Override
    public final boolean offersItself(Field field) {
        boolean fromItems = !atom.items().isEmpty() || !atom.groups().isEmpty();
        boolean own =
                switch (field.kind()) {
                    case ZONE -> zoned;
                    case OTHER -> false;
                    case TIME, INTERVAL, BEGIN, END -> true;
                    default -> fromItems;
                };
        if (own) {
            return true;
        }
        for (Assignment attribute : atom.attributes()) {
            if (attribute.field().equals(field)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public final List<Outlet.Producer> donors() {
        return atom.events().isEmpty()
                ? List.of()
                : atom.events().stream()
                        .map(type -> flow.outlet(type).producer())
                        .toList();
    }

    @Override
    public final int level() {
        return donors().stream().mapToInt(Outlet.Producer::level).max().orElse(0);
    }

    @Override
    public Optional<String> whyQuiet() {
        return Optional.empty();
    }
}
