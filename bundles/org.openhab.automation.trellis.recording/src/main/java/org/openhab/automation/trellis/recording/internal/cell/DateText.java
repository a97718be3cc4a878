package org.openhab.automation.trellis.recording.internal.cell;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The usual ways to write a date, with or without a time of day and a zone. */
final class DateText {
    /** AM and PM as a logger's software writes them in German, Czech, Chinese, Japanese and Korean. */
    private static final String MORNING = "vorm\\.|dop\\.|上午|午前|오전";

    private static final String AFTERNOON = "nachm\\.|odp\\.|下午|午後|오후";
    private static final String HALVES = MORNING + "|" + AFTERNOON;
    private static final Pattern PM = Pattern.compile("(?i)P|" + AFTERNOON);
    private static final String CLOCK = "(?:(?:[T_:]|,? +|,)(?:(?<leadingHalf>" + HALVES + ") ?)?"
            + "(?<hour>\\d{1,2})[:h时時]?(?<minute>\\d\\d)(?:min|分)?"
            + "(?::?(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,9}))?[s秒]?)?"
            + "(?:\\h?(?<half>[AP]|" + HALVES + ")(?:\\.?\\h?M\\.?)?)?"
            + " ?(?<zone>Z|(?:UTC|GMT)?[-+]\\d\\d(?::?\\d\\d)?|UTC|GMT)?(?:\\[[-+\\w/]+])?"
            // TimeReader.read looks an abbreviation up, which may take the user's zone.
            + "(?-i: (?:UTC|" + ZoneText.ABBREVIATED + "))?)?";
    private static final String WEEKDAY = "(?:[A-Z]{3,9},? )?";
    private static final String YEAR = "(?<year>\\d{4}|\\d\\d)";

    private static final Pattern EITHER_ORDER = form("(?<day>\\d\\d?)(?<mark>[-/.])(?<month>\\d\\d?)\\k<mark>" + YEAR);
    private static final List<Pattern> ONE_ORDER = List.of(
            form("(?<year>\\d{4})[-/.年](?<month>\\d\\d?)[-/.月](?<day>\\d\\d?)日?"),
            form("(?<year>(?:19|20)\\d\\d)(?<month>\\d\\d)(?<day>\\d\\d)"),
            form(WEEKDAY + "(?<day>\\d\\d?)[-./ ]{1,2}(?<month>[A-Z]{3,9})[-.,/ ]{1,2}" + YEAR),
            form(WEEKDAY + "(?<month>[A-Z]{3,9})\\.? (?<day>\\d\\d?),? (?<year>\\d{4})"));

    private static final Pattern DAY_OF_YEAR = form("(?<year>\\d{4})-(?<day>\\d{3})");

    /** As in POSIX, two-digit years from this one on are of the 1900s. */
    private static final int PIVOT_YEAR = 69;

    private static final String ISO_SHAPE = "0000-00-00T00:00:00.000";
    private static final int ISO_SECONDS_LENGTH = 19;
    private static final int NANO_DIGITS = 9;

    private DateText() {}

    /** A date such as 2/1/2022, whose form does not tell which number is the day. */
    record EitherOrder(Matcher parts) {
        int first() {
            return Integer.parseInt(parts.group("day"));
        }

        int second() {
            return Integer.parseInt(parts.group("month"));
        }

        int third() {
            return Integer.parseInt(parts.group("year"));
        }

        boolean dotted() {
            return parts.group("mark").equals(".");
        }

        boolean shortYear() {
            return parts.group("year").length() == 2;
        }

        Stamp read(DateOrder order) {
            return stamp(
                    parts,
                    switch (order) {
                        case DAY_FIRST -> LocalDate.of(year(parts.group("year")), second(), first());
                        case MONTH_FIRST -> LocalDate.of(year(parts.group("year")), first(), second());
                        case YEAR_FIRST -> LocalDate.of(year(parts.group("day")), second(), third());
                    });
        }
    }

    static boolean matches(String text) {
        return eitherOrder(text) != null
                || ONE_ORDER.stream().anyMatch(form -> form.matcher(text).matches())
                || DAY_OF_YEAR.matcher(text).matches();
    }

    static @Nullable EitherOrder eitherOrder(String text) {
        // Its day has at most two digits, which spares ISO dates and epoch times the regular expression.
        if (text.length() < 3 || (Character.isDigit(text.charAt(1)) && Character.isDigit(text.charAt(2)))) {
            return null;
        }
        Matcher parts = EITHER_ORDER.matcher(text);
        return parts.matches() ? new EitherOrder(parts) : null;
    }

