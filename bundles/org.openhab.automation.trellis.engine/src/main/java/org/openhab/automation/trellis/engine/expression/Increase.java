package org.openhab.automation.trellis.engine.expression;

import java.util.List;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Arithmetic;
import org.openhab.automation.trellis.engine.value.Value;

/** The rises of a counter within a run of its values. A fall is a reset to 0, so all that follows it is a rise. */
record Increase(Value first, Value last, Value sum) {
    private static final Value ZERO = new Value.Quantity(0, Unit.NONE);

    static final Fold<Increase> FOLD = new Fold<>(
            (time, value) -> new Increase(value, value, Arithmetic.subtract(value, value)),
            Increase::then,
            (increase, now) -> increase.sum,
            ZERO,
            increase -> List.of(increase.first, increase.last, increase.sum),
            written -> new Increase(written.get(0), written.get(1), written.get(2)));

    private Increase then(Increase newer) {
        Value step = Comparison.LESS.test(newer.first, last) ? newer.first : Arithmetic.subtract(newer.first, last);
        return new Increase(first, newer.last, Arithmetic.add(Arithmetic.add(sum, step), newer.sum));
    }
}
