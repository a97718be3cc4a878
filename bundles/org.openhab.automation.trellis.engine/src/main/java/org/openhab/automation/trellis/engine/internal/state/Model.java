package org.openhab.automation.trellis.engine.internal.state;

import org.openhab.automation.trellis.engine.internal.sampling.Draws;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.rule.Saver;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;

/** One way to keep the chances that a state is off, began at each recent time, or has held long enough. */
sealed interface Model permits HealthChains, BiasChains, SampledStarts {
    void step(long now, ReadingStep reading);

    /** Counts the starts up to and including this time as having held long enough. Gives true if some had to be merged. */
    boolean ripen(long latestStart);

    Bounds confidence();

    /** An upper bound on the probability that the state holds, whether or not it has held long enough. */
    double holding();

    /** The oldest start that has not yet held long enough, or {@link Timers#NEVER}. */
    long oldestStart();

    /** The memory that it takes, in units of about one instance. */
    int weight();

    /** Converts to the sampled model. The draws choose each world's start according to this model's probabilities. */
    SampledStarts sample(Draws draws);

    /** The cheapest model that gives the same probabilities, which may be this one. */
    Model simplest();

    Snapshot.StateMemory save(boolean raised, long begin, long clearedTick, Saver saver);
}
