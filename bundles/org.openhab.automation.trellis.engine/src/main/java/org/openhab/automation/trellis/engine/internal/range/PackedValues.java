package org.openhab.automation.trellis.engine.internal.range;

import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;

/** An array of values in which a number is no object, so that it is neither fetched from afar nor left as garbage. */
public final class PackedValues {
    private final double[] amounts;

    /** A number's unit, or else the value itself. */
    private final Object[] rest;

    public PackedValues(int length) {
        amounts = new double[length];
        rest = new Object[length];
    }

    /** It must have been set. */
    public Value get(int index) {
        return rest[index] instanceof Unit unit ? new Value.Quantity(amounts[index], unit) : (Value) rest[index];
    }

    public void set(int index, Value value) {
        amounts[index] = value instanceof Value.Quantity number ? number.amount() : 0;
        rest[index] = value instanceof Value.Quantity number ? number.unit() : value;
    }
}
