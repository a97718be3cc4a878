package org.openhab.automation.trellis.engine.instance;

import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.internal.error.Measurement;
import org.openhab.automation.trellis.engine.lineage.Chance;
import org.openhab.automation.trellis.engine.lineage.Health;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;

/** A reading that the engine took, shared by the instances that it made. */
public final class Observation extends Chance {
    private final Origin origin;

    /**
     * A value or, for a number, its unit. Most readings in a window are never asked for theirs, and each further object
     * is one more for the collector to fetch and copy. Racing threads may each box the value, to equal effect.
     */
    private Object value;

    private final double amount;
    private final Object previous;
    private final double previousAmount;

    public Observation(long tick, long time, double genuine, Origin origin, Value value, Value previous) {
        this(tick, time, genuine, origin, value, previous, 0);
    }

    /** For a reading that follows a number. */
    public Observation(
            long tick,
            long time,
            double genuine,
            Origin origin,
            Value value,
            double previousAmount,
            Unit previousUnit) {
        this(tick, time, genuine, origin, value, previousUnit, previousAmount);
    }

    private Observation(
            long tick, long time, double genuine, Origin origin, Value value, Object previous, double previousAmount) {
        super(tick, time, genuine);
        this.origin = origin;
        this.value = value instanceof Value.Quantity number ? number.unit() : value;
        amount = value instanceof Value.Quantity number ? number.amount() : 0;
        this.previous = previous;
        this.previousAmount = previousAmount;
    }

    public Origin origin() {
        return origin;
    }

    public Value value() {
        Object held = value;
        if (held instanceof Value.Quantity boxed) {
            return boxed;
        }
        if (held instanceof Unit unit) {
            held = new Value.Quantity(amount, unit);
            value = held;
        }
        return (Value) held;
    }

    public Value previous() {
        return previous instanceof Unit unit ? new Value.Quantity(previousAmount, unit) : (Value) previous;
    }

    @Override
    public long key() {
        return Measurement.key(source(), time(), value());
    }

    @Override
    public String source() {
        return origin.name().text();
    }

    @Override
    public @Nullable Health health() {
        return origin.health();
    }
}
