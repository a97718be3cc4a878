package org.openhab.automation.trellis.engine.internal.pattern.query;

import java.util.Optional;
import java.util.function.Predicate;
import org.openhab.automation.trellis.engine.expression.Comparison;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Scope;
import org.openhab.automation.trellis.engine.instance.Mentions;

/**
 * A condition {@code later ⋚ earlier} that has each of two instances on a side of its own, such as {@code b.value >
 * a.value + 2}. Each side can then be evaluated once for an instance, and not once for each pair.
 */
public record SplitComparison(Expr later, Comparison comparison, Expr earlier) {
    /** For a condition that reads two steps. */
    public static Optional<SplitComparison> betweenSteps(Check check, int later, int earlier) {
        return split(check, side -> Steps.has(Mentions.of(side), later), side -> Steps.has(Mentions.of(side), earlier));
    }

    /** For a condition that reads {@code a[i]} and {@code a[i-1]}, and no other step. */
    public static Optional<SplitComparison> betweenNeighbours(Check check) {
        return Integer.bitCount(check.mentioned()) == 1 && check.aggregated() == 0
                ? split(check, side -> reads(side, false), side -> reads(side, true))
                : Optional.empty();
    }

    private static boolean reads(Expr side, boolean previous) {
        return side.parts()
                .anyMatch(part -> part instanceof Expr.Attribute attribute
                        && attribute.member() != Scope.SELF
                        && attribute.previous() == previous);
    }

    private static Optional<SplitComparison> split(
            Check check, Predicate<Expr> readsLater, Predicate<Expr> readsEarlier) {
        if (!(check.condition().expr() instanceof Expr.Compare compare)) {
            return Optional.empty();
        }
        return Optional.of(of(compare, readsLater.test(compare.left())))
                .filter(split -> !readsEarlier.test(split.later) && !readsLater.test(split.earlier));
    }

    static SplitComparison of(Expr.Compare compare, boolean laterIsLeft) {
        return laterIsLeft
                ? new SplitComparison(compare.left(), compare.comparison(), compare.right())
                : new SplitComparison(compare.right(), mirrored(compare.comparison()), compare.left());
    }

    /** The comparison that says the same with its sides exchanged. */
    public static Comparison mirrored(Comparison comparison) {
        return switch (comparison) {
            case EQUAL, NOT_EQUAL -> comparison;
            case LESS -> Comparison.GREATER;
            case LESS_OR_EQUAL -> Comparison.GREATER_OR_EQUAL;
            case GREATER -> Comparison.LESS;
            case GREATER_OR_EQUAL -> Comparison.LESS_OR_EQUAL;
        };
    }
}
