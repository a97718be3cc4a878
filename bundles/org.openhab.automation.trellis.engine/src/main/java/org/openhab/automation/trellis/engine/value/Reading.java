package org.openhab.automation.trellis.engine.value;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.time.Span;

/**
 * One update of a source, or else what the host knows of its present or future state.
 *
 * @param time milliseconds since 1970 UTC
 * @param confidence the reading's own chance of being genuine, or {@link #UNSTATED} to take the sensor's
 * @param place a {@link Value.Point} or {@link Value.Location} where it was taken, or missing to take the sensor's
 * @param fields further columns, for an atom's attributes
 * @param guess whether this is openHAB's optimistic guess after a command
 * @param valid for a forecast, the span whose future states it replaces; its value is the state at the span's start
 */
public record Reading(
        long time,
        String source,
        Value value,
        double confidence,
        Value place,
        Map<String, Value> fields,
        boolean guess,
        Kind kind,
        @Nullable Span valid) {
    public static final double UNSTATED = Double.NaN;

    /** Only an update reaches atoms, or counts as a reading in a range. */
    public enum Kind {
        UPDATE,
        PRESENT,
        FORECAST,
        /** An update that may only repeat an old one: a present state if it equals the last reading, else an update. */
        RESENT
    }

    public Reading {
        // Saved state from before there were kinds has none.
        kind = Objects.requireNonNullElse(kind, Kind.UPDATE);
    }

    public Reading(
            long time,
            String source,
            Value value,
            double confidence,
            Value place,
            Map<String, Value> fields,
            boolean guess) {
        this(time, source, value, confidence, place, fields, guess, Kind.UPDATE, null);
    }

    public Reading(long time, String source, Value value) {
        this(time, source, value, UNSTATED);
    }

    public Reading(long time, String source, Value value, double confidence) {
        this(time, source, value, confidence, Value.MISSING, Map.of(), false);
    }

    /** The state that an Item has at a start or an edit, however long ago it was set. */
    public static Reading present(long time, String source, Value state) {
        return known(time, source, state, Kind.PRESENT, null);
    }

    /** An update that may be a retained message or the answer to a refresh. */
    public static Reading resent(long time, String source, Value state) {
        return known(time, source, state, Kind.RESENT, null);
    }

    /** The state that an Item will have at {@code valid}, known from {@code time} on. */
    public static Reading forecast(long time, String source, long valid, Value state) {
        return known(time, source, state, Kind.FORECAST, new Span(valid, valid));
    }

    /** Withdraws an Item's future states from one time up to and including another. */
    public static Reading forecastWithdrawn(long time, String source, long from, long to) {
        return known(time, source, Value.MISSING, Kind.FORECAST, new Span(from, to));
    }

    private static Reading known(long time, String source, Value state, Kind kind, @Nullable Span valid) {
        return new Reading(time, source, state, UNSTATED, Value.MISSING, Map.of(), false, kind, valid);
    }

    /** The same reading, known to be genuine. */
    public Reading certain() {
        return new Reading(time, source, value, 1, place, fields, guess, kind, valid);
    }

    /** The same reading at another time. */
    public Reading at(long other) {
        return new Reading(other, source, value, confidence, place, fields, guess, kind, valid);
    }
}
