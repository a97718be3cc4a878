package org.openhab.automation.trellis.benchmarks.measure;

import java.time.Duration;
import org.openhab.automation.trellis.benchmarks.contender.Contender;
import org.openhab.automation.trellis.benchmarks.work.Samples;
import org.openhab.automation.trellis.benchmarks.work.Work;

/** Checks that engines find what Trellis finds. */
public final class Agreement {
    private final Work work;
    private final Samples samples;
    private final int ticks;
    private final Trace trellis;

    /** The peers take every reading as certain, so a negated step or a strategy can agree only on a stream where it is. */
    public Agreement(Work work, Samples samples, int ticks, Duration limit) {
        this.work = work;
        this.samples = work.shape().excludes() ? Samples.certain() : samples;
        this.ticks = ticks;
        trellis = Trace.of(Contender.TRELLIS, work, this.samples, ticks, limit);
    }

    /**
     * Runs an engine for as long as the limit allows.
     *
     * @throws IllegalStateException if it disagrees
     */
    public Trace check(Contender contender, Duration limit) {
        Trace trace = Trace.of(contender, work, samples, ticks, limit);
        trace.difference(trellis).ifPresent(difference -> {
            throw new IllegalStateException(work + ": " + difference);
        });
        return trace;
    }
}
