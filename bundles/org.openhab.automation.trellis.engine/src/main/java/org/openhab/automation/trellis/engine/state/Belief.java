package org.openhab.automation.trellis.engine.state;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Sensed;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.lineage.Chance;
import org.openhab.automation.trellis.engine.lineage.Health;
import org.openhab.automation.trellis.engine.lineage.Lineage;
import org.openhab.automation.trellis.engine.lineage.Ranges;
import org.openhab.automation.trellis.engine.lineage.Solver;
import org.openhab.automation.trellis.engine.rule.Loader;
import org.openhab.automation.trellis.engine.rule.Saver;
import org.openhab.automation.trellis.engine.rule.Timers;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;

/** What is known of a state in one group: a chain for each world of its sensors' health. */
final class Belief {
    static final int MOST_SENSORS = 8;

    /** Doubtful starts that wait to mature, over all chains. */
    static final int MOST_STARTS = 100_000;

    /**
     * Where the confidence is only bounded, each world has four chains: the worst and the best case given that all the
     * sensors beyond the eighth work, then the same given nothing about them.
     */
    private static final int VARIANTS = 4;

    private List<Health> sensors = List.of();
    private Set<Health> others = Set.of();

    /** Indexed by variant times the number of worlds, plus the world. */
    private Chain[] chains = {new Chain()};

    List<Health> sensors() {
        return sensors;
    }

    private int worlds() {
        return 1 << sensors.size();
    }

    /** Takes the instances of one tick. */
    void step(long now, List<Instance> from, List<Instance> until, boolean unreliable) {
        Instance any = from.isEmpty() ? until.get(0) : from.get(0);
        if (oneReading(from, any) && oneReading(until, any)) {
            Chance reading = ((Sensed) any).chance();
            Ranges ending = union(until, Ranges.NONE);
            double ends = reading.genuine() * ending.share();
            double begins = Math.max(0, reading.genuine() * union(from, ending).share() - ends);
            stepReading(now, reading.health(), ends, begins);
        } else if (!unreliable && from.size() + until.size() == 1 && exact(any)) {
            stepReading(now, null, from.isEmpty() ? any.confidence() : 0, from.isEmpty() ? 0 : any.confidence());
        } else {
            Lineage ends = Lineage.any(until.stream().map(Instance::lineage).toList());
            Lineage begins = Lineage.any(from.stream().map(Instance::lineage).toList());
            if (unreliable) {
                Solver.sensors(Lineage.either(ends, begins)).forEach(this::include);
            }
            stepEvents(now, ends, Lineage.both(begins, Lineage.not(ends)));
        }
    }

    private static boolean oneReading(List<Instance> instances, Instance any) {
        for (Instance instance : instances) {
            if (!(instance instanceof Sensed one && any instanceof Sensed other && one.chance() == other.chance())) {
                return false;
            }
        }
        return true;
    }

    private static boolean exact(Instance instance) {
        return instance.lineage() instanceof Lineage.Derived event
                && event.bounds().exact();
    }

    private static Ranges union(List<Instance> instances, Ranges with) {
        Ranges union = with;
        for (Instance instance : instances) {
            union = union.union(((Sensed) instance).ranges());
        }
        return union;
    }

    private void stepReading(long now, @Nullable Health health, double ends, double begins) {
        if (health != null) {
            include(health);
        }
        int bit = health == null ? -1 : sensors.indexOf(health);
        boolean other = health != null && bit < 0;
        for (int i = 0; i < chains.length; i++) {
            int variant = i >> sensors.size();
            if (bit < 0 || (i >> bit & 1) != 0) {
                chains[i].step(now, other && variant == 3 ? 0 : ends, other && variant == 2 ? 0 : begins);
            }
        }
    }

    private void stepEvents(long now, Lineage ending, Lineage beginning) {
        for (int world = 0; world < worlds(); world++) {
            for (int variant = 0; variant * worlds() < chains.length; variant += 2) {
                Map<Health, Lineage.Constant> given = given(world, variant == 0);
                Bounds ends = Solver.solve(ending, given);
                Bounds begins = Solver.solve(beginning, given);
                if (!ends.exact() || !begins.exact()) {
                    bound();
                }
                chains[variant * worlds() + world].step(now, ends.upper(), Math.min(begins.lower(), 1 - ends.upper()));
                if (chains.length > worlds()) {
                    double best = Math.min(begins.upper(), 1 - ends.lower());
                    chains[(variant + 1) * worlds() + world].step(now, ends.lower(), best);
                }
            }
        }
    }

