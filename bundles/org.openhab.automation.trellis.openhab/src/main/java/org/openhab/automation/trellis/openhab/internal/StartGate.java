package org.openhab.automation.trellis.openhab.internal;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.openhab.core.service.ReadyMarker;
import org.openhab.core.service.ReadyService;
import org.openhab.core.service.StartLevelService;

/** Holds the rules back until openHAB can run what they trigger. Readings wait in the runtime meanwhile. */
final class StartGate {
    static final Duration POLL = Duration.ofMillis(100);

    /** openHAB attaches triggers half a second after the add-on starts. A broken rule's never attaches. */
    private static final long POLLS_FOR_TRIGGERS = Duration.ofSeconds(3).dividedBy(POLL);

    private final ReadyService ready;
    private final BooleanSupplier triggersAttached;
    private final Runnable rulesStarted;
    private long polls;

    StartGate(ReadyService ready, BooleanSupplier triggersAttached, Runnable rulesStarted) {
        this.ready = ready;
        this.triggersAttached = triggersAttached;
        this.rulesStarted = rulesStarted;
    }

    /** To be called every {@link #POLL}, until it returns false. */
    boolean poll() {
        if (!reached(StartLevelService.STARTLEVEL_RULEENGINE)
                || (++polls < POLLS_FOR_TRIGGERS && !triggersAttached.getAsBoolean())) {
            return true;
        }
        rulesStarted.run();
        return false;
    }

    private boolean reached(int level) {
        return ready.isReady(new ReadyMarker(StartLevelService.STARTLEVEL_MARKER_TYPE, Integer.toString(level)));
    }
}
