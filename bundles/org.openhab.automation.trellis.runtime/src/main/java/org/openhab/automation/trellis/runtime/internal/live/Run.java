package org.openhab.automation.trellis.runtime.internal.live;

import org.openhab.automation.trellis.runtime.internal.run.Feed;
import org.openhab.automation.trellis.runtime.internal.store.HostInput;
import org.openhab.automation.trellis.runtime.internal.store.Journal;
import org.openhab.automation.trellis.runtime.internal.store.Version;

/** One version of a rule set at work: its feed, and the journal of what that is told. One thread at a time. */
final class Run {
    final Feed feed;
    final Version version;

    /** What is added to elapsed time to give its time. It stays when the clock is set, until the run is replaced. */
    final long offset;

    private final Journal journal;
    private final Counters counters;

    /** The elapsed time before which nothing more can reach it. */
    private long reached;

    /** The real nanoseconds that it has worked since its checkpoint, which a recovery would take again. */
    long work;

    Run(Feed feed, Version version, long offset, long elapsed, Journal journal, Counters counters) {
        this.feed = feed;
        this.version = version;
        this.offset = offset;
        this.journal = journal;
        this.counters = counters;
        reached = elapsed;
    }

    Turn timersTurn() {
        return Turn.ofTimer(feed.nextTimer(), offset, Turn.ENGINE_TIMERS);
    }

    /** @param next the elapsed time before which no input will follow */
    void fireTimers(long elapsed, long next) {
        reached = Math.max(reached, elapsed);
        journal.pass(reached + offset, true);
        feed.headFor(next + offset);
        feed.advance(reached + offset);
    }

    /** An input is journaled before it can cause a command. One that the engine has no use for is not. */
    void take(long elapsed, HostInput input) {
        reached = Math.max(reached, elapsed);
        long time = reached + offset;
        boolean used = feed.engine().uses(input.source());
        if (used) {
            journal.add(time, input);
            if (Backlog.isMeasurement(input)) {
                counters.reading();
            }
        }
        feed.advance(time - 1);
        input.applyTo(feed, time);
        if (!used && feed.engine().uses(input.source())) {
            journal.add(time, input);
        }
    }

    /**
     * Lets time pass in which nothing is due, and returns the elapsed time that it has then reached. Waiting counts
     * towards {@code for} and {@code <silent>}, so while a timer is set the journal hears of it.
     */
    long approach(long elapsed) {
        long until = Math.min(elapsed, timersTurn().elapsed());
        if (until > reached) {
            reached = until;
            feed.advance(reached + offset - 1);
            if (feed.nextTimer() != Long.MAX_VALUE) {
                journal.pass(reached + offset, false);
            }
        }
        return reached;
    }

    Feed.Saved save() {
        journal.pass(reached + offset, false);
        return feed.save(reached + offset);
    }
}
