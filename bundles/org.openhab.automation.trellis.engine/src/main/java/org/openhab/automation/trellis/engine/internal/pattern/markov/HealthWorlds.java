package org.openhab.automation.trellis.engine.internal.pattern.markov;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Log;
import org.openhab.automation.trellis.engine.instance.Sensed;
import org.openhab.automation.trellis.engine.internal.pattern.query.Steps;
import org.openhab.automation.trellis.engine.lineage.Health;
import org.openhab.automation.trellis.engine.plan.Query;

/**
 * The combinations of working and failed sensors ("worlds") to sum over. Within one world, a window's readings are
 * independent. Each unreliable sensor doubles the number of worlds, unless it alone feeds a required step: every match
 * then needs it, so its reliability is a common factor.
 *
 * @param sole by step: the unreliable sensor that has given all the instances of that required step, or null
 * @param fed the mask of the required steps that have had an instance
 * @param needed the sensors in {@code sole}, which work in every world
 * @param free the other unreliable sensors; bit i of a world says that sensor i works
 */
public record HealthWorlds(List<@Nullable Health> sole, int fed, List<Health> needed, List<Health> free) {
    private static final int MOST_FREE = 6;

    /** For a window with no unreliable sensor. */
    public static final HealthWorlds ONE =
            new HealthWorlds(Collections.nCopies(Query.MAX_STEPS, null), -1, List.of(), List.of());

    /**
     * The worlds of a window; null if it has too many unreliable sensors.
     *
     * @param required the steps that every match has
     */
    public static @Nullable HealthWorlds of(Log window, int required, HealthWorlds before) {
        boolean afresh = before == ONE;
        List<@Nullable Health> sole = new ArrayList<>(before.sole);
        int fed = afresh ? 0 : before.fed;
        Set<Health> sensors = new LinkedHashSet<>(before.needed);
        sensors.addAll(before.free);
        for (int i = window.size() - 1; i >= 0; i--) {
            Health health = health(window.get(i));
            if (health != null && sensors.add(health) && sensors.size() > MOST_FREE + Integer.bitCount(required)) {
                break;
            }
            for (int stepMask = window.marks(i) & required; stepMask != 0; stepMask &= stepMask - 1) {
                int step = Integer.numberOfTrailingZeros(stepMask);
                sole.set(step, !Steps.has(fed, step) || sole.get(step) == health ? health : null);
                fed |= 1 << step;
            }
        }
        Map<Boolean, List<Health>> split = sensors.stream().collect(Collectors.partitioningBy(sole::contains));
        List<Health> free = split.getOrDefault(false, List.of());
        if (free.size() > MOST_FREE) {
            // Sensors that have left the window are kept only so that the worlds change seldom. Try without them.
            return afresh ? null : of(window, required, ONE);
        }
        return new HealthWorlds(sole, fed, split.getOrDefault(true, List.of()), free);
    }

    public static @Nullable Health health(Instance instance) {
        return ((Sensed) instance).chance().health();
    }

    /** Whether these worlds are still right with one more instance in the window. */
    public boolean admit(@Nullable Health health, int requiredSteps) {
        if (this == ONE) {
            return health == null;
        }
        for (int stepMask = requiredSteps; stepMask != 0; stepMask &= stepMask - 1) {
            int step = Integer.numberOfTrailingZeros(stepMask);
            if (!Steps.has(fed, step) || (sole.get(step) != null && sole.get(step) != health)) {
                return false;
            }
        }
        return health == null || needed.contains(health) || free.contains(health);
    }

    private int count() {
        return 1 << free.size();
    }

    public double[] weights() {
        double common = Health.weight(needed, -1);
        return IntStream.range(0, count())
                .mapToDouble(world -> common * Health.weight(free, world))
                .toArray();
    }

    /** The bit that a world must have for this sensor to work in it; 0 if it works in all. */
    public int bit(@Nullable Health health) {
        int index = health == null ? -1 : free.indexOf(health);
        return index < 0 ? 0 : 1 << index;
    }
}
