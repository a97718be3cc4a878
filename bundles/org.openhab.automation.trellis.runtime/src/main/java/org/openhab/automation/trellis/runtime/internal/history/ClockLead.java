package org.openhab.automation.trellis.runtime.internal.history;

import org.openhab.automation.trellis.runtime.host.Clock;

/**
 * How far the clock has been set ahead while the runtime ran. That time has not passed, so it must not age the history.
 * One thread at a time.
 */
final class ClockLead {
    private final Clock clock;
    private long offset;
    private long lead;

    ClockLead(Clock clock) {
        this.clock = clock;
        offset = clock.now() - clock.elapsed();
    }

    /** The lead when the clock shows this time. A jump that the archive takes for a gap is left to it. */
    long at(long now) {
        long jump = now - clock.elapsed() - offset;
        offset += jump;
        if (Math.abs(jump) <= Archive.LONGEST_GAP) {
            lead = Math.max(0, lead + jump);
        }
        return lead;
    }
}
