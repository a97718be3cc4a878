package org.openhab.automation.trellis.recording.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;
import org.openhab.automation.trellis.engine.time.Span;
import org.openhab.automation.trellis.engine.unit.Unit;

/** One source's numbers in time order, with its stuck spells and spikes told from its sound readings. */
final class ScreenedSeries {
    /** A run of equal values is a stuck spell when it is this many times as long as such runs usually are. */
    private static final int STUCK = 15;

    /** How many readings on each side say whether one is a spike. */
    private static final int NEIGHBOURS = 3;

    /** A spike also stands this many times further from its neighbours' median than they typically do. */
    private static final int STANDS_OUT = 3;

    /** A source comes down to its floor in small steps: the next value is within this share of its range. */
    private static final double NEAR_FLOOR = 0.1;

    final Unit unit;

    /** The sound readings. */
    final long[] times;

    final double[] values;

    private final long longestInterval;
    private final List<Span> stuck = new ArrayList<>();
    private final int size;
    private final int spikes;
    private int resting;

    /** @param longestInterval readings further apart than this are not neighbours */
    ScreenedSeries(long[] allTimes, double[] all, Unit unit, long longestInterval) {
        this.unit = unit;
        this.longestInterval = longestInterval;
        size = all.length;
        int[] moving = withoutStuckSpells(allTimes, all);
        long[] movingTimes = Arrays.stream(moving).mapToLong(i -> allTimes[i]).toArray();
        double[] movingValues = Arrays.stream(moving).mapToDouble(i -> all[i]).toArray();
        double limit = Estimators.outlierLimit(roughness(movingTimes, movingValues));
        int[] sound = IntStream.range(0, moving.length)
                .filter(i -> !isSpike(movingValues, i, limit))
                .toArray();
        times = Arrays.stream(sound).mapToLong(i -> movingTimes[i]).toArray();
        values = Arrays.stream(sound).mapToDouble(i -> movingValues[i]).toArray();
        spikes = moving.length - sound.length;
    }

    /** Notes the spells, stuck or at rest, and gives the indices outside them. */
    private int[] withoutStuckSpells(long[] allTimes, double[] all) {
        int[] starts = IntStream.rangeClosed(0, size)
                .filter(i -> i == 0 || i == size || all[i] != all[i - 1])
                .toArray();
        double[] lengths =
                Estimators.steps(Arrays.stream(starts).asDoubleStream().toArray());
        double usual = lengths.length < STUCK ? 1 : StatUtils.percentile(lengths, 75);
        double floor = floor(
                all,
                IntStream.range(0, lengths.length)
                        .filter(run -> lengths[run] >= STUCK * usual)
                        .mapToDouble(run -> all[starts[run]])
                        .toArray());
        IntStream.Builder kept = IntStream.builder();
        for (int run = 0; run < lengths.length; run++) {
            if (lengths[run] < STUCK * usual) {
                IntStream.range(starts[run], starts[run + 1]).forEach(kept);
            } else if (all[starts[run]] == floor) {
                resting += starts[run + 1] - starts[run];
            } else {
                stuck.add(new Span(allTimes[starts[run]], allTimes[starts[run + 1] - 1]));
            }
        }
        return kept.build().toArray();
    }

    /**
     * The value at which the source rests when there is no light, rain or wind; NaN if it has none. A dead probe may read
     * zero too, but it falls there from far above.
     *
     * @param spells the value of each long run
     */
    private double floor(double[] all, double[] spells) {
        if (spells.length == 0 || unit.isTemperature()) {
            return Double.NaN;
        }
        double lowest = StatUtils.min(all);
        double near = NEAR_FLOOR * (StatUtils.max(all) - lowest);
        boolean approached = Arrays.stream(all).anyMatch(value -> value > lowest && value <= lowest + near);
        if (lowest == 0) {
            // A rain gauge leaves zero by a whole tip, but is there most of the time.
            boolean mostly = 2 * Arrays.stream(all).filter(value -> value == 0).count() > size;
            return approached || (mostly && !unit.isRatio()) ? 0 : Double.NaN;
        }
        // A sensor with an offset rests a little beside zero, and at the same value each time.
        boolean recurs = Arrays.stream(spells).filter(value -> value == lowest).count() > 1;
        return approached && recurs && Math.abs(lowest) <= near ? lowest : Double.NaN;
    }

