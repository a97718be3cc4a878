package org.openhab.automation.trellis.runtime.status;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one {@code <ce>} is doing.
 *
 * @param lastEvent the time of its latest event
 * @param raised for a state, the groups for which it is raised now; an ungrouped state has one empty group
 * @param missing for a state on conditions, what keeps it from being judged, such as "Air has no value"
 */
public record RuleStatus(
        String id,
        long events,
        long commands,
        @Nullable Long lastEvent,
        @Nullable String lastError,
        List<List<String>> raised,
        List<String> missing) {
    public RuleStatus(
            String id,
            long events,
            long commands,
            @Nullable Long lastEvent,
            @Nullable String lastError,
            List<List<String>> raised) {
        this(id, events, commands, lastEvent, lastError, raised, List.of());
    }
}
