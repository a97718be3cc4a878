package org.openhab.automation.trellis.engine.internal.state;

import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Sensed;
import org.openhab.automation.trellis.engine.internal.sampling.Draws;
import org.openhab.automation.trellis.engine.internal.sampling.Sampled;
import org.openhab.automation.trellis.engine.internal.sampling.WorldSet;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.lineage.Chance;
import org.openhab.automation.trellis.engine.lineage.Health;
import org.openhab.automation.trellis.engine.lineage.Leaf;
import org.openhab.automation.trellis.engine.lineage.Lineage;
import org.openhab.automation.trellis.engine.lineage.Ranges;
import org.openhab.automation.trellis.engine.lineage.Solver;
import org.openhab.automation.trellis.engine.rule.Loader;
import org.openhab.automation.trellis.engine.rule.Saver;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;

/**
 * The probability that a state holds in one group, and since when. It starts with the exact {@link HealthChains},
 * changes to a numerical {@link Model} when a bias or a sampled condition enters, and changes back once the state is
 * certainly off or certainly held.
 *
 * <p>A start is a time at which the state may have begun. It waits until it has held for the state's {@code for}, and
 * is then mature. The confidence is the probability of a mature start.
 */
public final class Belief {
    /** A state less likely than this to hold is off, and forgets its past. */
    public static final double OFF = 1e-13;

    /** The most starts that may wait to mature, over all the chains of one model. */
    static final int MOST_STARTS = 100_000;

    /** What a rule says when {@link #ripen} has merged starts. */
    public static final String MERGED = "has more than " + MOST_STARTS
            + " doubtful starts waiting, and merges neighbouring ones, so it may be raised a little late.";

    private Model model = new HealthChains();

    /** Takes the instances of one tick. */
    public void step(long now, List<Instance> from, List<Instance> until, boolean unreliable) {
        Instance any = from.isEmpty() ? until.get(0) : from.get(0);
        if (oneReading(from, any) && oneReading(until, any)) {
            Chance reading = ((Sensed) any).chance();
            Ranges ending = union(until, Ranges.NONE);
            double biasShare = Math.max(biasShare(from), biasShare(until));
            long key = biasShare > 0 || !exact() ? reading.key() : 0;
            step(
                    now,
                    new ReadingStep(
                            reading.source(),
                            key,
                            reading.health(),
                            reading.genuine(),
                            ending,
                            union(from, ending),
                            biasShare));
        } else if (model instanceof HealthChains chains && !anyNumerical(from) && !anyNumerical(until)) {
            chains.stepEvents(now, from, until, unreliable);
        } else {
            Sampled ends = Solver.worlds(
                    Lineage.any(until.stream().map(Instance::lineage).toList()), true);
            Sampled begins = Solver.worlds(
                    Lineage.any(from.stream().map(Instance::lineage).toList()), false);
            step(
                    now,
                    ends.worlds(),
                    begins.worlds(),
                    Stream.concat(ends.biased().stream(), begins.biased().stream())
                            .toList());
        }
    }

    /** Whether each comes from the same reading as {@code any}, and its ranges say where it is true. */
    private static boolean oneReading(List<Instance> instances, Instance any) {
        for (Instance instance : instances) {
            if (!(instance instanceof Sensed one && any instanceof Sensed other && one.chance() == other.chance())) {
                return false;
            }
            Sampled sampled = one.sampled();
            if (sampled != null && sampled.biasShare() == 0) {
                return false;
            }
        }
        return true;
    }

    private static Ranges union(List<Instance> instances, Ranges with) {
        Ranges union = with;
        for (Instance instance : instances) {
            union = union.union(((Sensed) instance).ranges());
        }
        return union;
    }

    private static double biasShare(List<Instance> instances) {
        double share = 0;
        for (Instance instance : instances) {
            Sampled sampled = ((Sensed) instance).sampled();
            share = sampled == null ? share : sampled.biasShare();
        }
        return share;
    }

    private static boolean anyNumerical(List<Instance> instances) {
        for (Instance instance : instances) {
            Lineage lineage = instance.lineage();
            if (lineage instanceof Lineage.Derived event
                    ? event.bounds().numerical()
                    : lineage instanceof Leaf leaf && leaf.sampled() != null) {
                return true;
            }
        }
        return false;
    }

