package org.openhab.automation.trellis.engine.event;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * What a value has come to.
 *
 * @param time that of the last input that went into it
 * @param group its zone or source; empty if it is not grouped
 * @param item the Item that it is to be posted to, if any
 */
public record ValueChange(
        long time,
        String id,
        List<String> group,
        Value value,
        @Nullable String item) {}
