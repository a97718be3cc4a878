package org.openhab.automation.trellis.engine.lineage;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.internal.sampling.Draws;
import org.openhab.automation.trellis.engine.internal.sampling.WorldSet;

/** That a sensor works at all. One object stands for one variable. */
public final class Health implements Lineage {
    private final String source;
    private final double reliability;
    private @Nullable WorldSet worlds;

    public Health(String source, double reliability) {
        this.source = source;
        this.reliability = reliability;
    }

    public String source() {
        return source;
    }

    public double reliability() {
        return reliability;
    }

    /** The sampled worlds in which it works. */
    public WorldSet worlds() {
        if (worlds == null) {
            worlds = Draws.of(Draws.Kind.HEALTH, source).happens(reliability);
        }
        return worlds;
    }

    /** Which of the sensors work in one of the sampled worlds, one bit each. */
    public static int world(List<Health> sensors, int sampled) {
        int world = 0;
        for (int i = 0; i < sensors.size(); i++) {
            world |= sensors.get(i).worlds().has(sampled) ? 1 << i : 0;
        }
        return world;
    }

    /** The probability of a world, whose bit i says that sensor i works. */
    public static double weight(List<Health> sensors, int world) {
        double weight = 1;
        for (int i = 0; i < sensors.size(); i++) {
            double reliability = sensors.get(i).reliability;
            weight *= (world >> i & 1) != 0 ? reliability : 1 - reliability;
        }
        return weight;
    }
}
