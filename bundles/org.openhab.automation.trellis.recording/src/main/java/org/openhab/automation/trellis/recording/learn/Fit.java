package org.openhab.automation.trellis.recording.learn;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.hipparchus.stat.regression.SimpleRegression;

/**
 * The least-squares line from a sensor to the truth, and the errors that remain.
 *
 * <p>What the sensor's differences from two independent witnesses have in common is its own error (Grubbs, 1948), so
 * the errors of the other sensors do not count against it. A reference is both witnesses. Successive readings share
 * the bias, so the steps of those differences hold the noise alone, twice over.
 *
 * @param fromFirst each corrected reading less the first witness
 * @param fromSecond likewise, of the second
 */
record Fit(double gain, double offset, double sigma, double bias, double[] fromFirst, double[] fromSecond) {
    static Fit of(Pairs pairs) {
        SimpleRegression line = Estimators.line(pairs.reported(), pairs.truth());
        double[] corrected = Arrays.stream(pairs.reported()).map(line::predict).toArray();
        double[] first = differences(corrected, pairs.first(), pairs.truth());
        double[] second = differences(corrected, pairs.second(), pairs.truth());
        double whole = IntStream.range(0, pairs.size())
                        .mapToDouble(i -> first[i] * second[i])
                        .sum()
                / pairs.size();
        double noise = Math.max(0, Estimators.robustCovariance(Estimators.steps(first), Estimators.steps(second)) / 2);
        return new Fit(
                line.getSlope(),
                line.getIntercept(),
                Math.sqrt(noise),
                Math.sqrt(Math.max(0, whole - noise)),
                first,
                second);
    }

    /** The witness is corrected too, since it has a gain and an offset of its own. */
    private static double[] differences(double[] corrected, double[] witness, double[] truth) {
        SimpleRegression line = Estimators.line(witness, truth);
        return IntStream.range(0, corrected.length)
                .mapToDouble(i -> corrected[i] - line.predict(witness[i]))
                .toArray();
    }

    /** The standard deviation of one reading's whole error. */
    double error() {
        return Math.hypot(sigma, bias);
    }
}