    /** Hampel's test. A step or a steep slope is no spike, since the median follows both. */
    private static boolean isSpike(double[] values, int index, double limit) {
        if (index == 0 || index == values.length - 1) {
            return false;
        }
        int reach = Math.min(NEIGHBOURS, Math.min(index, values.length - 1 - index));
        double[] around = Arrays.copyOfRange(values, index - reach, index + reach + 1);
        double median = Estimators.median(around);
        double distance = Math.abs(values[index] - median);
        return distance > limit
                && distance
                        > STANDS_OUT
                                * Estimators.median(Arrays.stream(around)
                                        .map(value -> Math.abs(value - median))
                                        .toArray());
    }

    /** How far each reading is from the line through its neighbours, scaled to have the variance of one's noise. */
    private double[] roughness(long[] at, double[] value) {
        return IntStream.range(1, at.length - 1)
                .filter(i -> at[i] - at[i - 1] <= longestInterval && at[i + 1] - at[i] <= longestInterval)
                .mapToDouble(i -> {
                    double after = (double) (at[i] - at[i - 1]) / (at[i + 1] - at[i - 1]);
                    double before = 1 - after;
                    double off = before * (value[i] - value[i - 1]) + after * (value[i] - value[i + 1]);
                    return off / Math.sqrt(1 + before * before + after * after);
                })
                .toArray();
    }

    /** The number of its readings, sound or not. */
    int size() {
        return size;
    }

    boolean comparesWith(ScreenedSeries other) {
        return size > 0 && unit.convertsTo(other.unit);
    }

    /** Its value at a time, on the line between the sound readings around it; NaN in a gap. */
    double at(long time) {
        int found = Arrays.binarySearch(times, time);
        if (found >= 0) {
            return values[found];
        }
        int next = -found - 1;
        if (next == 0 || next == times.length || times[next] - times[next - 1] > longestInterval) {
            return Double.NaN;
        }
        double share = (double) (time - times[next - 1]) / (times[next] - times[next - 1]);
        return values[next - 1] + share * (values[next] - values[next - 1]);
    }

    void describeFaults(LessonDraft findings) {
        findings.spells("Stuck at one value", stuck);
        if (resting > 0) {
            findings.note("It rests at its floor in %,d readings, which show no noise and are left out.", resting);
        }
        int tested = values.length + spikes;
        if (spikes == 0) {
            findings.leaveOut("confidence", "no reading is a spike, so the default of 1 stands");
        } else {
            double share = (double) spikes / tested;
            findings.key(
                    "confidence",
                    LessonDraft.figure(1 - share, 10 * share),
                    "spikes are %,d of %,d readings",
                    spikes,
                    tested);
        }
    }

    /** Learns {@code sigma} from the sensor alone. */
    void describeNoise(int fewest, LessonDraft findings) {
        double[] roughness = roughness(times, values);
        double sigma = deviation(roughness);
        if (roughness.length < fewest - 2) {
            findings.leaveOut("sigma", "too few sound readings follow one another");
        } else if (Arrays.stream(values).distinct().limit(3).count() < 3
                || sigma <= 1e-9 * Math.max(StatUtils.max(values), -StatUtils.min(values))) {
            findings.leaveOut("sigma", "its readings show no noise");
        } else {
            findings.key(
                    "sigma",
                    LessonDraft.figure(sigma),
                    "from how far %,d readings lie from the line through their neighbours, which includes any quick change in the true value",
                    roughness.length);
            int half = roughness.length / 2;
            double reach = Estimators.HALF_INTERVAL * deviation(Arrays.copyOf(roughness, half));
            long inside = Arrays.stream(roughness, half, roughness.length)
                    .filter(off -> Math.abs(off) <= reach)
                    .count();
            findings.check("the line through the neighbours", inside, roughness.length - half);
        }
    }

    private static double deviation(double[] roughness) {
        return Math.sqrt(Estimators.robustCovariance(roughness, roughness));
    }
}
