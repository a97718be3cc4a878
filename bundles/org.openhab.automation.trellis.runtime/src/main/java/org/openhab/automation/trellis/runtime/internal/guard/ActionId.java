package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.plan.Action;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.plan.State;
import org.openhab.automation.trellis.runtime.internal.Digest;

/**
 * Names one action of one version of a rule. An edit of either, or a switch of dry run, gives another id. A state on
 * conditions stays raised through an edit, so its actions keep their ids.
 *
 * @param version a digest of the rule's fingerprint and the action's attributes
 */
public record ActionId(String ruleSet, String rule, String version, boolean dryRun) {
    private static final String JOINT = "+";

    static ActionId of(String ruleSet, ComplexEvent rule, Action action, boolean dryRun) {
        boolean survivesEdits = rule.body() instanceof State state && state.onOff() != null;
        String attributes = Stream.of(
                        survivesEdits ? "" : rule.fingerprint(),
                        action.item(),
                        action.command(),
                        action.cleared(),
                        action.minOn(),
                        action.maxOn(),
                        action.cooldown(),
                        action.override())
                .map(String::valueOf)
                .collect(Collectors.joining("\n"));
        String later = Stream.of(
                        action.priority(), outline(action.update()), action.set(), new TreeMap<>(action.timings()))
                .map(String::valueOf)
                .collect(Collectors.joining("\n"));
        boolean plain = action.priority() == 0
                && action.update() == null
                && action.set() == null
                && action.timings().isEmpty();
        return new ActionId(
                ruleSet, rule.id(), Digest.of(attributes) + (plain ? "" : JOINT + Digest.of(later)), dryRun);
    }

    /** A text that differs for different expressions, and is the same in every run. */
    private static List<String> outline(@Nullable Expr expression) {
        return Stream.ofNullable(expression)
                .flatMap(Expr::parts)
                .map(part -> {
                    if (part instanceof Expr.Call call) {
                        return call.operator().name() + call.operands().size();
                    }
                    if (part instanceof Expr.Compare compare) {
                        return compare.comparison().name();
                    }
                    return part.operands().isEmpty()
                            ? part.toString()
                            : part.getClass().getSimpleName() + part.operands().size();
                })
                .toList();
    }

    /**
     * The id that saved format 1 gave this action, if it is an update. That format's digest left out the expression.
     */
    ActionId inFormat1() {
        int joint = version.indexOf(JOINT);
        return joint < 0 ? this : new ActionId(ruleSet, rule, version.substring(0, joint), dryRun);
    }

    /** An id without a version, under which an edited action finds the cooldown of its predecessor. */
    ActionId anyVersion() {
        return new ActionId(ruleSet, rule, "", dryRun);
    }
}
