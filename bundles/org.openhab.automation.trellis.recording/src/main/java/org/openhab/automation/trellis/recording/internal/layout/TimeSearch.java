package org.openhab.automation.trellis.recording.internal.layout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.openhab.automation.trellis.recording.internal.cell.TimeReader;

/** Finds the columns that hold the time, from the headings and the first rows. */
final class TimeSearch {
    private static final List<String> COUNTER_NAMES =
            List.of("reading", "counter", "count", "index", "sample", "seq", "step", "row", "record", "no", "n");
    /** These are as often relative humidity or hours of sunshine. */
    private static final List<String> SHORT_HOUR_NAMES = List.of("hr", "h", "hours");

    private static final Pattern DATE_WORD = Pattern.compile("date|datum|time|yyyy|aaaa|jjjj|fecha|day");
    private static final Pattern OFFSET_NAME = Pattern.compile("offset|timezone|tz|ampm");
    private static final Pattern DIGITS = Pattern.compile("\\d+");
    private static final Pattern COMPACT = Pattern.compile(
            "(?:19|20)\\d\\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\\d|3[01])(?:(?:[01]\\d|2[0-4])(?::?[0-5]\\d){0,2})?");
    private static final Pattern CLOCK =
            Pattern.compile("(?i)\\d\\d?:\\d\\d[\\d:.,]*(?:\\h?[AP][.\\hM]*|Z|[-+][\\d:]+)?");
    private static final Pattern HHMM = Pattern.compile("\\d\\d?|[012]?\\d[0-5]\\d");
    private static final Pattern YEAR = Pattern.compile("(?:19[5-9]|20[0-4])\\d");
    /** The time of these is a reading, and no part of the row's own. */
    private static final Pattern EVENT = Pattern.compile("max|min(?:imum|$)|gust|peak|sunrise|sunset");

    private static final String NAMELESS = "|column\\d+";
    private static final Pattern HALF = Pattern.compile("(?i)[AP](?:\\.?M\\.?)?");
    /** The rows that tell what kind of thing a column holds. */
    private static final int FEW = 8;

    private final List<Heading> headings;
    private final List<String> keys;
    private final List<Line> data;
    private final Map<TimePart, Integer> parts = new EnumMap<>(TimePart.class);

    TimeSearch(List<Heading> headings, List<Line> data) {
        this.headings = headings;
        this.data = data;
        keys = headings.stream().map(TimePart::keyOf).toList();
    }

    Optional<TimeColumns> find(Hints hints) {
        String given = hints.timeColumn();
        if (given != null) {
            return given(given, hints.counted());
        }
        if (hints.counted()) {
            return first(IntStream.concat(named(COUNTER_NAMES), named(TimePart.DATE.names())))
                    .map(TimeColumns::of);
        }
        return first(named(TimePart.DATE.names()).filter(this::isWholeTime))
                .or(() -> first(named(TimePart.DATE.names()).filter(this::isDated)))
                .map(column -> fromDate(column, true))
                .or(this::fromParts)
                .or(() -> first(all().filter(this::isDatedUnnamed)).map(column -> fromDate(column, false)))
                .or(this::fromYearDayAndClock)
                .or(this::fromSteadyParts)
                .or(() -> first(named(TimePart.DATE.names()).filter(this::isSerialDay))
                        .map(column -> fromDate(column, true)))
                .or(() -> first(named(TimePart.DATE.names())).map(TimeColumns::of));
    }

    /** A column that was not used, though it looks like something that the chosen ones lack. */
    Optional<Heading> overlooked(TimeColumns chosen, boolean zoneStated) {
        List<Integer> used = chosen.indexes();
        boolean hasClock =
                used.stream().anyMatch(column -> isWholeTime(column) || holds(column, CLOCK) || isNamedClock(column));
        boolean hasOffset = zoneStated
                || used.stream()
                        .anyMatch(column -> most(
                                column, cell -> TimeReader.isEpoch(cell) || cell.matches(".*:.*(?:Z|[-+][\\d:]+)")));
        return first(all().filter(column -> !used.contains(column)
                                && !EVENT.matcher(keys.get(column)).find())
                        .filter(column -> (!hasClock && (isNamedClock(column) || holds(column, CLOCK)))
                                || (!hasOffset
                                        && OFFSET_NAME.matcher(keys.get(column)).matches())))
                .map(headings::get);
    }

