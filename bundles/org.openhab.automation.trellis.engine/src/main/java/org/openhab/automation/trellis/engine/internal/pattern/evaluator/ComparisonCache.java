package org.openhab.automation.trellis.engine.internal.pattern.evaluator;

import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Comparison;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.internal.pattern.query.MatchScope;
import org.openhab.automation.trellis.engine.internal.pattern.query.SplitComparison;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Arithmetic;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * Compares one instance with many instances of an earlier step. The earlier side of the comparison is evaluated once
 * for each of those, and not once for each pair.
 */
final class ComparisonCache {
    private final SplitComparison split;
    private final int earlierStep;

    /** By bit of the {@link Frontier}, the earlier side's value, where that bit of {@link #known} is set. */
    private final Value[] values = new Value[Frontier.BITS];

    private long known;

    /**
     * The same values as plain doubles, which are faster to compare. They are used only while all have {@link #unit}.
     */
    private final double[] amounts = new double[Frontier.BITS];

    private @Nullable Unit unit;

    ComparisonCache(SplitComparison split, int earlierStep) {
        this.split = split;
        this.earlierStep = earlierStep;
    }

    /** Empties the cache. Call it before each window, since the bits then stand for other instances. */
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
            if (values[bit] instanceof Value.Quantity number
                    && (known == 0 || number.unit().equals(unit))) {
                amounts[bit] = number.amount();
                unit = number.unit();
            } else {
                unit = null;
            }
            known |= 1L << bit;
        }
        Value own = split.later().evaluate(scope);

        if (own instanceof Value.Quantity number && number.unit().equals(unit)) {
            return fitting(candidates, number.amount());
        }
        long fitting = 0;
        for (long left = candidates; left != 0; left &= left - 1) {
            fitting |= split.comparison().test(own, values[Long.numberOfTrailingZeros(left)])
                    ? Long.lowestOneBit(left)
                    : 0;
        }
        return fitting;
    }

    /**
     * The comparison on plain amounts. It takes "greater" from the sign bit of a difference, since the processor cannot
     * predict a branch on it.
     */
    private long fitting(long candidates, double own) {
        long greater = 0;
        long equal = 0;
        for (long left = candidates; left != 0; left &= left - 1) {
            int bit = Long.numberOfTrailingZeros(left);
            greater |= Double.doubleToRawLongBits(amounts[bit] - own) >>> 63 << bit;
            equal |= Arithmetic.same(own, amounts[bit]) ? 1L << bit : 0;
        }
        Comparison comparison = split.comparison();
        long ordered = (comparison.test(1, 0) ? greater : 0) | (comparison.test(0, 1) ? ~greater : 0);
        return candidates & (ordered & ~equal | (comparison.test(0, 0) ? equal : 0));
    }
}
