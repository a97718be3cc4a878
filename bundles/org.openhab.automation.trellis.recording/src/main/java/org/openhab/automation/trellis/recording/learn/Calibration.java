package org.openhab.automation.trellis.recording.learn;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.stat.StatUtils;
import org.hipparchus.stat.regression.SimpleRegression;

/**
 * Learns a sensor's line and its errors from what others read beside it.
 *
 * @param truth what is taken as the truth, in words
 */
record Calibration(Pairs pairs, String truth) {
    static final String KEYS = "gain, offset or bias";

    private static final int FEWEST = 100;

    /** Correlations: below the first nothing is followed, and from the second on no further proof is asked. */
    private static final double LOOSE = 0.2;

    private static final double CLOSE = 0.9;
    private static final int DRIFT_BLOCKS = 20;

    /** Gives false if the pairs support no figure. */
    boolean describe(LessonDraft findings) {
        if (pairs.size() < FEWEST) {
            findings.leaveOut(
                    KEYS,
                    "too little data, with " + pairs.size() + " sound readings beside " + truth + " where " + FEWEST
                            + " are needed");
            return false;
        }
        if (!follows(pairs.reported(), pairs.first()) || !follows(pairs.reported(), pairs.second())) {
            findings.leaveOut(
                    KEYS, truth + " does not follow the sensor. Hang them together, through a day and a night");
            return false;
        }
        Fit fit = Fit.of(pairs);
        describeLine(fit, findings);
        describeErrors(fit, findings);
        describeDrift(fit, findings);
        check(findings);
        return true;
    }

    /**
     * Two series that wander slowly often agree by chance. So the correlation, of block means, is tested with the
     * number of independent blocks that their autocorrelations leave (Bartlett, 1935). A sensor that runs the other way
     * is believed only if it does so closely.
     */
    private static boolean follows(double[] sensor, double[] other) {
        double[] x = Estimators.blockMeans(sensor, FEWEST);
        double[] y = Estimators.blockMeans(other, FEWEST);
        double r = Estimators.line(x, y).getR();
        double memory = Math.max(0, autocorrelation(x) * autocorrelation(y));
        double independent = FEWEST * (1 - memory) / (1 + memory);
        double t = r * Math.sqrt((independent - 2) / (1 - r * r));
        return Math.abs(r) >= CLOSE || (t >= 2 && Estimators.line(sensor, other).getR() >= LOOSE);
    }

    private static double autocorrelation(double[] values) {
        return Estimators.line(Arrays.copyOf(values, values.length - 1), Arrays.copyOfRange(values, 1, values.length))
                .getR();
    }

    private void describeLine(Fit fit, LessonDraft findings) {
        String gain = LessonDraft.figure(fit.gain(), fit.gain() / 10);
        double r = Estimators.line(pairs.reported(), pairs.truth()).getR();
        findings.key(
                "gain",
                gain,
                "from a straight line through %,d pairs with %s, whose correlation is %.3f",
                pairs.size(),
                truth,
                r);
        double low = StatUtils.min(pairs.reported());
        double high = StatUtils.max(pairs.reported());
        // The offset makes up for the rounding of the gain.
        double offset = fit.offset() + (fit.gain() - Double.parseDouble(gain)) * StatUtils.mean(pairs.reported());
        findings.key(
                "offset",
                LessonDraft.figure(offset, Math.max(fit.error(), rounding())),
                "from the same line, which is known for readings from %s to %s",
                LessonDraft.figure(low, high - low),
                LessonDraft.figure(high, high - low));
        if (Math.abs(r) < 0.7) {
            findings.note(
                    "The two agree only loosely, so the line draws readings towards the mean. Check where each hangs.");
        }
    }

    /** An error below this is that of arithmetic. */
    private double rounding() {
        return 1e-6 * Math.sqrt(StatUtils.variance(pairs.truth()));
    }

    private void describeErrors(Fit fit, LessonDraft findings) {
        if (fit.sigma() > rounding()) {
            findings.key(
                    "sigma",
                    LessonDraft.figure(fit.sigma()),
                    "the part of its error against %s that is new at each reading",
                    truth);
        } else {
            findings.leaveOut("sigma", "none of its error is new at each reading");
        }
        // The bias is a difference of two variances, which chance alone moves by about this share of the noise's.
        double byChance = 3 / Math.sqrt(pairs.size()) * fit.sigma() * fit.sigma();
        if (fit.bias() > rounding() && fit.bias() * fit.bias() > byChance) {
            findings.key("bias", LessonDraft.figure(fit.bias()), "the part that lasts from one reading to the next");
        } else {
            findings.leaveOut("bias", "no lasting error stands out from the noise");
        }
    }

    /** Seeks the time from which the error grows steadily, and names it if it does so against both witnesses. */
    private void describeDrift(Fit fit, LessonDraft findings) {
        double[] times = Estimators.blockMeans(
                Arrays.stream(pairs.times()).asDoubleStream().toArray(), DRIFT_BLOCKS);
        double[] first = Estimators.blockMeans(fit.fromFirst(), DRIFT_BLOCKS);
        double[] second = Estimators.blockMeans(fit.fromSecond(), DRIFT_BLOCKS);
        int onset = IntStream.range(0, DRIFT_BLOCKS - 3)
                .boxed()
                .max(Comparator.comparingDouble(
                        block -> rampFrom(times, block, first).getRSquare()))
                .orElseThrow();
        long begin = pairs.times()[onset * pairs.size() / DRIFT_BLOCKS];
        long end = pairs.times()[pairs.size() - 1];
        SimpleRegression weaker = Stream.of(first, second)
                .map(errors -> rampFrom(times, onset, errors))
                .min(Comparator.comparingDouble(ramp -> Math.abs(ramp.getSlope())))
                .orElseThrow();
        double change = weaker.getSlope() * (end - times[onset]);
        if (weaker.getRSquare() > 0.7 && Math.abs(change) > Math.max(fit.error(), rounding())) {
            findings.note(
                    "It drifts by %s against %s from about %s to %s, which counts as bias. Clean or recalibrate it.",
                    LessonDraft.figure(change), truth, findings.date(begin), findings.date(end));
        }
    }

    private static SimpleRegression rampFrom(double[] times, int onset, double[] errors) {
        return Estimators.line(
                Arrays.stream(times)
                        .map(time -> Math.max(0, time - times[onset]))
                        .toArray(),
                errors);
    }

    private void check(LessonDraft findings) {
        int half = pairs.size() / 2;
        Fit earlier = Fit.of(pairs.earliest(half));
        double reach = Estimators.HALF_INTERVAL * earlier.error() + rounding();
        long inside = IntStream.range(half, pairs.size())
                .filter(i ->
                        Math.abs(earlier.gain() * pairs.reported()[i] + earlier.offset() - pairs.truth()[i]) <= reach)
                .count();
        findings.check(truth, inside, pairs.size() - half);
    }
}
