package org.openhab.automation.trellis.language;

import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.plan.ItemType;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.space.Coordinates;

/**
 * Everything that a host has. With it, the compiler warns of names that the host lacks, and knows units and positions.
 *
 * @param items the name of every Item, groups too
 * @param sensors what the host says of its Items, with the groups that hold each
 * @param moving the Items whose readings bring their own position, such as Location Items
 * @param timezone for constants without an offset, where the rule set names no zone
 * @param origin where the sun is reckoned for, where the rule set names no origin
 * @param types what each Item takes, where that is known
 */
public record Inventory(
        Set<String> items,
        List<Sensor> sensors,
        Set<String> moving,
        ZoneId timezone,
        @Nullable Coordinates origin,
        Map<String, ItemType> types) {
    public Inventory(
            Set<String> items,
            List<Sensor> sensors,
            Set<String> moving,
            ZoneId timezone,
            @Nullable Coordinates origin) {
        this(items, sensors, moving, timezone, origin, Map.of());
    }

    public Inventory(Set<String> items, List<Sensor> sensors, Set<String> moving, ZoneId timezone) {
        this(items, sensors, moving, timezone, null);
    }
}
