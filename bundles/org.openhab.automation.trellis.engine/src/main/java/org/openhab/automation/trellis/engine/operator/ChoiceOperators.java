package org.openhab.automation.trellis.engine.operator;

import java.util.List;
import org.openhab.automation.trellis.engine.expression.Aggregation;
import org.openhab.automation.trellis.engine.expression.Comparison;
import org.openhab.automation.trellis.engine.expression.Type;
import org.openhab.automation.trellis.engine.expression.Typing;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Arithmetic;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** The functions that choose between values, or hold one between others. */
final class ChoiceOperators {
    private ChoiceOperators() {}

    static List<Definition> all() {
        return List.of(
                Definition.of("if", Parameter.CONDITION, Parameter.ANY, Parameter.ANY)
                        .typed(types -> either("if", types, 1))
                        .function(v -> Values.truth(v.get(0)) instanceof Value.Truth truth
                                ? v.get(truth.holds() ? 1 : 2)
                                : Value.MISSING),
                Definition.of("default", Parameter.ANY, Parameter.ANY)
                        .typed(types -> either("default", types, 0))
                        .function(v -> v.get(v.get(0) instanceof Value.Missing ? 1 : 0)),
                Definition.of("missing", Parameter.ANY).relation(v -> v.get(0) instanceof Value.Missing),
                Definition.of("between", Parameter.ORDERED, Parameter.ORDERED, Parameter.ORDERED)
                        .typed(types -> MathOperators.alike("between", types) instanceof Typing.Complaint complaint
                                ? complaint
                                : new Typing.Fits(Type.TRUTH))
                        .relation(v -> between(v.get(0), v.get(1), v.get(2))),
                Definition.of("clamp", Parameter.ORDERED, Parameter.ORDERED, Parameter.ORDERED)
                        .typed(types -> MathOperators.alike("clamp", types))
                        .function(v -> Aggregation.MIN.of(List.of(Aggregation.MAX.of(v.subList(0, 2)), v.get(2)))),
                Definition.of(
                                "ramp",
                                Parameter.ORDERED,
                                Parameter.ORDERED,
                                Parameter.ORDERED,
                                Parameter.NUMBER,
                                Parameter.NUMBER)
                        .typed(types ->
                                MathOperators.alike("ramp", types.subList(0, 3)) instanceof Typing.Complaint complaint
                                        ? complaint
                                        : either("ramp", types, 3))
                        .function(ChoiceOperators::ramp));
    }

    /** The type of a choice between the operand at this index and the next. */
    private static Typing either(String name, List<Type> types, int first) {
        Type a = types.get(first);
        Type b = types.get(first + 1);
        if (a.kind() == Type.Kind.ANY || b.kind() == Type.Kind.ANY) {
            return new Typing.Fits(Type.ANY);
        }
        Typing common = MathOperators.alike(name, List.of(a, b));
        return common instanceof Typing.Complaint ? Definition.misfit(name, first + 1, b, a.describe()) : common;
    }

    /** Times of day run over midnight where the second is the earlier. */
    private static boolean between(Value x, Value from, Value to) {
        boolean begun = Comparison.GREATER_OR_EQUAL.test(x, from);
        boolean unended = Comparison.LESS.test(x, to);
        return x instanceof Value.TimeOfDay && Comparison.LESS.test(to, from) ? begun || unended : begun && unended;
    }

    /** Where both ends are at one place, it steps there. */
    private static Value ramp(List<Value> v) {
        if (!(Arithmetic.subtract(v.get(0), v.get(1)) instanceof Value.Quantity past
                && Arithmetic.subtract(v.get(2), v.get(1)) instanceof Value.Quantity width)) {
            return Value.MISSING;
        }
        double run = Arithmetic.in(past.unit(), width);
        double step = past.amount() >= 0 ? 1 : 0;
        double share = run == 0 ? step : Math.max(0, Math.min(1, past.amount() / run));
        Value.Quantity from = (Value.Quantity) v.get(3);
        Value.Quantity to = (Value.Quantity) v.get(4);
        Unit unit = from.unit().isBare() ? to.unit() : from.unit();
        return Values.quantity(from.amount() * (1 - share) + Arithmetic.in(unit, to) * share, unit);
    }
}
