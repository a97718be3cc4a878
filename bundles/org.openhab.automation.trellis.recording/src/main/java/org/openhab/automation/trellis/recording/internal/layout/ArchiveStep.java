package org.openhab.automation.trellis.recording.internal.layout;

import java.util.OptionalLong;
import org.openhab.automation.trellis.recording.internal.cell.BadCell;

/** Tells whether one Item's rows come from an archive such as rrd4j, which repeats the last value at each of its steps. */
public final class ArchiveStep {
    private static final int FEWEST_ROWS = 4;
    private static final long MINUTE = 60_000;

    private long rows;
    private long lastTime;
    private Object lastValue = "";
    private long step;
    private long evenSteps;
    private boolean repeats;

    /** Takes the next row, and tells whether it has the value of the one before. */
    public boolean add(long time, Object value) {
        boolean repeat = rows > 0 && value.equals(lastValue);
        long since = time - lastTime;
        // A majority vote, so that gaps and the rows at the period's ends do not hide the step.
        step = evenSteps == 0 ? since : step;
        evenSteps += rows == 0 ? 0 : since == step ? 1 : -1;
        repeats |= repeat;
        rows++;
        lastTime = time;
        lastValue = value;
        return repeat;
    }

    /** The archive's step; empty if the rows are not evenly spaced, or never repeat a value. */
    public OptionalLong millis() {
        return repeats && rows >= FEWEST_ROWS && 2 * evenSteps >= rows && step > 0
                ? OptionalLong.of(step)
                : OptionalLong.empty();
    }

    public static String describe(String item, long millis) {
        return BadCell.quote(item) + " has a row every "
                + (millis % MINUTE == 0 ? millis / MINUTE + " min" : millis / 1000.0 + " s")
                + ": an archive such as rrd4j repeats the last value at that step";
    }
}