    private Optional<TimeColumns> given(String names, boolean counted) {
        int whole = Heading.find(headings, names);
        if (whole >= 0) {
            return Optional.of(counted || !isDated(whole) ? TimeColumns.of(whole) : fromDate(whole, true));
        }
        List<Integer> columns = Heading.findEach(headings, names);
        if (columns.size() < 2) {
            return Optional.empty();
        }
        List<TimePart> meanings = new ArrayList<>(dateParts(columns));
        boolean minutesAreNamed = columns.stream()
                .skip(meanings.size() + 1)
                .anyMatch(column -> TimePart.MINUTE.names().contains(keys.get(column)));
        boolean clockHasMinutes =
                !minutesAreNamed && columns.size() > meanings.size() && hasMinutes(columns.get(meanings.size()));
        meanings.addAll(
                clockHasMinutes
                        ? List.of(TimePart.CLOCK, TimePart.SECOND)
                        : List.of(TimePart.CLOCK, TimePart.MINUTE, TimePart.SECOND));
        if (columns.size() > meanings.size()) {
            return Optional.empty();
        }
        for (int i = 0; i < columns.size(); i++) {
            parts.put(holds(columns.get(i), HALF) ? TimePart.HALF : meanings.get(i), columns.get(i));
        }
        return Optional.of(found(true));
    }

    /** What the first of the user's columns hold, which go from the year down. */
    private List<TimePart> dateParts(List<Integer> columns) {
        if (isDated(columns.get(0))) {
            return List.of(TimePart.DATE);
        }
        int second = columns.get(1);
        boolean dayOfYear = TimePart.DAY_OF_YEAR.names().contains(keys.get(second))
                || TimePart.DAY.names().contains(keys.get(second))
                || exceeds(second, 12)
                || (columns.size() > 2 && (exceeds(columns.get(2), 31) || isNamedClock(columns.get(2))));
        return dayOfYear
                ? List.of(TimePart.YEAR, TimePart.DAY_OF_YEAR)
                : List.of(TimePart.YEAR, TimePart.MONTH, TimePart.DAY);
    }

    private TimeColumns fromDate(int column, boolean named) {
        parts.put(TimePart.DATE, column);
        if (!isWholeTime(column)) {
            addClock(column);
        }
        return found(named || DATE_WORD.matcher(keys.get(column)).find());
    }

    private Optional<TimeColumns> fromParts() {
        Optional<Integer> year = first(named(TimePart.YEAR.names()));
        Optional<Integer> month = first(named(TimePart.MONTH.names()));
        // A wind direction is DD too, so a day must stand beside its month or year.
        Optional<Integer> day = first(named(TimePart.DAY.names())
                .filter(column -> Math.abs(column - month.or(() -> year).orElse(column)) == 1));
        Optional<Integer> dayOfYear = first(named(TimePart.DAY_OF_YEAR.names()));
        if (year.isEmpty() || (month.isEmpty() && day.isEmpty() && dayOfYear.isEmpty())) {
            return Optional.empty();
        }
        parts.put(TimePart.YEAR, year.get());
        if (month.isPresent() && (day.isPresent() || dayOfYear.isEmpty())) {
            parts.put(TimePart.MONTH, month.get());
            day.ifPresent(column -> parts.put(TimePart.DAY, column));
        } else {
            parts.put(TimePart.DAY_OF_YEAR, dayOfYear.or(() -> day).orElseThrow());
        }
        addClock(Collections.max(parts.values()));
        return Optional.of(found(true));
    }

    /** The year, the day of the year and HHMM, side by side, as loggers write them that have no header. */
    private Optional<TimeColumns> fromYearDayAndClock() {
        return first(all().filter(column -> keys.get(column).startsWith("column")
                        && holds(column, YEAR)
                        && most(column + 1, cell -> cell.matches("[123]?\\d?\\d"))
                        && holds(column + 2, HHMM)
                        && (exceeds(column + 2, 31) || exceeds(column + 1, 31))))
                .map(year -> {
                    parts.putAll(Map.of(TimePart.YEAR, year, TimePart.DAY_OF_YEAR, year + 1, TimePart.CLOCK, year + 2));
                    if (SteadyParts.areSeconds(year + 3, data)) {
                        parts.put(TimePart.SECOND, year + 3);
                    }
                    return found(false);
                });
    }

    /** Other parts from the year down, with no header: those that make the rows follow at a steady step. */
    private Optional<TimeColumns> fromSteadyParts() {
        return first(all().filter(column -> keys.get(column).startsWith("column") && holds(column, YEAR)))
                .flatMap(year -> SteadyParts.from(year, data))
                .map(steady -> {
                    parts.putAll(steady);
                    return found(false);
                });
    }

