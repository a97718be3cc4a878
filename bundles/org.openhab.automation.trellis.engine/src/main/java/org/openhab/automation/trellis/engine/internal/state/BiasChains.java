package org.openhab.automation.trellis.engine.internal.state;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.internal.sampling.Draws;
import org.openhab.automation.trellis.engine.internal.sampling.Normal;
import org.openhab.automation.trellis.engine.internal.sampling.Sampled;
import org.openhab.automation.trellis.engine.internal.sampling.WorldSet;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.lineage.Health;
import org.openhab.automation.trellis.engine.lineage.Ranges;
import org.openhab.automation.trellis.engine.rule.Loader;
import org.openhab.automation.trellis.engine.rule.Saver;
import org.openhab.automation.trellis.engine.rule.Timers;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;

/**
 * The model of a state that depends on one sensor with a bias. Given the bias, the sensor's readings are independent.
 * So the possible biases are cut into a grid of cells, each with its own {@link Chain}, and the confidence is the
 * weighted sum over the cells.
 */
final class BiasChains implements Model {
    /** No cell of the grid then has more than 0.015 of the probability, and the grid errs by at most half of that. */
    private static final int CELLS = 96;

    /**
     * The cells would be equally likely under a normal distribution this much wider than the bias's. That keeps the
     * cells in the tails narrow.
     */
    private static final double WIDENING = Math.sqrt(2);

    /**
     * The least share of a reading's error that must be noise. With less, its probability is nearly a step function of
     * the bias, which sampling follows better than the grid.
     */
    private static final double LEAST_NOISE = 0.03;

    private static final double[] BIASES =
            IntStream.range(0, CELLS).mapToDouble(cell -> edge(cell + 0.5)).toArray();
    private static final double[] WEIGHTS = IntStream.range(0, CELLS)
            .mapToDouble(cell -> Normal.below(edge(cell + 1)) - Normal.below(edge(cell)))
            .toArray();

    private final String source;

    /** The sensor's health, or null if it never breaks. The chains assume that it works; if not, the state is off. */
    private final @Nullable Health health;

    private final Chain[] chains;

    /** The last step and its time; null only before the first. */
    private @Nullable ReadingStep last;

    private long lastTime;

    BiasChains(String source, @Nullable Health health, IntFunction<Chain> chain) {
        this.source = source;
        this.health = health;
        chains = IntStream.range(0, CELLS).mapToObj(chain).toArray(Chain[]::new);
    }

    private static double edge(double cell) {
        return WIDENING * Normal.quantile(cell / CELLS);
    }

    private static int cell(double bias) {
        return Math.min(CELLS - 1, (int) (CELLS * Normal.below(bias / WIDENING)));
    }

    static boolean resolves(ReadingStep reading) {
        return noiseShare(reading) >= LEAST_NOISE;
    }

    private static double noiseShare(ReadingStep reading) {
        return Math.sqrt(1 - reading.biasShare() * reading.biasShare());
    }

    /**
     * Whether this model can take the step. It cannot take another sensor's reading, nor the last reading a second
     * time, since that would not be independent of the first.
     */
    boolean takes(ReadingStep reading) {
        boolean again = last != null && last.key() == reading.key();
        return !again && reading.source().equals(source) && reading.health() == health && resolves(reading);
    }

    @Override
    public void step(long now, ReadingStep reading) {
        Chances chances = new Chances(reading);
        for (int cell = 0; cell < CELLS; cell++) {
            chains[cell].step(now, chances.ends[cell], chances.begins[cell]);
        }
        last = reading;
        lastTime = now;
    }

    /** For each cell, the chances that a reading ends the state, and that it begins it without ending it. */
    private static final class Chances {
        final double[] ends;
        final double[] begins;

        Chances(ReadingStep reading) {
            ends = givenBias(reading.ending(), reading);
            begins = givenBias(reading.deciding(), reading);
            for (int cell = 0; cell < CELLS; cell++) {
                begins[cell] = reading.genuine() * Math.max(0, begins[cell] - ends[cell]);
                ends[cell] *= reading.genuine();
            }
        }
    }

