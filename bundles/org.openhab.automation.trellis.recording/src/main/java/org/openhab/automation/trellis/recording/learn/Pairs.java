package org.openhab.automation.trellis.recording.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * A sensor's sound readings beside what others read at the same times, in its unit.
 *
 * @param truth the reference, or the median of the sensor and the others
 * @param first the median of half of the others, or the reference
 * @param second that of the other half, or the reference
 */
record Pairs(long[] times, double[] reported, double[] truth, double[] first, double[] second) {
    private record Row(long time, double reported, double truth, double first, double second) {}

    /** @param others the reference alone, or two or more sensors that hang beside this one */
    static Pairs of(ScreenedSeries sensor, List<ScreenedSeries> others) {
        List<Row> rows = new ArrayList<>();
        for (int i = 0; i < sensor.times.length; i++) {
            long time = sensor.times[i];
            double own = sensor.values[i];
            double[] read = others.stream()
                    .mapToDouble(other -> other.unit.convert(other.at(time), sensor.unit))
                    .toArray();
            int half = read.length / 2;
            // The library's median passes over NaN, which stands for a sensor that has no reading then.
            Row row = half == 0
                    ? new Row(time, own, read[0], read[0], read[0])
                    : new Row(
                            time,
                            own,
                            Estimators.median(DoubleStream.concat(DoubleStream.of(own), Arrays.stream(read))
                                    .toArray()),
                            Estimators.median(Arrays.copyOf(read, half)),
                            Estimators.median(Arrays.copyOfRange(read, half, read.length)));
            if (!Double.isNaN(row.first + row.second)) {
                rows.add(row);
            }
        }
        return new Pairs(
                rows.stream().mapToLong(Row::time).toArray(),
                rows.stream().mapToDouble(Row::reported).toArray(),
                rows.stream().mapToDouble(Row::truth).toArray(),
                rows.stream().mapToDouble(Row::first).toArray(),
                rows.stream().mapToDouble(Row::second).toArray());
    }

    int size() {
        return times.length;
    }

    Pairs earliest(int count) {
        return new Pairs(
                Arrays.copyOf(times, count),
                Arrays.copyOf(reported, count),
                Arrays.copyOf(truth, count),
                Arrays.copyOf(first, count),
                Arrays.copyOf(second, count));
    }
}
