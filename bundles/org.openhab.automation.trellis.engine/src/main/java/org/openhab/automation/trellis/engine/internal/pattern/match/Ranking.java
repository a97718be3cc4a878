package org.openhab.automation.trellis.engine.internal.pattern.match;

import java.util.Arrays;
import java.util.Optional;
import org.openhab.automation.trellis.engine.expression.Comparison;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.internal.pattern.query.MatchScope;
import org.openhab.automation.trellis.engine.internal.pattern.query.SplitComparison;
import org.openhab.automation.trellis.engine.internal.pattern.query.Steps;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;

/** The instances of a Kleene step with a trend, ranked so that those which may follow any one are the lowest ranks. */
final class Ranking {
    private final int[] ranks;
    private final int[] successors;

    /** An instance may follow another if its key is less than the other's limit. NaN stands for a missing value. */
    private Ranking(double[] keys, Comparison less, double[] limits) {
        double[] sorted = keys.clone();
        Arrays.sort(sorted);
        ranks = new int[keys.length];
        successors = new int[keys.length];
        for (int i = 0; i < keys.length; i++) {
            ranks[i] = Arrays.binarySearch(sorted, keys[i]);
            int low = 0;
            for (int high = sorted.length; low < high; ) {
                int middle = (low + high) >>> 1;
                if (less.test(sorted[middle], limits[i])) {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
            successors[i] = low;
        }
    }

    static boolean orders(SplitComparison trend) {
        return trend.comparison() != Comparison.EQUAL && trend.comparison() != Comparison.NOT_EQUAL;
    }

    /** Empty unless all the values that are not missing convert to one unit. */
    static Optional<Ranking> of(SplitComparison trend, int step, Slice window, MatchScope scope) {
        boolean rising = trend.comparison().test(1, 0);
        Expr[] sides = {trend.later(), trend.earlier()};
        double[][] amounts = new double[sides.length][window.size()];
        Unit unit = null;
        for (int i = 0; i < window.size(); i++) {
            scope.bind(step, window.get(i), window.get(i));
            for (int side = 0; side < sides.length; side++) {
                Value value = Steps.has(window.marks(i), step) ? sides[side].evaluate(scope) : Value.MISSING;
                double amount = Double.NaN;
                if (value instanceof Value.Quantity number) {
                    unit = unit == null ? number.unit() : unit;
                    // A bare number takes the unit of whatever it meets, so among units it has no place of its own.
                    boolean alike = number.unit().equals(Unit.NONE) == unit.equals(Unit.NONE);
                    amount = alike ? number.unit().convert(number.amount(), unit) : Double.NaN;
                }
                if (Double.isNaN(amount) && !(value instanceof Value.Missing)) {
                    return Optional.empty();
                }
                amounts[side][i] = rising ? -amount : amount;
            }
        }
        Comparison less = rising ? SplitComparison.mirrored(trend.comparison()) : trend.comparison();
        return Optional.of(new Ranking(amounts[0], less, amounts[1]));
    }

    int rank(int index) {
        return ranks[index];
    }

    /** How many of the lowest ranks may follow the instance at this index of the window. */
    int successors(int index) {
        return successors[index];
    }
}
