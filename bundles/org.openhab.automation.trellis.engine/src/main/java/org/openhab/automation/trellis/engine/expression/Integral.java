package org.openhab.automation.trellis.engine.expression;

import java.util.List;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Value.Quantity;
import org.openhab.automation.trellis.engine.value.Values;

/**
 * The area under a run of values, each held until the next.
 *
 * @param area in value × milliseconds, from {@code begin} to {@code end}
 * @param last the value that began at {@code end}
 */
record Integral(Scale scale, long begin, long end, double area, double last) {
    static Integral of(long time, Value value) {
        Scale scale = value instanceof Quantity ? Scale.of(value) : Scale.UNFIT;
        return new Integral(scale, time, time, 0, scale.amount(value));
    }

    /** The integral of bare numbers is bare: it is not a duration. */
    static Unit unitFor(Unit unit) {
        return unit.isBare() ? unit : unit.times(Unit.SECOND);
    }

    Integral then(Integral newer) {
        Scale both = scale.with(newer.scale);
        double added = newer.scale.convertSum(newer.area, (double) (newer.end - newer.begin), both);
        return new Integral(
                both,
                begin,
                newer.end,
                area + last * (newer.begin - end) + added,
                newer.scale.unit().convert(newer.last, both.unit()));
    }

    Value until(long now) {
        return scale.isOrdered()
                ? Values.quantity((area + last * Math.max(0, now - end)) / 1000, unitFor(scale.unit()))
                : Value.MISSING;
    }

    List<Value> write() {
        return scale.write((double) begin, (double) end, area, last);
    }

    static Integral read(List<Value> written) {
        double[] numbers = Scale.numbers(written);
        return new Integral(Scale.of(written.get(0)), (long) numbers[0], (long) numbers[1], numbers[2], numbers[3]);
    }
}
