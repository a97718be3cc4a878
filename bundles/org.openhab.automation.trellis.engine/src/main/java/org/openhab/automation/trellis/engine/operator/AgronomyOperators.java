package org.openhab.automation.trellis.engine.operator;

import static org.openhab.automation.trellis.engine.operator.Parameter.NUMBER;

import java.util.List;
import java.util.function.UnaryOperator;
import org.openhab.automation.trellis.engine.expression.Context;
import org.openhab.automation.trellis.engine.expression.Type;
import org.openhab.automation.trellis.engine.expression.Typing;
import org.openhab.automation.trellis.engine.space.Coordinates;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Arithmetic;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Value.Quantity;
import org.openhab.automation.trellis.engine.value.Values;

/**
 * The functions of air temperature and relative humidity. Bare numbers are in °C and %. {@code dewpoint} and
 * {@code wetbulb} answer in the temperature's unit, and {@code vpd} in kPa. {@code wetbulb} takes the air pressure as an
 * optional third operand, in kPa if bare.
 *
 * <p>Wet sensors read a little over 100 %, so up to 110 % counts as saturated. Beyond that, below 0 % or outside -100
 * to 100 °C the result is missing.
 */
final class AgronomyOperators {
    private static final double MAX_HUMIDITY = 110;
    private static final double MAX_CELSIUS = 100;
    private static final List<Unit> UNITS = List.of(Unit.CELSIUS, Unit.PERCENT, Unit.KILOPASCAL);
    private static final List<String> NOUNS = List.of("a temperature", "a relative humidity", "a pressure");

    private static final Unit MILLIMETRE = Unit.of("mm");
    private static final Unit SPEED = Unit.of("m/s");
    private static final Unit RADIATION_SUM = Unit.of("MJ/m²");

    private AgronomyOperators() {}

    static List<Definition> all() {
        return List.of(
                signature("vpd", air -> Type.quantity(Unit.KILOPASCAL))
                        .function(v -> Values.quantity(air(v).deficit(), Unit.KILOPASCAL)),
                signature("dewpoint", AgronomyOperators::temperatureType)
                        .function(v -> temperature(air(v).dewPoint(), v)),
                signature("wetbulb", AgronomyOperators::temperatureType)
                        .optional(NUMBER)
                        .function(v -> temperature(air(v).wetBulb(pressure(v)), v)),
                Definition.of("airpressure", NUMBER)
                        .typed(types -> measured(
                                "airpressure",
                                types,
                                List.of(Unit.METRE),
                                List.of("an altitude"),
                                Type.quantity(Unit.KILOPASCAL)))
                        .function(v -> Values.quantity(
                                MoistAir.pressureAt(Arithmetic.in(Unit.METRE, (Quantity) v.get(0))), Unit.KILOPASCAL)),
                Definition.of("et0", NUMBER, NUMBER, NUMBER, NUMBER, NUMBER, NUMBER)
                        .optional(Parameter.TIME)
                        .typed(types -> measured(
                                "et0",
                                types.subList(0, 6),
                                List.of(Unit.CELSIUS, Unit.CELSIUS, Unit.PERCENT, Unit.PERCENT, SPEED, RADIATION_SUM),
                                List.of(
                                        "a temperature",
                                        "a temperature",
                                        "a relative humidity",
                                        "a relative humidity",
                                        "a wind speed",
                                        "a day's radiation, such as MJ/m²,"),
                                Type.quantity(MILLIMETRE)))
                        .contextual(AgronomyOperators::evapotranspiration));
    }

    /** Of the lowest and highest temperature, the lowest and highest humidity, the wind, the radiation and the day. */
    private static Value evapotranspiration(List<Value> v, Context context) {
        Coordinates origin = context.origin();
        Evapotranspiration day = new Evapotranspiration(
                air(List.of(v.get(0), v.get(3))),
                air(List.of(v.get(1), v.get(2))),
                Arithmetic.in(SPEED, (Quantity) v.get(4)),
                Arithmetic.in(RADIATION_SUM, (Quantity) v.get(5)));
        return origin == null || v.size() < 7
                ? Value.MISSING
                : Values.quantity(
                        day.at(origin, CalendarOperators.date(v.get(6), context).getDayOfYear()), MILLIMETRE);
    }

    private static Typing measured(String name, List<Type> types, List<Unit> units, List<String> nouns, Type result) {
        for (int i = 0; i < types.size(); i++) {
            if (!types.get(i).mayConvertTo(Type.quantity(units.get(i)))) {
                return Definition.misfit(name, i, types.get(i), nouns.get(i));
            }
        }
        return new Typing.Fits(result);
    }

    private static Definition.Builder signature(String name, UnaryOperator<Type> result) {
        return Definition.of(name, NUMBER, NUMBER)
                .typed(types -> measured(name, types, UNITS, NOUNS, result.apply(types.get(0))));
    }

    /** Where the air's unit is not known, °C stands in for it: any temperature passes the same checks. */
    private static Type temperatureType(Type air) {
        Unit unit = air.unit();
        return Type.quantity(unit == null ? Unit.CELSIUS : scale(unit));
    }

    /** Impossible air is made of NaN, so that all that follows from it is missing. */
    private static MoistAir air(List<Value> operands) {
        Quantity temperature = (Quantity) operands.get(0);
        double celsius = scale(temperature.unit()).convert(temperature.amount(), Unit.CELSIUS);
        double percent = Arithmetic.in(Unit.PERCENT, (Quantity) operands.get(1));
        boolean possible = Math.abs(celsius) <= MAX_CELSIUS && percent >= 0 && percent <= MAX_HUMIDITY;
        return possible ? new MoistAir(celsius, Math.min(percent / 100, 1)) : new MoistAir(Double.NaN, Double.NaN);
    }

    private static double pressure(List<Value> operands) {
        if (operands.size() < 3) {
            return MoistAir.SEA_LEVEL_PRESSURE;
        }
        double pressure = Arithmetic.in(Unit.KILOPASCAL, (Quantity) operands.get(2));
        return pressure > 0 ? pressure : Double.NaN;
    }

    private static Value temperature(double celsius, List<Value> operands) {
        Unit unit = scale(((Quantity) operands.get(0)).unit());
        return Values.quantity(Unit.CELSIUS.convert(celsius, unit), unit);
    }

    /** The scale that an operand is on. {@code value - 1 °C} arrives as a difference, and means a temperature here. */
    private static Unit scale(Unit unit) {
        if (unit.isDifference()) {
            return Unit.of(unit.label());
        }
        return unit.isBare() ? Unit.CELSIUS : unit;
    }
}
