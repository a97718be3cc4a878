package org.openhab.automation.trellis.engine.internal.range;

import java.util.ArrayList;
import java.util.List;
import org.openhab.automation.trellis.engine.expression.Aggregation;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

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

    /** The aggregate of those that are not missing. All must have been set. */
    public Value aggregate(Aggregation aggregation) {
        if (aggregation == Aggregation.AVG && rest.length > 0 && rest[0] instanceof Unit unit && allIn(unit)) {
            double sum = 0;
            for (double amount : amounts) {
                sum += amount;
            }
            return Values.quantity(sum / amounts.length, unit);
        }
        List<Value> values = new ArrayList<>(rest.length);
        for (int i = 0; i < rest.length; i++) {
            if (!(rest[i] instanceof Value.Missing)) {
                values.add(get(i));
            }
        }
        return aggregation.of(values);
    }

    private boolean allIn(Unit unit) {
        for (Object each : rest) {
            if (each != unit) {
                return false;
            }
        }
        return true;
    }

    public void set(int index, Value value) {
        amounts[index] = value instanceof Value.Quantity number ? number.amount() : 0;
        rest[index] = value instanceof Value.Quantity number ? number.unit() : value;
    }
}
