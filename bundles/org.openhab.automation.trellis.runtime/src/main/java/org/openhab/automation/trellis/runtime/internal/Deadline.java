package org.openhab.automation.trellis.runtime.internal;

import java.time.Duration;

/** A moment of real time, whatever the runtime's clock does. */
public record Deadline(long nanoTime) {
    public static Deadline in(Duration duration) {
        return new Deadline(System.nanoTime() + duration.toNanos());
    }

    public long nanosLeft() {
        return nanoTime - System.nanoTime();
    }

    public boolean passed() {
        return nanosLeft() <= 0;
    }
}
