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

    /** No less than the chance that it holds, for however long. */
    double holding();

    /** The oldest start that has not yet held long enough, or {@link Timers#NEVER}. */
    long oldestStart();

    /** Its size, in units of about what one instance takes. */
    int weight();

    /** The same in the sampled worlds, where the draws decide what is left to chance. */
    SampledStarts sample(Draws draws);

    /** The cheapest model that says the same. */
    Model simplest();

    Snapshot.StateMemory save(boolean raised, long begin, long clearedTick, Saver saver);
}
