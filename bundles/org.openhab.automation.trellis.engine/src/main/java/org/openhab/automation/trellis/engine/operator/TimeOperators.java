package org.openhab.automation.trellis.engine.operator;

import static org.openhab.automation.trellis.engine.operator.Parameter.NUMBER;
import static org.openhab.automation.trellis.engine.operator.Parameter.SPAN;
import static org.openhab.automation.trellis.engine.operator.Parameter.TIME;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.openhab.automation.trellis.engine.expression.Context;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Operator;
import org.openhab.automation.trellis.engine.expression.Type;
import org.openhab.automation.trellis.engine.expression.Typing;
import org.openhab.automation.trellis.engine.time.Span;
import org.openhab.automation.trellis.engine.time.SpanSets;
import org.openhab.automation.trellis.engine.value.Arithmetic;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Value.Quantity;
import org.openhab.automation.trellis.engine.value.Value.Spans;
import org.openhab.automation.trellis.engine.value.Value.Time;
import org.openhab.automation.trellis.engine.value.Value.TimeOfDay;

/** The relations, couplings and measures of times and spans. */
final class TimeOperators {
    private TimeOperators() {}

    static List<Definition> all() {
        return List.of(
                Definition.of("sync", TIME, TIME)
                        .optional(NUMBER)
                        .typed(TimeOperators::syncType)
                        .relation(TimeOperators::sync),
                Definition.of("after", TIME, TIME).relation(v -> millis(v.get(1)) > millis(v.get(0))),
                relation("in", (a, b) -> a.begin() >= b.begin() && a.end() <= b.end()),
                relation("in_begin", (a, b) -> a.begin() == b.begin() && a.end() <= b.end()),
                relation("in_end", (a, b) -> a.begin() >= b.begin() && a.end() == b.end()),
                relation("in_both", Span::equals),
                relation("in_none", (a, b) -> a.begin() > b.begin() && a.end() < b.end()),
                relation("follow", (a, b) -> a.begin() < b.begin() && a.end() < b.end()),
                relation("follow_overlap", (a, b) -> a.begin() < b.begin() && b.begin() < a.end() && a.end() < b.end()),
                relation("follow_tangency", (a, b) -> a.end() == b.begin()),
                relation("follow_separate", (a, b) -> a.end() < b.begin()),
                coupling(Definition.of("continue", TIME), TimeOperators::bridge),
                coupling(Definition.of("intervalcontinue", SPAN), TimeOperators::bridge),
                coupling(Definition.of("intervalunion", SPAN), TimeOperators::union),
                coupling(Definition.of("intervalintersection", SPAN), v -> fold(v, SpanSets::intersection)),
                coupling(Definition.of("intervaldifference", SPAN, SPAN), v -> fold(v, SpanSets::difference)),
                Definition.of("duration", SPAN).gives(Type.DURATION).function(v -> duration(spans(v.get(0)))),
                Definition.of("timeofday", TIME).gives(Type.TIME_OF_DAY).contextual(TimeOperators::timeOfDay));
    }

    /** A relation of the outer ends of two sets, which is false of an empty one. */
    private static Definition relation(String name, BiPredicate<Span, Span> holds) {
        return Definition.of(name, SPAN, SPAN).relation(operands -> {
            List<Span> a = spans(operands.get(0));
            List<Span> b = spans(operands.get(1));
            return !a.isEmpty() && !b.isEmpty() && holds.test(outerEnds(a), outerEnds(b));
        });
    }

    private static Definition coupling(Definition.Builder signature, Function<List<Value>, List<Span>> body) {
        return signature.repeated().gives(Type.SPAN).function(operands -> new Spans(body.apply(operands)));
    }

    private static boolean sync(List<Value> operands) {
        double tolerance = operands.size() > 2 ? Arithmetic.millis((Quantity) operands.get(2)) : 0;
        return (double) Math.abs(millis(operands.get(0)) - millis(operands.get(1))) <= tolerance;
    }

    private static Typing syncType(List<Type> types) {
        return types.size() > 2 && !types.get(2).mayConvertTo(Type.DURATION)
                ? Definition.misfit("sync", 2, types.get(2), "a duration")
                : new Typing.Fits(Type.TRUTH);
    }

    private static List<Span> bridge(List<Value> operands) {
        List<Span> union = union(operands);
        return union.isEmpty() ? union : List.of(outerEnds(union));
    }

    private static List<Span> union(List<Value> operands) {
        return SpanSets.union(
                operands.stream().flatMap(operand -> spans(operand).stream()).toList());
    }

    private static List<Span> fold(List<Value> operands, BinaryOperator<List<Span>> operation) {
        return operands.stream().map(TimeOperators::spans).reduce(operation).orElseThrow();
    }

    /** The gaps in a set do not count. */
    private static Value duration(List<Span> set) {
        return Arithmetic.seconds(set.stream()
                .mapToDouble(span -> (double) span.end() - span.begin())
                .sum());
    }

    /** What the clock on the wall shows, which on the day of a clock change is not the time since midnight. */
    private static Value timeOfDay(List<Value> operands, Context context) {
        LocalTime clock = LocalTime.ofInstant(Instant.ofEpochMilli(millis(operands.get(0))), context.timezone());
        return new TimeOfDay(clock.get(ChronoField.MILLI_OF_DAY));
    }

    /**
     * One side of an equality. {@code timeofday(t) = 02:30} must hold once a day, also when daylight saving skips or repeats
     * that time.
     */
    static Expr onceADay(Expr side, Expr other) {
        return side instanceof Expr.Call call
                        && call.operator().name().equals("timeofday")
                        && other instanceof Expr.Constant constant
                        && constant.value() instanceof TimeOfDay wanted
                ? new Expr.Call(new Daily(wanted), call.operands())
                : side;
    }

    /** The time of day, but for the wanted one: a repeated time is that at its first pass, and a skipped one an hour later. */
    private record Daily(TimeOfDay wanted) implements Operator {
        @Override
        public String name() {
            return "timeofday";
        }

        @Override
        public Value apply(List<Value> operands, Context context) {
            Value plain = Operators.named(name()).orElseThrow().apply(operands, context);
            if (!(plain instanceof TimeOfDay)) {
                return plain;
            }
            Instant instant = Instant.ofEpochMilli(millis(operands.get(0)));
            Instant due = LocalDate.ofInstant(instant, context.timezone())
                    .atTime(LocalTime.MIDNIGHT.plus(wanted.millis(), ChronoUnit.MILLIS))
                    .atZone(context.timezone())
                    .toInstant();
            if (instant.equals(due)) {
                return wanted;
            }
            return plain.equals(wanted) ? Value.MISSING : plain;
        }
    }

    private static Span outerEnds(List<Span> set) {
        return new Span(set.get(0).begin(), set.get(set.size() - 1).end());
    }

    private static List<Span> spans(Value value) {
        return value instanceof Time time ? List.of(new Span(time.millis(), time.millis())) : ((Spans) value).spans();
    }

    private static long millis(Value time) {
        return ((Time) time).millis();
    }
}
