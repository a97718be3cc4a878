package org.openhab.automation.trellis.language.internal.check;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Type;
import org.openhab.automation.trellis.engine.operator.Operators;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Mistake;
import org.openhab.automation.trellis.language.internal.syntax.Syntax;

/** Lets the functions of the calendar and the sun be written as growers say them. */
final class CalendarSyntax {
    private static final Set<String> SUN = Set.of("daylight", "sunrise", "sunset");

    /** The functions whose last operand is a time that may be left out, with how many come before it. */
    private static final Map<String, Integer> OF_NOW = Map.of(
            "timeofday",
            0,
            "weekday",
            0,
            "day",
            0,
            "month",
            0,
            "dayofyear",
            0,
            "daylight",
            0,
            "sunrise",
            0,
            "sunset",
            0,
            "et0",
            6);

    private CalendarSyntax() {}

    /** The call with {@code now()} for a time that was left out. */
    static Syntax.Call completed(Syntax.Call call, Directory directory) {
        if ((SUN.contains(call.key()) || call.key().equals("et0")) && !directory.hasOrigin()) {
            throw new Mistake(
                    call.place(),
                    call.function().text()
                            + " needs to know where the farm is. Give <cepl> an origin, such as origin=\"52.0,4.5\", or set openHAB's location.");
        }
        if (call.operands().size() != OF_NOW.getOrDefault(call.key(), -1)) {
            return call;
        }
        Syntax now =
                new Syntax.Call(call.place(), Fragment.of("now", call.place().anchor()), List.of());
        return new Syntax.Call(
                call.place(),
                call.function(),
                Stream.concat(call.operands().stream(), Stream.of(now)).toList());
    }

    /**
     * The operands with a sunrise or a sunset, and in a formula any time, as a time of day if another of them is one. The
     * same goes for a stretch between two of the sun's times, which may then run over midnight.
     */
    static List<Typed> aligned(String operator, List<Typed> operands, Clause clause) {
        boolean bySun = operator.equals("between")
                && operands.size() == 3
                && isSolar(operands.get(1))
                && isSolar(operands.get(2));
        if (!bySun && operands.stream().noneMatch(operand -> operand.type().equals(Type.TIME_OF_DAY))) {
            return operands;
        }
        return operands.stream()
                .map(operand -> operand.type().equals(Type.TIME)
                                && (bySun || clause == Clause.FORMULA || isSolar(operand))
                        ? new Typed(
                                new Expr.Call(Operators.named("timeofday").orElseThrow(), List.of(operand.expr())),
                                Type.TIME_OF_DAY)
                        : operand)
                .toList();
    }

    private static boolean isSolar(Typed operand) {
        return operand.expr()
                .parts()
                .anyMatch(part -> part instanceof Expr.Call call
                        && SUN.contains(call.operator().name()));
    }
}
