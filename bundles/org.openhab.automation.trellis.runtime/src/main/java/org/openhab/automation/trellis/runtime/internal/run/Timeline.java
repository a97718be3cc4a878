package org.openhab.automation.trellis.runtime.internal.run;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.runtime.internal.guard.Arbiter;

/**
 * Takes feeds and their shared arbiter through time, one due instant after another. While an engine gathers readings,
 * the arbiter stays at the time with which the result will be stamped, so that its commands have that time too.
 */
public final class Timeline {
    private final Arbiter arbiter;
    private final List<Feed> feeds = new ArrayList<>();

    /** Readings that the run itself has brought about, in order. */
    private final Queue<Reading> returning = new ArrayDeque<>();

    private final Map<String, Long> lastReturn = new HashMap<>();
    private long now;

    public Timeline(Arbiter arbiter, long start) {
        this.arbiter = arbiter;
        now = start;
    }

    public void add(Feed feed) {
        feeds.add(feed);
    }

    public long now() {
        return now;
    }

    /** Gives a reading that arrives now to every feed. */
    public void accept(Reading reading) {
        for (int i = 0; i < feeds.size(); i++) {
            feeds.get(i).accept(reading, now);
        }
    }

    /**
     * Has a reading arrive once the step that is being taken is over. A source's second one in an instant takes a
     * millisecond, so that time passes in a feedback loop.
     */
    public void later(Reading reading) {
        long time = lastReturn.merge(
                reading.source(), Math.max(now, reading.time()), (last, next) -> Math.max(last + 1, next));
        returning.add(reading.at(time));
    }

    /** Moves on to a time at which readings are still to come: only the timers before it fire. */
    public void approach(long time) {
        if (time > now) {
            fireUpTo(time - 1);
            reach(time);
        }
    }

    /** Moves on to a time, firing the timers up to and including it. */
    public void advance(long time) {
        fireUpTo(time);
        reach(time);
        feeds.forEach(feed -> feed.advance(time));
    }

    /** No reading will follow: ends what the engines still gather, and fires what that makes due. */
    public void finish() {
        do {
            feeds.forEach(feed -> feed.engine().flush());
            advance(now);
        } while (gathering() != Long.MAX_VALUE);
    }

    private void fireUpTo(long time) {
        for (long next = nextTimer(); next <= time && next != Long.MAX_VALUE; next = nextTimer()) {
            reach(next);
            while (!returning.isEmpty() && returning.element().time() <= now) {
                accept(returning.remove().at(now));
            }
            for (Feed feed : feeds) {
                if (feed.nextTimer() <= now) {
                    feed.headFor(time);
                    feed.advance(now);
                }
            }
            if (arbiter.nextTimer() < gathering()) {
                arbiter.fire();
            }
        }
    }

    /** When there next may be work, or {@link Long#MAX_VALUE}. */
    private long nextTimer() {
        long next = arbiter.nextTimer();
        if (next != Long.MAX_VALUE && next >= gathering()) {
            next = Long.MAX_VALUE;
        }
        for (int i = 0; i < feeds.size(); i++) {
            next = Math.min(next, feeds.get(i).nextTimer());
        }
        return returning.isEmpty() ? next : Math.min(next, returning.element().time());
    }

    private long gathering() {
        long earliest = Long.MAX_VALUE;
        for (int i = 0; i < feeds.size(); i++) {
            earliest = Math.min(earliest, feeds.get(i).gathering());
        }
        return earliest;
    }

    private void reach(long time) {
        now = Math.max(now, time);
        arbiter.reach(Math.min(time, gathering()));
    }
}
