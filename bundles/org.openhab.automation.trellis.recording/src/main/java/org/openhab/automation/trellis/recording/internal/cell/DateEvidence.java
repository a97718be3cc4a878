package org.openhab.automation.trellis.recording.internal.cell;

import java.io.IOException;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a file shows of the order of day, month and year: a number too large for a month, or the run of the rows. In the
 * wrong order, rows that pass midnight leap by a month or a year.
 */
final class DateEvidence {
    private static final int MONTHS = 12;
    private static final int LONGEST_MONTH = 31;
    private static final Duration OVERNIGHT = Duration.ofHours(12);
    private static final Duration LEAP = Duration.ofDays(300);
    /** The year mostly comes last. That is taken for granted where it makes a file newer by more years than these. */
    private static final int DOUBTFUL_YEARS = 6;
    /** A later year is unlikely to be meant. It is not taken from the clock, so that a file reads alike on any day. */
    private static final int LAST_LIKELY_YEAR = 2027;

    private final @Nullable DateOrder headed;
    private final Run dayFirst = new Run(DateOrder.DAY_FIRST);
    private final Run monthFirst = new Run(DateOrder.MONTH_FIRST);
    private final Run yearFirst = new Run(DateOrder.YEAR_FIRST);
    private @Nullable Example first;
    private @Nullable Example onlyDayFirst;
    private @Nullable Example onlyMonthFirst;
    private @Nullable Example open;
    private boolean allDotted = true;
    private boolean yearMayLead = true;

    private record Example(String text, long line) {
        @Override
        public String toString() {
            return BadCell.quote(text) + " on line " + line;
        }
    }

    /** The rows as one order reads them. */
    private static final class Run {
        private final DateOrder order;
        private @Nullable LocalDateTime last;
        private int lastWritten;
        private long midnights;
        /** Steps of most of a year, and dates that no calendar has. */
        private long leaps;

        Run(DateOrder order) {
            this.order = order;
        }

        void add(DateText.EitherOrder date) {
            try {
                LocalDateTime time = date.read(order).local();
                // The written date counts, as 24:00 passes midnight in any order.
                int written = (date.third() * 100 + date.second()) * 100 + date.first();
                if (last != null && written != lastWritten) {
                    Duration step = Duration.between(last, time).abs();
                    midnights += step.compareTo(OVERNIGHT) <= 0 ? 1 : 0;
                    leaps += step.compareTo(LEAP) >= 0 ? 1 : 0;
                }
                last = time;
                lastWritten = written;
            } catch (DateTimeException e) {
                leaps++;
            }
        }

        int year() {
            return last == null ? 0 : last.getYear();
        }
    }

    private DateEvidence(@Nullable DateOrder headed) {
        this.headed = headed;
    }

    /** @param headed the order in the heading. The rows win over it, since a spreadsheet may have rewritten them. */
    static DateOrder decide(Cells times, @Nullable DateOrder headed, Consumer<String> notes, Consumer<String> warnings)
            throws IOException {
        DateEvidence evidence = new DateEvidence(headed);
        times.forEach(evidence::weigh);
        return evidence.yearLeads(notes, warnings) ? DateOrder.YEAR_FIRST : evidence.dayOrMonth(notes);
    }

    private void weigh(String text, long line) {
        DateText.EitherOrder date = DateText.eitherOrder(text);
        if (date == null || Math.min(date.first(), date.second()) > MONTHS || date.second() > LONGEST_MONTH) {
            return;
        }
        Example example = new Example(text, line);
        first = first == null ? example : first;
        allDotted &= date.dotted();
        yearMayLead &= date.shortYear() && date.second() <= MONTHS && date.third() <= LONGEST_MONTH;
        if (date.first() > MONTHS && date.first() <= LONGEST_MONTH && onlyDayFirst == null) {
            onlyDayFirst = example;
        } else if (date.second() > MONTHS && onlyMonthFirst == null) {
            onlyMonthFirst = example;
        } else if (date.first() != date.second() && open == null) {
            open = example;
        }
        if (yearMayLead) {
            yearFirst.add(date);
        }
        if (yearMayLead || (onlyDayFirst == null && onlyMonthFirst == null)) {
            dayFirst.add(date);
            monthFirst.add(date);
        }
    }

    private boolean yearLeads(Consumer<String> notes, Consumer<String> warnings) throws IOException {
        if (!yearMayLead || first == null) {
            return false;
        }
        Run yearLast = dayFirst.leaps <= monthFirst.leaps ? dayFirst : monthFirst;
        if (yearFirst.leaps < yearLast.leaps) {
            notes.accept("the run of the rows shows that " + first + " has the year first; --date-format changes that");
            return true;
        }
        if (yearFirst.leaps == yearLast.leaps && dayFirst.midnights + monthFirst.midnights == 0) {
            if (headed != null) {
                return headed == DateOrder.YEAR_FIRST;
            }
            int newer = yearLast.year() - yearFirst.year();
            boolean mayLead = yearFirst.year() <= LAST_LIKELY_YEAR && newer != 0;
            if (mayLead && (yearLast.year() > LAST_LIKELY_YEAR || (newer < 0 && !allDotted))) {
                throw new IOException("no date in the file tells whether " + first + " has the year first or last."
                        + " Give --date-format year-first, day-first or month-first.");
            }
            String read = "dates such as " + first + " were read with the year last, as " + yearLast.year();
            if (mayLead && !allDotted && newer <= DOUBTFUL_YEARS) {
                warnings.accept(
                        read + ", but may be of " + yearFirst.year() + ". If so, give --date-format year-first");
            } else {
                notes.accept(read + "; --date-format changes that");
            }
        }
        return false;
    }

    private DateOrder dayOrMonth(Consumer<String> notes) throws IOException {
        String ask = ". Give --date-format day-first or --date-format month-first.";
        if (onlyDayFirst != null && onlyMonthFirst != null) {
            throw new IOException(
                    "the day comes first in " + onlyDayFirst + ", but the month in " + onlyMonthFirst + ask);
        }
        if (onlyDayFirst != null || onlyMonthFirst != null || open == null) {
            return onlyMonthFirst == null ? DateOrder.DAY_FIRST : DateOrder.MONTH_FIRST;
        }
        if ((dayFirst.midnights == 0) != (monthFirst.midnights == 0)) {
            notes.accept("the run of the rows shows that " + open + " has the "
                    + (dayFirst.midnights > 0 ? "day" : "month") + " first; --date-format changes that");
            return dayFirst.midnights > 0 ? DateOrder.DAY_FIRST : DateOrder.MONTH_FIRST;
        }
        if (headed != null && headed != DateOrder.YEAR_FIRST) {
            return headed;
        }
        if (allDotted) {
            notes.accept("dates with dots, such as " + open + ", were read day first; --date-format changes that");
            return DateOrder.DAY_FIRST;
        }
        throw new IOException("no date in the file tells whether " + open + " has the day or the month first" + ask);
    }
}
