package org.openhab.automation.trellis.engine.internal.miss;

import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Scope;
import org.openhab.automation.trellis.engine.value.Value;

/** A score from 0 to 1 for how near a condition is to being true. It only ranks the misses of one condition. */
public final class Nearness {
    private Nearness() {}

    /** 1 only if it is true. */
    public static double of(Expr condition, Scope scope) {
        if (condition instanceof Expr.And and) {
            return (of(and.left(), scope) + of(and.right(), scope)) / 2;
        } else if (condition instanceof Expr.Or or) {
            return Math.max(of(or.left(), scope), of(or.right(), scope));
        } else if (condition.test(scope)) {
            return 1;
        }
        if (condition instanceof Expr.Compare compare
                && compare.left().evaluate(scope) instanceof Value.Quantity left
                && compare.right().evaluate(scope) instanceof Value.Quantity right) {
            double gap = Math.abs(left.unit().convert(left.amount(), right.unit()) - right.amount());
            return Double.isNaN(gap) ? 0 : 1 / (2 + gap);
        }
        return 0;
    }

    /** A rule that has all that it needs but one thing, of which it has this share, is nearer than any that lacks more. */
    public static double lastHurdle(double share) {
        return (1 + share) / 2;
    }
}
