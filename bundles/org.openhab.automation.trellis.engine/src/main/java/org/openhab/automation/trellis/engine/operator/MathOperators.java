package org.openhab.automation.trellis.engine.operator;

import static org.openhab.automation.trellis.engine.operator.Parameter.NUMBER;
import static org.openhab.automation.trellis.engine.operator.Parameter.ORDERED;
import static org.openhab.automation.trellis.engine.operator.Parameter.TERM;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.openhab.automation.trellis.engine.expression.Aggregation;
import org.openhab.automation.trellis.engine.expression.Type;
import org.openhab.automation.trellis.engine.expression.Type.Kind;
import org.openhab.automation.trellis.engine.expression.Typing;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Arithmetic;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Value.Quantity;
import org.openhab.automation.trellis.engine.value.Values;

/** The functions of numbers. Each works on the amount in the operand's own unit. */
final class MathOperators {
    private static final Value HALF = new Quantity(0.5, Unit.NONE);
    private static final int MAX_DECIMALS = 15;
    private static final Unit RADIAN = Unit.of("rad");

    private MathOperators() {}

    static List<Definition> all() {
        return List.of(
                keepingUnit("abs", Math::abs),
                keepingUnit("floor", amount -> Math.floor(whole(amount))),
                keepingUnit("ceil", amount -> Math.ceil(whole(amount))),
                Definition.of("mod", NUMBER, NUMBER)
                        .typed(types -> alike("mod", types))
                        .function(MathOperators::mod),
                ofAngle("sin", Math::sin),
                ofAngle("cos", Math::cos),
                Definition.of("atan2", NUMBER, NUMBER)
                        .typed(types -> alike("atan2", types) instanceof Typing.Complaint complaint
                                ? complaint
                                : new Typing.Fits(Type.quantity(RADIAN)))
                        .function(v -> Values.quantity(
                                Math.atan2(amount(v.get(0)), Arithmetic.in(((Quantity) v.get(0)).unit(), (Quantity)
                                        v.get(1))),
                                RADIAN)),
                Definition.of("round", NUMBER)
                        .optional(NUMBER)
                        .typed(MathOperators::roundType)
                        .function(MathOperators::round),
                Definition.of("sqrt", NUMBER)
                        .typed(MathOperators::rootType)
                        .function(v -> Arithmetic.power(v.get(0), HALF)),
                bare("exp", Math::exp),
                bare("ln", Math::log),
                across("min", ORDERED, Aggregation.MIN),
                across("max", ORDERED, Aggregation.MAX),
                across("avg", TERM, Aggregation.AVG));
    }

    private static Definition keepingUnit(String name, DoubleUnaryOperator function) {
        return Definition.of(name, NUMBER)
                .typed(MathOperators::sameUnit)
                .function(v -> Values.quantity(function.applyAsDouble(amount(v.get(0))), ((Quantity) v.get(0)).unit()));
    }

    /** A bare number is in radians. */
    private static Definition ofAngle(String name, DoubleUnaryOperator function) {
        return Definition.of(name, NUMBER)
                .typed(types -> types.get(0).mayConvertTo(Type.quantity(RADIAN))
                        ? new Typing.Fits(Type.NUMBER)
                        : Definition.misfit(name, 0, types.get(0), "an angle"))
                .function(v ->
                        Values.quantity(function.applyAsDouble(Arithmetic.in(RADIAN, (Quantity) v.get(0))), Unit.NONE));
    }

    /** The whole number that an amount equals but for rounding, as 0.3 / 0.1 does; else the amount. */
    private static double whole(double amount) {
        return Arithmetic.same(amount, Math.rint(amount)) ? Math.rint(amount) : amount;
    }

    /** The remainder has the sign of the divisor. */
    private static Value mod(List<Value> operands) {
        Quantity dividend = (Quantity) operands.get(0);
        Quantity by = (Quantity) operands.get(1);
        Unit unit = dividend.unit().isBare() ? by.unit() : dividend.unit();
        double divisor = by.unit().convertDifference(by.amount(), unit);
        double times = whole(dividend.amount() / divisor);
        return Values.quantity(
                Double.isFinite(times) && times == Math.rint(times)
                        ? 0
                        : dividend.amount() - divisor * Math.floor(times),
                unit);
    }

    private static Definition bare(String name, DoubleUnaryOperator function) {
        return Definition.of(name, NUMBER)
                .gives(Type.NUMBER)
                .function(v -> Values.quantity(function.applyAsDouble(amount(v.get(0))), Unit.NONE));
    }

    /** An aggregate of the operands themselves, as in {@code max(a.value, b.value)}. */
    private static Definition across(String name, Parameter parameter, Aggregation aggregation) {
        return Definition.of(name, parameter)
                .repeated()
                .typed(types -> alike(name, types))
                .function(aggregation::of);
    }

    /** The type that operands have in common, or a complaint at the first that differs. */
    static Typing alike(String name, List<Type> types) {
        Type common = Type.ANY;
        boolean unitsKnown = true;
        for (int i = 0; i < types.size(); i++) {
            Type type = types.get(i);
            unitsKnown &= type.unit() != null;
            if (type.kind() == Kind.ANY) {
                continue;
            }
            if (!common.mayBe(type.kind()) || !common.mayConvertTo(type)) {
                return Definition.misfit(name, i, type, common.describe());
            }
            if (common.unit() == null || common.equals(Type.NUMBER)) {
                common = type;
            }
        }
        return new Typing.Fits(common.kind() == Kind.QUANTITY && !unitsKnown ? Type.QUANTITY : common);
    }

    /** Halves go away from zero, as the number is written: 2.675 to two decimals is 2.68. */
    private static Value round(List<Value> operands) {
        Quantity number = (Quantity) operands.get(0);
        double decimals = operands.size() > 1 ? amount(operands.get(1)) : 0;
        if (decimals != Math.rint(decimals) || Math.abs(decimals) > MAX_DECIMALS || !Double.isFinite(number.amount())) {
            return Value.MISSING;
        }
        BigDecimal rounded = BigDecimal.valueOf(number.amount()).setScale((int) decimals, RoundingMode.HALF_UP);
        return Values.quantity(rounded.doubleValue(), number.unit());
    }

    private static Typing sameUnit(List<Type> types) {
        return new Typing.Fits(Type.quantity(types.get(0).unit()));
    }

    private static Typing roundType(List<Type> types) {
        return types.size() > 1 && !types.get(1).mayConvertTo(Type.quantity(Unit.ONE))
                ? Definition.misfit("round", 1, types.get(1), "a number of decimals")
                : sameUnit(types);
    }

    private static Typing rootType(List<Type> types) {
        Unit unit = types.get(0).unit();
        return new Typing.Fits(
                Type.quantity(unit == null ? null : unit.power(0.5).orElse(Unit.NONE)));
    }

    private static double amount(Value number) {
        return ((Quantity) number).amount();
    }
}
