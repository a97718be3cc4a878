package org.openhab.automation.trellis.engine.internal.state;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.internal.sampling.Draws;
import org.openhab.automation.trellis.engine.internal.sampling.WorldSet;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.lineage.Health;
import org.openhab.automation.trellis.engine.lineage.Lineage;
import org.openhab.automation.trellis.engine.lineage.Solver;
import org.openhab.automation.trellis.engine.rule.Loader;
import org.openhab.automation.trellis.engine.rule.Saver;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;

/**
 * The exact model of a state whose readings are independent once it is known which sensors work. It has one
 * {@link Chain} for each combination of working and broken sensors, called a world.
 */
final class HealthChains implements Model {
    static final int MOST_SENSORS = 8;

    /**
     * Once the confidence can only be bounded, each world has four chains. Variants 0 and 1 are the lower and the upper
     * bound given that all the sensors beyond the eighth ({@link #others}) work. Variants 2 and 3 are those bounds with
     * nothing assumed about them.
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

    /** A state that has held long enough, for certain if the sensor works. */
    static HealthChains held(@Nullable Health health) {
        HealthChains held = new HealthChains();
        held.sensors = Stream.ofNullable(health).toList();
        held.chains = health == null ? new Chain[] {Chain.held()} : new Chain[] {new Chain(), Chain.held()};
        return held;
    }

    @Override
    public void step(long now, ReadingStep reading) {
        double ends = reading.genuine() * reading.ending().share();
        step(
                now,
                reading.health(),
                ends,
                Math.max(0, reading.genuine() * reading.deciding().share() - ends));
    }

    /** Takes the instances of one tick, where they are not all of one reading. */
    void stepEvents(long now, List<Instance> from, List<Instance> until, boolean unreliable) {
        Instance any = from.isEmpty() ? until.get(0) : from.get(0);
        if (!unreliable && from.size() + until.size() == 1 && exact(any)) {
            step(now, null, from.isEmpty() ? any.confidence() : 0, from.isEmpty() ? 0 : any.confidence());
            return;
        }
        Lineage ends = Lineage.any(until.stream().map(Instance::lineage).toList());
        Lineage begins = Lineage.any(from.stream().map(Instance::lineage).toList());
        if (unreliable) {
            Solver.sensors(Lineage.either(ends, begins)).forEach(this::include);
        }
        stepEvents(now, ends, Lineage.both(begins, Lineage.not(ends)));
    }

    private static boolean exact(Instance instance) {
        return instance.lineage() instanceof Lineage.Derived event
                && event.bounds().exact();
    }

    void endUnlessWorks(Health health, long now) {
        include(health);
        int bit = sensors.indexOf(health);
        for (int i = 0; bit >= 0 && i < chains.length; i++) {
            if ((i >> bit & 1) == 0) {
                chains[i].step(now, 1, 0);
            }
        }
    }

    /**
     * The chain of the world in which this sensor works. Null if the state depends on another sensor, or may hold while
     * this one is broken.
     */
    @Nullable
    Chain onlyIfWorks(@Nullable Health health) {
        boolean alone = chains.length == worlds() && sensors.stream().allMatch(sensor -> sensor == health);
        return alone && (health == null || chains[0].holding() < Belief.OFF) ? chains[chains.length - 1] : null;
    }

    /** Takes one tick, which ends or begins the state with these probabilities in the worlds where the sensor works. */
    void step(long now, @Nullable Health health, double ends, double begins) {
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

    @Override
    public boolean ripen(long latestStart) {
        return Chain.ripen(chains, latestStart);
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

    @Override
    public Bounds confidence() {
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

    @Override
    public double holding() {
        double sum = 0;
        int best = chains.length - worlds();
        for (int world = 0; world < worlds(); world++) {
            sum += Health.weight(sensors, world) * chains[best + world].holding();
        }
        return sum;
    }

    @Override
    public long oldestStart() {
        return Chain.oldestStart(chains);
    }

    @Override
    public int weight() {
        return Chain.weight(chains);
    }

    /** Converts to the sampled model. If the confidence is only bounded, it goes on from the lower bound. */
    @Override
    public SampledStarts sample(Draws draws) {
        WorldSet othersWork = others.stream().map(Health::worlds).reduce(WorldSet.ALL, WorldSet::and);
        return SampledStarts.of(
                List.of(),
                world -> chains[(othersWork.has(world) ? 0 : 2 * worlds()) + Health.world(sensors, world)].start(
                        draws.uniform(world)));
    }

    @Override
    public Model simplest() {
        return this;
    }

    @Override
    public Snapshot.StateMemory save(boolean raised, long begin, long clearedTick, Saver saver) {
        List<Snapshot.ChainMemory> saved =
                Arrays.stream(chains).map(Chain::save).toList();
        return new Snapshot.StateMemory(
                raised, begin, clearedTick, saver.sensors(sensors), saver.sensors(others), saved);
    }

    static HealthChains load(Snapshot.StateMemory memory, Loader loader) {
        HealthChains loaded = new HealthChains();
        loaded.sensors = loader.sensors(memory.sensors());
        loaded.others = new LinkedHashSet<>(loader.sensors(memory.others()));
        loaded.chains = memory.chains().stream()
                .map(chain -> Chain.load(chain, loader.waitShift()))
                .toArray(Chain[]::new);
        return loaded;
    }
}
