package org.openhab.automation.trellis.engine.internal.pattern.query;

import java.util.Optional;
import java.util.function.IntPredicate;
import org.openhab.automation.trellis.engine.expression.Aggregation;
import org.openhab.automation.trellis.engine.expression.Comparison;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.plan.Query;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;

/** A quantifier's bounds: how many instances a step takes, where it takes any. */
public record Repetitions(int least, int most) {
    public static final Repetitions ONCE = new Repetitions(1, 1);

    static Repetitions of(Query.Step step) {
        return new Repetitions(Math.max(1, step.least()), step.most());
    }

    /** The largest count that the bounds tell apart from the one before it. */
    public int cap() {
        return most == Query.Step.UNBOUNDED ? least : most;
    }

    /** These bounds with a condition such as {@code count(a[]) >= 3} worked in; empty for any other condition. */
    Optional<Repetitions> narrowedBy(Check check) {
        if (!(check.condition().expr() instanceof Expr.Compare compare)) {
            return Optional.empty();
        }
        SplitComparison split = SplitComparison.of(compare, compare.left() instanceof Expr.Aggregate);
        if (!countsInstances(split.later())
                || !(split.earlier() instanceof Expr.Constant constant)
                || !(constant.value() instanceof Value.Quantity number)
                || split.comparison() == Comparison.NOT_EQUAL
                || Math.abs(number.amount()) > 1e6) {
            return Optional.empty();
        }
        int near = (int) Math.round(number.amount());
        IntPredicate holds = count -> split.comparison().test(new Value.Quantity(count, Unit.NONE), number);
        int from = Math.max(least, holds.test(near - 1) ? 1 : holds.test(near) ? near : near + 1);
        int to = Math.min(most, holds.test(near + 1) ? most : holds.test(near) ? near : near - 1);
        return from <= to && holds.test(from) && holds.test(to)
                ? Optional.of(new Repetitions(from, to))
                : Optional.empty();
    }

    /** A count of some other attribute skips the instances that lack it. */
    private static boolean countsInstances(Expr expr) {
        return expr instanceof Expr.Aggregate aggregate
                && aggregate.equals(new Expr.Aggregate(
                        Aggregation.COUNT,
                        aggregate.member(),
                        new Expr.Attribute(aggregate.member(), false, Aggregation.COUNT.field())));
    }
}
