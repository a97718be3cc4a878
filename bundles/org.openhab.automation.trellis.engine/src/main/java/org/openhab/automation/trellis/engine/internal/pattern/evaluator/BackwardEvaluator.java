package org.openhab.automation.trellis.engine.internal.pattern.evaluator;

import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.internal.pattern.match.Matches;
import org.openhab.automation.trellis.engine.internal.pattern.query.Check;
import org.openhab.automation.trellis.engine.internal.pattern.query.MatchScope;
import org.openhab.automation.trellis.engine.internal.pattern.query.SplitComparison;
import org.openhab.automation.trellis.engine.internal.pattern.query.Steps;
import org.openhab.automation.trellis.engine.internal.pattern.window.PatternWindow;
import org.openhab.automation.trellis.engine.plan.Query;

/**
 * Evaluates a SEQ whose conditions each read one step and, at most, the positive step before it. It fixes the instance
 * that ends the matches, and goes back over the window with a {@link Frontier}. Any condition may read that last
 * instance too, except under the strategy next: there an earlier instance of the last step can bar a match, so the step
 * cannot stay bound to one.
 *
 * <p>Where a condition compares a step with a later one, it matters which of the step's instances occur, so each has
 * its own bit of the frontier. Otherwise the step's instances share one bit.
 */
public final class BackwardEvaluator implements Evaluator {
    /**
     * The pass may stop early once the confidence is settled, which loses the count of matches. It goes back at least
     * this many instances first, so that short windows are always counted.
     */
    private static final int ALWAYS_COUNTED = 256;

    private final Steps steps;
    private final boolean next;
    private final boolean strict;

    /** The mask of the last step if it stays bound to the instance that ends the matches, or else 0. */
    private final int pinned;

    /**
     * By step: the conditions on that step alone and, in {@link #links}, those that also read the positive step before
     * it.
     */
    private final List<List<Check>> own;

    private final List<List<Check>> links;

    /** By step: a cache for its link, if it has exactly one and that is a {@link SplitComparison}; otherwise null. */
    private final @Nullable ComparisonCache[] comparisons;

    /** The mask of the steps that a link compares with a later step. Each of their instances has its own bit. */
    private final int linked;

    /** The mask of the steps that have a condition in {@link #own} or {@link #links}. */
    private final int tested;

    private final Frontier frontier = new Frontier();

    /**
     * By step, the frontier's bits that stand for its instances; and in {@link #indexes}, by bit, the index of that
     * instance in the window. Later instances have higher bits.
     */
    private final long[] bits;

    private final int[] indexes = new int[Frontier.BITS];

    /** The bits of the instances that the pass has yet to reach. */
    private long ahead;

    private BackwardEvaluator(Steps steps) {
        this.steps = steps;
        next = steps.strategy() == Query.Strategy.NEXT;
        strict = steps.strategy() == Query.Strategy.STRICT;
        pinned = next ? 0 : 1 << steps.last;
        own = checksReading(step -> 1 << step);
        links = checksReading(step -> step == 0 ? -1 : 1 << step | 1 << steps.before(step));
        bits = new long[steps.size()];
        comparisons = new ComparisonCache[steps.size()];
        int compared = 0;
        for (int step = 1; step < steps.size(); step++) {
            int before = steps.before(step);
            compared |= links.get(step).isEmpty() ? 0 : 1 << before;
            if (links.get(step).size() == 1) {
                comparisons[step] = SplitComparison.betweenSteps(links.get(step).get(0), step, before)
                        .map(split -> new ComparisonCache(split, before))
                        .orElse(null);
            }
        }
        linked = compared;
        tested = Steps.indices(steps.positive | steps.negated)
                .filter(step -> !own.get(step).isEmpty() || !links.get(step).isEmpty())
                .map(step -> 1 << step)
                .sum();
    }

    /** Empty if the query has one positive step only, or a condition that relates more than neighbouring steps. */
    public static Optional<Evaluator> of(Steps steps) {
        BackwardEvaluator evaluator = new BackwardEvaluator(steps);
        int placed = Stream.concat(evaluator.own.stream(), evaluator.links.stream())
                .mapToInt(List::size)
                .sum();
        return steps.last > 0 && placed == steps.joinsWithout(steps.collapsible).size()
                ? Optional.of(evaluator)
                : Optional.empty();
    }

    private List<List<Check>> checksReading(IntUnaryOperator read) {
        List<Check> joins = steps.joinsWithout(steps.collapsible);
        return IntStream.range(0, steps.size())
                .mapToObj(step -> joins.stream()
                        .filter(check ->
                                check.aggregated() == 0 && (check.mentioned() & ~pinned) == read.applyAsInt(step))
                        .toList())
                .toList();
    }

