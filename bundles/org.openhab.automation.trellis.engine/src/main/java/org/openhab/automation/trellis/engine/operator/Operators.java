package org.openhab.automation.trellis.engine.operator;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Comparison;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Arithmetic;
import org.openhab.automation.trellis.engine.value.Value;

/** Every function, relation, coupling and arithmetic sign of the language. */
public final class Operators {
    private static final Map<String, Definition> FUNCTIONS = Stream.of(
                    TimeOperators.all(),
                    SpaceOperators.all(),
                    SourceOperators.all(),
                    MathOperators.all(),
                    ChoiceOperators.all(),
                    CalendarOperators.all(),
                    AgronomyOperators.all())
            .flatMap(List::stream)
            .collect(Collectors.toUnmodifiableMap(definition -> key(definition.name()), definition -> definition));

    private Operators() {}

    /** The function, relation or coupling of this name, ignoring case and underscores. */
    public static Optional<Definition> named(String name) {
        return Optional.ofNullable(FUNCTIONS.get(key(name)));
    }

    /** The names that {@link #named} knows, sorted, as the manual spells them. */
    public static List<String> names() {
        return FUNCTIONS.values().stream().map(Definition::name).sorted().toList();
    }

    /** One of {@code + - * / ^}, between two operands. */
    public static Definition sign(char sign) {
        return switch (sign) {
            case '+' -> Signs.PLUS;
            case '-' -> Signs.MINUS;
            case '*' -> Signs.TIMES;
            case '/' -> Signs.DIVIDED;
            case '^' -> Signs.POWER;
            default -> throw new IllegalArgumentException("Not an arithmetic sign: " + sign);
        };
    }

    /** The minus sign before one operand. */
    public static Definition negation() {
        return Signs.NEGATION;
    }

    /**
     * Builds a call from checked operands. A temperature constant that is added is a difference, and so is one in
     * kelvins that is subtracted.
     */
    public static Expr.Call call(Definition operator, List<Expr> operands) {
        if (operator == Signs.PLUS && temperature(operands.get(1)) != null) {
            return new Expr.Call(Signs.WARMER, List.copyOf(operands));
        } else if (operator == Signs.PLUS && temperature(operands.get(0)) != null) {
            return new Expr.Call(Signs.WARMER, List.of(operands.get(1), operands.get(0)));
        } else if (operator == Signs.MINUS) {
            Value.Quantity step = temperature(operands.get(1));
            if (step != null && step.unit().equals(Unit.KELVIN)) {
                return new Expr.Call(
                        Signs.WARMER, List.of(operands.get(0), new Expr.Constant(Arithmetic.negate(step))));
            }
        }
        return new Expr.Call(operator, List.copyOf(operands));
    }

    /**
     * Builds a comparison. Beside a constant, {@code a.value - 2 °C} is a difference; beside another reading, as in
     * {@code b.value < a.value - 2 °C}, it is the temperature two degrees lower.
     */
    public static Expr.Compare compare(Comparison comparison, Expr left, Expr right) {
        if (comparison == Comparison.EQUAL) {
            return new Expr.Compare(
                    comparison,
                    TimeOperators.onceADay(beside(left, right), right),
                    TimeOperators.onceADay(beside(right, left), left));
        }
        return new Expr.Compare(comparison, beside(left, right), beside(right, left));
    }

    /** In a formula, {@code Setpoint - 2 °C} is the temperature two degrees lower, wherever it stands. */
    public static Expr lowering(Expr expr) {
        return beside(expr, expr);
    }

    private static Expr beside(Expr side, Expr other) {
        boolean lowers = side instanceof Expr.Call call
                && call.operator() == Signs.MINUS
                && temperature(call.operands().get(1)) != null;
        return lowers && !(other instanceof Expr.Constant) ? new Expr.Call(Signs.COOLER, side.operands()) : side;
    }

    /** The expression's value if it is a temperature constant. */
    private static Value.@Nullable Quantity temperature(Expr expression) {
        return expression instanceof Expr.Constant constant
                        && constant.value() instanceof Value.Quantity quantity
                        && quantity.unit().isTemperature()
                ? quantity
                : null;
    }

    private static String key(String name) {
        return name.replace("_", "").toLowerCase(Locale.ROOT);
    }
}
