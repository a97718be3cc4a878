package org.openhab.automation.trellis.runtime;

import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.Engine;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.Listener;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.event.ValueChange;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.runtime.internal.guard.Arbiter;
import org.openhab.automation.trellis.runtime.internal.guard.Outlet;
import org.openhab.automation.trellis.runtime.internal.run.Feed;
import org.openhab.automation.trellis.runtime.internal.run.Timeline;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.Output;
import org.openhab.automation.trellis.runtime.output.Trouble;

/**
 * Runs one plan with its lateness and its action guards: readings and time in; events, commands and notices out. It
 * reads no clock and starts no thread, so equal inputs give equal outputs. What the output throws reaches the caller.
 */
public final class Runner {
    private final long lateness;
    private final Output output;
    private final Feed feed;
    private final Timeline timeline;
    private final Arbiter arbiter;
    private @Nullable RuntimeException outputFailure;

    /** Starts empty at {@code start}, which in a replay is the time of the first reading. */
    public Runner(Plan plan, Site site, long start, Output output) {
        this.output = output;
        lateness = plan.settings().lateness();
        Relay relay = new Relay();
        arbiter = Arbiter.simulated(start, relay);
        site.sensors().forEach(arbiter::describe);
        feed = new Feed(new Feed.Setup("", plan, site, plan.settings().dryRun(), relay), arbiter, start);
        timeline = new Timeline(arbiter, start);
        timeline.add(feed);
    }

    /** Takes a reading. The clock moves on to its time; one that is later than the plan allows is dropped. */
    public void accept(Reading reading) {
        timeline.approach(reading.time());
        feed.accept(reading, timeline.now());
        rethrow();
    }

    /** Notes that someone else commanded an Item, for {@code override}. */
    public void commanded(long time, String item, String command) {
        timeline.approach(time);
        arbiter.commanded(item, command);
        rethrow();
    }

    /** Moves the clock. Readings are still held for the plan's lateness, and timers wait with them. */
    public void advance(long time) {
        timeline.advance(time);
        rethrow();
    }

    /** Ends a run: takes every held reading, and fires the timers due up to and including this time. */
    public void finish(long time) {
        advance(Math.max(time, timeline.now()) + lateness);
    }

    /** For questions such as why-not, sources and zones. Only the runner may drive it. */
    public Engine engine() {
        return feed.engine();
    }

    private void rethrow() {
        if (outputFailure != null) {
            throw outputFailure;
        }
    }

    /** Keeps what the output throws away from the engine, which would take it for the failure of a rule. */
    private final class Relay implements Listener, Outlet {
        @Override
        public void event(Event event) {
            tell(Output::event, event);
        }

        @Override
        public void notice(Notice notice) {
            tell(Output::notice, notice);
        }

        @Override
        public void notice(String ruleSet, Notice notice) {
            notice(notice);
        }

        /** The guards go by the clock, and results by the readings' own time. */
        @Override
        public void send(Command command, @Nullable Command owed) {
            tell(Output::command, command.at(command.time() - lateness));
        }

        @Override
        public void trouble(Trouble trouble) {
            tell(Output::trouble, trouble.at(trouble.time() - lateness));
        }

        @Override
        public void value(ValueChange change) {
            tell(Output::value, change);
        }

        private <T> void tell(BiConsumer<Output, T> method, T result) {
            try {
                if (outputFailure == null) {
                    method.accept(output, result);
                }
            } catch (RuntimeException e) {
                outputFailure = e;
            }
        }
    }
}
