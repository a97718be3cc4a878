package org.openhab.automation.trellis.language.internal.check;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.openhab.automation.trellis.engine.expression.Context;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Operator;
import org.openhab.automation.trellis.engine.value.Value;

/** Applies operators of two operands from the left, so that a long sum is one call and not a tree as deep as it is long. */
record LeftFold(List<Operator> operators) implements Operator {
    /** The same call, with the chain that is its left operand made flat. The last sign stays, since a comparison reads it. */
    static Expr.Call flatten(Expr.Call last) {
        Deque<Operator> operators = new ArrayDeque<>();
        Deque<Expr> operands = new ArrayDeque<>();
        Expr left = last.operands().get(0);
        while (left instanceof Expr.Call call
                && call.operands().size() == 2
                && call.operands().stream().noneMatch(Expr.Each.class::isInstance)) {
            operators.push(call.operator());
            operands.push(call.operands().get(1));
            left = call.operands().get(0);
        }
        if (operators.isEmpty()) {
            return last;
        }
        operands.push(left);
        Expr flat = new Expr.Call(new LeftFold(List.copyOf(operators)), List.copyOf(operands));
        return new Expr.Call(last.operator(), List.of(flat, last.operands().get(1)));
    }

    @Override
    public String name() {
        return operators.get(operators.size() - 1).name();
    }

    @Override
    public Value apply(List<Value> operands, Context context) {
        Value result = operands.get(0);
        for (int i = 0; i < operators.size(); i++) {
            result = operators.get(i).apply(List.of(result, operands.get(i + 1)), context);
        }
        return result;
    }
}
