package org.openhab.automation.trellis.engine.pattern;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Comparison;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.instance.Mentions;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * A comparison of one step with an earlier one, such as {@code b.value > a.value}. Each side is evaluated once for an
 * instance, and not once for each pair.
 */
final class Sides {
    private final Comparison comparison;
    private final Expr later;
    private final Expr earlier;
    private final boolean laterIsLeft;
    private final int earlierStep;

    /** By bit of the {@link Frontier}, the earlier side's value, where that bit of {@link #known} is set. */
    private final Value[] values = new Value[Frontier.BITS];

    private long known;

    private Sides(Expr.Compare compare, boolean laterIsLeft, int earlierStep) {
        comparison = compare.comparison();
        later = laterIsLeft ? compare.left() : compare.right();
        earlier = laterIsLeft ? compare.right() : compare.left();
        this.laterIsLeft = laterIsLeft;
        this.earlierStep = earlierStep;
    }

    /** Null unless the checks, which read both steps, are one comparison that has each on a side of its own. */
    static @Nullable Sides of(List<Check> checks, int step, int earlierStep) {
        if (checks.size() != 1 || !(checks.get(0).condition().expr() instanceof Expr.Compare compare)) {
            return null;
        }
        int left = Mentions.of(compare.left());
        boolean apart = (left & Mentions.of(compare.right()) & (1 << step | 1 << earlierStep)) == 0
                && Steps.has(left, step) != Steps.has(left, earlierStep);
        return apart ? new Sides(compare, Steps.has(left, step), earlierStep) : null;
    }

    /** Must come before each new window. */
    void forget() {
        known = 0;
    }

    /**
     * Those of the candidate bits whose instances go with the one that is bound to the later step.
     *
     * @param indexes by bit, its instance's index in the window
     */
    long fitting(long candidates, Slice window, int[] indexes, MatchScope scope) {
        for (long left = candidates & ~known; left != 0; left &= left - 1) {
            int bit = Long.numberOfTrailingZeros(left);
            scope.bind(earlierStep, window.get(indexes[bit]), null);
            values[bit] = earlier.evaluate(scope);
        }
        known |= candidates;
        Value own = later.evaluate(scope);
        long fitting = 0;
        for (long left = candidates; left != 0; left &= left - 1) {
            Value other = values[Long.numberOfTrailingZeros(left)];
            boolean fits = laterIsLeft ? comparison.test(own, other) : comparison.test(other, own);
            fitting |= fits ? Long.lowestOneBit(left) : 0;
        }
        return fitting;
    }
}
