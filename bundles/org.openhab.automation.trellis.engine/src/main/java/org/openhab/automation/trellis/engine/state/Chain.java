package org.openhab.automation.trellis.engine.state;

import java.util.Arrays;
import org.openhab.automation.trellis.engine.rule.Timers;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;

/** In one world of sensors' health, the chances that a state is off, began at each recent time, or has held long enough. */
final class Chain {
    /** A start time that is less likely than this is not stored. */
    private static final double NEGLIGIBLE = 1e-15;

    private static final long[] NO_STARTS = {};
    private static final double[] NO_CHANCES = {};

    private double off = 1;
    private double mature;
    private long[] starts = NO_STARTS;

    /** Multiplied by {@link #scale}, so that an instance that may end the state costs O(1). */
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

    /** Halves the number of starts by moving each other one to the next, which can only delay a raising. */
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
