package org.openhab.automation.trellis.engine.internal.pattern.query;

import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Scope;
import org.openhab.automation.trellis.engine.instance.Mentions;
import org.openhab.automation.trellis.engine.plan.Condition;

/**
 * A condition of WHERE, with masks of the steps that it reads.
 *
 * @param mentioned all the steps that it reads
 * @param each those that it reads outside an aggregate; of a Kleene step it must hold for each instance
 * @param neighbours those whose {@code [i-1]} it reads
 * @param aggregated those that it reads inside an aggregate
 */
public record Check(Condition condition, int mentioned, int each, int neighbours, int aggregated) {
    static Check of(Condition condition) {
        int[] masks = new int[3];
        survey(condition.expr(), 0, masks);
        return new Check(condition, Mentions.of(condition.expr()), masks[0], masks[1], masks[2]);
    }

    private static void survey(Expr expr, int inside, int[] masks) {
        int within = inside;
        if (expr instanceof Expr.Aggregate aggregate) {
            within |= 1 << aggregate.member();
        } else if (expr instanceof Expr.Each each) {
            within |= 1 << each.member();
        } else if (expr instanceof Expr.Attribute attribute && attribute.member() != Scope.SELF) {
            int free = 1 << attribute.member() & ~inside;
            masks[0] |= free;
            masks[1] |= attribute.previous() ? free : 0;
        }
        masks[2] |= within;
        for (Expr operand : expr.operands()) {
            survey(operand, within, masks);
        }
    }

    /** Whether it reads just one instance, and so can be tested once, as that instance arrives. */
    public boolean filter() {
        return Integer.bitCount(mentioned) == 1 && neighbours == 0 && aggregated == 0;
    }

    public boolean test(Scope scope) {
        return condition.expr().test(scope);
    }

    /** Whether it needs all the instances of a step at once, so that no single value can stand for them. */
    public boolean readsAsList(int step) {
        return condition
                .expr()
                .parts()
                .anyMatch(part -> (part instanceof Expr.Each spread && spread.member() == step)
                        || (part instanceof Expr.Aggregate aggregate
                                && aggregate.member() == step
                                && !KleeneAggregate.suits(aggregate)));
    }

    public Stream<Expr.Aggregate> aggregates() {
        return condition
                .expr()
                .parts()
                .flatMap(part -> part instanceof Expr.Aggregate aggregate ? Stream.of(aggregate) : Stream.empty());
    }
}
