package org.openhab.automation.trellis.engine.internal.state;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntToLongFunction;
import org.openhab.automation.trellis.engine.internal.sampling.Draws;
import org.openhab.automation.trellis.engine.internal.sampling.Sampled;
import org.openhab.automation.trellis.engine.internal.sampling.WorldSet;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.rule.Saver;
import org.openhab.automation.trellis.engine.rule.Timers;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;

/**
 * The Monte Carlo model of a state. In each sampled world the state is off, began at some recent time, or has held long
 * enough.
 */
final class SampledStarts implements Model {
    /** About how many worlds take the memory of one instance. */
    private static final int WORLDS_IN_AN_INSTANCE = 32;

    /** The sensors whose bias has had a part in it. */
    private final Set<String> biased = new LinkedHashSet<>();

    private WorldSet holding = WorldSet.NONE;
    private WorldSet held = WorldSet.NONE;

    /** The waiting starts, oldest first. No world is in two of them, and none is empty. */
    private final Deque<Start> starts = new ArrayDeque<>();

    /** The worlds in which it began at one time and has not ended since: the first {@code size} of the array. */
    private static final class Start {
        final long time;
        final int[] worlds;
        int size;

        Start(long time, WorldSet begun) {
            this.time = time;
            worlds = new int[begun.size()];
            begun.forEach(world -> worlds[size++] = world);
        }

        void retain(WorldSet holding) {
            int kept = 0;
            for (int i = 0; i < size; i++) {
                worlds[kept] = worlds[i];
                kept += holding.has(worlds[i]) ? 1 : 0;
            }
            size = kept;
        }

        WorldSet set() {
            long[] words = new long[WorldSet.WORDS];
            for (int i = 0; i < size; i++) {
                words[worlds[i] >> 6] |= 1L << worlds[i];
            }
            return WorldSet.of(words);
        }
    }

    /** @param start for each world, what {@link Chain#start} gives */
    static SampledStarts of(List<String> biased, IntToLongFunction start) {
        Map<Long, long[]> byStart = new TreeMap<>();
        for (int world = 0; world < Draws.WORLDS; world++) {
            byStart.computeIfAbsent(start.applyAsLong(world), time -> new long[WorldSet.WORDS])[world >> 6] |=
                    1L << world;
        }
        byStart.remove(Timers.NEVER);
        SampledStarts sample = new SampledStarts();
        byStart.forEach((time, words) -> sample.step(time, WorldSet.NONE, WorldSet.of(words), List.of()));
        sample.biased.addAll(biased);
        sample.ripen(Chain.LONG_AGO);
        return sample;
    }

    @Override
    public void step(long now, ReadingStep reading) {
        step(
                now,
                reading.worlds(reading.ending()),
                reading.worlds(reading.deciding()),
                reading.biasShare() > 0 ? List.of(reading.source()) : List.of());
    }

    /** Takes one step. In a world where the state both ends and begins, it ends. */
    void step(long now, WorldSet ends, WorldSet begins, Collection<String> biases) {
        biased.addAll(biases);
        int waiting = holding.size() - held.size();
        holding = holding.without(ends);
        held = held.without(ends);
        if (holding.size() - held.size() < waiting) {
            starts.forEach(start -> start.retain(holding));
            starts.removeIf(start -> start.size == 0);
        }
        WorldSet begun = begins.without(ends).without(holding);
        if (!begun.isEmpty()) {
            holding = holding.or(begun);
            starts.addLast(new Start(now, begun));
        }
    }

    @Override
    public boolean ripen(long latestStart) {
        while (!starts.isEmpty() && starts.getFirst().time <= latestStart) {
            held = held.or(starts.removeFirst().set());
        }
        return false;
    }

    /** The worlds in which the state has by now held long enough. */
    Sampled held() {
        WorldSet now = held;
        return Sampled.of(List.copyOf(biased), () -> now);
    }

    @Override
    public Bounds confidence() {
        return Bounds.numerically(held.share());
    }

    @Override
    public double holding() {
        return holding.share();
    }

    @Override
    public long oldestStart() {
        return starts.isEmpty() ? Timers.NEVER : starts.getFirst().time;
    }

    @Override
    public int weight() {
        return (2 * WorldSet.WORDS + holding.size() - held.size()) / WORLDS_IN_AN_INSTANCE;
    }

    @Override
    public SampledStarts sample(Draws draws) {
        return this;
    }

    @Override
    public Model simplest() {
        return holding.isEmpty() ? new HealthChains() : held.isAll() ? HealthChains.held(null) : this;
    }

    @Override
    public Snapshot.StateMemory save(boolean raised, long begin, long clearedTick, Saver saver) {
        Snapshot.WorldsMemory worlds = new Snapshot.WorldsMemory(
                held.encode(),
                starts.stream().mapToLong(start -> start.time).toArray(),
                starts.stream()
                        .map(start -> Arrays.copyOf(start.worlds, start.size))
                        .toList());
        return new Snapshot.StateMemory(
                raised, begin, clearedTick, List.of(), List.of(), List.of(), List.copyOf(biased), worlds, null);
    }

    static SampledStarts load(List<String> biased, Snapshot.WorldsMemory saved, long shift) {
        long[] starts = new long[Draws.WORLDS];
        Arrays.fill(starts, Timers.NEVER);
        WorldSet.decode(saved.held()).forEach(world -> starts[world] = Chain.LONG_AGO);
        for (int i = 0; i < saved.starts().length; i++) {
            for (int world : saved.begun().get(i)) {
                starts[world] = saved.starts()[i] + shift;
            }
        }
        return of(biased, world -> starts[world]);
    }
}
