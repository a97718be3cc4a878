package org.openhab.automation.trellis.engine.expression;

import java.time.LocalTime;
import java.time.MonthDay;
import org.jspecify.annotations.Nullable;

/**
 * What an aggregate runs over in a formula, such as {@code Rain[24 hours]} or {@code Probes[]}.
 *
 * @param name for the cleared events of a state, its id and {@code .cleared}
 * @param field the attribute that is taken from each instance of an event
 * @param text as the grower wrote it
 */
public record Series(Of of, String name, Field field, Window window, String text) {
    /** What the name stands for. */
    public enum Of {
        /** A group if any sensor is in one of that name, and otherwise a source. */
        READINGS,
        VALUE,
        EVENT
    }

    /** What stands between the brackets. */
    public sealed interface Window {}

    /** The current values of a group's members. */
    public record Members() implements Window {}

    /** What is younger than this many milliseconds. */
    public record Last(long duration) implements Window {}

    /** The forecast states after now, up to and including this many milliseconds ahead. */
    public record Next(long duration) implements Window {}

    /** What came at or after the latest such local time: of any day, or with a date of that day in any year. */
    public record SinceTime(@Nullable MonthDay date, LocalTime time) implements Window {}

    /** What came after the instant at which an event, named as a series names it, last occurred. */
    public record SinceEvent(String event) implements Window {}
}
