package org.openhab.automation.trellis.engine.internal.error;

import org.openhab.automation.trellis.engine.snapshot.FormulaMemory;

/** One reading in a range or, for an integral, the time for which one source's value stood. */
final class RangeEntry {
    static final long OPEN = Long.MAX_VALUE;

    final TrueValue value;
    final long begin;

    /** When the value stopped standing, or {@link #OPEN}. For a reading, the millisecond after it. */
    long end;

    /** The weight with which it has been added to the range's totals so far. */
    double applied;

    RangeEntry(TrueValue value, long begin, long end) {
        this.value = value;
        this.begin = begin;
        this.end = end;
    }

    Measurement reading() {
        return value.newest();
    }

    /** For how many seconds it stood between two times. */
    double seconds(long from, long to) {
        return Math.max(0, Math.min(end, to) - Math.max(begin, from)) / 1000.0;
    }

    FormulaMemory.EntryRow save() {
        return new FormulaMemory.EntryRow(value.save(), begin, end);
    }

    static RangeEntry load(FormulaMemory.EntryRow row, long jump) {
        return new RangeEntry(
                TrueValue.load(row.value(), jump), row.begin() + jump, row.end() == OPEN ? OPEN : row.end() + jump);
    }
}
