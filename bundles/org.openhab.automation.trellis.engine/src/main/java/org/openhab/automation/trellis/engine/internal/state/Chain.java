package org.openhab.automation.trellis.engine.internal.state;

import java.util.Arrays;
import org.openhab.automation.trellis.engine.rule.Timers;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;

/**
 * The Markov chain of a state in one world of sensor health and bias. It has the probabilities that the state is off,
 * that it began at each recent time (a waiting start), and that it has held long enough (is mature).
 */
final class Chain {
    /** Stands for the start of a state that has held long enough. */
    static final long LONG_AGO = Long.MIN_VALUE;

    /** A start time that is less likely than this is not stored. */
    private static final double NEGLIGIBLE = 1e-15;

    private static final long[] NO_STARTS = {};
    private static final double[] NO_CHANCES = {};

    private double off = 1;
    private double mature;
    private long[] starts = NO_STARTS;

    /**
     * The probability of each start is its entry here times {@link #scale}. A step that may end the state changes only
     * the scale, and so costs O(1).
     */
    private double[] chances = NO_CHANCES;

    private double scale = 1;
    private int head;
    private int tail;

    double mature() {
        return Math.min(1, mature);
    }

    /** The chance that it holds, for however long. */
    double holding() {
        return 1 - off;
    }

    int waiting() {
        return tail - head;
    }

    /** The oldest start that has not yet matured, or {@link Timers#NEVER}. */
    long oldestStart() {
        return head == tail ? Timers.NEVER : starts[head];
    }

    /**
     * Draws a start, given a uniform number from 0 to 1: {@link #LONG_AGO} for a mature one, the time of a waiting one,
     * or {@link Timers#NEVER} if the state is off.
     */
    long start(double quantile) {
        double below = mature;
        int next = head;
        while (below <= quantile && next < tail) {
            below += chances[next++] * scale;
        }
        return below <= quantile ? Timers.NEVER : next == head ? LONG_AGO : starts[next - 1];
    }

    /**
     * As {@link #start}, but for the chain before its last step, which had these probabilities. If that step was sure
     * to end or begin the state, the earlier probability of being off is lost. That does no harm, since the caller
     * takes the step again.
     */
    long startBefore(double quantile, double ends, double begins) {
        double stays = 1 - ends - begins;
        boolean held = stays < 1e-9 || quantile < (holding() - begins) / stays;
        return held ? start(quantile * (1 - ends)) : Timers.NEVER;
    }

    static Chain held() {
        Chain chain = new Chain();
        chain.off = 0;
        chain.mature = 1;
        return chain;
    }

    /** Gives true if starts had to be merged to stay within {@link Belief#MOST_STARTS}. */
    static boolean ripen(Chain[] chains, long latestStart) {
        boolean merged = false;
        int most = Math.max(Belief.MOST_STARTS / chains.length, 1000);
        for (Chain chain : chains) {
            chain.ripen(latestStart);
            if (chain.waiting() > most) {
                chain.coarsen();
                merged = true;
            }
        }
        return merged;
    }

    static long oldestStart(Chain[] chains) {
        long oldest = Timers.NEVER;
        for (Chain chain : chains) {
            oldest = Math.min(oldest, chain.oldestStart());
        }
        return oldest;
    }

    /** The memory that the chains take, in units of about one instance. */
    static int weight(Chain[] chains) {
        return chains.length / 2 + chains[chains.length - 1].waiting() * chains.length / 8;
    }

    /** Applies one tick, given the chance that it ends the state, and the chance that it begins the state without ending it. */
    void step(long now, double ends, double begins) {
        double begun = off * begins;
        off = Math.min(1, off + ends * (1 - off) - begun);
        mature *= 1 - ends;
        scale *= 1 - ends;
        if (scale < 1e-100) {
            rescale();
        }
        if (off >= 1 && begun <= 0) {
            mature = 0;
            head = tail;
        }
        if (begun > NEGLIGIBLE) {
            append(now, begun / scale);
        }
    }

    private void rescale() {
        for (int i = head; i < tail; i++) {
            chances[i] *= scale;
        }
        scale = 1;
        while (head < tail && chances[head] < NEGLIGIBLE * NEGLIGIBLE) {
            head++;
        }
    }

    private void append(long start, double chance) {
        if (head < tail && starts[tail - 1] == start) {
            chances[tail - 1] += chance;
            return;
        }
        if (tail == starts.length) {
            starts = Arrays.copyOfRange(starts, head, head + 2 * waiting() + 2);
            chances = Arrays.copyOfRange(chances, head, head + starts.length);
            tail -= head;
            head = 0;
        }
        starts[tail] = start;
        chances[tail++] = chance;
    }

    /** Counts the starts up to and including this time as having held long enough. */
    void ripen(long latestStart) {
        for (; head < tail && starts[head] <= latestStart; head++) {
            mature += chances[head] * scale;
        }
    }

    /** Halves the number of waiting starts by merging each pair into its later one, which can only delay a raising. */
    void coarsen() {
        int kept = head;
        for (int i = head; i < tail; i += 2) {
            int last = Math.min(i + 1, tail - 1);
            chances[kept] = chances[i] + (last > i ? chances[last] : 0);
            starts[kept++] = starts[last];
        }
        tail = kept;
    }

    Snapshot.ChainMemory save() {
        return new Snapshot.ChainMemory(
                off,
                mature,
                Arrays.copyOfRange(starts, head, tail),
                Arrays.stream(chances, head, tail).map(chance -> chance * scale).toArray());
    }

    static Chain load(Snapshot.ChainMemory memory, long shift) {
        Chain chain = new Chain();
        chain.off = memory.off();
        chain.mature = memory.mature();
        chain.starts =
                Arrays.stream(memory.starts()).map(start -> start + shift).toArray();
        chain.chances = memory.chances().clone();
        chain.tail = chain.starts.length;
        return chain;
    }

    Chain copy() {
        return load(save(), 0);
    }
}
