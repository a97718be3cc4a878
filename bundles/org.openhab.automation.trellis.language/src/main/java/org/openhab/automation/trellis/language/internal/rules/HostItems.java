package org.openhab.automation.trellis.language.internal.rules;

import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.plan.Actuators;
import org.openhab.automation.trellis.engine.plan.ItemType;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.space.Coordinates;

/**
 * What the host knows.
 *
 * @param items every name that it has; nothing if they are not known
 * @param moving the Items whose readings bring a position
 * @param stored whether the rule set is one that the host already holds
 * @param beside what the rule sets that already run say of actuators
 */
public record HostItems(
        ZoneId timezone,
        Optional<Set<String>> items,
        List<Sensor> sensors,
        Set<String> moving,
        @Nullable Coordinates origin,
        Map<String, ItemType> types,
        boolean stored,
        Actuators beside) {
    public HostItems(ZoneId timezone, @Nullable Coordinates origin, Actuators beside) {
        this(timezone, Optional.empty(), List.of(), Set.of(), origin, Map.of(), false, beside);
    }
}
