package org.openhab.automation.trellis.engine.expression;

import java.util.List;
import java.util.function.Function;
import org.openhab.automation.trellis.engine.expression.Type.Kind;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/**
 * The means and centred sums of a run of timed values. Centred sums stay accurate where sums of squares would cancel,
 * as with a small ripple on a large level.
 *
 * @param origin the first time, from which {@code meanTime} counts, in milliseconds
 * @param squares the sum of (value - mean)²
 * @param timeSquares the sum of (time - meanTime)²
 * @param products the sum of (value - mean)(time - meanTime)
 */
record Moments(
        Scale scale,
        int count,
        long origin,
        double mean,
        double meanTime,
        double squares,
        double timeSquares,
        double products) {
    private static final double HOUR_MILLIS = 3_600_000;

    static Moments of(long time, Value value) {
        Scale scale = Scale.of(value);
        return new Moments(scale, 1, time, scale.amount(value), 0, 0, 0, 0);
    }

    /** The slope of bare numbers is bare, so that it is in the unit of whatever rate it meets. */
    static Unit slopeUnit(Unit unit) {
        return unit.isBare() ? unit : unit.per(Unit.HOUR);
    }

    Moments then(Moments newer) {
        Scale both = scale.with(newer.scale);
        double stretch = newer.scale.unit().convertDifference(1, both.unit());
        double step = newer.scale.unit().convert(newer.mean, both.unit()) - mean;
        double timeStep = (newer.origin - origin) + newer.meanTime - meanTime;
        double share = (double) newer.count / (count + newer.count);
        double weight = count * share;
        return new Moments(
                both,
                count + newer.count,
                origin,
                mean + step * share,
                meanTime + timeStep * share,
                squares + newer.squares * stretch * stretch + step * step * weight,
                timeSquares + newer.timeSquares + timeStep * timeStep * weight,
                products + newer.products * stretch + step * timeStep * weight);
    }

    Value deviation() {
        return count < 2 ? Value.MISSING : scale.difference(Math.sqrt(squares / (count - 1)));
    }

    Value slope() {
        return scale.kind() != Kind.QUANTITY || timeSquares == 0
                ? Value.MISSING
                : Values.quantity(products / timeSquares * HOUR_MILLIS, slopeUnit(scale.unit()));
    }

    static Fold<Moments> fold(Function<Moments, Value> finish) {
        return new Fold<>(
                Moments::of,
                Moments::then,
                (moments, now) -> finish.apply(moments),
                Value.MISSING,
                Moments::write,
                Moments::read);
    }

    private List<Value> write() {
        return scale.write(count, (double) origin, mean, meanTime, squares, timeSquares, products);
    }

    private static Moments read(List<Value> written) {
        double[] n = Scale.numbers(written);
        return new Moments(Scale.of(written.get(0)), (int) n[0], (long) n[1], n[2], n[3], n[4], n[5], n[6]);
    }
}
