package org.openhab.automation.trellis.engine.internal.error;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Aggregation;
import org.openhab.automation.trellis.engine.internal.sampling.Normal;
import org.openhab.automation.trellis.engine.internal.sampling.WorldSet;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * Bounds how far a range's aggregate can be from the reported one, in constant time. Entries are only ever added, so
 * after some have left the bounds are wider than they need be.
 */
final class RangeBounds {
    private final Set<String> sources = new HashSet<>();
    private WorldSet works = WorldSet.ALL;
    private double low = Double.POSITIVE_INFINITY;
    private double high = Double.NEGATIVE_INFINITY;
    private double sigma;
    private double bias;

    /** The expected number of readings that are not genuine. */
    private double glitches;

    /** The most seconds for which a value has stood. */
    private double longest;

    private long first = Long.MAX_VALUE;

    /** When the oldest entry began. */
    long first() {
        return first;
    }

    void add(RangeEntry entry) {
        first = Math.min(first, entry.begin);
        TrueValue value = entry.value;
        Measurement reading = value.newest();
        sources.add(reading.source());
        works = value.works().isAll() ? works : value.works();
        for (Measurement candidate : value.candidates()) {
            low = Math.min(low, candidate.amount());
            high = Math.max(high, candidate.amount());
        }
        sigma = Math.max(sigma, reading.sigma());
        bias = Math.max(bias, reading.bias());
        glitches += 1 - reading.genuine();
    }

    void stood(double seconds) {
        longest = Math.max(longest, seconds);
    }

    /**
     * An upper bound on how many readings are not genuine in any one world, from the tail of a Poisson distribution.
     */
    private double lacking() {
        return glitches <= TrueValue.NEGLIGIBLE ? 0 : Math.ceil(glitches + Normal.REACH * Math.sqrt(glitches) + 2);
    }

    /**
     * The aggregate as a spread with bounds around the reported value. Null if that cannot be had without looking at
     * each world: when several sensors feed the range and one may be broken, or no reading may be left.
     *
     * @param count the number of readings in the range or, for an integral, of sources
     * @param entries how many of those have been added here
     * @param seconds for an integral, the time that it covers
     */
    @Nullable
    Spread around(
            Aggregation aggregation,
            Value.Quantity reported,
            double count,
            int entries,
            double seconds,
            Supplier<double[]> finder) {
        boolean adds = aggregation == Aggregation.SUM || aggregation == Aggregation.INTEGRAL;
        double centre = reported.amount();
        double lacking = lacking();
        double left = count - lacking;
        boolean oneSensor =
                sources.size() == 1 && (aggregation == Aggregation.INTEGRAL ? count == 1 : entries >= count);
        if ((!works.isAll() && !oneSensor) || (!adds && left < 1)) {
            return null;
        }
        double size = Math.max(Math.abs(low), Math.abs(high));
        double all = seconds * sources.size();
        double reach =
                switch (aggregation) {
                    case SUM -> Normal.REACH * (entries * bias + Math.sqrt(entries) * sigma) + lacking * size;
                    case INTEGRAL ->
                        Normal.REACH * (all * bias + Math.sqrt(all * longest * (1 + lacking)) * sigma)
                                + 2 * lacking * longest * size;
                    case AVG ->
                        Normal.REACH * (bias + sigma / Math.sqrt(left))
                                + lacking * Math.max(centre - low, high - centre) / left;
                    default -> Normal.REACH * (bias + sigma);
                };
        double from = aggregation == Aggregation.MAX && lacking > 0 ? low : centre;
        double to = aggregation == Aggregation.MIN && lacking > 0 ? high : centre;
        Spread broken = adds ? Spread.certain(new Value.Quantity(0, reported.unit())) : Spread.MISSING;
        return Spread.between(from - reach, to + reach, reported.unit(), finder).where(works, broken);
    }
}
