package org.openhab.automation.trellis.engine.internal.error;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Scope;
import org.openhab.automation.trellis.engine.internal.sampling.WorldSet;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/**
 * Evaluates expressions in the sampled worlds. Each operation is done by the ordinary evaluator, on constant operands,
 * so it cannot mean something else here.
 */
public final class SpreadEvaluator {
    private final Scope scope;
    private final Function<Expr, @Nullable Spread> leaves;

    /** @param leaves gives the spread of a leaf that is in doubt, and null for one that the scope knows */
    public SpreadEvaluator(Scope scope, Function<Expr, @Nullable Spread> leaves) {
        this.scope = scope;
        this.leaves = leaves;
    }

    public Spread of(Expr expr) {
        List<Expr> operands = expr.operands();
        if (operands.isEmpty()) {
            Spread doubtful = leaves.apply(expr);
            return doubtful != null ? doubtful : Spread.certain(expr.evaluate(scope));
        }
        List<Spread> spreads = new ArrayList<>(operands.size());
        for (Expr operand : operands) {
            spreads.add(of(operand));
        }
        Function<List<Value>, Value> operation =
                values -> withOperands(expr, values).evaluate(scope);
        return expr instanceof Expr.Compare compare
                ? Propagation.compare(compare.comparison(), spreads.get(0), spreads.get(1), operation)
                : Propagation.apply(spreads, operation);
    }

    /** The worlds in which a condition has this truth, which may be missing. */
    public static WorldSet where(Spread condition, Value truth) {
        WorldSet worlds = WorldSet.NONE;
        for (Spread.Part part : condition.parts) {
            worlds = Values.truth(part.estimate().centre()).equals(truth) ? worlds.or(part.worlds()) : worlds;
        }
        return worlds;
    }

    private static Expr withOperands(Expr expr, List<Value> values) {
        Expr first = new Expr.Constant(values.get(0));
        Expr last = new Expr.Constant(values.get(values.size() - 1));
        if (expr instanceof Expr.Call call) {
            List<Expr> constants = new ArrayList<>(values.size());
            values.forEach(value -> constants.add(new Expr.Constant(value)));
            return new Expr.Call(call.operator(), constants);
        } else if (expr instanceof Expr.Compare compare) {
            return new Expr.Compare(compare.comparison(), first, last);
        } else if (expr instanceof Expr.And) {
            return new Expr.And(first, last);
        } else if (expr instanceof Expr.Or) {
            return new Expr.Or(first, last);
        } else if (expr instanceof Expr.Not) {
            return new Expr.Not(first);
        }
        return expr instanceof Expr.ZoneArea ? new Expr.ZoneArea(first) : expr;
    }
}