    private void addClock(int lastOfDate) {
        IntPredicate free =
                column -> !parts.containsValue(column) && !cells(column, FEW).isEmpty();
        Optional<Integer> found = first(named(TimePart.CLOCK.names()).filter(free))
                .or(() -> first(IntStream.of(lastOfDate + 1)
                        .filter(column -> holds(column, CLOCK) && !most(lastOfDate, cell -> cell.contains(":")))))
                .or(() -> first(named(TimePart.DATE.names()).filter(column -> holds(column, CLOCK))))
                .or(() -> first(named(SHORT_HOUR_NAMES)
                        .filter(free.and(column -> holds(column, DIGITS) && column == lastOfDate + 1))
                        .filter(column -> !exceeds(column, 24) && (parts.containsKey(TimePart.YEAR) || datesRepeat()))))
                .or(() -> first(IntStream.of(lastOfDate + 1).filter(this::isNamelessClock)));
        if (found.isEmpty()) {
            return;
        }
        int last = found.get();
        parts.put(TimePart.CLOCK, last);
        for (TimePart part : List.of(TimePart.MINUTE, TimePart.SECOND)) {
            boolean fits = part == TimePart.MINUTE
                    ? holds(last + 1, DIGITS)
                    : (parts.containsKey(TimePart.MINUTE) || hasMinutes(last)) && holds(last + 1, SteadyParts.SECONDS);
            if (holds(last, DIGITS) && fits && part.names().contains(keys.get(last + 1))) {
                parts.put(part, ++last);
            }
        }
        if (holds(last + 1, HALF)) {
            parts.put(TimePart.HALF, last + 1);
        }
    }

    private TimeColumns found(boolean named) {
        int clock = parts.getOrDefault(TimePart.CLOCK, -1);
        return new TimeColumns(
                parts, named, isCompact(parts.getOrDefault(TimePart.DATE, -1)), clock < 0 ? 0 : clockDigits(clock));
    }

    private int clockDigits(int column) {
        return TimeColumns.clockDigits(headings.get(column).key(), cells(column, data.size()));
    }

    /** Whether a clock's digits are HHMM. Just after midnight only the heading can tell. */
    private boolean hasMinutes(int column) {
        return clockDigits(column) > 2;
    }

    /** A column with no heading, or only a zone's, whose digits change while the date stays. */
    private boolean isNamelessClock(int column) {
        return holds(column, HHMM)
                && keys.get(column).matches(NAMELESS)
                && datesRepeat()
                && !data.get(0).cell(column).equals(data.get(1).cell(column));
    }

    private boolean datesRepeat() {
        return IntStream.range(1, data.size()).anyMatch(row -> parts.values().stream()
                .allMatch(column ->
                        data.get(row - 1).cell(column).equals(data.get(row).cell(column))));
    }

    private boolean isNamedClock(int column) {
        return TimePart.CLOCK.names().contains(keys.get(column))
                || (SHORT_HOUR_NAMES.contains(keys.get(column)) && !exceeds(column, 24));
    }

    /** A spreadsheet's date that has lost its format. */
    private boolean isSerialDay(int column) {
        return most(column, cell -> cell.matches("[2-6]\\d{4}"));
    }

    private boolean isDated(int column) {
        return most(column, TimeReader::isDate) || isCompact(column);
    }

    /** Eight digits may be a serial number, so they need a heading that speaks of a date, or none at all. */
    private boolean isDatedUnnamed(int column) {
        String key = keys.get(column);
        return isDated(column)
                && (!holds(column, DIGITS) || DATE_WORD.matcher(key).find() || key.matches(NAMELESS));
    }

    private boolean isCompact(int column) {
        List<String> cells = cells(column, FEW);
        return !cells.isEmpty()
                && cells.stream().allMatch(cell -> COMPACT.matcher(cell).matches());
    }

    /** Whether the column has the time of day as well as the date. */
    private boolean isWholeTime(int column) {
        if (isCompact(column)) {
            return most(column, cell -> cell.length() > 8);
        }
        return most(column, TimeReader::isEpoch)
                || (isDated(column)
                        && cells(column, data.size()).stream()
                                .map(TimeColumns::withoutMidnight)
                                .anyMatch(cell -> cell.matches(".*(?::|\\dh\\d|\\d[T_ ]\\d{4}).*")));
    }

    private boolean exceeds(int column, int limit) {
        return cells(column, data.size()).stream()
                .anyMatch(cell -> cell.matches("\\d{1,9}") && Integer.parseInt(cell) > limit);
    }

    private boolean holds(int column, Pattern form) {
        return most(column, form.asMatchPredicate());
    }

    private boolean most(int column, Predicate<String> test) {
        List<String> cells = cells(column, FEW);
        return !cells.isEmpty() && 2 * cells.stream().filter(test).count() >= cells.size();
    }

    private List<String> cells(int column, int rows) {
        return data.stream()
                .limit(column < headings.size() ? rows : 0)
                .map(line -> line.cell(column))
                .filter(cell -> !cell.isEmpty())
                .toList();
    }

    private IntStream named(List<String> names) {
        return names.stream().mapToInt(keys::indexOf).filter(column -> column >= 0);
    }

    private IntStream all() {
        return IntStream.range(0, headings.size());
    }

    private static Optional<Integer> first(IntStream columns) {
        return columns.boxed().findFirst();
    }
}
