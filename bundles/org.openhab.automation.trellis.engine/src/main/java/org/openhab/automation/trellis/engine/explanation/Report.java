package org.openhab.automation.trellis.engine.explanation;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.Explanation;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.instance.AtomInstance;
import org.openhab.automation.trellis.engine.instance.Detection;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.plan.Assignment;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.plan.Query;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.time.Span;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** The public face of a detection. */
public final class Report implements Event {
    private static final double USUAL_EPSILON = 0.1;
    private static final int USUAL_TOP = 5;

    private final Detection event;

    public Report(Detection event) {
        this.event = event;
    }

    /** The engine's own form of the event. */
    public Detection detection() {
        return event;
    }

    private ComplexEvent rule() {
        return event.occasion().definition().rule();
    }

    @Override
    public String id() {
        return event.id();
    }

    @Override
    public long time() {
        return event.time();
    }

    @Override
    public double confidence() {
        return event.confidence();
    }

    @Override
    public boolean numerical() {
        return event.bounds().numerical();
    }

    @Override
    public OptionalDouble upper() {
        Bounds bounds = event.bounds();
        return bounds.upper() > bounds.lower() || rule().epsilon() > 0
                ? OptionalDouble.of(bounds.upper())
                : OptionalDouble.empty();
    }

    @Override
    public OptionalLong matches() {
        return event.matches();
    }

    @Override
    public Optional<Phase> phase() {
        return event.phase();
    }

    @Override
    public List<String> group() {
        return event.occasion().group().stream().map(Values::display).toList();
    }

    @Override
    public Span span() {
        return event.span();
    }

    @Override
    public Optional<Position> position() {
        return Optional.ofNullable(event.point());
    }

    @Override
    public Area area() {
        return event.area();
    }

    @Override
    public List<String> sources() {
        return event.sources();
    }

    @Override
    public Map<String, Value> attributes() {
        Map<String, Value> attributes = new LinkedHashMap<>();
        rule().groupBy()
                .forEach(field -> attributes.put(field.name(), event.occasion().groupValue(field)));
        if (rule().body() instanceof Query query && query.returnAll()) {
            byName(event.members())
                    .forEach((step, instances) -> attributes.put(
                            step,
                            new Value.Instances(
                                    instances.stream().map(Report::attributesOf).toList())));
        }
        for (Assignment assignment : rule().assignments()) {
            Field field = assignment.field();
            switch (field.kind()) {
                case VALUE, ZONE, OTHER, TIME -> attributes.put(field.name(), event.attribute(field));
                default -> {}
            }
        }
        attributes.values().removeIf(Value.Missing.class::isInstance);
        return attributes;
    }

    private static Map<String, Value> attributesOf(Instance instance) {
        Map<String, Value> attributes = new LinkedHashMap<>();
        attributes.put("time", new Value.Time(instance.time()));
        attributes.put("source", instance.key(Field.SOURCE));
        attributes.put("value", instance.attribute(Field.VALUE));
        attributes.put("confidence", new Value.Quantity(instance.confidence(), Unit.NONE));
        if (instance instanceof AtomInstance atom) {
            atom.declaredFields().forEach(field -> attributes.put(field.name(), atom.attribute(field)));
        }
        attributes.values().removeIf(Value.Missing.class::isInstance);
        return attributes;
    }

    private Map<String, List<Instance>> byName(List<List<Instance>> members) {
        Map<String, List<Instance>> named = new LinkedHashMap<>();
        for (int member = 0; member < members.size(); member++) {
            if (!members.get(member).isEmpty()) {
                named.put(event.occasion().definition().memberNames().get(member), members.get(member));
            }
        }
        return named;
    }

    @Override
    public Value attribute(Field field) {
        return event.attribute(field);
    }

    @Override
    public Value evaluate(Expr expr) {
        return expr.evaluate(event.scope(event.confidence()));
    }

    @Override
    public Explanation explain() {
        return explain(rule().epsilon() > 0 ? rule().epsilon() : USUAL_EPSILON, USUAL_TOP);
    }

    @Override
    public Explanation explain(double epsilon, int top) {
        return new Explainer(event).explain(epsilon, top);
    }

    @Override
    public List<Match> listMatches(long offset, int limit) {
        return event.listMatches(Math.max(0, offset), limit).stream()
                .map(members -> {
                    Map<String, List<Explanation.Evidence>> steps = new LinkedHashMap<>();
                    byName(members)
                            .forEach((name, instances) -> steps.put(
                                    name,
                                    instances.stream().map(Instance::evidence).toList()));
                    return new Match(steps);
                })
                .toList();
    }

    @Override
    public String toString() {
        return id() + " at " + Instant.ofEpochMilli(time()) + " (" + confidence() + ")";
    }
}
