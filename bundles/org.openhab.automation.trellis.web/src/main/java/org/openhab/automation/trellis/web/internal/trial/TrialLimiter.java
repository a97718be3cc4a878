package org.openhab.automation.trellis.web.internal.trial;

import java.util.concurrent.TimeUnit;
import org.openhab.automation.trellis.engine.Engine;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.web.internal.routing.Refusal;

/** Keeps a trial within its time and memory, and behind the live rules. */
final class TrialLimiter {
    private static final int MAX_SECONDS = 30;
    private static final long MAX_HELD = 200_000;
    private static final long CHECK_NANOS = TimeUnit.MILLISECONDS.toNanos(20);
    private static final int CHECK_STEPS = 1000;
    private static final int REST_MILLIS = 20;

    private final RuleRuntime runtime;
    private long checkedAt = System.nanoTime();
    private long deadline;
    private long steps;

    /** Ends a trial early; what it found until then is still shown. */
    static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1;

        Stop(String reason) {
            super(reason, null, false, false);
        }
    }

    TrialLimiter(RuleRuntime runtime) {
        this.runtime = runtime;
    }

    void startRunning() {
        deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(MAX_SECONDS);
    }

    /** Called before each step of the run. */
    void step(Engine engine) {
        long now = System.nanoTime();
        if (++steps % CHECK_STEPS != 0 && now - checkedAt < CHECK_NANOS) {
            return;
        }
        if (now - deadline > 0) {
            throw new Stop("it had run for " + MAX_SECONDS + " seconds");
        } else if (engine.held() > MAX_HELD) {
            throw new Stop("its windows held more than 200,000 instances");
        }
        giveWay();
        checkedAt = System.nanoTime();
    }

    void giveWay() {
        giveWay(runtime);
    }

    /** Rests if live readings are waiting. A low thread priority is not enough, for Linux ignores it. */
    static void giveWay(RuleRuntime runtime) {
        try {
            Thread.sleep(runtime.status().waiting() > 0 ? REST_MILLIS : 0);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Refusal.busy("The trial was abandoned.");
        }
    }
}
