package org.openhab.automation.trellis.web.internal.map;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.SourceStatus;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.space.Projection;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.runtime.status.Layout;

/**
 * The rule sets that one map shows. Each may have an origin of its own, so only those that agree on it share a map.
 *
 * @param layouts by rule set
 * @param apart the rule sets that were left out for their origin
 */
record MapSheet(Map<String, Layout> layouts, @Nullable Projection projection, List<String> apart) {

    /** One rule set, or with null all that agree with the first that has an origin. */
    static MapSheet of(RuleRuntime runtime, @Nullable String only) {
        Map<String, Layout> layouts = new LinkedHashMap<>();
        List<String> apart = new ArrayList<>();
        Projection shared = null;
        for (String id : only == null ? new TreeSet<>(runtime.plans().keySet()) : Set.of(only)) {
            Layout layout = runtime.layout(id).orElse(null);
            if (layout == null) {
                continue;
            }
            shared = shared == null ? layout.projection() : shared;
            if (layout.projection() == null || layout.projection().equals(shared)) {
                layouts.put(id, layout);
            } else {
                apart.add(id);
            }
        }
        return new MapSheet(layouts, shared, apart);
    }

    Collection<SourceStatus> sources() {
        return Marker.sourcesOf(layouts.values());
    }

    /** Where a described Item stands in metres, if that is known. */
    @Nullable
    Position position(Sensor sensor) {
        if (sensor.place() instanceof Value.Location location) {
            return projection == null ? null : projection.project(location.coordinates());
        }
        return sensor.place() instanceof Value.Point point ? point.position() : null;
    }
}
