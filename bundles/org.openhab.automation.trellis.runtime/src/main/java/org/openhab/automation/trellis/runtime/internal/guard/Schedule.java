package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.Comparator;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The arbiter's time and its timers. That time is the clock's less an offset, which takes up every setting of the
 * clock, so nothing that is remembered has to move with it.
 */
final class Schedule {
    static final long NEVER = Long.MAX_VALUE;
    static final long LONG_AGO = Long.MIN_VALUE / 2;

    private static final Comparator<@Nullable String> BY_NAME = Comparator.nullsLast(Comparator.naturalOrder());

    private final NavigableSet<Timer> timers = new TreeSet<>(Schedule::compare);
    private long firstDue = NEVER;
    private long now;
    private long offset;
    private long serials;

    /** Runs its task once, at the time that it was last set to. */
    final class Timer {
        private final @Nullable String item;
        private final Runnable task;
        private final long serial = serials++;
        private long due = NEVER;

        /** @param item null for a timer that comes after those of all Items */
        Timer(@Nullable String item, Runnable task) {
            this.item = item;
            this.task = task;
        }

        void set(long time) {
            long next = Math.max(time, now);
            if (next != due) {
                if (due != NEVER) {
                    timers.remove(this);
                }
                due = next;
                if (next != NEVER) {
                    timers.add(this);
                }
                firstDue = timers.isEmpty() ? NEVER : timers.first().due;
            }
        }
    }

    Schedule(long now, long offset) {
        this.now = now;
        this.offset = offset;
    }

    long now() {
        return now;
    }

    long offset() {
        return offset;
    }

    /** One of the schedule's times as the clock shows it. */
    long clock(long time) {
        return time == NEVER ? NEVER : time + offset;
    }

    void reach(long clockTime) {
        now = Math.max(now, clockTime - offset);
    }

    void jump(long amount) {
        offset += amount;
    }

    long next() {
        return Math.max(now, firstDue);
    }

    /** Runs what is due, and what becomes due by that. */
    void fire() {
        while (next() <= now && !timers.isEmpty()) {
            Timer timer = timers.first();
            timer.set(NEVER);
            timer.task.run();
        }
    }

    /** Ties go by name, so that a restart does not change their order. */
    private static int compare(Timer one, Timer other) {
        int order = Long.compare(one.due, other.due);
        if (order == 0) {
            order = BY_NAME.compare(one.item, other.item);
        }
        return order != 0 ? order : Long.compare(one.serial, other.serial);
    }
}
