package org.openhab.automation.trellis.engine.internal.pattern.evaluator;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.internal.pattern.query.Check;
import org.openhab.automation.trellis.engine.internal.pattern.query.MatchScope;
import org.openhab.automation.trellis.engine.internal.pattern.query.Steps;
import org.openhab.automation.trellis.engine.internal.pattern.window.PatternWindow;

/**
 * Evaluates an AND of two or three steps, where no two instances share a tick. Every match contains the newest
 * instance, so what is left to choose is one earlier instance or a pair, which a {@link Frontier} can follow.
 */
public final class AnyOrderEvaluator implements Evaluator {
    private static final int MOST_STEPS = 3;

    /**
     * The frontier's bit that is always enabled, since any candidate may be the later one of a pair. Candidate i has
     * bit i + 1.
     */
    private static final int OPEN = 0;

    private final Steps steps;
    private final Frontier frontier = new Frontier();
    /** Indexed by step mask: the conditions that read exactly those steps. */
    private final List<List<Check>> checks;

    /**
     * An earlier instance that can share a match with the newest. Its mask has a bit for each {@link #assignment} of
     * steps to the two under which the conditions between them hold.
     */
    private record Candidate(Instance instance, int assignments) {}

    /** Empty unless the query has two or three steps and no condition on an aggregate. */
    public static Optional<Evaluator> of(Steps steps) {
        boolean suits = steps.size() > 1
                && steps.size() <= MOST_STEPS
                && steps.joins.stream().allMatch(check -> check.aggregated() == 0);
        return suits ? Optional.of(new AnyOrderEvaluator(steps)) : Optional.empty();
    }

    private AnyOrderEvaluator(Steps steps) {
        this.steps = steps;
        checks = IntStream.rangeClosed(0, steps.positive)
                .mapToObj(read -> steps.joins.stream()
                        .filter(check -> check.mentioned() == read)
                        .toList())
                .toList();
    }

    @Override
    public Optional<Answer> evaluate(PatternWindow held, Occasion occasion, long budget) {
        Slice window = held.log().slice();
        MatchScope scope = new MatchScope(occasion, 0);
        Instance newest = window.get(window.size() - 1);
        List<Candidate> candidates = candidates(window, scope);
        if (candidates == null) {
            return Optional.empty();
        }
        frontier.start(1L << OPEN, newest.confidence());
        for (int i = candidates.size() - 1; i >= 0; i--) {
            long ahead = 1L << OPEN;
            if (steps.size() == 2) {
                frontier.move(OPEN, Frontier.MATCH);
            } else {
                frontier.move(OPEN, partners(candidates, i, newest, scope));
                frontier.move(i + 1, Frontier.MATCH);
                ahead = (1L << i + 1) - 1;
            }
            if (!frontier.pass(candidates.get(i).instance().confidence(), ahead)) {
                return Optional.empty();
            }
        }
        return Answer.exactly(frontier.confidence(), frontier.count());
    }

    /** The candidates, oldest first. Null if the frontier has too few bits for them, or two instances share a tick. */
    private @Nullable List<Candidate> candidates(Slice window, MatchScope scope) {
        List<Candidate> candidates = new ArrayList<>();
        for (int i = 0; i < window.size() - 1; i++) {
            int assignments = assignments(window, i, scope);
            if (assignments != 0) {
                candidates.add(new Candidate(window.get(i), assignments));
            }
            if (window.endOfTick(i) > i + 1 || (steps.size() > 2 && candidates.size() == Frontier.BITS)) {
                return null;
            }
        }
        return candidates;
    }

    private static int assignment(int stepOfNewest, int step) {
        return stepOfNewest * MOST_STEPS + step;
    }

    /** The ways to give steps to the newest instance and this one, one bit each, in which their conditions hold. */
    private int assignments(Slice window, int index, MatchScope scope) {
        int newest = window.size() - 1;
        int assignments = 0;
        for (int first = 0; first < steps.size(); first++) {
            for (int step = 0; step < steps.size(); step++) {
                if (step != first && Steps.has(window.marks(newest), first) && Steps.has(window.marks(index), step)) {
                    scope.bind(first, window.get(newest), null);
                    scope.bind(step, window.get(index), null);
                    assignments |=
                            scope.allHold(checks.get(1 << first | 1 << step), 0) ? 1 << assignment(first, step) : 0;
                }
            }
        }
        return assignments;
    }

    /** The bits of the earlier candidates that make a match with this one and the newest instance. */
    private long partners(List<Candidate> candidates, int index, Instance newest, MatchScope scope) {
        long partners = 0;
        for (int other = 0; other < index; other++) {
            for (int left = candidates.get(index).assignments(); left != 0; left &= left - 1) {
                int first = Integer.numberOfTrailingZeros(left) / MOST_STEPS;
                int step = Integer.numberOfTrailingZeros(left) % MOST_STEPS;
                int rest = steps.positive ^ 1 << first;
                int third = Integer.numberOfTrailingZeros(rest ^ 1 << step);
                if (Steps.has(candidates.get(other).assignments(), assignment(first, third))) {
                    scope.bind(first, newest, null);
                    scope.bind(step, candidates.get(index).instance(), null);
                    scope.bind(third, candidates.get(other).instance(), null);
                    if (scope.allHold(checks.get(rest), 0) && scope.allHold(checks.get(steps.positive), 0)) {
                        partners |= 1L << other + 1;
                        break;
                    }
                }
            }
        }
        return partners;
    }
}
