package org.openhab.automation.trellis.engine.internal.pattern.window;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Sensed;

/** How far the instances of a window depend on each other, from least to most. Evaluators ask this and nothing else. */
public enum Dependence {
    /** Every instance is certain. */
    CERTAIN,

    /** Ticks are independent, each has a chance above 0, and the instances of one stand or fall together. */
    INDEPENDENT,

    /**
     * Every doubtful instance is a reading. Ticks are independent once it is known which sensors work, and the instances
     * of one tick may ask different things of the reading's true value.
     */
    SENSORS,

    /** A doubtful instance rests on a complex event, and may share readings with any other; or it is sampled, and may share a bias. */
    EVENTS;

    /**
     * The dependence that an instance adds to a window. {@code previous} is the window's newest instance so far, or
     * null.
     */
    static Dependence added(Instance instance, @Nullable Instance previous) {
        Dependence own = alone(instance);
        if (previous == null || previous.tick() != instance.tick() || own.exceeds(INDEPENDENT)) {
            return own;
        }
        boolean together = instance instanceof Sensed one && previous instanceof Sensed other
                ? one.ranges() == other.ranges()
                : own == CERTAIN && alone(previous) == CERTAIN;
        return together ? own : SENSORS;
    }

    private static Dependence alone(Instance instance) {
        if (instance instanceof Sensed sensed) {
            if (sensed.sampled() != null) {
                return EVENTS;
            }
            double chance = sensed.ifHealthy();
            return sensed.chance().health() != null || chance <= 0 ? SENSORS : chance < 1 ? INDEPENDENT : CERTAIN;
        }
        return instance.confidence() < 1 ? EVENTS : CERTAIN;
    }

    public static Dependence of(List<Instance> instances) {
        return IntStream.range(0, instances.size())
                .mapToObj(i -> added(instances.get(i), i == 0 ? null : instances.get(i - 1)))
                .max(Comparator.naturalOrder())
                .orElse(CERTAIN);
    }

    public boolean exceeds(Dependence other) {
        return compareTo(other) > 0;
    }
}