    private Map<Health, Lineage.Constant> given(int world, boolean othersWork) {
        Map<Health, Lineage.Constant> given = new HashMap<>();
        others.forEach(other -> given.put(other, othersWork ? Lineage.Constant.TRUE : Lineage.Constant.UNKNOWN));
        for (int bit = 0; bit < sensors.size(); bit++) {
            given.put(sensors.get(bit), (world >> bit & 1) != 0 ? Lineage.Constant.TRUE : Lineage.Constant.FALSE);
        }
        return given;
    }

    /** Splits each world by the health of a new sensor. It has had no reading yet, so both halves start with the same chain. */
    private void include(Health health) {
        if (sensors.contains(health) || others.contains(health)) {
            return;
        }
        if (sensors.size() == MOST_SENSORS) {
            bound();
            others = others.isEmpty() ? new LinkedHashSet<>() : others;
            others.add(health);
            return;
        }
        int worlds = worlds();
        Chain[] old = chains;
        chains = new Chain[2 * old.length];
        Arrays.setAll(chains, i -> old[i / (2 * worlds) * worlds + i % worlds].copy());
        sensors = Stream.concat(sensors.stream(), Stream.of(health)).toList();
    }

    private void bound() {
        if (chains.length == worlds()) {
            Chain[] exact = chains;
            chains = new Chain[VARIANTS * exact.length];
            Arrays.setAll(chains, i -> exact[i % exact.length].copy());
        }
    }

    /** Gives true if starts had to be merged to stay within {@link #MOST_STARTS}. */
    boolean ripen(long latestStart) {
        boolean merged = false;
        for (Chain chain : chains) {
            chain.ripen(latestStart);
            if (chain.waiting() > Math.max(MOST_STARTS / chains.length, 1000)) {
                chain.coarsen();
                merged = true;
            }
        }
        return merged;
    }

    /** The chance that it has held long enough, in one world. */
    Bounds inWorld(int world) {
        if (chains.length == worlds()) {
            return Bounds.exactly(chains[world].mature());
        }
        double work = 1;
        for (Health other : others) {
            work *= other.reliability();
        }
        int worlds = worlds();
        return new Bounds(
                work * chains[world].mature() + (1 - work) * chains[2 * worlds + world].mature(),
                work * chains[worlds + world].mature() + (1 - work) * chains[3 * worlds + world].mature());
    }

    Bounds confidence() {
        double lower = 0;
        double upper = 0;
        for (int world = 0; world < worlds(); world++) {
            Bounds bounds = inWorld(world);
            double weight = Health.weight(sensors, world);
            lower += weight * bounds.lower();
            upper += weight * bounds.upper();
        }
        Bounds bounds = new Bounds(lower, Math.min(1, upper));
        return bounds.exact() ? Bounds.exactly(lower) : bounds;
    }

    /** No less than the chance that it holds, for however long. */
    double holding() {
        double sum = 0;
        int best = chains.length - worlds();
        for (int world = 0; world < worlds(); world++) {
            sum += Health.weight(sensors, world) * chains[best + world].holding();
        }
        return sum;
    }

    long oldestStart() {
        long oldest = Timers.NEVER;
        for (Chain chain : chains) {
            oldest = Math.min(oldest, chain.oldestStart());
        }
        return oldest;
    }

    /** Its size, in units of about what one instance takes. */
    int weight() {
        return chains.length / 2 + chains[chains.length - 1].waiting() * chains.length / 8;
    }

    Snapshot.StateMemory save(boolean raised, long begin, long clearedTick, Saver saver) {
        List<Snapshot.ChainMemory> saved =
                Arrays.stream(chains).map(Chain::save).toList();
        return new Snapshot.StateMemory(
                raised, begin, clearedTick, saver.sensors(sensors), saver.sensors(others), saved);
    }

    void load(Snapshot.StateMemory memory, Loader loader) {
        sensors = loader.sensors(memory.sensors());
        others = new LinkedHashSet<>(loader.sensors(memory.others()));
        chains = memory.chains().stream()
                .map(chain -> Chain.load(chain, loader.waitShift()))
                .toArray(Chain[]::new);
    }
}
