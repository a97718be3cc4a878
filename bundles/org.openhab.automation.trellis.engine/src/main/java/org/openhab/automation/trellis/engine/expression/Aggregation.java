package org.openhab.automation.trellis.engine.expression;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.expression.Type.Kind;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Value.Quantity;

/**
 * The functions over a range, a cumulative member or a Kleene step. Missing values are left out. Quantities are converted to the
 * unit of the oldest; while the series holds some that do not convert, a result that needs them all is missing.
 *
 * <p>An update costs amortised constant time, or logarithmic time for the median.
 */
public enum Aggregation {
    COUNT,
    /** The number of different values, or of different names in sets of sources. */
    DISTINCT,
    /** Zero for no values. */
    SUM,
    /** Also of times and positions. */
    AVG,
    MIN,
    MAX,
    /** The mean of the middle two, of an even number. */
    MEDIAN,
    /** The sample standard deviation, which divides by n - 1 and is missing for one value. */
    STDDEV,
    FIRST,
    LAST,
    /** By least squares, per hour. Missing with fewer than two times. */
    SLOPE,
    /** In value × seconds, each value held until the next and the last until now. Zero for no values. */
    INTEGRAL,
    /** The sum of a counter's rises, where a fall is a reset to 0. Zero for no values. */
    INCREASE,
    /** The mean direction, from 0 up to 360 degrees. Missing where the directions cancel out. */
    MEANANGLE;

    private static final Value ZERO = new Quantity(0, Unit.NONE);

    /** The aggregate of this name, ignoring case and underscores. */
    public static Optional<Aggregation> named(String name) {
        String plain = name.replace("_", "");
        return Stream.of(values())
                .filter(each -> each.name().equalsIgnoreCase(plain))
                .findFirst();
    }

    /** The attribute that a bare member stands for. Every instance has a time, so that is what is counted. */
    public Field field() {
        return this == COUNT ? Field.of("t") : Field.VALUE;
    }

    /** Checks the type of what is aggregated. */
    public Typing check(Type each) {
        boolean fits =
                switch (this) {
                    case COUNT, DISTINCT, FIRST, LAST -> true;
                    case AVG -> each.kind().mayBeOrdered() || each.kind() == Kind.POSITION;
                    case MIN, MAX, MEDIAN, STDDEV -> each.kind().mayBeOrdered();
                    case SUM, SLOPE, INTEGRAL, INCREASE -> each.mayBe(Kind.QUANTITY);
                    case MEANANGLE -> each.mayBe(Kind.QUANTITY) && each.mayConvertTo(Type.quantity(Unit.of("°")));
                };
        return fits
                ? new Typing.Fits(result(each))
                : new Typing.Complaint(
                        0,
                        name().toLowerCase(Locale.ROOT) + " has " + each.describe() + " where "
                                + (this == MEANANGLE ? "an angle" : "a number") + " is needed");
    }

    public Accumulator accumulator() {
        return new Gaps(
                switch (this) {
                    case COUNT -> new Count();
                    case DISTINCT -> new Distinct();
                    case MEDIAN -> new Median();
                    default -> fold().sliding();
                });
    }

    /** As {@link #accumulator()}, for a long series with no missing values, which the caller keeps. */
    public Accumulator accumulator(TimedValues series) {
        return keepsValues() ? accumulator() : new BlockFold<>(fold(), series);
    }

    private boolean keepsValues() {
        return this == DISTINCT || this == MEDIAN;
    }

    /** Nothing for those that need every value. */
    public Optional<RunningAggregate> running() {
        return keepsValues() ? Optional.empty() : Optional.of(fold().running());
    }

    /** The aggregate of values that have no time. None of them may be missing, and of none it is 0 or missing, as of an empty range. */
    public Value of(List<Value> values) {
        if (keepsValues()) {
            Accumulator accumulator = accumulator();
            values.forEach(value -> accumulator.add(0, value));
            return values.isEmpty() ? Value.MISSING : accumulator.result(0);
        }
        return fold().of(values);
    }

    private Fold<?> fold() {
        return switch (this) {
            case COUNT -> Total.fold(Total::of, total -> new Quantity(total.count(), Unit.NONE), ZERO);
            case SUM -> Total.fold(Total::of, Total::sum, ZERO);
            case AVG -> Total.fold(Total::of, Total::mean, Value.MISSING);
            case MEANANGLE -> Total.fold(Total::ofDirection, Total::direction, Value.MISSING);
            case MIN -> pick((a, b) -> extreme(a, b, Math::min));
            case MAX -> pick((a, b) -> extreme(a, b, Math::max));
            case FIRST -> pick((a, b) -> a);
            case LAST -> pick((a, b) -> b);
            case STDDEV -> Moments.fold(Moments::deviation);
            case SLOPE -> Moments.fold(Moments::slope);
            case INTEGRAL ->
                new Fold<>(Integral::of, Integral::then, Integral::until, ZERO, Integral::write, Integral::read);
            case INCREASE -> Increase.FOLD;
            case DISTINCT, MEDIAN -> throw new IllegalStateException(this + " has no summary");
        };
    }

    private Type result(Type each) {
        Unit unit = each.unit();
        return switch (this) {
            case COUNT, DISTINCT -> Type.NUMBER;
            case AVG, MIN, MAX, MEDIAN, FIRST, LAST -> each;
            case SUM -> Type.quantity(unit);
            case INCREASE -> Type.quantity(unit == null ? null : unit.difference());
            case MEANANGLE -> Type.quantity(unit == null || unit.isBare() ? unit : Unit.of("°"));
            case STDDEV ->
                each.mayBe(Kind.QUANTITY) ? Type.quantity(unit == null ? null : unit.difference()) : Type.DURATION;
            case SLOPE -> Type.quantity(unit == null ? null : Moments.slopeUnit(unit));
            case INTEGRAL -> Type.quantity(unit == null ? null : Integral.unitFor(unit));
        };
    }

    private static Fold<Value> pick(BinaryOperator<Value> choice) {
        return new Fold<>(
                (time, value) -> value,
                choice,
                (value, now) -> value,
                Value.MISSING,
                List::of,
                written -> written.get(0));
    }

    private static Value extreme(Value older, Value newer, DoubleBinaryOperator choice) {
        Scale scale = Scale.of(older).with(Scale.of(newer));
        return scale.value(choice.applyAsDouble(scale.amount(older), scale.amount(newer)));
    }
}