    public void step(long now, ReadingStep reading) {
        if (reading.biasShare() > 0 && model instanceof HealthChains chains) {
            Chain only = BiasChains.resolves(reading) ? chains.onlyIfWorks(reading.health()) : null;
            model = only != null
                    ? new BiasChains(reading.source(), reading.health(), cell -> only.copy())
                    : sampled(now);
        } else if (model instanceof BiasChains chains && !chains.takes(reading)) {
            sampled(now);
        }
        model.step(now, reading);
    }

    /**
     * Takes one step, given the sampled worlds in which the state ends and those in which it begins. Ending wins.
     *
     * @param biased the sensors whose bias had a part in those worlds
     */
    public void step(long now, WorldSet ends, WorldSet begins, Collection<String> biased) {
        if (ends.isAll() && !exact()) {
            model = new HealthChains();
        } else if (model instanceof HealthChains chains
                && (ends.isAll() || (ends.isEmpty() && (begins.isAll() || begins.isEmpty())))) {
            chains.step(now, null, ends.share(), ends.isAll() ? 0 : begins.share());
        } else if (!ends.isEmpty() || !begins.isEmpty()) {
            sampled(now).step(now, ends, begins, biased);
        }
    }

    /** Ends the state in the worlds where this sensor is broken. Null stands for a sensor that never breaks. */
    public void endUnlessWorks(@Nullable Health health, long now) {
        if (health != null && model instanceof HealthChains chains) {
            chains.endUnlessWorks(health, now);
        } else if (health != null && !(model instanceof BiasChains)) {
            sampled(now).step(now, health.worlds().not(), WorldSet.NONE, List.of());
        }
    }

    /** Changes to the sampled model now, because later steps will not be independent of earlier ones. */
    public void sample(long now) {
        sampled(now);
    }

    private SampledStarts sampled(long now) {
        SampledStarts sample = model.sample(Draws.of(Draws.Kind.STATE, now));
        model = sample;
        return sample;
    }

    private boolean exact() {
        return model instanceof HealthChains;
    }

    /**
     * Makes the starts up to and including this time mature. Gives true if waiting starts had to be merged to stay
     * within {@link #MOST_STARTS}.
     */
    public boolean ripen(long latestStart) {
        boolean merged = model.ripen(latestStart);
        model = model.simplest();
        return merged;
    }

    public Bounds confidence() {
        return model.confidence();
    }

    /** An upper bound on the probability that the state holds, whether or not its start is mature. */
    public double holding() {
        return model.holding();
    }

    /** The oldest start that has not yet held long enough, or {@link Timers#NEVER}. */
    public long oldestStart() {
        return model.oldestStart();
    }

    /** The memory that it takes, in units of about one instance. */
    public int weight() {
        return model.weight();
    }

    /**
     * The worlds in which a raising or clearing that happens now is true.
     *
     * @param state the state's id
     */
    public StateEvent.Worlds worlds(boolean raised, String state, long now) {
        if (model instanceof HealthChains chains) {
            return new StateEvent.Worlds(
                    chains.sensors(),
                    IntStream.range(0, 1 << chains.sensors().size())
                            .mapToObj(chains::inWorld)
                            .map(bounds -> raised ? bounds : bounds.complement())
                            .toList(),
                    null);
        }
        Sampled held = model instanceof BiasChains chains
                ? chains.held(Draws.of(Draws.Kind.STATE, Draws.key(state, now, 0)))
                : sampled(now).held();
        return new StateEvent.Worlds(
                List.of(),
                List.of(),
                raised ? held : Sampled.of(held.biased(), () -> held.worlds().not()));
    }

    public Snapshot.StateMemory save(boolean raised, long begin, long clearedTick, Saver saver) {
        return model.save(raised, begin, clearedTick, saver);
    }

    public void load(Snapshot.StateMemory saved, Loader loader) {
        Snapshot.WorldsMemory worlds = saved.worlds();
        if (worlds != null) {
            model = SampledStarts.load(saved.biased(), worlds, loader.waitShift());
        } else {
            model = saved.biased().isEmpty() ? HealthChains.load(saved, loader) : BiasChains.load(saved, loader);
        }
    }
}
