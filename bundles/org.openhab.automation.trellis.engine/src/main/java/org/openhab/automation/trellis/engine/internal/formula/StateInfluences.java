package org.openhab.automation.trellis.engine.internal.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Explanation;
import org.openhab.automation.trellis.engine.instance.Sensed;
import org.openhab.automation.trellis.engine.instance.Surroundings;
import org.openhab.automation.trellis.engine.instance.Wording;
import org.openhab.automation.trellis.engine.internal.error.Measurement;
import org.openhab.automation.trellis.engine.internal.error.TrueValue;
import org.openhab.automation.trellis.engine.internal.sampling.Draws;
import org.openhab.automation.trellis.engine.internal.sampling.Sampled;
import org.openhab.automation.trellis.engine.internal.sampling.WorldSet;
import org.openhab.automation.trellis.engine.internal.state.ReadingStep;
import org.openhab.automation.trellis.engine.internal.state.StateEvent;

/**
 * How much each random variable influenced the raising or clearing of a state on conditions. The variables are each
 * sensor's bias, health and newest reading. An influence is the difference in the event's probability between the
 * sampled worlds in which the variable falls one way and those in which it falls the other.
 *
 * @param latest the step of a {@link SoleSource}'s newest reading, needed because chains do not record single readings;
 *     null if the state was sampled
 * @param held the chance that the state has held
 */
record StateInfluences(
        StateEvent.Worlds worlds,
        List<Sensor> sensors,
        @Nullable ReadingStep latest,
        double held,
        Surroundings surroundings,
        long now)
        implements Supplier<List<Explanation.Influence>> {
    /** A doubtful source as it stood at the turn. */
    record Sensor(Sensed evidence, TrueValue truth) {}

    @Override
    public List<Explanation.Influence> get() {
        Sampled outcome = worlds.sample(Draws.of(Draws.Kind.STATE, now));
        WorldSet passes = latest == null
                ? outcome.worlds()
                : latest.worlds(latest.ending()).not();
        double scale = latest == null || passes.isEmpty() ? 1 : Math.min(1, held / passes.share());
        List<Explanation.Influence> influences = new ArrayList<>();
        outcome.influenceOfBiases().forEach((source, influence) -> influences.add(Wording.bias(source, influence)));
        for (Sensor sensor : sensors) {
            Measurement reading = sensor.truth.newest();
            String source = reading.source();
            if (!sensor.truth.works().isAll()) {
                influences.add(Wording.health(source, Math.abs(outcome.worlds().contrast(sensor.truth.works()))));
            }
            if (reading.genuine() < 1 || reading.sigma() > 0 || reading.positionSigma() > 0) {
                influences.add(new Explanation.Influence(
                        source,
                        sensor.evidence.time(),
                        scale * reading.influenceOn(passes),
                        "the reading " + Wording.reading(sensor.evidence, surroundings, now)));
            }
        }
        return influences;
    }
}
