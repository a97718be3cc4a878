package org.openhab.automation.trellis.recording.internal.layout;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.openhab.automation.trellis.recording.internal.cell.BadCell;
import org.openhab.automation.trellis.recording.internal.cell.TimeReader;

/** The time that a table's rows cover, and how many they are. */
record Period(long from, long to, long rows) {
    /** A logger that loses power starts its clock again in 1970 or 2000. */
    private static final long CLOCK_RESET = Duration.ofDays(3650).toMillis();

    /** That of most rows, without those of a clock that was reset; empty if no row has a time. */
    static Optional<Period> of(Table table, TimeReader times) throws IOException {
        List<Period> eras = new ArrayList<>();
        table.scan(row -> timeOf(row, times).ifPresent(time -> add(eras, time)));
        return eras.stream().max(Comparator.comparingLong(Period::rows));
    }

    /** One may begin at the very time at which the other ends. */
    boolean overlaps(Period other) {
        return (from < other.to && other.from < to) || from == other.from || to == other.to;
    }

    private static Optional<Long> timeOf(Row row, TimeReader times) throws IOException {
        try {
            return Optional.of(times.read(row.time(), "", row.zone()));
        } catch (BadCell e) {
            return Optional.empty();
        }
    }

    private static void add(List<Period> eras, long time) {
        for (int i = 0; i < eras.size(); i++) {
            Period era = eras.get(i);
            if (time > era.from - CLOCK_RESET && time < era.to + CLOCK_RESET) {
                eras.set(i, new Period(Math.min(era.from, time), Math.max(era.to, time), era.rows + 1));
                return;
            }
        }
        eras.add(new Period(time, time, 1));
    }
}
