package org.openhab.automation.trellis.web.internal.trial;

import java.util.List;
import org.openhab.automation.trellis.engine.Engine;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.runtime.Runner;
import org.openhab.automation.trellis.runtime.output.ActuatorTotals;
import org.openhab.automation.trellis.runtime.output.Output;

/** One plan's way through past readings, as a replay with {@code --echo} would make it. */
final class TrialRun {
    private final Runner runner;
    private final long lateness;
    private final TrialLimiter throttle;

    TrialRun(Plan plan, Past past, TrialLimiter throttle, Output output) {
        this.throttle = throttle;
        lateness = plan.settings().lateness();
        runner = new Runner(plan, past.site(), past.from(), output);
        runner.echo(past.lacking()::contains);
    }

    void take(Reading reading) {
        passTime(reading.time());
        throttle.step(runner.engine());
        runner.accept(reading);
    }

    void finish(long time) {
        passTime(time);
        runner.finish(time);
    }

    Engine engine() {
        return runner.engine();
    }

    List<ActuatorTotals> totals() {
        return runner.totals();
    }

    /** Fires timers one by one, so that a fast clock over a long gap between readings can be stopped too. */
    private void passTime(long until) {
        long last = Long.MIN_VALUE;
        for (long due = engine().nextTimer(); due < until - lateness && due > last; due = engine().nextTimer()) {
            throttle.step(engine());
            runner.advance(due + lateness);
            last = due;
        }
    }
}
