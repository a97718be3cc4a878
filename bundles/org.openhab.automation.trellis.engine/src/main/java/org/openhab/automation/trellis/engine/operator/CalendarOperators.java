package org.openhab.automation.trellis.engine.operator;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import org.openhab.automation.trellis.engine.expression.Context;
import org.openhab.automation.trellis.engine.expression.Type;
import org.openhab.automation.trellis.engine.space.Coordinates;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;

/** The local calendar, and the sun at the origin. Each takes a time, for which the language puts in the present. */
final class CalendarOperators {
    private CalendarOperators() {}

    static List<Definition> all() {
        return List.of(
                ofDate("weekday", date -> date.getDayOfWeek().getValue()),
                ofDate("day", LocalDate::getDayOfMonth),
                ofDate("month", LocalDate::getMonthValue),
                ofDate("dayofyear", LocalDate::getDayOfYear),
                ofSun("daylight", Type.TRUTH, (sun, time) -> sun.isUp(time) ? Value.TRUE : Value.FALSE),
                ofSun("sunrise", Type.TIME, (sun, time) -> sun.on(time).rise()),
                ofSun("sunset", Type.TIME, (sun, time) -> sun.on(time).set()));
    }

    static LocalDate date(Value time, Context context) {
        return LocalDate.ofInstant(Instant.ofEpochMilli(((Value.Time) time).millis()), context.timezone());
    }

    private static Definition ofDate(String name, ToIntFunction<LocalDate> part) {
        return Definition.of(name, Parameter.TIME)
                .gives(Type.NUMBER)
                .contextual((v, context) -> new Value.Quantity(part.applyAsInt(date(v.get(0), context)), Unit.NONE));
    }

    private static Definition ofSun(String name, Type type, BiFunction<Sun, Long, Value> body) {
        return Definition.of(name, Parameter.TIME).gives(type).contextual((v, context) -> {
            Coordinates origin = context.origin();
            return origin == null
                    ? Value.MISSING
                    : body.apply(new Sun(origin, context.timezone()), ((Value.Time) v.get(0)).millis());
        });
    }
}
