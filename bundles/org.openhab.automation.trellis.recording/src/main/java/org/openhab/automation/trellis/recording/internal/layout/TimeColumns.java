package org.openhab.automation.trellis.recording.internal.layout;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.openhab.automation.trellis.recording.internal.cell.TimeReader;

/** The columns that hold a table's time, and how their cells join into one text. */
final class TimeColumns {
    private static final Pattern CLOCK_DIGITS = Pattern.compile("\\d{1,6}(?:\\.0+)?");
    private static final Pattern HALF_HOUR = Pattern.compile("\\d\\d?[.,]5");
    private static final Pattern MIDNIGHT = Pattern.compile("(?i)[ T](?:0?0:00(?::00(?:\\.0+)?)?|12:00(?::00)? ?AM)$");
    private static final int HOURS = 24;

    private final Map<TimePart, Integer> parts;
    private final boolean named;
    private final int date;
    /** Whether the date runs on into the time of day with no mark, as in 2026031406. */
    private final boolean compact;
    /** How many digits a time of day has that is written without colons: 2, 4 or 6. */
    private final int clockDigits;

    /** @param named whether headings, and not only their cells, showed the columns */
    TimeColumns(Map<TimePart, Integer> parts, boolean named, boolean compact, int clockDigits) {
        this.parts = parts;
        this.named = named;
        this.compact = compact;
        this.clockDigits = clockDigits;
        date = parts.getOrDefault(TimePart.DATE, -1);
    }

    /** One column that holds the whole time; none if it is -1. */
    static TimeColumns of(int column) {
        return new TimeColumns(Map.of(TimePart.DATE, column), true, false, 0);
    }

    static Optional<TimeColumns> find(List<Heading> headings, List<Line> data, Hints hints) {
        return new TimeSearch(headings, data).find(hints);
    }

    /** The digits in these times of day: 1 to 24 are hours, unless the heading or a larger number says otherwise. */
    static int clockDigits(String headingKey, List<String> cells) {
        List<Integer> widths = cells.stream()
                .filter(cell -> CLOCK_DIGITS.matcher(cell).matches())
                .map(TimeColumns::whole)
                // A cell such as 99 is no time in either form, so it tells nothing.
                .filter(digits -> Integer.parseInt(digits) % 100 < 60)
                .map(digits -> Math.max(digits.length(), Integer.parseInt(digits) > HOURS ? 4 : 2))
                .sorted(Comparator.reverseOrder())
                .toList();
        // After a day's worth of hours, a single larger number is a bad cell.
        int longest = widths.stream()
                .skip(widths.size() > HOURS + 1 ? 1 : 0)
                .findFirst()
                .orElse(2);
        return longest > 4 ? 6 : longest > 2 || headingKey.matches(".*(?:hhmm|hrmn|minute).*") ? 4 : 2;
    }

    static String withoutMidnight(String date) {
        return MIDNIGHT.matcher(date).replaceFirst("");
    }

    boolean isNamed() {
        return named;
    }

    /** From left to right. */
    List<Integer> indexes() {
        return parts.values().stream().filter(index -> index >= 0).sorted().toList();
    }

    /** Whether the line has a date or a number where its time begins. */
    boolean isIn(Line line) {
        return Line.isData(line.cell(date >= 0 ? date : parts.getOrDefault(TimePart.YEAR, -1)));
    }

    /** The row's time. What cannot be read stays in the text, so that a message quotes it. */
    String text(Row row) {
        String day = date >= 0 ? row.cell(date) : joinedDate(row);
        if (compact && day.length() > 8) {
            return day.substring(0, 8) + "T" + day.substring(8) + (day.length() == 10 ? "00" : "");
        }
        return parts.containsKey(TimePart.CLOCK) && !day.isEmpty()
                ? withoutMidnight(day) + " " + (clock(row) + " " + cell(row, TimePart.HALF)).strip()
                : day;
    }

    private String joinedDate(Row row) {
        String year = TimeReader.year(whole(cell(row, TimePart.YEAR)));
        if (parts.containsKey(TimePart.DAY_OF_YEAR)) {
            return year + "-" + padded(cell(row, TimePart.DAY_OF_YEAR), 3);
        }
        String month = whole(cell(row, TimePart.MONTH));
        String day = parts.containsKey(TimePart.DAY) ? whole(cell(row, TimePart.DAY)) : "1";
        return Line.isData(month) ? year + "-" + month + "-" + day : day + " " + month + " " + year;
    }

    private String clock(Row row) {
        String clock = cell(row, TimePart.CLOCK);
        if (parts.containsKey(TimePart.MINUTE)) {
            return whole(clock) + ":" + padded(cell(row, TimePart.MINUTE), 2)
                    + (parts.containsKey(TimePart.SECOND) ? ":" + seconds(row) : "");
        }
        if (CLOCK_DIGITS.matcher(clock).matches()) {
            String digits = padded(clock, clockDigits);
            String time = clockDigits == 2 ? digits + ":00" : digits.replaceAll("(\\d\\d)(?=\\d)", "$1:");
            return parts.containsKey(TimePart.SECOND) ? time + ":" + seconds(row) : time;
        }
        if (HALF_HOUR.matcher(clock).matches()) {
            return clock.substring(0, clock.length() - 2) + ":30";
        }
        return clock.isEmpty()
                ? "(no time of day)"
                : clock.replaceFirst("(?i)^(\\d\\d?)(\\h?[ap]\\.?m\\.?)$", "$1:00$2")
                        .replaceFirst("^(\\d\\d?)\\.(\\d\\d)\\.(\\d\\d)$", "$1:$2:$3");
    }

    /** Two digits and any fraction, from what may be as short as ".125". */
    private String seconds(Row row) {
        String written = cell(row, TimePart.SECOND);
        int point = written.indexOf('.');
        return point < 0 ? padded(written, 2) : "0".repeat(Math.max(0, 2 - point)) + whole(written);
    }

    private String cell(Row row, TimePart part) {
        return row.cell(parts.getOrDefault(part, -1));
    }

    private static String padded(String number, int length) {
        String digits = whole(number);
        return digits.isEmpty() ? digits : "0".repeat(Math.max(0, length - digits.length())) + digits;
    }

    /** Programs that know only fractions write 14 as 14.0. */
    private static String whole(String number) {
        return number.indexOf('.') < 0 ? number : number.replaceFirst("\\.0+$", "");
    }
}
