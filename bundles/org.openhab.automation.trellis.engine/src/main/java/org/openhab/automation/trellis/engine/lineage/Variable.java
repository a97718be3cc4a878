package org.openhab.automation.trellis.engine.lineage;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A random variable of a circuit: a sensor's health, or a reading with the sets of true values that are asked about. */
final class Variable {
    final @Nullable Health health;
    final @Nullable Chance reading;
    final List<Ranges> asked = new ArrayList<>(1);

    /** For each entry of {@link #asked}, the leaf that asks and its node in the circuit. */
    final List<Leaf> leaves = new ArrayList<>(1);

    final List<Integer> nodes = new ArrayList<>(1);

    Variable(Health health) {
        this.health = health;
        this.reading = null;
    }

    Variable(Chance reading) {
        this.health = reading.health();
        this.reading = reading;
    }

    /** Its health, or a leaf that stands for its reading. */
    Lineage standIn() {
        return reading != null ? leaves.get(0) : Objects.requireNonNull(health);
    }

    /** A health comes before every reading. */
    long tick() {
        return reading == null ? Long.MAX_VALUE : reading.tick();
    }

    /** The chance that the sensor works, or that the reading is genuine. */
    double probability() {
        return reading != null
                ? reading.genuine()
                : Objects.requireNonNull(health).reliability();
    }
}
