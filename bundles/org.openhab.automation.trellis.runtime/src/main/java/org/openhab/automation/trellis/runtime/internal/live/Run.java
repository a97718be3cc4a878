package org.openhab.automation.trellis.runtime.internal.live;

import org.openhab.automation.trellis.runtime.internal.run.Feed;
import org.openhab.automation.trellis.runtime.internal.store.HostInput;
import org.openhab.automation.trellis.runtime.internal.store.Journal;
import org.openhab.automation.trellis.runtime.internal.store.Version;

/** One running version of a rule set: its feed, and the journal of that feed's inputs. One thread at a time. */
final class Run {
    final Feed feed;
    final Version version;

    /**
     * What is added to elapsed time to give this run's time. It is fixed: when the clock is set, the run is replaced.
     */
    final long offset;

    private final Journal journal;
    private final Counters counters;

    /** The elapsed time that it has reached. No later input is stamped before this. */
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

    /**
     * Gives an input to the engine. It is journaled before it can cause a command, unless the engine does not use its
     * source.
     */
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
     * Lets time pass in which nothing is due, and returns the elapsed time that it has then reached. That time counts
     * towards {@code for} and {@code <silent>}, so it is journaled while a timer is set.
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
