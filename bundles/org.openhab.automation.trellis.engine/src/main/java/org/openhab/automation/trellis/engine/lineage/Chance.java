package org.openhab.automation.trellis.engine.lineage;

import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.internal.sampling.Draws;

/** One reading as a random variable: whether it is genuine, and where its true value lies. Compared by identity. */
public abstract class Chance {
    private final long tick;
    private final long time;
    private final double genuine;

    protected Chance(long tick, long time, double genuine) {
        this.tick = tick;
        this.time = time;
        this.genuine = genuine;
    }

    public abstract String source();

    /** Null for a sensor that always works. */
    public abstract @Nullable Health health();

    /** Names it to {@link Draws}. */
    public long key() {
        return Draws.key(source(), time, genuine);
    }

    public final long tick() {
        return tick;
    }

    public final long time() {
        return time;
    }

    public final double genuine() {
        return genuine;
    }

    @Override
    public final int hashCode() {
        return Long.hashCode(tick);
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other;
    }
}
