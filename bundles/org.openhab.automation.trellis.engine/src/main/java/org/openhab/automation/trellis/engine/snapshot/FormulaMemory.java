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
     * @param truth null if its value is certain
     */
    public record CurrentRow(
            String source,
            LevelRow level,
            long heard,
            long readAt,
            long readTick,
            double genuine,
            SeriesRow forecast,
            @Nullable TruthRow truth) {}

    /** A source's true value: its readings that may be the newest genuine one, newest first. */
    public record TruthRow(List<MeasurementRow> candidates, double reliability) {}

    /** A reading with its errors, and the key from which they are drawn. */
    public record MeasurementRow(
            String source,
            long key,
            long time,
            String value,
            double genuine,
            double sigma,
            double bias,
            double positionSigma) {}

    /**
     * One group of a value or of a state on conditions.
     *
     * @param level for a state, whether its conditions could be judged; missing before the first try
     * @param postedTo the Item that has been given this value
     * @param stamp the time of its latest input
     * @param due when its next evaluation falls, or {@link Long#MAX_VALUE}
     * @param stale whether an input has changed since the last
     * @param judged for a state on one doubtful source, names the reading that it judged last
     */
    public record CellRow(
            String id,
            List<String> group,
            LevelRow level,
            @Nullable String postedTo,
            long stamp,
            long due,
            boolean stale,
            long judged) {}

    /**
     * @param key names the range, its group and what is kept of it
     * @param latest the last value of each counter or, under the key "", of what is integrated
     * @param errors by the name of each aggregate through which errors pass
     * @param unsettled for a range since an event, the values that may yet turn out to come after the next one
     */
    public record RangeRow(
            String key,
            WindowRow window,
            Map<String, String> latest,
            Map<String, ErrorsRow> errors,
            @Nullable SeriesRow unsettled) {}

    /**
     * The doubtful readings of a range.
     *
     * @param from when the range begins
     * @param folded what those that are no longer kept come to
     */
    public record ErrorsRow(
            long from, List<EntryRow> entries, @Nullable TotalsRow folded) {}

    public record EntryRow(TruthRow value, long begin, long end) {}

    /** A number for each of the sampled worlds, eight bytes each in Base64. */
    public record TotalsRow(String amounts, String weights) {}

    /**
     * @param begin the time or event that a range is counted since
     * @param standing for an integral, the value that stood before the entries
     * @param summary for a range in constant memory, its summary; the entries then hold only its first value
     */
    public record WindowRow(long begin, String standing, SeriesRow entries, List<String> summary) {}

    /** Values in the order of their times. */
    public record SeriesRow(long[] times, List<String> values) {}
}