    /**
     * Reads a date whose order is plain from its form; null if the text has no such form.
     *
     * @throws DateTimeException if no calendar has that date
     */
    static @Nullable Stamp oneOrder(String text) {
        Stamp iso = commonIso(text);
        if (iso != null) {
            return iso;
        }
        for (Pattern form : ONE_ORDER) {
            Matcher parts = form.matcher(text);
            if (parts.matches()) {
                int month = month(parts.group("month"));
                return stamp(parts, LocalDate.of(year(parts.group("year")), month, number(parts.group("day"))));
            }
        }
        Matcher parts = DAY_OF_YEAR.matcher(text);
        return parts.matches()
                ? stamp(parts, LocalDate.ofYearDay(year(parts.group("year")), number(parts.group("day"))))
                : null;
    }

    /** The form of nearly every large recording, read without the cost of a regular expression. */
    private static @Nullable Stamp commonIso(String text) {
        boolean utc = text.endsWith("Z");
        int length = text.length() - (utc ? 1 : 0);
        if (length != ISO_SECONDS_LENGTH && length != ISO_SHAPE.length()) {
            return null;
        }
        for (int i = 0; i < length; i++) {
            char wanted = ISO_SHAPE.charAt(i);
            char found = text.charAt(i);
            if (wanted == '0' ? found < '0' || found > '9' : found != wanted && !(wanted == 'T' && found == ' ')) {
                return null;
            }
        }
        int millis = length == ISO_SECONDS_LENGTH ? 0 : digits(text, 20, 23);
        LocalDateTime local = LocalDate.of(digits(text, 0, 4), digits(text, 5, 7), digits(text, 8, 10))
                .atTime(clock(digits(text, 11, 13), digits(text, 14, 16), digits(text, 17, 19), millis * 1_000_000));
        return new Stamp(digits(text, 11, 13) == 24 ? local.plusDays(1) : local, utc ? ZoneOffset.UTC : null);
    }

    /** The year that one, two or four digits stand for. */
    static int year(String digits) {
        int year = Integer.parseInt(digits);
        return digits.length() > 2 ? year : year + (year < PIVOT_YEAR ? 2000 : 1900);
    }

    private static Stamp stamp(Matcher parts, LocalDate date) {
        int hour = number(parts.group("hour"));
        String half = parts.group(parts.group("half") == null ? "leadingHalf" : "half");
        if (half != null) {
            hour = ChronoField.CLOCK_HOUR_OF_AMPM.checkValidIntValue(hour) % 12
                    + (PM.matcher(half).matches() ? 12 : 0);
        }
        String fraction = parts.group("fraction");
        int nanos = fraction == null ? 0 : number(fraction + "0".repeat(NANO_DIGITS - fraction.length()));
        LocalTime clock = clock(hour, number(parts.group("minute")), number(parts.group("second")), nanos);
        String zone = parts.group("zone");
        return new Stamp(
                (hour == 24 ? date.plusDays(1) : date).atTime(clock),
                zone == null ? null : ZoneId.of(zone.toUpperCase(Locale.ROOT)));
    }

    /** Loggers write the end of a day as 24:00. */
    private static LocalTime clock(int hour, int minute, int second, int nanos) {
        return hour == 24 && minute + second + nanos == 0
                ? LocalTime.MIDNIGHT
                : LocalTime.of(hour, minute, second, nanos);
    }

    private static int month(String text) {
        if (Character.isDigit(text.charAt(0))) {
            return Integer.parseInt(text);
        }
        for (Month month : Month.values()) {
            if (month.name().regionMatches(true, 0, text, 0, text.length())) {
                return month.getValue();
            }
        }
        throw new DateTimeException("no such month");
    }

    private static int number(@Nullable String digits) {
        return digits == null ? 0 : Integer.parseInt(digits);
    }

    /** The characters are known to be digits, which {@link Integer#parseInt} would check again. */
    private static int digits(String text, int from, int to) {
        int number = 0;
        for (int i = from; i < to; i++) {
            number = 10 * number + text.charAt(i) - '0';
        }
        return number;
    }

    private static Pattern form(String date) {
        return Pattern.compile(date + CLOCK, Pattern.CASE_INSENSITIVE);
    }
}
