package org.openhab.automation.trellis.engine.snapshot;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What values and states on conditions remember. The states themselves are saved as rules.
 *
 * @param setup a hash of the formulas and their sources; where it differs, everything is evaluated again
 * @param graceUntil until when {@code lost} acts as {@code keep}
 * @param nextMinute when the formulas that use the clock are next evaluated
 * @param lastRun when a rule last took an instance
 */
public record FormulaMemory(
        int setup,
        long graceUntil,
        long nextMinute,
        long lastRun,
        List<CurrentRow> currents,
        List<CellRow> cells,
        List<RangeRow> ranges) {
    /** A value, and what it was before the instant at which it last changed. */
    public record LevelRow(String value, String before, long changedAt) {}

    /**
     * A source's current value and its future states.
     *
     * @param heard the time from which its maxage counts, which downtime moves on
     */
    public record CurrentRow(
            String source,
            LevelRow level,
            long heard,
            long readAt,
            long readTick,
            double genuine,
            SeriesRow forecast) {}

    /**
     * One group of a value or of a state on conditions.
     *
     * @param level for a state, whether its conditions could be judged; missing before the first try
     * @param postedTo the Item that has been given this value
     * @param stamp the time of its latest input
     * @param due when its next evaluation falls, or {@link Long#MAX_VALUE}
     * @param stale whether an input has changed since the last
     */
    public record CellRow(
            String id,
            List<String> group,
            LevelRow level,
            @Nullable String postedTo,
            long stamp,
            long due,
            boolean stale) {}

    /**
     * @param key names the range, its group and what is kept of it
     * @param latest the last value of each counter or, under the key "", of what is integrated
     */
    public record RangeRow(String key, WindowRow window, Map<String, String> latest) {}

    /**
     * @param begin the time or event that a range is counted since
     * @param standing for an integral, the value that stood before the entries
     * @param summary for a range in constant memory, its summary; the entries then hold only its first value
     */
    public record WindowRow(long begin, String standing, SeriesRow entries, List<String> summary) {}

    /** Values in the order of their times. */
    public record SeriesRow(long[] times, List<String> values) {}
}