    @Override
    public Optional<Answer> evaluate(PatternWindow held, Occasion occasion, long budget) {
        Slice window = held.log().slice();
        int end = window.startOfTick(window.size() - 1);
        int closer = onlyCloser(window, end);
        if (closer < 0 || !assignBits(window, end)) {
            return Optional.empty();
        }
        MatchScope scope = new MatchScope(occasion, steps.kleene);
        scope.bind(steps.last, window.get(closer), null);
        frontier.start(earlier(steps.last, window, scope), window.get(closer).confidence());
        while (end > 0) {
            if (window.size() - end > ALWAYS_COUNTED && frontier.settled()) {
                return Answer.exactly(frontier.confidence(), Matches.UNCOUNTED);
            }
            if (window.marks(end - 1) == pinned && !strict) {
                end--;
                continue;
            }
            int start = window.startOfTick(end - 1);
            if (!pass(window, start, end, scope)) {
                return Optional.empty();
            }
            end = start;
        }
        return Answer.exactly(frontier.confidence(), steps.kleene == 0 ? frontier.count() : Matches.UNCOUNTED);
    }

    /** The index of the instance in the last tick that fits the last step; -1 unless exactly one does. */
    private int onlyCloser(Slice window, int lastTick) {
        int closer = -1;
        for (int i = lastTick; i < window.size(); i++) {
            if (Steps.has(window.marks(i), steps.last)) {
                if (closer >= 0) {
                    return -1;
                }
                closer = i;
            }
        }
        return closer;
    }

    /** Gives each instance of a linked step, before the index {@code end}, a bit. False if there are too few bits. */
    private boolean assignBits(Slice window, int end) {
        for (int step = 0; step < bits.length; step++) {
            bits[step] = Steps.has(linked, step) ? 0 : 1L << step;
            ComparisonCache comparison = comparisons[step];
            if (comparison != null) {
                comparison.forget();
            }
        }
        int bit = bits.length;
        for (int i = 0; linked != 0 && i < end; i++) {
            for (int left = window.marks(i) & linked; left != 0; left &= left - 1) {
                if (bit == Frontier.BITS) {
                    return false;
                }
                indexes[bit] = i;
                bits[Integer.numberOfTrailingZeros(left)] |= 1L << bit++;
            }
        }
        ahead = (1L << bit) - 1;
        return true;
    }

    /** Moves the frontier back over the instances of one tick. False if that passes one of the frontier's limits. */
    private boolean pass(Slice window, int start, int end, MatchScope scope) {
        if (strict) {
            frontier.bar(~Frontier.MATCH);
        }
        for (int i = end - 1; i >= start; i--) {
            for (int left = window.marks(i) & ~pinned; left != 0; left ^= Integer.highestOneBit(left)) {
                int step = Steps.highest(left);
                int bit = Steps.has(linked, step) ? nextBit() : step;
                boolean bars = Steps.has(steps.negated, step) || (next && step > 0);
                boolean leadsOn = frontier.reached(bit);
                if ((bars || leadsOn) && (!Steps.has(tested, step) || bindAndTest(step, window.get(i), scope))) {
                    long earlier = step == 0 ? Frontier.MATCH : earlier(step, window, scope);
                    frontier.bar(bars ? earlier : 0);
                    if (leadsOn && !frontier.move(bit, earlier)) {
                        return false;
                    }
                }
            }
        }
        return frontier.pass(window.get(start).confidence(), ahead);
    }

    private boolean bindAndTest(int step, Instance instance, MatchScope scope) {
        scope.bind(step, instance, null);
        return scope.allHold(own.get(step), -1);
    }

    private int nextBit() {
        ahead >>= 1;
        return Long.bitCount(ahead);
    }

    /** The bits of the preceding positive step's instances that pass the links with the instance bound to this step. */
    private long earlier(int step, Slice window, MatchScope scope) {
        int before = steps.before(step);
        long fitting = bits[before] & ahead;
        ComparisonCache comparison = comparisons[step];
        if (comparison != null) {
            return comparison.fitting(fitting, window, indexes, scope);
        }
        List<Check> checks = links.get(step);
        for (long left = checks.isEmpty() ? 0 : fitting; left != 0; left &= left - 1) {
            scope.bind(before, window.get(indexes[Long.numberOfTrailingZeros(left)]), null);
            fitting ^= scope.allHold(checks, -1) ? 0 : Long.lowestOneBit(left);
        }
        return fitting;
    }
}
