package org.openhab.automation.trellis.runtime.internal.run;

import java.util.ArrayList;
import java.util.List;
import org.openhab.automation.trellis.runtime.internal.guard.Arbiter;

/** Takes feeds and their shared arbiter through time, one due instant after another. */
public final class Timeline {
    private final Arbiter arbiter;
    private final List<Feed> feeds = new ArrayList<>();
    private long now;

    public Timeline(Arbiter arbiter, long start) {
        this.arbiter = arbiter;
        now = start;
    }

    public void add(Feed feed) {
        feeds.add(feed);
    }

    public void remove(Feed feed) {
        feeds.remove(feed);
    }

    public long now() {
        return now;
    }

    /** Sets the clock, after the feeds and the arbiter have been moved by the same amount. */
    public void jump(long amount) {
        now += amount;
    }

    /** When there next may be work, or {@link Long#MAX_VALUE}. */
    public long nextTimer() {
        long next = arbiter.nextTimer();
        for (int i = 0; i < feeds.size(); i++) {
            next = Math.min(next, feeds.get(i).nextTimer());
        }
        return next;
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

    private void fireUpTo(long time) {
        for (long next = nextTimer(); next <= time && next != Long.MAX_VALUE; next = nextTimer()) {
            reach(next);
            for (Feed feed : feeds) {
                if (feed.nextTimer() <= next) {
                    feed.headFor(time);
                    feed.advance(next);
                }
            }
            arbiter.fire();
        }
    }

    private void reach(long time) {
        now = Math.max(now, time);
        arbiter.reach(now);
    }
}
