package org.openhab.automation.trellis.openhab.internal.items;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.language.SensorKeys;
import org.openhab.automation.trellis.openhab.ReadingReporter;
import org.openhab.core.types.State;

/** Checks what a script reports, and makes a reading of it. */
public final class ReportedReadings implements ReadingReporter {
    /** The details that are not fields. They are written as a sensor's keys are. */
    public static final List<String> DETAILS = List.of("confidence", "x", "y", "z", "lat", "lon");

    private final Consumer<Reading> readings;

    public ReportedReadings(Consumer<Reading> readings) {
        this.readings = readings;
    }

    @Override
    public void report(@Nullable String source, @Nullable Object value, @Nullable Map<String, ?> details) {
        if (source == null || source.isBlank()) {
            throw new IllegalArgumentException("A reading needs a source.");
        }
        Value read = valueOf(value);
        if (read instanceof Value.Missing) {
            throw new IllegalArgumentException("The reading of " + source + " has no value.");
        }
        Map<String, Object> keys = new HashMap<>();
        Map<String, Value> fields = new HashMap<>();
        Objects.<Map<String, ?>>requireNonNullElse(details, Map.of()).forEach((key, detail) -> {
            if (detail != null && DETAILS.contains(key)) {
                keys.put(key, detail);
            } else if (detail != null) {
                fields.put(key, valueOf(detail));
            }
        });
        SensorKeys.Result result = SensorKeys.read(source, keys);
        if (!result.problems().isEmpty()) {
            throw new IllegalArgumentException(
                    "The reading of " + source + ": " + String.join("; ", result.problems()));
        }
        double confidence = Objects.requireNonNullElse(result.sensor().confidence(), Reading.UNSTATED);
        readings.accept(
                new Reading(0, source.strip(), read, confidence, result.sensor().place(), Map.copyOf(fields), false));
    }

    private static Value valueOf(@Nullable Object value) {
        return value == null
                ? Value.MISSING
                : Values.parse(value instanceof State state ? state.toFullString() : value.toString());
    }
}
