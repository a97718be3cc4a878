package org.openhab.automation.trellis.engine.rule;

import java.util.Comparator;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The timers of an engine. Those due together fire by rank, then by name, so that a restart keeps their order. */
public final class Timers {
    public static final long NEVER = Long.MAX_VALUE;

    private final TreeSet<Timer> queue = new TreeSet<>(Comparator.<Timer>comparingLong(timer -> timer.queuedAt)
            .thenComparingInt(timer -> timer.rank)
            .thenComparing(timer -> timer.name)
            .thenComparingLong(timer -> timer.serial));
    private long firstQueued = NEVER;

    /**
     * A timer that is due before all those in the queue. It is kept apart, so that a short wait that is set again and
     * again seldom touches the tree.
     */
    private @Nullable Timer soonest;

    private long next = NEVER;
    private long serials;

    /** Moving a timer later costs nothing: it keeps its place in the queue, and is queued again when that comes up. */
    public final class Timer {
        final String owner;
        final Runnable action;
        private final int rank;
        private final String name;
        private final long serial = serials++;
        private long due = NEVER;
        private long queuedAt = NEVER;

        private Timer(String owner, int rank, String name, Runnable action) {
            this.owner = owner;
            this.rank = rank;
            this.name = name;
            this.action = action;
        }

        public long due() {
            return due;
        }

        public void set(long time) {
            due = time;
            if (time < queuedAt) {
                if (queuedAt != NEVER) {
                    remove(this);
                }
                queuedAt = time;
                add(this);
            }
        }
    }

    /** A timer that is not set. The owner is the id that a failure is reported under. */
    public Timer create(String owner, int rank, String name, Runnable action) {
        return new Timer(owner, rank, name, action);
    }

    /** No timer is due before this. */
    public long next() {
        return next;
    }

    /**
     * Removes the timer that is queued at {@link #next} and returns it. If it has been moved later meanwhile, it is
     * queued again, and the result is null.
     */
    @Nullable
    Timer poll() {
        Timer timer = soonest != null ? soonest : queue.first();
        remove(timer);
        boolean reached = timer.due == timer.queuedAt;
        timer.queuedAt = NEVER;
        timer.set(reached ? NEVER : timer.due);
        return reached ? timer : null;
    }

    private void add(Timer timer) {
        if (soonest != null && timer.queuedAt <= next) {
            enqueue(soonest);
            soonest = null;
        }
        if (timer.queuedAt < next) {
            soonest = timer;
            next = timer.queuedAt;
        } else {
            enqueue(timer);
        }
    }

    private void enqueue(Timer timer) {
        queue.add(timer);
        firstQueued = Math.min(firstQueued, timer.queuedAt);
    }

    private void remove(Timer timer) {
        if (timer == soonest) {
            soonest = null;
        } else {
            queue.remove(timer);
            firstQueued = queue.isEmpty() ? NEVER : queue.first().queuedAt;
        }
        next = soonest != null ? soonest.queuedAt : firstQueued;
    }
}
