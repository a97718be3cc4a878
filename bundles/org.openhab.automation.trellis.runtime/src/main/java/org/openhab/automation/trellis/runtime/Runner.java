package org.openhab.automation.trellis.runtime;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.Engine;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.Listener;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.event.ValueChange;
import org.openhab.automation.trellis.engine.plan.Actuators;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.runtime.internal.guard.Arbiter;
import org.openhab.automation.trellis.runtime.internal.guard.Outlet;
import org.openhab.automation.trellis.runtime.internal.run.Feed;
import org.openhab.automation.trellis.runtime.internal.run.Timeline;
import org.openhab.automation.trellis.runtime.output.ActuatorTotals;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.Output;
import org.openhab.automation.trellis.runtime.output.Trouble;

/**
 * Runs a plan with its lateness and an arbiter of its own: readings and time in; events, commands and notices out. Every
 * command counts as sent and confirmed. It reads no clock and starts no thread, so equal inputs give equal outputs. What
 * the output throws reaches the caller.
 */
public final class Runner {
    private final Site site;
    private final Output output;
    private final Relay relay = new Relay();
    private final Arbiter arbiter;
    private final Timeline timeline;
    private final Feed feed;
    private final Map<String, Long> lateness = new HashMap<>();
    private Predicate<String> echoed = item -> false;
    private boolean hasActuators;
    private @Nullable RuntimeException outputFailure;

    /** Starts empty at {@code start}, which in a replay is the time of the first reading. */
    public Runner(Plan plan, Site site, long start, Output output) {
        this.site = site;
        this.output = output;
        arbiter = Arbiter.simulated(start, relay);
        site.sensors().forEach(arbiter::describe);
        timeline = new Timeline(arbiter, start);
        feed = load("", plan);
    }

    /**
     * Runs another rule set beside the first, on the same readings and actuators.
     *
     * @param ruleSet its id in commands, which must not be empty or taken
     */
    public void with(String ruleSet, Plan plan) {
        if (lateness.containsKey(ruleSet)) {
            throw new IllegalArgumentException("The rule set '" + ruleSet + "' runs already.");
        }
        load(ruleSet, plan);
    }

    /** Has the commands and updates to these Items come back as their readings, as they would on the farm. */
    public void echo(Predicate<String> items) {
        echoed = items;
    }

    /** Takes a reading. The clock moves on to its time; one that is later than the plan allows is dropped. */
    public void accept(Reading reading) {
        timeline.approach(reading.time());
        if (hasActuators && !reading.guess() && reading.kind() != Reading.Kind.FORECAST) {
            arbiter.reported(reading.source(), reading.value());
        }
        timeline.accept(reading);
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
        timeline.advance(Math.max(time, timeline.now()) + Collections.max(lateness.values()));
        timeline.finish();
        rethrow();
    }

    /** The first plan's engine, for questions such as why-not, sources and zones. Only the runner may drive it. */
    public Engine engine() {
        return feed.engine();
    }

    /** What the run has come to for each actuator so far, by name. */
    public List<ActuatorTotals> totals() {
        return arbiter.totals();
    }

    private Feed load(String ruleSet, Plan plan) {
        lateness.put(ruleSet, plan.settings().lateness());
        hasActuators |= !plan.actuators().equals(Actuators.NONE);
        Feed loaded =
                new Feed(new Feed.Setup(ruleSet, plan, site, plan.settings().dryRun(), relay), arbiter, timeline.now());
        timeline.add(loaded);
        return loaded;
    }

    private void rethrow() {
        if (outputFailure != null) {
            throw outputFailure;
        }
    }

    /**
     * Keeps what the output throws away from the engine, which would take it for the failure of a rule. The arbiter goes
     * by the clock, and results by the readings' own time.
     */
    private final class Relay implements Listener, Outlet {
        @Override
        public void event(Event event) {
            tell(Output::event, event);
        }

        @Override
        public void value(ValueChange change) {
            tell(Output::value, change);
        }

        @Override
        public void notice(Notice notice) {
            tell(Output::notice, notice);
        }

        @Override
        public void notice(String ruleSet, Notice notice) {
            notice(notice);
        }

        @Override
        public void send(Command command, @Nullable Command owed) {
            tell(Output::command, command.at(command.time() - lateness.getOrDefault(command.ruleSet(), 0L)));
            // A group passes a command on to its members, and keeps an update to itself.
            Stream.concat(
                            Stream.of(command.item()),
                            command.update() ? Stream.empty() : arbiter.items(command.item()).stream())
                    .distinct()
                    .filter(echoed)
                    .forEach(item -> timeline.later(new Reading(command.time(), item, Values.parse(command.text()))));
        }

        @Override
        public void trouble(Trouble trouble) {
            tell(Output::trouble, trouble.at(trouble.time() - lateness.getOrDefault(trouble.ruleSet(), 0L)));
            timeline.later(trouble.reading());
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
