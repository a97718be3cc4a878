package org.openhab.automation.trellis.engine.pattern;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.instance.Wording;
import org.openhab.automation.trellis.engine.internal.miss.Nearness;
import org.openhab.automation.trellis.engine.internal.pattern.PatternEvent;
import org.openhab.automation.trellis.engine.internal.pattern.match.Trail;
import org.openhab.automation.trellis.engine.internal.pattern.query.Check;
import org.openhab.automation.trellis.engine.internal.pattern.query.MatchScope;
import org.openhab.automation.trellis.engine.internal.pattern.query.StepMemory;
import org.openhab.automation.trellis.engine.internal.pattern.query.Steps;
import org.openhab.automation.trellis.engine.plan.Condition;
import org.openhab.automation.trellis.engine.plan.Query;

/** Tells how far a pattern has got in one group, by following the earliest instances that could make a match. */
final class Progress {
    private final PatternRule rule;
    private final Steps steps;
    private final Slice window;
    private final Occasion occasion;
    private final MatchScope scope;
    private final List<String> reasons = new ArrayList<>();

    /** The steps that the match so far has filled, and the one that took its newest instance. */
    private int filled;

    private int previous = -1;

    /** With the strategy strict, the latest instance that came between a partial match and its next step. */
    private @Nullable Instance interruption;

    Progress(PatternRule rule, Slice window, Occasion occasion) {
        this.rule = rule;
        this.window = window;
        this.occasion = occasion;
        steps = rule.steps;
        scope = rule.scope(occasion);
    }

    List<String> describe(Trail.@Nullable Link refused, @Nullable PatternEvent withheld) {
        fillGreedily();
        int required = steps.positive & ~steps.optional;
        int missing = required & ~filled;
        boolean tooFew = previous >= 0 && !hasEnough(previous);
        if (tooFew) {
            reasons.add(rule.lacking(
                    previous,
                    occasion.group(),
                    name(previous) + " has " + scope.instances(previous).size() + " of the "
                            + steps.query.steps().get(previous).least() + " instances that it needs."));
        }
        int awaited = steps.query.ordered() ? Integer.lowestOneBit(missing) : missing;
        for (int left = tooFew ? 0 : awaited; left != 0; left &= left - 1) {
            int step = Integer.numberOfTrailingZeros(left);
            reasons.add(rule.lacking(
                    step,
                    occasion.group(),
                    (filled == 0
                                    ? "It"
                                    : "It has " + Integer.bitCount(filled) + " of its "
                                            + Integer.bitCount(steps.positive) + " steps, and")
                            + " waits for " + name(step) + "."));
            if (refused != null && Steps.has(refused.stepMask(), step)) {
                explainRefusal(step, refused.instance());
            }
        }
        steps.checks().stream()
                .filter(check -> !check.filter() && (check.mentioned() & ~filled) == 0)
                .forEach(this::explainIfFalse);
        if (missing == 0) {
            explainNegation();
        }
        Condition having = steps.query.having();
        if (withheld != null && having != null) {
            reasons.add("It matched at " + local(withheld.time()) + ", but "
                    + Wording.clause(having, withheld.scope(withheld.confidence())) + ".");
        }
        if (reasons.isEmpty()) {
            reasons.add(
                    steps.waits
                            ? "It has matched so far, and waits for its window to close."
                            : (filled == steps.positive ? "Every step" : "Every step that it needs")
                                    + " has an instance. It fires when a new one completes a match"
                                    + (steps.prune > 0 ? " that is likely enough not to be pruned." : "."));
        }
        explainSelection();
        return reasons;
    }

    /** A match that HAVING withheld is nearer than one that a condition refused, and that nearer than a part of one. */
    double nearness(Trail.@Nullable Link refused, @Nullable PatternEvent withheld) {
        Condition having = steps.query.having();
        if (withheld != null && having != null) {
            return Nearness.lastHurdle(
                    Nearness.lastHurdle(Nearness.of(having.expr(), withheld.scope(withheld.confidence()))));
        }
        fillGreedily();
        int required = steps.positive & ~steps.optional;
        if ((required & ~filled) != 0) {
            return (Integer.bitCount(required & filled) + (refused == null ? 0 : 0.5))
                    / (2 * Integer.bitCount(required));
        }
        return Nearness.lastHurdle(steps.checks().stream()
                        .filter(check -> !check.filter()
                                && (check.mentioned() & ~filled) == 0
                                && (check.each() & steps.kleene) == 0)
                        .mapToDouble(check -> Nearness.of(check.condition().expr(), scope))
                        .average()
                        .orElse(1)
                / 2);
    }

