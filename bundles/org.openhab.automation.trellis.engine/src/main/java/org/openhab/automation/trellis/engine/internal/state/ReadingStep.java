package org.openhab.automation.trellis.engine.internal.state;

import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.internal.sampling.Draws;
import org.openhab.automation.trellis.engine.internal.sampling.Sampled;
import org.openhab.automation.trellis.engine.internal.sampling.WorldSet;
import org.openhab.automation.trellis.engine.lineage.Health;
import org.openhab.automation.trellis.engine.lineage.Ranges;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;

/**
 * What one reading does to a state, given that its sensor works and it is genuine.
 *
 * @param key identifies the reading to {@link Draws}
 * @param ending the true values that end the state
 * @param deciding the true values that either end or begin it
 * @param biasShare the bias's part of the error, as {@link Sampled} has it; 0 where the bias makes no difference
 */
public record ReadingStep(
        String source,
        long key,
        @Nullable Health health,
        double genuine,
        Ranges ending,
        Ranges deciding,
        double biasShare) {
    /** The sampled worlds in which the sensor works, the reading is genuine, and its true value is in the ranges. */
    public WorldSet worlds(Ranges ranges) {
        WorldSet counts =
                Draws.of(Draws.Kind.GENUINE, key).happens(genuine).and(health == null ? WorldSet.ALL : health.worlds());
        if (ranges.share() == 0 || ranges.share() >= 1) {
            return ranges.share() == 0 ? WorldSet.NONE : counts;
        }
        return counts.and(Sampled.within(ranges.edges(), source, key, biasShare).worlds());
    }

    Snapshot.StepMemory save(long time) {
        return new Snapshot.StepMemory(time, key, genuine, ending.edges(), deciding.edges(), biasShare);
    }

    static ReadingStep load(Snapshot.StepMemory saved, String source, @Nullable Health health) {
        return new ReadingStep(
                source,
                saved.key(),
                health,
                saved.genuine(),
                Ranges.of(saved.ending()),
                Ranges.of(saved.deciding()),
                saved.biasShare());
    }
}