    /** For each cell, the chance that the noise brings the true value into the ranges. */
    private static double[] givenBias(Ranges ranges, ReadingStep reading) {
        double[] chances = new double[CELLS];
        if (ranges.share() >= 1) {
            Arrays.fill(chances, 1);
            return chances;
        }
        double[] edges = ranges.edges();
        double scale = 1 / noiseShare(reading);
        for (int i = 0; i < edges.length; i++) {
            double error = Normal.quantile(edges[i]);
            double sign = i % 2 == 0 ? -1 : 1;
            for (int cell = 0; edges[i] > 0 && cell < CELLS; cell++) {
                chances[cell] += sign * Normal.below((error - reading.biasShare() * BIASES[cell]) * scale);
            }
        }
        Arrays.setAll(chances, cell -> Math.max(0, Math.min(1, chances[cell])));
        return chances;
    }

    @Override
    public boolean ripen(long latestStart) {
        return Chain.ripen(chains, latestStart);
    }

    private double mean(ToDoubleFunction<Chain> chance) {
        double sum = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            sum += WEIGHTS[cell] * chance.applyAsDouble(chains[cell]);
        }
        return sum;
    }

    private double reliability() {
        return health == null ? 1 : health.reliability();
    }

    @Override
    public Bounds confidence() {
        return Bounds.numerically(reliability() * mean(Chain::mature));
    }

    @Override
    public double holding() {
        return reliability() * mean(Chain::holding);
    }

    @Override
    public long oldestStart() {
        return Chain.oldestStart(chains);
    }

    @Override
    public int weight() {
        return Chain.weight(chains);
    }

    /**
     * Converts to the sampled model. The last step is undone and then taken again in each world, so that the worlds
     * agree with that reading's draws if it is judged once more.
     */
    @Override
    public SampledStarts sample(Draws draws) {
        ReadingStep reading = Objects.requireNonNull(last);
        Chances chances = new Chances(reading);
        Draws bias = Draws.of(Draws.Kind.BIAS, source);
        WorldSet works = health == null ? WorldSet.ALL : health.worlds();
        SampledStarts sample = SampledStarts.of(List.of(source), world -> {
            int cell = cell(bias.normal(world));
            return works.has(world)
                    ? chains[cell].startBefore(draws.uniform(world), chances.ends[cell], chances.begins[cell])
                    : Timers.NEVER;
        });
        sample.step(lastTime, reading);
        return sample;
    }

    /** The sampled worlds in which the state has by now held long enough. */
    Sampled held(Draws draws) {
        double[] mature = new double[CELLS];
        Arrays.setAll(mature, cell -> chains[cell].mature());
        return held(source, health, mature, draws);
    }

    /** This is static because an event keeps the result, which must not keep the chains alive. */
    private static Sampled held(String source, @Nullable Health health, double[] mature, Draws draws) {
        return Sampled.of(List.of(source), () -> {
            Draws bias = Draws.of(Draws.Kind.BIAS, source);
            return WorldSet.where(world -> draws.uniform(world) < mature[cell(bias.normal(world))])
                    .and(health == null ? WorldSet.ALL : health.worlds());
        });
    }

    @Override
    public Model simplest() {
        boolean off = true;
        boolean held = true;
        for (int cell = 0; cell < CELLS && (off || held); cell++) {
            off &= chains[cell].holding() < Belief.OFF;
            held &= chains[cell].mature() > 1 - Belief.OFF;
        }
        return off ? new HealthChains() : held ? HealthChains.held(health) : this;
    }

    @Override
    public Snapshot.StateMemory save(boolean raised, long begin, long clearedTick, Saver saver) {
        return new Snapshot.StateMemory(
                raised,
                begin,
                clearedTick,
                saver.sensors(Stream.ofNullable(health).toList()),
                List.of(),
                Arrays.stream(chains).map(Chain::save).toList(),
                List.of(source),
                null,
                Objects.requireNonNull(last).save(lastTime));
    }

    static BiasChains load(Snapshot.StateMemory saved, Loader loader) {
        BiasChains loaded = new BiasChains(
                saved.biased().get(0),
                loader.sensors(saved.sensors()).stream().findFirst().orElse(null),
                cell -> Chain.load(saved.chains().get(cell), loader.waitShift()));
        Snapshot.StepMemory step = Objects.requireNonNull(saved.lastStep());
        loaded.last = ReadingStep.load(step, loaded.source, loaded.health);
        loaded.lastTime = step.time() + loader.waitShift();
        return loaded;
    }
}
