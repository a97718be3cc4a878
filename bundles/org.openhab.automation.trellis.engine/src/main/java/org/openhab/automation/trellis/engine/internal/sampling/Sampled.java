package org.openhab.automation.trellis.engine.internal.sampling;

import java.lang.ref.SoftReference;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.openhab.automation.trellis.engine.snapshot.Tables;

/**
 * The worlds in which a condition holds, for one whose probability alone does not say enough: it shares a bias with
 * others, or was itself found by sampling. The worlds are found when they are first needed.
 */
public final class Sampled {
    private final List<String> biased;
    private final double biasShare;
    private final Supplier<WorldSet> finder;
    private SoftReference<WorldSet> found = new SoftReference<>(null);

    private Sampled(List<String> biased, double biasShare, Supplier<WorldSet> finder) {
        this.biased = biased;
        this.biasShare = biasShare;
        this.finder = finder;
    }

    /** @param biased the sensors whose bias it depends on */
    public static Sampled of(List<String> biased, Supplier<WorldSet> finder) {
        return new Sampled(biased, 0, finder);
    }

    /**
     * Where a reading's whole error, bias and noise together, lies in some intervals of its quantiles.
     *
     * @param key the reading's
     * @param biasShare the bias's standard deviation over that of the whole error
     */
    public static Sampled within(double[] edges, String source, long key, double biasShare) {
        return new Sampled(biasShare > 0 ? List.of(source) : List.of(), biasShare, () -> {
            double[] errors = new double[Draws.WORLDS];
            Draws.of(Draws.Kind.BIAS, source).addTo(errors, biasShare);
            Draws.of(Draws.Kind.NOISE, key).addTo(errors, Math.sqrt(1 - biasShare * biasShare));
            WorldSet worlds = WorldSet.NONE;
            for (int i = 0; i < edges.length; i += 2) {
                worlds = worlds.or(WorldSet.below(errors, Normal.quantile(edges[i + 1]))
                        .without(WorldSet.below(errors, Normal.quantile(edges[i]))));
            }
            return worlds;
        });
    }

    public List<String> biased() {
        return biased;
    }

    /** Above 0 only if it was made by {@link #within}, whose intervals then say all about it. */
    public double biasShare() {
        return biasShare;
    }

    /** Racing threads may each find them, to equal effect. */
    public WorldSet worlds() {
        WorldSet worlds = found.get();
        if (worlds == null) {
            worlds = finder.get();
            found = new SoftReference<>(worlds);
        }
        return worlds;
    }

    /**
     * How much it hangs on each sensor's bias: the difference in its probability between the worlds in which the sensor
     * reads high and low or, if that is greater, far off and nearly right.
     */
    public Map<String, Double> influenceOfBiases() {
        Map<String, Double> influences = new LinkedHashMap<>();
        for (String source : biased) {
            Draws bias = Draws.of(Draws.Kind.BIAS, source);
            WorldSet middle = bias.happens(0.75).without(bias.happens(0.25));
            influences.put(
                    source,
                    Math.max(Math.abs(worlds().contrast(bias.happens(0.5))), Math.abs(worlds().contrast(middle))));
        }
        return influences;
    }

    public Tables.SampleRow save() {
        return new Tables.SampleRow(biased, biasShare, biasShare > 0 ? "" : worlds().encode());
    }

    /** For a row whose {@code biasShare} is 0. */
    public static Sampled load(Tables.SampleRow row) {
        WorldSet worlds = WorldSet.decode(row.worlds());
        return of(row.biased(), () -> worlds);
    }
}
