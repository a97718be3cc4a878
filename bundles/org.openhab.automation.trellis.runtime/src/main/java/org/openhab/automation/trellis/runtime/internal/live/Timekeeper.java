package org.openhab.automation.trellis.runtime.internal.live;

import java.time.Duration;
import org.openhab.automation.trellis.runtime.host.Clock;

/**
 * Tells the time as the clock's monotonic elapsed time plus an offset. The time therefore changes only evenly, until
 * {@link #followJump} notices that the clock was set.
 */
final class Timekeeper {
    /** The clock counts as set only when it is off by more than this many milliseconds. */
    private static final long TOLERANCE = 2_000;

    private static final Duration PATIENCE = Duration.ofMillis(200);
    private static final Duration STEPPING_PATIENCE = Duration.ofMillis(1_500);

    private final Clock clock;
    private volatile long offset;

    Timekeeper(Clock clock) {
        this.clock = clock;
        offset = clock.now() - clock.elapsed();
    }

    long timeAt(long elapsed) {
        return elapsed + offset;
    }

    /** What is added to elapsed time to give the time. It changes when the clock is set. */
    long offset() {
        return offset;
    }

    long elapsed() {
        return clock.elapsed();
    }

    long now() {
        return timeAt(clock.elapsed());
    }

    /**
     * Follows the clock if it has been set, and returns by how much. Elapsed time is read before and after the clock,
     * so that a pause of this thread is not taken for a jump.
     */
    long followJump() {
        long earliest = now();
        long shown = clock.now();
        long latest = now();
        if (shown >= earliest - TOLERANCE && shown <= latest + TOLERANCE) {
            return 0;
        }
        long jump = shown - latest;
        offset += jump;
        return jump;
    }

    /** The real nanoseconds in so many of the clock's milliseconds; {@link Long#MAX_VALUE} if the clock stands still. */
    long realNanos(long millis) {
        return clock.speed() > 0 ? (long) (millis * 1e6 / clock.speed()) : Long.MAX_VALUE;
    }

    /** Whether the clock only moves in steps, as in a simulation. */
    boolean stepping() {
        return clock.speed() <= 0;
    }

    /**
     * The real time for which a task may keep a later one waiting, to preserve their order. It is longer in a
     * simulation, where order matters more than promptness.
     */
    Duration patience() {
        return stepping() ? STEPPING_PATIENCE : PATIENCE;
    }

    /** Whether what was due at this time has waited too long for its turn. A clock that moves in steps never hurries. */
    boolean overdue(long time) {
        return !stepping() && time < now() - PATIENCE.toMillis() * clock.speed();
    }
}
