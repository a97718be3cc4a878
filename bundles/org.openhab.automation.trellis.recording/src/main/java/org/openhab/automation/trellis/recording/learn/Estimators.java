package org.openhab.automation.trellis.recording.learn;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.hipparchus.distribution.continuous.NormalDistribution;
import org.hipparchus.stat.StatUtils;
import org.hipparchus.stat.regression.SimpleRegression;

/** The estimates that several parts of learning share. */
final class Estimators {
    private static final NormalDistribution NORMAL = new NormalDistribution();

    /** Half the width of the interval of a check, in standard deviations. */
    static final double HALF_INTERVAL = NORMAL.inverseCumulativeProbability((1 + LessonDraft.INTERVAL) / 2);

    /** Normal noise passes this many standard deviations less than once in a million readings. */
    static final double OUTLYING = 5;

    private static final double MEDIAN_SIZE = NORMAL.inverseCumulativeProbability(0.75);

    private Estimators() {}

    static double median(double... values) {
        return StatUtils.percentile(values, 50);
    }

    /**
     * The size past which one of these deviations from 0 is an outlier. It comes from the median size, of those above 0
     * where a sensor rounds so coarsely that most are 0.
     */
    static double outlierLimit(double[] deviations) {
        double[] sizes = Arrays.stream(deviations).map(Math::abs).toArray();
        double rounding = 1e-6 * StatUtils.max(sizes);
        double typical = median(sizes);
        if (!(typical > rounding)) {
            typical =
                    median(Arrays.stream(sizes).filter(size -> size >= rounding).toArray());
        }
        return OUTLYING * typical / MEDIAN_SIZE;
    }

    /** The mean product of two series of deviations, where neither is an outlier. Of one with itself, its variance. */
    static double robustCovariance(double[] first, double[] second) {
        double firstLimit = outlierLimit(first);
        double secondLimit = outlierLimit(second);
        return IntStream.range(0, first.length)
                .filter(i -> !(Math.abs(first[i]) > firstLimit || Math.abs(second[i]) > secondLimit))
                .mapToDouble(i -> first[i] * second[i])
                .average()
                .orElse(0);
    }

    static SimpleRegression line(double[] x, double[] y) {
        SimpleRegression line = new SimpleRegression();
        for (int i = 0; i < x.length; i++) {
            line.addData(x[i], y[i]);
        }
        return line;
    }

    static double[] steps(double[] values) {
        return IntStream.range(1, values.length)
                .mapToDouble(i -> values[i] - values[i - 1])
                .toArray();
    }

    /** The means of so many consecutive blocks of about equal length. */
    static double[] blockMeans(double[] values, int blocks) {
        return IntStream.range(0, blocks)
                .mapToDouble(block -> {
                    int from = block * values.length / blocks;
                    return StatUtils.mean(values, from, (block + 1) * values.length / blocks - from);
                })
                .toArray();
    }
}
