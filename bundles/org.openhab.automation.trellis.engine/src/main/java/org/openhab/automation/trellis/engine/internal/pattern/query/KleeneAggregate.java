package org.openhab.automation.trellis.engine.internal.pattern.query;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Aggregation;
import org.openhab.automation.trellis.engine.expression.Comparison;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Scope;
import org.openhab.automation.trellis.engine.instance.Mentions;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * An aggregate of a Kleene step that a partial match keeps as one value.
 *
 * @param cap a count stops here, since no condition tells larger ones apart; partial matches then merge
 */
public record KleeneAggregate(Expr.Aggregate aggregate, double cap) {
    /** A count up to this gives partial matches few enough values that a sweep stays linear. */
    public static final int FEW = 64;

    private static final Set<Aggregation> SUITED =
            Set.of(Aggregation.COUNT, Aggregation.MIN, Aggregation.MAX, Aggregation.FIRST, Aggregation.LAST);

    public static boolean suits(Expr.Aggregate aggregate) {
        return SUITED.contains(aggregate.aggregation()) && Mentions.selfContained(aggregate);
    }

    /** Whether its value is that of one of the instances. */
    static boolean picksOne(Expr.Aggregate aggregate) {
        return suits(aggregate) && aggregate.aggregation() != Aggregation.COUNT;
    }

    public static KleeneAggregate of(Expr.Aggregate aggregate, List<Check> checks) {
        double cap = checks.stream()
                .flatMap(check -> check.condition().expr().parts())
                .filter(part -> part.operands().contains(aggregate))
                .mapToDouble(KleeneAggregate::comparedWith)
                .max()
                .orElse(Double.POSITIVE_INFINITY);
        return new KleeneAggregate(aggregate, Math.max(1, Math.floor(cap) + 1));
    }

    private static double comparedWith(Expr use) {
        for (Expr operand : use instanceof Expr.Compare ? use.operands() : List.<Expr>of()) {
            if (operand instanceof Expr.Constant constant && constant.value() instanceof Value.Quantity number) {
                return number.amount();
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    /** Whether it takes only a few values. */
    public boolean bounded() {
        return aggregate.aggregation() == Aggregation.COUNT && cap <= FEW;
    }

    /** The value after one more instance, which the scope has bound. */
    public Value next(@Nullable Value before, Scope scope) {
        Value value = aggregate.each().evaluate(scope);
        if (aggregate.aggregation() == Aggregation.COUNT) {
            double count = before instanceof Value.Quantity so ? so.amount() : 0;
            return new Value.Quantity(Math.min(cap, value instanceof Value.Missing ? count : count + 1), Unit.NONE);
        }
        if (before == null || before instanceof Value.Missing) {
            return value;
        }
        boolean replaces =
                switch (aggregate.aggregation()) {
                    case MIN -> Comparison.LESS.test(value, before);
                    case MAX -> Comparison.GREATER.test(value, before);
                    case LAST -> !(value instanceof Value.Missing);
                    default -> false;
                };
        return replaces ? value : before;
    }
}
