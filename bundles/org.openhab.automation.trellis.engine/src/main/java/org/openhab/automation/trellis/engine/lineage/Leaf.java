package org.openhab.automation.trellis.engine.lineage;

import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.internal.sampling.Draws;
import org.openhab.automation.trellis.engine.internal.sampling.Sampled;
import org.openhab.automation.trellis.engine.internal.sampling.WorldSet;

/** True where a reading's sensor works, the reading is genuine, and its true value lies in the ranges. */
public non-sealed interface Leaf extends Lineage {
    Chance chance();

    Ranges ranges();

    /**
     * Where its true value lies in the ranges, if that depends on more than this reading's own noise. The ranges then
     * give the right probability for this leaf alone, but not for a formula.
     */
    default @Nullable Sampled sampled() {
        return null;
    }

    /** The sampled worlds in which it is true if the sensor works. */
    default WorldSet worldsIfHealthy() {
        Chance reading = chance();
        Sampled sampled = sampled();
        if (sampled == null && ranges() != Ranges.ALL) {
            sampled = Sampled.within(ranges().edges(), reading.source(), reading.key(), 0);
        }
        WorldSet genuine = Draws.of(Draws.Kind.GENUINE, reading.key()).happens(reading.genuine());
        return sampled == null ? genuine : genuine.and(sampled.worlds());
    }

    /** Its probability where the sensor works. */
    default double ifHealthy() {
        return chance().genuine() * ranges().share();
    }

    default double probability() {
        Health health = chance().health();
        return health == null ? ifHealthy() : ifHealthy() * health.reliability();
    }
}
