package org.openhab.automation.trellis.recording.internal.cell;

import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How the user says that times are written. */
public sealed interface TimeFormat {
    /** Any of the usual forms. If the order is null, the file must show it. */
    record Usual(@Nullable DateOrder order) implements TimeFormat {}

    record Custom(String pattern, DateTimeFormatter formatter) implements TimeFormat {}

    /** A number n stands for the instant {@code zero + n * step}, in milliseconds. */
    record Count(long zero, long step) implements TimeFormat {}

    /** Days since 30 December 1899, in local time. */
    record Spreadsheet() implements TimeFormat {}

    /**
     * The format with this name or {@link DateTimeFormatter} pattern.
     *
     * @throws IllegalArgumentException if it is neither
     */
    static TimeFormat of(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "day-first", "dmy" -> new Usual(DateOrder.DAY_FIRST);
            case "month-first", "mdy" -> new Usual(DateOrder.MONTH_FIRST);
            case "year-first", "ymd" -> new Usual(DateOrder.YEAR_FIRST);
            case "seconds" -> new Count(0, 1000);
            case "milliseconds" -> new Count(0, 1);
            case "spreadsheet" -> new Spreadsheet();
            default -> custom(text);
        };
    }

    private static Custom custom(String pattern) {
        String advice =
                "Give day-first, month-first, year-first, seconds, milliseconds, spreadsheet, or a pattern such as"
                        + " 'd/M/yyyy H:mm', in which M is the month and m the minute.";
        String letters = pattern.replaceAll("'[^']*'", "");
        if (!letters.matches("(?=.*[yu])(?=.*d)(?=.*[ML]).*|(?=.*[yu])(?=.*D)[^M]*")) {
            throw new IllegalArgumentException(BadCell.quote(pattern) + " lacks a year, month or day. " + advice);
        }
        if (letters.contains("h") && !letters.contains("a")) {
            throw new IllegalArgumentException(
                    BadCell.quote(pattern) + " has h, the hour from 1 to 12, but no a for AM or PM. Write H.");
        }
        try {
            return new Custom(
                    pattern,
                    new DateTimeFormatterBuilder()
                            .parseCaseInsensitive()
                            .appendPattern(pattern)
                            .parseDefaulting(ChronoField.ERA, 1)
                            .toFormatter(Locale.ENGLISH)
                            .withResolverStyle(ResolverStyle.STRICT));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(BadCell.quote(pattern) + " is not a date format. " + advice, e);
        }
    }
}
