package org.openhab.automation.trellis.runtime.internal.live;

import java.time.Duration;
import org.openhab.automation.trellis.runtime.host.Clock;

/** Tells the time by a clock's elapsed time, so that it never runs back unannounced, and notices when the clock is set. */
final class Timekeeper {
    /** A smaller difference is left alone. */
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

    /** Follows the clock if it has been set, and tells by how much. A pause between the readings is not taken for that. */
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
     * The real time for which one thing may keep another waiting, for the sake of their order. A simulation cares more for
     * order than for promptness.
     */
    Duration patience() {
        return stepping() ? STEPPING_PATIENCE : PATIENCE;
    }

    /** Whether what was due at this time has waited too long for its turn. A clock that moves in steps never hurries. */
    boolean overdue(long time) {
        return !stepping() && time < now() - PATIENCE.toMillis() * clock.speed();
    }
}
