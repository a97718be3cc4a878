package org.openhab.automation.trellis.engine.internal.range;

import org.openhab.automation.trellis.engine.snapshot.FormulaMemory;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * An aggregate of the values in a stretch of time that ends now. An integral covers the whole stretch, starting with the
 * value that stood when it began.
 */
public sealed interface Window permits SlidingWindow, SinceWindow {
    /** Takes a value that is not missing. The window must have been advanced to its time. */
    void add(long time, Value value);

    /** Lets go of what has left by this time, and tells whether anything has. */
    boolean advance(long now);

    /** When {@link #advance} next has work, or {@link Long#MAX_VALUE}. */
    long nextChange();

    Value result(long now);

    /** The earliest time that counts. */
    long begin(long now);

    /** For a sum or an average, the number of its values. */
    long count();

    /** The number of values that it keeps one by one. */
    int size();

    /** Forgets the oldest of those early. */
    void shed();

    FormulaMemory.WindowRow save();

    /** Fills a new window, adding {@code jump} to the times of its values. */
    void load(FormulaMemory.WindowRow saved, long jump, long now);
}
