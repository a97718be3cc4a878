package org.openhab.automation.trellis.engine.internal.error;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Scope;
import org.openhab.automation.trellis.engine.internal.sampling.Draws;
import org.openhab.automation.trellis.engine.internal.sampling.Normal;
import org.openhab.automation.trellis.engine.lineage.Ranges;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;

/** Finds exactly the true values for which a condition holds, where it compares one noisy number with certain ones. */
public final class Thresholds {
    private final Expr condition;
    private final Expr subject;
    private final Predicate<Expr> isThreshold;
    private final List<Expr> thresholds;

    /**
     * @param subject the leaf that stands for the number
     * @param isThreshold whether something that it is compared with is known for certain
     */
    public Thresholds(Expr condition, Expr subject, Predicate<Expr> isThreshold) {
        this.isThreshold = isThreshold;
        this.condition = condition;
        this.subject = subject;
        thresholds = condition
                .parts()
                .flatMap(part -> Stream.ofNullable(threshold(part)))
                .distinct()
                .toList();
    }

    /**
     * Whether the condition reads the number only in comparisons with thresholds. If not, {@link #ranges} misses some
     * of the error's effect.
     */
    public boolean complete() {
        return completeIn(condition);
    }

    private boolean completeIn(Expr expr) {
        return isConnective(expr)
                ? expr.operands().stream().allMatch(this::completeIn)
                : threshold(expr) != null || expr.parts().noneMatch(subject::equals);
    }

    public static boolean isConnective(Expr expr) {
        return expr instanceof Expr.And || expr instanceof Expr.Or || expr instanceof Expr.Not;
    }

    public static boolean isNumber(Expr expr) {
        return expr instanceof Expr.Constant constant && constant.value() instanceof Value.Quantity;
    }

    private @Nullable Expr threshold(Expr expr) {
        if (!(expr instanceof Expr.Compare compare)
                || !(compare.left().equals(subject) || compare.right().equals(subject))) {
            return null;
        }
        Expr other = compare.left().equals(subject) ? compare.right() : compare.left();
        return isThreshold.test(other) ? other : null;
    }

    /** A hash of the thresholds' present values in a unit. Empty if one is not a number that converts to it. */
    public OptionalLong fingerprint(Unit unit, Scope scope) {
        long hash = 0;
        for (int i = 0; i < thresholds.size(); i++) {
            double amount = Spread.amount(thresholds.get(i).evaluate(scope), unit);
            if (Double.isNaN(amount)) {
                return OptionalLong.empty();
            }
            hash = Draws.key("", hash, amount);
        }
        return OptionalLong.of(hash);
    }

    /** Whether a threshold is nearer to the number than this. */
    public boolean within(Value.Quantity reported, double reach, Scope scope) {
        for (int i = 0; i < thresholds.size(); i++) {
            if (Math.abs(Spread.amount(thresholds.get(i).evaluate(scope), reported.unit()) - reported.amount())
                    < reach) {
                return true;
            }
        }
        return false;
    }

    /**
     * The true values for which the condition holds, as quantiles of the error. The thresholds cut the number line into
     * intervals, and the condition is tested once in each.
     *
     * @param error the standard deviation of the reading's error, above 0
     * @param scope tests the other parts of the condition
     */
    public Ranges ranges(Value.Quantity reported, double error, Scope scope) {
        Unit unit = reported.unit();
        double[] cuts = new double[thresholds.size()];
        int count = 0;
        for (Expr each : thresholds) {
            if (each.evaluate(scope) instanceof Value.Quantity threshold
                    && threshold.unit().convertsTo(unit)) {
                cuts[count++] = threshold.unit().convert(threshold.amount(), unit);
            }
        }
        if (count == 0) {
            return condition.test(scope) ? Ranges.ALL : Ranges.NONE;
        }
        Arrays.sort(cuts, 0, count);
        double[] edges = new double[2 * count + 2];
        int size = 0;
        double low = 0;
        for (int cell = 0; cell <= count; cell++) {
            double high = cell == count ? 1 : Normal.below((cuts[cell] - reported.amount()) / error);
            double from = cell == 0 ? cuts[0] - 2 * (1 + Math.abs(cuts[0])) : cuts[cell - 1];
            double to = cell == count ? from + 2 * (1 + Math.abs(from)) : cuts[cell];
            if (high > low && holds(condition, new Value.Quantity((from + to) / 2, unit), scope)) {
                edges[size++] = low;
                edges[size++] = high;
            }
            low = Math.max(low, high);
        }
        return Ranges.of(Arrays.copyOf(edges, size));
    }

    private boolean holds(Expr expr, Value truth, Scope scope) {
        if (expr instanceof Expr.And and) {
            return holds(and.left(), truth, scope) && holds(and.right(), truth, scope);
        }
        if (expr instanceof Expr.Or or) {
            return holds(or.left(), truth, scope) || holds(or.right(), truth, scope);
        }
        if (expr instanceof Expr.Not not) {
            return !holds(not.operand(), truth, scope);
        }
        Expr threshold = threshold(expr);
        if (threshold == null || !(expr instanceof Expr.Compare compare)) {
            return expr.test(scope);
        }
        return compare.left().equals(subject)
                ? compare.comparison().test(truth, threshold.evaluate(scope))
                : compare.comparison().test(threshold.evaluate(scope), truth);
    }
}
