package org.openhab.automation.trellis.engine.lineage;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Multiplies out a formula in which no reading stands twice. A few sensors whose health stands more than once are
 * conditioned on. It gives up at the first sign of anything else, having done little work.
 */
final class ReadOnce {
    private static final int DEEPEST = 250;
    private static final int MOST_CONDITIONED = 3;

    private final Expansion expansion;
    private final Map<Health, Lineage.Constant> given;
    private final List<Health> repeated = new ArrayList<>(0);
    private @Nullable Set<Health> sensors;

    /** The ticks of the readings met so far, plus one, in an open-addressed table. */
    private long[] ticks = new long[16];

    private int readings;
    private boolean surveying = true;
    private boolean failed;
    private boolean unknown;
    private int world;

    private ReadOnce(Expansion expansion, Map<Health, Lineage.Constant> given) {
        this.expansion = expansion;
        this.given = given;
    }

    /** Null if the formula is not of this kind. */
    static @Nullable Bounds solve(Lineage formula, Expansion expansion, Map<Health, Lineage.Constant> given) {
        ReadOnce pass = new ReadOnce(expansion, given);
        double lower = pass.value(formula, false, 0);
        if (pass.failed) {
            return null;
        }
        pass.surveying = false;
        if (!pass.repeated.isEmpty()) {
            lower = pass.overWorlds(formula, false);
        }
        return new Bounds(lower, pass.unknown ? pass.overWorlds(formula, true) : lower);
    }

    private double overWorlds(Lineage formula, boolean hopeful) {
        double sum = 0;
        for (world = 0; world < 1 << repeated.size(); world++) {
            sum += Health.weight(repeated, world) * value(formula, hopeful, 0);
        }
        return sum;
    }

    /** @param hopeful whether what is unknown counts as true here */
    private double value(Lineage formula, boolean hopeful, int depth) {
        failed |= depth > DEEPEST;
        if (failed) {
            return 0;
        }
        if (formula instanceof Gate gate) {
            return gate(gate, hopeful, depth);
        }
        if (formula instanceof Leaf leaf) {
            return reading(leaf) * health(leaf.chance().health(), hopeful);
        }
        if (formula instanceof Lineage.Not not) {
            return Math.max(0, 1 - value(not.operand(), !hopeful, depth + 1));
        }
        if (formula instanceof Lineage.Derived event) {
            boolean certain = event.bounds().certain() && given.isEmpty();
            return certain ? 1 : value(expansion.of(event), hopeful, depth + 1);
        }
        return formula instanceof Health health ? health(health, hopeful) : constant(formula, hopeful);
    }

    private double gate(Gate gate, boolean hopeful, int depth) {
        Lineage[] parts = gate.parts;
        if (surveying) {
            expansion.budget().spend(gate.needed == parts.length ? 1 : 1 + (long) parts.length * gate.needed / 8);
        }
        Health common = commonHealth(parts);
        Tail tail = gate.needed == 1 || gate.needed == parts.length ? null : new Tail(gate.needed);
        double all = 1;
        double any = 0;
        for (Lineage part : parts) {
            double probability = common != null ? reading((Leaf) part) : value(part, hopeful, depth + 1);
            all *= probability;
            any += probability * (1 - any);
            if (tail != null) {
                tail.add(probability);
            }
        }
        return health(common, hopeful) * (tail != null ? tail.probability() : gate.needed == 1 ? any : all);
    }

    /** The health of the one sensor that gave all the parts, if there is such a sensor. */
    private static @Nullable Health commonHealth(Lineage[] parts) {
        Health common = parts[0] instanceof Leaf first ? first.chance().health() : null;
        for (int i = 1; common != null && i < parts.length; i++) {
            if (!(parts[i] instanceof Leaf leaf) || leaf.chance().health() != common) {
                return null;
            }
        }
        return common;
    }

    private double reading(Leaf leaf) {
        double probability = leaf.ifHealthy();
        if (surveying && probability < 1) {
            failed |= leaf.sampled() != null || !remember(leaf.chance().tick() + 1);
        }
        return probability;
    }

    private double health(@Nullable Health health, boolean hopeful) {
        if (health == null) {
            return 1;
        }
        Lineage.Constant fixed = given.get(health);
        if (fixed != null) {
            return constant(fixed, hopeful);
        }
        int bit = repeated.indexOf(health);
        if (!surveying) {
            return bit < 0 ? health.reliability() : world >> bit & 1;
        }
        if (sensors == null) {
            sensors = new HashSet<>();
        }
        if (bit < 0 && !sensors.add(health)) {
            repeated.add(health);
            failed |= repeated.size() > MOST_CONDITIONED;
        }
        return health.reliability();
    }

    private double constant(Lineage constant, boolean hopeful) {
        unknown |= constant == Lineage.Constant.UNKNOWN;
        return constant == Lineage.Constant.TRUE || (constant == Lineage.Constant.UNKNOWN && hopeful) ? 1 : 0;
    }

    /** False if it was met before. */
    private boolean remember(long tick) {
        if (++readings * 2 > ticks.length) {
            long[] old = ticks;
            ticks = new long[old.length * 8];
            for (long earlier : old) {
                if (earlier != 0) {
                    insert(earlier);
                }
            }
        }
        return insert(tick);
    }

    private boolean insert(long tick) {
        int mask = ticks.length - 1;
        int slot = (int) (tick * 0x9E3779B97F4A7C15L >>> 40) & mask;
        while (ticks[slot] != 0) {
            if (ticks[slot] == tick) {
                return false;
            }
            slot = slot + 1 & mask;
        }
        ticks[slot] = tick;
        return true;
    }
}
