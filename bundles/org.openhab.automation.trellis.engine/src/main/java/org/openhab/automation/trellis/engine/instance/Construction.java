package org.openhab.automation.trellis.engine.instance;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.lineage.Lineage;
import org.openhab.automation.trellis.engine.plan.Assignment;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.time.Span;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * An event's attributes after the first so many of its rule's assignments. Each is computed when first read, so that
 * reading a value does not cost an area.
 */
final class Construction extends Instance {
    private final Detection event;
    private final double confidence;
    private final List<Assignment> assignments;
    private final int applied;

    /** The values of the assignments, shared with the constructions that see fewer of them. */
    private final @Nullable Value[] values;

    private @Nullable Span span;

    /** A point, or missing. */
    private @Nullable Value point;

    private @Nullable Area area;
    private @Nullable List<String> sources;

    Construction(Detection event, double confidence) {
        this.event = event;
        this.confidence = confidence;
        assignments = event.occasion().definition().rule().assignments();
        applied = assignments.size();
        values = new Value[applied];
    }

    private Construction(Construction whole, int applied) {
        event = whole.event;
        confidence = whole.confidence;
        assignments = whole.assignments;
        values = whole.values;
        this.applied = applied;
    }

    MemberScope scope() {
        return new MemberScope(event.occasion()) {
            @Override
            protected List<Instance> instances(int member) {
                return event.members().get(member);
            }

            @Override
            protected Value self(Field field) {
                return Construction.this.attribute(field);
            }

            @Override
            public Value aggregate(Expr.Aggregate aggregate) {
                Value noted = event.noted(aggregate);
                return noted != null ? noted : super.aggregate(aggregate);
            }

            @Override
            public double confidence() {
                return confidence;
            }
        };
    }

    void settle(Consumer<RuntimeException> failures) {
        for (int i = 0; i < applied; i++) {
            try {
                assigned(i);
            } catch (RuntimeException e) {
                values[i] = Value.MISSING;
                failures.accept(e);
            }
        }
        span();
        point();
        sources();
        try {
            area();
        } catch (RuntimeException e) {
            area = Area.empty();
            failures.accept(e);
        }
    }

    private Value assigned(int index) {
        Value value = values[index];
        if (value == null) {
            value = assignments.get(index).expr().evaluate(new Construction(this, index).scope());
            values[index] = value;
        }
        return value;
    }

    private Field.Kind target(int index) {
        return assignments.get(index).field().kind();
    }

    /** All the members as one; null for an event that has none. */
    private @Nullable Instance members() {
        List<List<Instance>> members = event.members();
        List<Instance> all = members.size() == 1
                ? members.get(0)
                : members.stream().flatMap(List::stream).toList();
        return all.isEmpty() ? null : Together.of(all);
    }

    @Override
    public Value attribute(Field field) {
        // An instant, a set of spans or an empty area is kept as it was given.
        for (int i = applied - 1; i >= 0; i--) {
            if (target(i) == Field.Kind.TIME && field.kind() == Field.Kind.TIME && assigned(i) instanceof Value.Time) {
                return assigned(i);
            }
            if (field.kind() == Field.Kind.INTERVAL && temporal(target(i))) {
                return assigned(i) instanceof Value.Spans ? assigned(i) : super.attribute(field);
            }
        }
        return super.attribute(field);
    }

    private static boolean temporal(Field.Kind kind) {
        return switch (kind) {
            case TIME, INTERVAL, BEGIN, END -> true;
            default -> false;
        };
    }

    @Override
    protected Value own(Field field) {
        for (int i = applied - 1; i >= 0; i--) {
            if (assignments.get(i).field().name().equals(field.name())) {
                return assigned(i);
            }
        }
        Value ofGroup = event.occasion().groupValue(field);
        return ofGroup instanceof Value.Missing ? event.unassigned(field) : ofGroup;
    }

    @Override
    public Span span() {
        Span result = span;
        if (result == null) {
            result = event.usualSpan(members());
            for (int i = 0; i < applied; i++) {
                result = temporal(target(i)) ? moved(result, target(i), assigned(i)) : result;
            }
            span = result;
        }
        return result;
    }

    private static Span moved(Span span, Field.Kind target, Value value) {
        if (value instanceof Value.Spans set && !set.spans().isEmpty()) {
            List<Span> spans = set.spans();
            return new Span(spans.get(0).begin(), spans.get(spans.size() - 1).end());
        }
        if (!(value instanceof Value.Time time)) {
            return span;
        }
        return switch (target) {
            case BEGIN -> new Span(time.millis(), Math.max(time.millis(), span.end()));
            case END -> new Span(Math.min(span.begin(), time.millis()), time.millis());
            case INTERVAL -> new Span(time.millis(), time.millis());
            default -> span;
        };
    }

    @Override
    public @Nullable Position point() {
        Value result = point;
        if (result == null) {
            Position found = findPoint();
            result = found == null ? Value.MISSING : new Value.Point(found);
            point = result;
        }
        return result instanceof Value.Point place ? place.position() : null;
    }

    private @Nullable Position findPoint() {
        Instance members = members();
        Position found = members == null ? null : members.point();
        for (int i = 0; i < applied; i++) {
            switch (target(i)) {
                case POSITION, X, Y, Z -> found = moved(found, target(i), assigned(i));
                default -> {}
            }
        }
        return found;
    }

    private static @Nullable Position moved(@Nullable Position point, Field.Kind target, Value value) {
        Position given;
        if (value instanceof Value.Point place) {
            given = place.position();
        } else if (value instanceof Value.Quantity length) {
            given = new Position(metres(length), metres(length), metres(length));
        } else {
            return value instanceof Value.Region region && target == Field.Kind.POSITION
                    ? region.area().centre()
                    : point;
        }
        Position old = point != null ? point : new Position(0, 0, 0);
        return switch (target) {
            case X -> new Position(given.x(), old.y(), old.z());
            case Y -> new Position(old.x(), given.y(), old.z());
            case Z -> new Position(old.x(), old.y(), given.z());
            default -> given;
        };
    }

    @Override
    public Area area() {
        Area result = area;
        for (int i = applied - 1; result == null && i >= 0; i--) {
            result = switch (target(i)) {
                case AREA, RADIUS, X, Y -> areaGiven(target(i), assigned(i));
                default -> null;
            };
        }
        if (result == null) {
            Instance members = members();
            result = members == null ? Area.empty() : members.area();
        }
        area = result;
        return result;
    }

    private @Nullable Area areaGiven(Field.Kind target, Value value) {
        if (value instanceof Value.Region region) {
            return region.area();
        }
        if (target == Field.Kind.AREA) {
            return value instanceof Value.Point place ? Area.at(place.position()) : Area.empty();
        }
        if (target != Field.Kind.RADIUS || !(value instanceof Value.Quantity radius)) {
            return null;
        }
        Position centre = point();
        int dimensions = event.occasion().definition().surroundings().dimensions();
        return centre == null || metres(radius) < 0 ? Area.empty() : Area.around(centre, metres(radius), dimensions);
    }

    @Override
    public List<String> sources() {
        List<String> result = sources;
        if (result == null) {
            Instance members = members();
            result = members == null ? List.of() : members.sources();
            sources = result;
        }
        return result;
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
    public long tick() {
        return event.tick();
    }

    @Override
    public double confidence() {
        return confidence;
    }

    @Override
    public Lineage lineage() {
        return event;
    }
}
