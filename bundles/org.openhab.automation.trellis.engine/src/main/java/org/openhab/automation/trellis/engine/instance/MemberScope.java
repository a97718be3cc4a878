package org.openhab.automation.trellis.engine.instance;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Accumulator;
import org.openhab.automation.trellis.engine.expression.Context;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.expression.Scope;
import org.openhab.automation.trellis.engine.value.Value;

/** Evaluates expressions over a rule's members. A subclass says which instances each member has. */
public abstract class MemberScope implements Scope {
    protected final Occasion occasion;

    /** While an aggregate or a quantifier runs, the one instance that its member means, and the one before it. */
    private final @Nullable Instance[] bound;

    protected MemberScope(Occasion occasion) {
        this.occasion = occasion;
        bound = new Instance[2 * occasion.definition().memberNames().size()];
    }

    /** Oldest first; empty for a member that takes no part. */
    protected abstract List<Instance> instances(int member);

    protected Value self(Field field) {
        return field.kind() == Field.Kind.TIME ? new Value.Time(occasion.time()) : occasion.groupValue(field);
    }

    /** Makes a member mean one instance, or with null all of its own again. */
    public final void bind(int member, @Nullable Instance instance, @Nullable Instance previous) {
        bound[2 * member] = instance;
        bound[2 * member + 1] = previous;
    }

    @Override
    public final Value attribute(int member, boolean previous, Field field) {
        if (member == SELF) {
            return self(field);
        }
        Instance one = bound[2 * member + (previous ? 1 : 0)];
        if (one != null) {
            return one.attribute(field);
        }
        List<Instance> all = previous ? List.of() : instances(member);
        return all.isEmpty() ? Value.MISSING : Together.of(all).attribute(field);
    }

    /** The one instance that a member means here; null if it has none or several. */
    final @Nullable Instance only(int member, boolean previous) {
        Instance one = bound[2 * member + (previous ? 1 : 0)];
        return one != null || previous || instances(member).size() != 1
                ? one
                : instances(member).get(0);
    }

    @Override
    public Value aggregate(Expr.Aggregate aggregate) {
        List<Instance> instances = instances(aggregate.member());
        List<Value> values = each(aggregate.member(), aggregate.each());
        Accumulator accumulator = aggregate.aggregation().accumulator();
        for (int i = 0; i < values.size(); i++) {
            accumulator.add(instances.get(i).time(), values.get(i));
        }
        return accumulator.result(occasion.time());
    }

    @Override
    public final List<Value> each(int member, Expr each) {
        Instance outer = bound[2 * member];
        Instance outerPrevious = bound[2 * member + 1];
        List<Value> values = new ArrayList<>();
        Instance previous = null;
        for (Instance instance : instances(member)) {
            bind(member, instance, previous);
            values.add(each.evaluate(this));
            previous = instance;
        }
        bind(member, outer, outerPrevious);
        return values;
    }

    @Override
    public final Context context() {
        return occasion.definition().surroundings();
    }

    @Override
    public final boolean holds(String state) {
        return occasion.held().contains(state);
    }

    @Override
    public final Value input(Input input) {
        return occasion.input(input);
    }

    @Override
    public final Value zone(String name) {
        return occasion.definition().surroundings().zone(name);
    }

    @Override
    public double confidence() {
        return Double.NaN;
    }
}
