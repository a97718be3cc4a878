package org.openhab.automation.trellis.engine.internal.pattern.evaluator;

import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.internal.pattern.query.MatchScope;
import org.openhab.automation.trellis.engine.internal.pattern.query.SplitComparison;
import org.openhab.automation.trellis.engine.value.Value;

/** Compares one instance with many of an earlier step, whose side of the comparison it evaluates once for each. */
final class ComparisonCache {
    private final SplitComparison split;
    private final int earlierStep;

    /** By bit of the {@link Frontier}, the earlier side's value, where that bit of {@link #known} is set. */
    private final Value[] values = new Value[Frontier.BITS];

    private long known;

    ComparisonCache(SplitComparison split, int earlierStep) {
        this.split = split;
        this.earlierStep = earlierStep;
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
            values[bit] = split.earlier().evaluate(scope);
        }
        known |= candidates;
        Value own = split.later().evaluate(scope);
        long fitting = 0;
        for (long left = candidates; left != 0; left &= left - 1) {
            fitting |= split.comparison().test(own, values[Long.numberOfTrailingZeros(left)])
                    ? Long.lowestOneBit(left)
                    : 0;
        }
        return fitting;
    }
}
