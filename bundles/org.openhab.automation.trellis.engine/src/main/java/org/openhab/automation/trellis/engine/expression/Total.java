package org.openhab.automation.trellis.engine.expression;

import java.util.List;
import java.util.function.Function;
import org.openhab.automation.trellis.engine.expression.Type.Kind;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Arithmetic;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Value.Point;

/** The sum of a run of values. Only positions and directions use {@code y} and {@code z}. */
record Total(Scale scale, int count, double x, double y, double z) {
    private static final Unit DEGREE = Unit.of("°");

    /** Directions whose mean is shorter than this cancel out. */
    private static final double NO_DIRECTION = 1e-9;

    static Fold<Total> fold(SlidingFold.Start<Total> start, Function<Total, Value> finish, Value ofNothing) {
        return new Fold<>(
                start, Total::then, (total, now) -> finish.apply(total), ofNothing, Total::write, Total::read);
    }

    /** An angle as a vector of length 1. A bare number is in degrees. */
    static Total ofDirection(long time, Value value) {
        if (!(value instanceof Value.Quantity angle) || !angle.unit().convertsTo(DEGREE)) {
            return new Total(Scale.UNFIT, 1, 0, 0, 0);
        }
        double radians = Math.toRadians(Arithmetic.in(DEGREE, angle));
        Scale scale = new Scale(Kind.QUANTITY, angle.unit().isBare() ? Unit.NONE : DEGREE);
        return new Total(scale, 1, Math.cos(radians), Math.sin(radians), 0);
    }

    static Total of(long time, Value value) {
        Scale scale = Scale.of(value);
        if (value instanceof Point point) {
            Position p = point.position();
            return new Total(scale, 1, p.x(), p.y(), p.z());
        }
        return new Total(scale, 1, scale.amount(value), 0, 0);
    }

    Total then(Total newer) {
        Scale both = scale.with(newer.scale);
        double added = newer.scale.convertSum(newer.x, newer.count, both);
        return new Total(both, count + newer.count, x + added, y + newer.y, z + newer.z);
    }

    Value sum() {
        return scale.kind() == Kind.QUANTITY ? scale.value(x) : Value.MISSING;
    }

    Value mean() {
        return scale.kind() == Kind.POSITION
                ? new Point(new Position(x / count, y / count, z / count))
                : scale.value(x / count);
    }

    /** From 0 up to 360 degrees. It is rounded, so that north is 0 and never just short of 360. */
    Value direction() {
        double degrees = Math.rint(Math.toDegrees(Math.atan2(y, x)) * 1e10) / 1e10;
        return Math.hypot(x, y) < NO_DIRECTION * count
                ? Value.MISSING
                : scale.value(degrees < 0 ? degrees + 360 : degrees);
    }

    private List<Value> write() {
        return scale.write(count, x, y, z);
    }

    private static Total read(List<Value> written) {
        double[] numbers = Scale.numbers(written);
        return new Total(Scale.of(written.get(0)), (int) numbers[0], numbers[1], numbers[2], numbers[3]);
    }
}
