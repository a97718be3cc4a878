package org.openhab.automation.trellis.engine.internal.sampling;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.hipparchus.distribution.continuous.NormalDistribution;

/** The standard normal distribution. The library's function sums a series each time, so it is read from a table. */
public final class Normal {
    /** An error is within this many standard deviations in all but one world in 500 million. */
    public static final double REACH = 6;

    private static final NormalDistribution LIBRARY = new NormalDistribution();

    /** Beyond this many standard deviations a tail is below the rounding of 1. */
    public static final double END = 8.3125;

    private static final double STEP = 1.0 / 256;

    /** The upper tail and the density, at each step from 0 to the end. */
    private static final double[] TAIL = table(z -> LIBRARY.cumulativeProbability(-z));

    private static final double[] DENSITY = table(LIBRARY::density);

    private Normal() {}

    private static double[] table(DoubleUnaryOperator function) {
        return IntStream.rangeClosed(0, (int) (END / STEP))
                .mapToDouble(i -> function.applyAsDouble(i * STEP))
                .toArray();
    }

    /** The distribution function, by cubic Hermite interpolation; good to 1e-12. */
    public static double below(double z) {
        double place = Math.abs(z) / STEP;
        if (!(place < TAIL.length - 1)) {
            return z < 0 ? 0 : 1;
        }
        int i = (int) place;
        double t = place - i;
        double rest = 1 - t;
        double tail = rest * rest * ((1 + 2 * t) * TAIL[i] - t * STEP * DENSITY[i])
                + t * t * ((1 + 2 * rest) * TAIL[i + 1] + rest * STEP * DENSITY[i + 1]);
        return z < 0 ? tail : 1 - tail;
    }

    /** Infinite for 0 and 1. */
    public static double quantile(double probability) {
        return LIBRARY.inverseCumulativeProbability(probability);
    }
}
