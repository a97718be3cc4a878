package org.openhab.automation.trellis.engine.pattern;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Slice;

/**
 * For a SEQ whose conditions, besides reading the last step, each read one step, or one step and the positive step
 * before it. A step that is read in the second way has a bit for each instance. Any other has one bit for all.
 */
final class SequenceShortcut implements Shortcut {
    /** Up to this many instances are all looked at, so that the matches get counted. */
    private static final int ALWAYS_COUNTED = 256;

    private final Steps steps;
    /** By step, the conditions on it and the last step, and those that read the positive step before it too. */
    private final List<List<Check>> own;

    private final List<List<Check>> links;
    /** By step, its links in a quicker form, where they have one. */
    private final @Nullable Sides[] sides;

    /** The steps that have a bit for each instance. */
    private final int linked;

    private final Frontier frontier = new Frontier();
    /** By step, its bits; by bit, its instance's index in the window. Later instances have higher bits. */
    private final long[] bits;

    private final int[] indexes = new int[Frontier.BITS];
    private long ahead;

    static boolean suits(Steps steps) {
        return steps.kleene == steps.collapsible
                && steps.joinsWithout(steps.collapsible).stream().allMatch(check -> {
                    int read = readBeforeLast(steps, check);
                    int step = highest(read);
                    return check.aggregated() == 0 && read != 0 && (read == 1 << step || read == pair(steps, step));
                });
    }

    SequenceShortcut(Steps steps) {
        this.steps = steps;
        own = checks(step -> 1 << step);
        links = checks(step -> step == 0 ? 0 : pair(steps, step));
        linked = IntStream.range(1, steps.last)
                .filter(step -> !links.get(step).isEmpty())
                .map(step -> 1 << before(steps, step))
                .reduce(0, (a, b) -> a | b);
        bits = new long[steps.size()];
        sides = new Sides[steps.size()];
        for (int step = 1; step < steps.last; step++) {
            sides[step] = Sides.of(links.get(step), step, before(steps, step));
        }
    }

    private List<List<Check>> checks(IntUnaryOperator read) {
        List<Check> joins = steps.joinsWithout(steps.collapsible);
        return IntStream.range(0, steps.size())
                .mapToObj(step -> joins.stream()
                        .filter(check -> readBeforeLast(steps, check) == read.applyAsInt(step))
                        .toList())
                .toList();
    }

    private static int readBeforeLast(Steps steps, Check check) {
        return check.mentioned() & ~(1 << steps.last);
    }

    private static int highest(int set) {
        return 31 - Integer.numberOfLeadingZeros(set);
    }

    /** The positive step before this one. */
    private static int before(Steps steps, int step) {
        return highest(steps.positive & (1 << step) - 1);
    }

    private static int pair(Steps steps, int step) {
        return 1 << step | 1 << before(steps, step);
    }

    @Override
    public @Nullable Outcome solve(Slice window, MatchScope scope) {
        int end = window.startOfTick(window.size() - 1);
        int closer = onlyCloser(window, end);
        double chance = closer < 0 ? Double.NaN : Shortcut.chance(window, end, window.size());
        if (Double.isNaN(chance) || !assignBits(window, end)) {
            return null;
        }
        scope.bind(steps.last, window.get(closer), null);
        frontier.start(bits[before(steps, steps.last)], chance);
        while (end > 0) {
            if (window.size() - end > ALWAYS_COUNTED && frontier.settled()) {
                return new Outcome(frontier.confidence(), Double.NaN);
            }
            if (window.marks(end - 1) == 1 << steps.last) {
                end--;
                continue;
            }
            int start = window.startOfTick(end - 1);
            if (!pass(window, start, end, scope)) {
                return null;
            }
            end = start;
        }
        return new Outcome(frontier.confidence(), (steps.kleene | steps.negated) == 0 ? frontier.count() : Double.NaN);
    }

    /** The index of the last tick's instance of the last step; -1 if it has several. */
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

    /** False if they are too few. */
    private boolean assignBits(Slice window, int end) {
        for (int step = 0; step < bits.length; step++) {
            bits[step] = Steps.has(linked, step) ? 0 : 1L << step;
            Sides compared = sides[step];
            if (compared != null) {
                compared.forget();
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

    /** Takes the instances of one tick. False if they need a lineage, or are too much for the frontier. */
    private boolean pass(Slice window, int start, int end, MatchScope scope) {
        double chance = Shortcut.chance(window, start, end);
        if (Double.isNaN(chance)) {
            return false;
        }
        for (int i = end - 1; i >= start; i--) {
            for (int left = window.marks(i) & ~(1 << steps.last); left != 0; left ^= 1 << highest(left)) {
                int step = highest(left);
                int bit = Steps.has(linked, step) ? nextBit() : step;
                boolean negated = Steps.has(steps.negated, step);
                scope.bind(step, window.get(i), null);
                if ((negated || frontier.reached(bit)) && scope.allHold(own.get(step), -1)) {
                    long earlier = step == 0 ? Frontier.MATCH : earlier(step, window, scope);
                    if (negated) {
                        frontier.bar(earlier);
                    } else if (!frontier.move(bit, earlier)) {
                        return false;
                    }
                }
            }
        }
        return frontier.pass(chance, ahead);
    }

    private int nextBit() {
        ahead >>= 1;
        return Long.bitCount(ahead);
    }

    /** The bits of the positive step before this one that go with the instance which is bound to it. */
    private long earlier(int step, Slice window, MatchScope scope) {
        int before = before(steps, step);
        long fitting = bits[before] & ahead;
        Sides compared = sides[step];
        if (compared != null) {
            return compared.fitting(fitting, window, indexes, scope);
        }
        List<Check> checks = links.get(step);
        for (long left = checks.isEmpty() ? 0 : fitting; left != 0; left &= left - 1) {
            scope.bind(before, window.get(indexes[Long.numberOfTrailingZeros(left)]), null);
            fitting ^= scope.allHold(checks, -1) ? 0 : Long.lowestOneBit(left);
        }
        return fitting;
    }
}
