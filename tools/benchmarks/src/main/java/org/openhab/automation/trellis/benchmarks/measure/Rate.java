package org.openhab.automation.trellis.benchmarks.measure;

import java.util.List;

/**
 * Readings per second.
 *
 * @param perSecond that of the fastest timed iteration, since whatever else the machine does can only slow one down
 * @param median that of the median iteration
 * @param steady false if the engine stalled. The rate is then that of the readings it got through, most of which met
 *     a window that was not yet full.
 */
public record Rate(double perSecond, double median, boolean steady) {
    /** Of an odd number of runs of the same work: their fastest iteration, and the middle one of their medians. */
    public static Rate of(List<Rate> runs) {
        return new Rate(
                runs.stream().mapToDouble(Rate::perSecond).max().orElseThrow(),
                runs.stream().mapToDouble(Rate::median).sorted().toArray()[runs.size() / 2],
                runs.stream().allMatch(Rate::steady));
    }

    public double over(Rate other) {
        return perSecond / other.perSecond;
    }

    /** How far the median iteration fell short of the fastest, as a share of that. */
    public double spread() {
        return 1 - median / perSecond;
    }
}
