package org.openhab.automation.trellis.openhab.internal;

import java.time.Duration;
import java.util.Map;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Applies the add-on's settings, which limit the history. */
@Component(
        immediate = true,
        service = {},
        configurationPid = "org.openhab.trellis")
public final class HistoryLimits {
    private static final Logger LOGGER = LoggerFactory.getLogger(HistoryLimits.class);
    private static final long DAYS = 90;
    private static final long MEGABYTES = 100;

    @Activate
    public HistoryLimits(@Reference Trellis trellis, Map<String, Object> settings) {
        trellis.runtime()
                .keepHistory(
                        Duration.ofDays(number(settings, "historyDays", DAYS)),
                        number(settings, "historyMegabytes", MEGABYTES) * 1_000_000);
    }

    static long number(Map<String, Object> settings, String key, long otherwise) {
        String text = String.valueOf(settings.getOrDefault(key, otherwise)).strip();
        // Main UI stores a whole number as 90.0.
        if (text.matches("[1-9][0-9]{0,5}(\\.0)?")) {
            return (long) Double.parseDouble(text);
        }
        LOGGER.warn("{} must be a whole number from 1 to 999999, not \"{}\". Using {}.", key, text, otherwise);
        return otherwise;
    }
}
