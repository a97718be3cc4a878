package org.openhab.automation.trellis.recording.internal.cell;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.time.zone.ZoneOffsetTransition;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the times of one file, which must come in the order of its rows. */
public final class TimeReader {
    /** Times lie from 1900 to before 2150, so that one mistyped year cannot run the clock for centuries. */
    public static final long EARLIEST = Instant.parse("1900-01-01T00:00:00Z").toEpochMilli();

    public static final long LATEST = Instant.parse("2150-01-01T00:00:00Z").toEpochMilli() - 1;

    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,19}(?:[.,]\\d{1,20})?");
    private static final LocalDateTime SPREADSHEET_ZERO = LocalDateTime.of(1899, 12, 30, 0, 0);
    private static final int SECONDS_PER_DAY = 86_400;
    // 1980 to 2100: so narrow that a number fits at most one of seconds, milli-, micro- and nanoseconds.
    private static final double EPOCH_FROM = 315_532_800_000.0;
    private static final double EPOCH_TO = 4_102_444_800_000.0;

    private final TimeFormat format;
    private final ZoneId given;
    private final Cells all;
    private final Consumer<String> notes;
    private final Consumer<String> warnings;
    private final RepeatedHour repeatedHour = new RepeatedHour();
    private @Nullable DateOrder order;
    private @Nullable DateOrder headed;
    private @Nullable Boolean newestFirst;
    private @Nullable ZoneId notedZone;

    /** The zone is that of times which name none. */
    public TimeReader(TimeFormat format, ZoneId zone, Cells all, Consumer<String> notes, Consumer<String> warnings) {
        this.format = format;
        this.given = zone;
        this.all = all;
        this.notes = notes;
        this.warnings = warnings;
        order = format instanceof TimeFormat.Usual usual ? usual.order() : null;
    }

    /** Takes the order of day, month and year from the time's heading, for dates that leave it open. */
    public void heed(String heading) {
        headed = DateOrder.statedIn(heading).orElse(headed);
    }

    public static boolean isDateOrEpoch(String text) {
        return isDate(text) || isEpoch(text);
    }

    /** Whether the text has the form of a date, which marks its column as the time whatever it is called. */
    public static boolean isDate(String text) {
        return DateText.matches(text);
    }

    /** Whether the text is a number that is read as a time since 1970. */
    public static boolean isEpoch(String text) {
        return NUMBER.matcher(text).matches() && !Double.isNaN(epochMillis(Double.parseDouble(text.replace(',', '.'))));
    }

    /** The year that a column of years means by these digits. */
    public static String year(String digits) {
        return digits.matches("\\d\\d?") ? String.valueOf(DateText.year(digits)) : digits;
    }

    /**
     * The instant in milliseconds.
     *
     * @param series the row's source, or any constant if the row has several
     * @param stated the zone that the file gives for its times, which wins over the user's
     * @throws IOException if the file as a whole is ambiguous
     */
    public long read(String text, String series, @Nullable ZoneId stated) throws BadCell, IOException {
        Stamp stamp = stamp(text);
        if (stamp.local().getYear() < 1900 || stamp.local().getYear() > 2149) {
            throw outOfRange(text);
        }
        ZoneId named = stamp.zone();
        if (named == null && Character.isLetter(text.charAt(text.length() - 1)) && !text.endsWith("M")) {
            named = ZoneText.find(text, given).orElse(null);
        }
        long time = named == null ? place(stamp.local(), stated, series, text) : millis(stamp.local(), named);
        if (time < EARLIEST || time > LATEST) {
            throw outOfRange(text);
        }
        return time;
    }

    private long place(LocalDateTime local, @Nullable ZoneId stated, String series, String text)
            throws BadCell, IOException {
        ZoneId zone = stated == null ? given : stated;
        if (!zone.equals(notedZone)) {
            notedZone = zone;
            notes.accept(
                    stated == null
                            ? "times without an offset were read in the zone " + zone + "; --timezone changes that"
                            : "times were read in the zone " + (zone.equals(ZoneOffset.UTC) ? "UTC" : zone)
                                    + ", as the file says");
        }
        ZoneOffsetTransition change = zone.getRules().getTransition(local);
        if (change != null && change.isOverlap()) {
            notes.accept("times in the hour that repeated on " + local.toLocalDate()
                    + " were placed by the order of the rows");
            return millis(local, repeatedHour.offset(local, series, change, newestFirst()));
        }
        // A bare date stands for the start of its day, also where the clocks skip midnight.
        if (change != null && !local.toLocalTime().equals(LocalTime.MIDNIGHT)) {
            throw BadCell.unreadable(BadCell.quote(text) + " never happened in " + zone + ": the clocks skipped it."
                    + " If the logger keeps standard time, give --timezone " + change.getOffsetBefore() + ".");
        }
        repeatedHour.outside(local);
        return millis(local, zone);
    }

    private boolean newestFirst() throws IOException {
        if (newestFirst == null) {
            Trend trend = new Trend();
            all.forEach((text, line) -> trend.add(text));
            newestFirst = trend.balance < 0;
        }
        return newestFirst;
    }

    private Stamp stamp(String text) throws BadCell, IOException {
        if (text.isEmpty()) {
            throw BadCell.unreadable("the row has no time");
        }
        try {
            if (format instanceof TimeFormat.Count count) {
                return utc(count.zero() + number(text) * count.step(), text);
            }
            if (format instanceof TimeFormat.Spreadsheet) {
                return spreadsheet(text);
            }
            return format instanceof TimeFormat.Custom custom ? custom(text, custom) : usual(text);
        } catch (DateTimeException | ArithmeticException e) {
            throw BadCell.unreadable(BadCell.quote(text) + " is not a time in the calendar");
        }
    }

    private Stamp usual(String text) throws BadCell, IOException {
        DateText.EitherOrder date = DateText.eitherOrder(text);
        if (date != null) {
            if (order == null) {
                order = DateEvidence.decide(all, headed, notes, warnings);
            }
            return date.read(order);
        }
        Stamp plain = DateText.oneOrder(text);
        if (plain != null) {
            return plain;
        }
        if (!NUMBER.matcher(text).matches()) {
            throw BadCell.unreadable(BadCell.quote(text) + " is not a time in a known form; see --date-format");
        }
        double millis = epochMillis(number(text));
        if (!Double.isNaN(millis)) {
            return utc(millis, text);
        }
        throw BadCell.unreadable(BadCell.quote(text) + " is a number, but not a recent epoch time. Give --period if it"
                + " counts rows, or --date-format seconds, milliseconds or spreadsheet.");
    }

    /** Serial days, perhaps with a time of day from another column. */
    private Stamp spreadsheet(String text) throws BadCell, IOException {
        String[] parts = text.split(" ", 2);
        // Spreadsheets keep fractions of a day, which are exact only to about a second when saved as text.
        LocalDateTime time = SPREADSHEET_ZERO.plusSeconds(Math.round(number(parts[0]) * SECONDS_PER_DAY));
        return parts.length == 1 ? new Stamp(time, null) : usual(time.toLocalDate() + " " + parts[1]);
    }

    /** NaN if the number is no recent time in any of the units. */
    private static double epochMillis(double number) {
        for (double millis : new double[] {number * 1e3, number, number / 1e3, number / 1e6}) {
            if (millis >= EPOCH_FROM && millis < EPOCH_TO) {
                return millis;
            }
        }
        return Double.NaN;
    }

    /** A pattern is for the files that need it; others in the same run may still have ISO times. */
    private static Stamp custom(String text, TimeFormat.Custom custom) throws BadCell {
        try {
            TemporalAccessor parsed = custom.formatter().parse(text);
            LocalTime clock = Objects.requireNonNullElse(parsed.query(TemporalQueries.localTime()), LocalTime.MIDNIGHT);
            return new Stamp(LocalDate.from(parsed).atTime(clock), parsed.query(TemporalQueries.zone()));
        } catch (DateTimeException e) {
            Stamp plain = DateText.oneOrder(text);
            if (plain == null) {
                throw BadCell.unreadable(
                        BadCell.quote(text) + " does not fit the date format " + BadCell.quote(custom.pattern()));
            }
            return plain;
        }
    }

    private static double number(String text) throws BadCell {
        if (!NUMBER.matcher(text).matches()) {
            throw BadCell.unreadable(BadCell.quote(text) + " is not a number, so it gives no time");
        }
        return Double.parseDouble(text.replace(',', '.'));
    }

    private static Stamp utc(double millis, String text) throws BadCell {
        if (millis < EARLIEST || millis > LATEST) {
            throw outOfRange(text);
        }
        return new Stamp(
                LocalDateTime.ofInstant(Instant.ofEpochMilli(Math.round(millis)), ZoneOffset.UTC), ZoneOffset.UTC);
    }

    private static long millis(LocalDateTime local, ZoneId in) {
        Instant instant = in instanceof ZoneOffset offset
                ? local.toInstant(offset)
                : local.atZone(in).toInstant();
        return instant.toEpochMilli();
    }

    private static BadCell outOfRange(String text) {
        return BadCell.unreadable(BadCell.quote(text) + " is not between the years 1900 and 2149");
    }

    /** The steps forward from row to row, less the steps back. */
    private final class Trend {
        private @Nullable LocalDateTime previous;
        private long balance;

        void add(String text) {
            LocalDateTime local = readable(text);
            if (local != null) {
                balance += previous == null ? 0 : Integer.signum(local.compareTo(previous));
                previous = local;
            }
        }

        private @Nullable LocalDateTime readable(String text) {
            try {
                return stamp(text).local();
            } catch (BadCell e) {
                return null;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
