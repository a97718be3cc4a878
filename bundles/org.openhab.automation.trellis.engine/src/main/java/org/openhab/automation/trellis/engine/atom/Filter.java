package org.openhab.automation.trellis.engine.atom;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Comparison;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.internal.error.SensorErrors;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** Puts a source's values in one unit, corrects them, and keeps out those that its sensor's range and step do not allow. */
final class Filter {
    Unit unit = Unit.NONE;

    /**
     * The previous value, if it was dropped for exceeding {@code maxstep}; else missing. A next value near it confirms
     * the jump, and is accepted.
     */
    Value dropped = Value.MISSING;

    /** How many of the source's readings were dropped, for whatever reason. */
    long drops;

    private Sensor sensor;
    private boolean limited;
    private boolean corrects;

    Filter(Sensor sensor) {
        this.sensor = sensor;
        describe(sensor);
    }

    Sensor sensor() {
        return sensor;
    }

    void describe(Sensor described) {
        sensor = described;
        limited = described.min() != null || described.max() != null || described.maxStep() != null;
        corrects = described.accuracy().gain() != null || described.accuracy().offset() != null;
        Unit declared = described.unit();
        if (declared != null) {
            unit = declared;
        }
    }

    /** The unit in which any finite number passes as it is; null if there are limits or a correction. */
    @Nullable
    Unit plainUnit() {
        return limited || corrects ? null : unit;
    }

    /** The value in the source's unit, after its gain and offset. */
    Value normalise(Value value) {
        Value converted = convert(value);
        if (!corrects
                || !(converted instanceof Value.Quantity reported)
                || !reported.unit().convertsTo(unit)) {
            return converted;
        }
        Value.Quantity offset = sensor.accuracy().offset();
        double scaled = Objects.requireNonNullElse(sensor.accuracy().gain(), 1.0) * reported.amount();
        return new Value.Quantity(
                scaled + (offset == null ? 0 : SensorErrors.difference(offset, unit)), reported.unit());
    }

    /**
     * The value in the source's unit. A quantity of another dimension becomes the new unit if the sensor declares none.
     * Otherwise it is returned unchanged, for {@link #objection} to refuse.
     */
    private Value convert(Value value) {
        if (!(value instanceof Value.Quantity quantity) || quantity.unit() == unit) {
            return value;
        }
        if (unit != Unit.NONE && quantity.unit().convertsTo(unit)) {
            return new Value.Quantity(quantity.unit().convert(quantity.amount(), unit), unit);
        }
        if (sensor.unit() == null) {
            unit = quantity.unit();
        }
        return value;
    }

    /** Whether a normalised state is within the sensor's limits, leaving {@code maxstep} aside. It changes nothing. */
    boolean admits(Value state) {
        Value before = dropped;
        boolean passes = objection(state, Value.MISSING) == null;
        dropped = before;
        return passes;
    }

    /** Why a normalised value is not a reading, or null if it is one. */
    @Nullable
    String objection(Value value, Value last) {
        if (value instanceof Value.Quantity quantity) {
            if (!Double.isFinite(quantity.amount())) {
                return "is not a number";
            }
            if (quantity.unit() != unit && !quantity.unit().convertsTo(unit)) {
                return "cannot be converted to its unit, " + unit.symbol();
            }
        }
        return limited ? outOfLimits(value, last) : null;
    }

    private @Nullable String outOfLimits(Value value, Value last) {
        Value.Quantity min = sensor.min();
        if (min != null && Comparison.LESS.test(value, min)) {
            return "is below its min, " + Values.display(min);
        }
        Value.Quantity max = sensor.max();
        if (max != null && Comparison.GREATER.test(value, max)) {
            return "is above its max, " + Values.display(max);
        }
        Value.Quantity step = sensor.maxStep();
        if (step != null && further(value, last, step) && (dropped == Value.MISSING || further(value, dropped, step))) {
            dropped = value;
            return "is further than its maxstep, " + Values.display(step) + ", from the last reading";
        }
        dropped = Value.MISSING;
        return null;
    }

    private static boolean further(Value value, Value other, Value.Quantity step) {
        double slack = 1 + 1e-9;
        if (value instanceof Value.Point here && other instanceof Value.Point there) {
            return here.position().distance(there.position()) > Instance.metres(step) * slack;
        }
        return value instanceof Value.Quantity now
                && other instanceof Value.Quantity then
                && then.unit().convertsTo(now.unit())
                && Math.abs(now.amount() - then.unit().convert(then.amount(), now.unit()))
                        > SensorErrors.difference(step, now.unit()) * slack;
    }
}
