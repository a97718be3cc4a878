package org.openhab.automation.trellis.language.internal.rules;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.space.Coordinates;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.space.Projection;
import org.openhab.automation.trellis.engine.space.Relation;
import org.openhab.automation.trellis.engine.space.Zones;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Problems;

/** Notes each zone that lies in an earlier one, which takes its sensors. It is no mistake: an expression may use it. */
final class NestedZones {
    private NestedZones() {}

    /**
     * Zones in metres and zones in degrees are compared apart, since the origin may not be known yet.
     *
     * @param ids where each zone's id is written
     */
    static void note(List<Plan.Zone> zones, Map<String, Fragment> ids, Problems problems) {
        Map<String, Area> local = new LinkedHashMap<>();
        Map<String, Area> projected = new LinkedHashMap<>();
        Projection projection = null;
        for (Plan.Zone zone : zones) {
            Position centre = zone.area().centre();
            if (centre == null) {
                continue;
            }
            if (!zone.geographic()) {
                local.put(zone.id(), zone.area());
            } else {
                if (projection == null) {
                    projection = new Projection(new Coordinates(centre.y(), centre.x(), 0));
                }
                projected.put(zone.id(), projection.project(zone.area()));
            }
        }
        note(new Zones(local), ids, problems);
        note(new Zones(projected), ids, problems);
    }

    private static void note(Zones zones, Map<String, Fragment> ids, Problems problems) {
        List<Map.Entry<String, Area>> inOrder = List.copyOf(zones.areas().entrySet());
        for (int index = 0; index < inOrder.size(); index++) {
            Map.Entry<String, Area> zone = inOrder.get(index);
            Position centre = zone.getValue().centre();
            int first = centre == null ? Zones.NONE : zones.first(centre);
            if (first == Zones.NONE || first >= index) {
                continue;
            }
            Map.Entry<String, Area> outer = inOrder.get(first);
            Relation relation = Relation.between(zone.getValue(), outer.getValue(), 2);
            if (relation != null && relation.within()) {
                problems.note(
                        Objects.requireNonNull(ids.get(zone.getKey())),
                        "%1$s lies in %2$s, which comes first and so gets its sensors. Put %1$s first to change that."
                                .formatted(zone.getKey(), outer.getKey()));
            }
        }
    }
}
