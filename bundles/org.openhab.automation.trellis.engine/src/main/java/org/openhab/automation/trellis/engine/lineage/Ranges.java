package org.openhab.automation.trellis.engine.lineage;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** A set of true values of one reading, as intervals of quantiles of its error, so that length is probability. */
public final class Ranges {
    public static final Ranges ALL = new Ranges(new double[] {0, 1});
    public static final Ranges NONE = new Ranges(new double[0]);

    /** Rising; each pair is one interval. */
    private final double[] edges;

    private final double share;

    private Ranges(double[] edges) {
        this.edges = edges;
        double sum = 0;
        for (int i = 0; i < edges.length; i += 2) {
            sum += edges[i + 1] - edges[i];
        }
        share = sum;
    }

    /** From the ends of disjoint intervals, in rising order. */
    public static Ranges of(double... edges) {
        return Arrays.equals(edges, ALL.edges) ? ALL : new Ranges(edges.clone());
    }

    public double share() {
        return share;
    }

    public double[] edges() {
        return edges.clone();
    }

    public Ranges union(Ranges other) {
        if (this == ALL || other == NONE) {
            return this;
        }
        if (other == ALL || this == NONE) {
            return other;
        }
        double[] cuts = cuts(List.of(this, other));
        DoubleStream.Builder joined = DoubleStream.builder();
        for (int i = 1; i < cuts.length; i++) {
            if (holdsFrom(cuts[i - 1]) || other.holdsFrom(cuts[i - 1])) {
                joined.add(cuts[i - 1]).add(cuts[i]);
            }
        }
        return new Ranges(joined.build().toArray());
    }

    /** The quantiles, with 0 and 1, between which each of the sets is wholly in or wholly out. */
    public static double[] cuts(List<Ranges> sets) {
        return Stream.concat(Stream.of(ALL), sets.stream())
                .flatMapToDouble(set -> Arrays.stream(set.edges))
                .sorted()
                .distinct()
                .toArray();
    }

    /** Whether the set holds the quantiles just above this one. */
    public boolean holdsFrom(double quantile) {
        for (int i = 0; i < edges.length; i += 2) {
            if (edges[i] <= quantile && quantile < edges[i + 1]) {
                return true;
            }
        }
        return false;
    }
}
