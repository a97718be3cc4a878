package org.openhab.automation.trellis.engine.instance;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Explanation;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.lineage.Lineage;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.time.Span;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** One occurrence of an atom or a complex event. */
public abstract class Instance {
    /** The id of its atom or complex event. */
    public abstract String id();

    /** The name by which a rule takes it as a member: its id, but for a state's cleared event. */
    public String type() {
        return id();
    }

    /** When it was detected, which is its place in the stream. */
    public abstract long time();

    public abstract long tick();

    public abstract double confidence();

    public abstract Lineage lineage();

    public abstract Span span();

    public abstract @Nullable Position point();

    public abstract Area area();

    /** Sorted and distinct. */
    public abstract List<String> sources();

    /** An attribute that does not follow from the methods above, or missing. */
    protected abstract Value own(Field field);

    public Value attribute(Field field) {
        return switch (field.kind()) {
            case TIME -> new Value.Time(time());
            case INTERVAL -> new Value.Spans(List.of(span()));
            case BEGIN -> new Value.Time(span().begin());
            case END -> new Value.Time(span().end());
            case POSITION, X, Y, Z -> ofPoint(point(), field);
            case AREA -> area().isEmpty() ? Value.MISSING : new Value.Region(area());
            case RADIUS -> area().isEmpty() ? Value.MISSING : new Value.Quantity(area().radius(), Unit.METRE);
            case SOURCE -> new Value.Sources(sources());
            case CONFIDENCE -> new Value.Quantity(confidence(), Unit.NONE);
            case VALUE, PREVIOUS, CHANGED, ZONE, OTHER -> own(field);
        };
    }

    /** The value by which a rule groups it or counts it as distinct; missing if it has none. */
    public Value key(Field field) {
        if (field.kind() != Field.Kind.SOURCE) {
            return attribute(field);
        }
        return sources().isEmpty() ? Value.MISSING : new Value.Text(String.join(",", sources()));
    }

    /** About how many other instances it keeps alive, of those that came after this tick. */
    public long retainedAfter(long tick) {
        return 0;
    }

    public Explanation.Evidence evidence() {
        Value value = attribute(Field.VALUE);
        String shown = value instanceof Value.Missing ? "" : Values.display(value);
        return new Explanation.Evidence(type(), String.join(", ", sources()), time(), shown, confidence());
    }

    /** A length in metres; a bare number is one already. */
    public static double metres(Value.Quantity length) {
        return length.unit().convertsTo(Unit.METRE)
                ? length.unit().convert(length.amount(), Unit.METRE)
                : length.amount();
    }

    private static Value ofPoint(@Nullable Position point, Field field) {
        if (point == null) {
            return Value.MISSING;
        }
        return switch (field.kind()) {
            case X -> new Value.Quantity(point.x(), Unit.METRE);
            case Y -> new Value.Quantity(point.y(), Unit.METRE);
            case Z -> new Value.Quantity(point.z(), Unit.METRE);
            default -> new Value.Point(point);
        };
    }
}
