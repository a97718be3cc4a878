package org.openhab.automation.trellis.engine.plan;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A group that is drawn from openHAB's semantic model.
 *
 * @param in the group that its members are below; null for anywhere
 * @param tag the tag that they have; null for any
 */
public record TagGroup(
        String id, @Nullable String in, @Nullable String tag) {
    /** The sensor with those of the groups that it belongs to. A group may lie in one that comes before it. */
    public static Sensor classify(Sensor sensor, List<TagGroup> groups) {
        if (groups.isEmpty()) {
            return sensor;
        }
        Set<String> all = new HashSet<>(sensor.groups());
        for (TagGroup group : groups) {
            if ((group.in == null || all.contains(group.in))
                    && (group.tag == null || sensor.tags().contains(group.tag))) {
                all.add(group.id);
            }
        }
        return sensor.withGroups(all);
    }
}
