package org.openhab.automation.trellis.openhab.internal;

import java.time.Duration;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The add-on's settings, which limit the history. */
record HistoryLimits(Duration age, long bytes) {
    private static final Logger LOGGER = LoggerFactory.getLogger(HistoryLimits.class);

    static HistoryLimits of(Map<String, Object> settings) {
        return new HistoryLimits(
                Duration.ofDays(number(settings, "historyDays", 90)),
                number(settings, "historyMegabytes", 100) * 1_000_000);
    }

    private static long number(Map<String, Object> settings, String key, long otherwise) {
        String text = String.valueOf(settings.getOrDefault(key, otherwise)).strip();
        // A whole number that came as JSON may be stored as 90.0.
        if (text.matches("[1-9][0-9]{0,5}(\\.0)?")) {
            return (long) Double.parseDouble(text);
        }
        LOGGER.warn("{} must be a whole number from 1 to 999999, not \"{}\". Using {}.", key, text, otherwise);
        return otherwise;
    }
}
