package org.openhab.automation.trellis.engine.plan;

import java.util.List;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Input;

/**
 * One {@code <ce>}, also called a rule.
 *
 * @param groupBy includes {@code source} for a state that is kept per source
 * @param assignments its {@code <cfunc>}s or RETURN items, in order
 * @param epsilon 0 when sufficient lineage is off
 * @param prune 0 when pruning is off
 * @param fingerprint equal in two plans, of any release, exactly when this rule and all below it are unchanged
 */
public record ComplexEvent(
        String id,
        List<Field> groupBy,
        Body body,
        List<Assignment> assignments,
        double epsilon,
        double prune,
        List<Action> actions,
        String fingerprint) {

    /** Every expression that decides or builds the event. */
    public Stream<Expr> expressions() {
        return Stream.concat(
                body.conditions().stream().map(Condition::expr),
                assignments.stream().map(Assignment::expr));
    }

    /** The states that it asks about with {@code holds}. */
    public List<String> heldStates() {
        return expressions()
                .flatMap(Expr::parts)
                .flatMap(part -> part instanceof Expr.Holds holds ? Stream.of(holds.state()) : Stream.empty())
                .distinct()
                .toList();
    }

    /** The sources, values, states and ranges that it reads; those that only an action's update reads come last. */
    public List<Input> inputs() {
        return Input.in(
                Stream.concat(expressions(), actions.stream().flatMap(action -> Stream.ofNullable(action.update()))));
    }
}