    /** A Kleene step gets all its instances up to the next step's; the last step gets its newest. */
    private void fillGreedily() {
        for (int start = 0, end; start < window.size(); start = end) {
            end = steps.query.ordered() ? window.endOfTick(start) : start + 1;
            if (!takeOne(start, end) && steps.strategy() == Query.Strategy.STRICT && previous >= 0) {
                boolean complete = Steps.has(steps.closing, previous) && hasEnough(previous);
                interruption = complete ? null : window.get(start);
                if (!complete || !steps.waits) {
                    filled = 0;
                    previous = -1;
                    Arrays.fill(scope.kept, null);
                    takeOne(start, end);
                }
            }
        }
    }

    /** Takes the first of these instances that the match so far has a use for. */
    private boolean takeOne(int start, int end) {
        int open = !steps.query.ordered()
                ? steps.positive & ~filled
                : previous < 0 || hasEnough(previous) ? steps.reachableAfter(previous) : 0;
        for (int i = start; i < end; i++) {
            int next = open & window.marks(i);
            if (next != 0) {
                previous = Integer.numberOfTrailingZeros(next);
                filled |= 1 << previous;
                scope.kept[previous] = new StepMemory(new ArrayList<>(), List.of());
            } else if (!Steps.has(window.marks(i), previous) || !takesMore(open)) {
                continue;
            }
            if (!Steps.has(steps.kleene, previous)) {
                scope.instances(previous).clear();
            }
            scope.instances(previous).add(window.get(i));
            return true;
        }
        return false;
    }

    private boolean takesMore(int open) {
        return Steps.has(steps.kleene, previous) || (open == 0 && steps.strategy() != Query.Strategy.STRICT);
    }

    private boolean hasEnough(int step) {
        return scope.instances(step).size() >= steps.query.steps().get(step).least();
    }

    private void explainSelection() {
        if (interruption != null) {
            reasons.add("With STRATEGY strict, " + interruption.type() + " (" + reading(interruption)
                    + ") broke off the match before it.");
        } else if (steps.strategy() == Query.Strategy.NEXT && previous >= 0) {
            reasons.add("With STRATEGY next, a step takes only the first instance that fits it.");
        }
        if (steps.query.consume() && previous < 0) {
            reasons.add("With CONSUME, it starts afresh after each event.");
        }
    }

    private String reading(Instance instance) {
        return Wording.briefly(instance, occasion.definition().surroundings(), occasion.time());
    }

    private void explainRefusal(int step, Instance instance) {
        scope.bind(step, instance, null);
        String prefix = "The one at " + local(instance.time()) + " was passed over, because ";
        reasons.add(steps.filters.get(step).stream()
                .filter(check -> !check.test(scope))
                .map(check -> prefix + Wording.clause(check.condition(), scope) + ".")
                .findFirst()
                .orElse(prefix + "its confidence, " + Wording.probability(instance.confidence()) + ", is pruned."));
        scope.bind(step, null, null);
    }

    /** A condition on each instance of a Kleene step is shown with the step's newest. */
    private void explainIfFalse(Check check) {
        int each = check.each() & steps.kleene;
        boolean applies = true;
        for (int left = each; left != 0; left &= left - 1) {
            int step = Integer.numberOfTrailingZeros(left);
            List<Instance> instances = scope.instances(step);
            int size = instances.size();
            scope.bind(step, instances.get(size - 1), size > 1 ? instances.get(size - 2) : null);
            applies &= size > 1 || !Steps.has(check.neighbours(), step);
        }
        if (applies && !check.test(scope)) {
            reasons.add(Wording.failure(check.condition(), scope));
        }
        for (int left = each; left != 0; left &= left - 1) {
            scope.bind(Integer.numberOfTrailingZeros(left), null, null);
        }
    }

    private void explainNegation() {
        for (int i = window.size() - 1; i > 0; i--) {
            int negated = window.marks(i) & steps.negated;
            if (negated != 0) {
                Instance instance = window.get(i);
                reasons.add(
                        name(Integer.numberOfTrailingZeros(negated)) + " must not come, but did: " + reading(instance)
                                + ", with a confidence of " + Wording.probability(instance.confidence()) + ".");
                return;
            }
        }
    }

    private String name(int step) {
        return steps.query.steps().get(step).type().toString();
    }

    private String local(long time) {
        return Wording.time(time, occasion.definition().surroundings(), occasion.time());
    }
}
