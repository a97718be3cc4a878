package org.openhab.automation.trellis.engine.plan;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.unit.Unit;

/**
 * The commands that an Item takes.
 *
 * @param name what the host calls the type, such as "Dimmer"
 * @param words such as ON and OFF
 * @param unit that of its numbers, if they have one
 * @param text whether it also takes texts that cannot be checked here, such as messages, colours or dates
 */
public record ItemType(
        String name,
        Set<String> words,
        Numbers numbers,
        @Nullable Unit unit,
        boolean text) {
    public enum Numbers {
        NONE,
        /** From 0 to 100. */
        PERCENT,
        ANY
    }
}
