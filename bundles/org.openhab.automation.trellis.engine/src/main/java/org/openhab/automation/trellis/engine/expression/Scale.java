package org.openhab.automation.trellis.engine.expression;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.expression.Type.Kind;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Arithmetic;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Value.Point;
import org.openhab.automation.trellis.engine.value.Value.Quantity;
import org.openhab.automation.trellis.engine.value.Value.Time;
import org.openhab.automation.trellis.engine.value.Value.TimeOfDay;
import org.openhab.automation.trellis.engine.value.Values;

/**
 * What the plain numbers inside an aggregate stand for: amounts of a unit, milliseconds of a time or a time of day, or
 * coordinates.
 */
record Scale(Kind kind, Unit unit) {
    /** That of values that cannot be aggregated, or not together. Its amounts are NaN and its values missing. */
    static final Scale UNFIT = new Scale(Kind.ANY, Unit.NONE);

    static Scale of(Value value) {
        if (value instanceof Quantity quantity) {
            return new Scale(Kind.QUANTITY, quantity.unit());
        }
        boolean numeric = value instanceof Time || value instanceof TimeOfDay || value instanceof Point;
        return numeric ? new Scale(Kind.of(value), Unit.NONE) : UNFIT;
    }

    /** The scale for both: this one, unless it is of bare numbers. */
    Scale with(Scale newer) {
        if (kind != newer.kind || !unit.convertsTo(newer.unit)) {
            return UNFIT;
        }
        return unit.isBare() ? newer : this;
    }

    boolean isOrdered() {
        return kind != Kind.ANY && kind != Kind.POSITION;
    }

    double amount(Value value) {
        if (value instanceof Quantity quantity) {
            return Arithmetic.in(unit, quantity);
        } else if (value instanceof Time time) {
            return (double) time.millis();
        }
        return value instanceof TimeOfDay clock ? clock.millis() : Double.NaN;
    }

    Value value(double amount) {
        return switch (kind) {
            case QUANTITY -> Values.quantity(amount, unit);
            case TIME -> new Time(Math.round(amount));
            case TIME_OF_DAY -> new TimeOfDay((int) Math.round(amount));
            default -> Value.MISSING;
        };
    }

    Value difference(double amount) {
        if (kind == Kind.QUANTITY) {
            return Values.quantity(amount, unit.difference());
        }
        return isOrdered() ? Arithmetic.seconds(amount) : Value.MISSING;
    }

    /** Converts a weighted sum of amounts. A temperature's offset counts once for each unit of weight. */
    double convertSum(double sum, double weight, Scale other) {
        return unit.equals(other.unit) || weight == 0 ? sum : unit.convert(sum / weight, other.unit) * weight;
    }

    /** A summary as values: one of this scale, and then its numbers. */
    List<Value> write(double... numbers) {
        Value sample = kind == Kind.POSITION ? new Point(new Position(0, 0, 0)) : value(0);
        return Stream.concat(
                        Stream.of(sample), Arrays.stream(numbers).mapToObj(number -> new Quantity(number, Unit.NONE)))
                .toList();
    }

    /** The numbers that {@link #write} was given. */
    static double[] numbers(List<Value> written) {
        return written.stream()
                .skip(1)
                .mapToDouble(number -> ((Quantity) number).amount())
                .toArray();
    }
}
