package org.openhab.automation.trellis.engine.atom;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Origin;
import org.openhab.automation.trellis.engine.lineage.Health;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.rule.Flow;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.space.Coordinates;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.space.Projection;
import org.openhab.automation.trellis.engine.space.Zones;
import org.openhab.automation.trellis.engine.value.Value;

/** The farm's plane: its origin, once one is known, and its zones in metres. */
public final class Ground {
    private final Plan plan;
    final Flow flow;
    /** The names of the declared zones, in order. */
    private final List<Value.Text> zoneNames;

    /** One object for each name, so that the readings of a zone find their group without comparing text. */
    private final Map<String, Value.Text> names = new HashMap<>();

    private @Nullable Projection projection;
    private @Nullable Coordinates firstSeen;

    /** @param seenBefore serves as the origin if there is no other */
    public Ground(Plan plan, @Nullable Coordinates origin, @Nullable Coordinates seenBefore, Flow flow) {
        this.plan = plan;
        this.flow = flow;
        projection = origin == null ? null : new Projection(origin);
        if (seenBefore != null) {
            about(seenBefore);
        }
        Map<String, Area> zones = new LinkedHashMap<>();
        for (Plan.Zone zone : plan.zones()) {
            Position centre = zone.area().centre();
            zones.put(
                    zone.id(),
                    zone.geographic() && centre != null
                            ? about(new Coordinates(centre.y(), centre.x(), 0)).project(zone.area())
                            : zone.area());
        }
        zoneNames = zones.keySet().stream().map(this::name).toList();
        flow.rezone(new Zones(zones));
    }

    private Projection about(Coordinates seen) {
        if (projection == null) {
            projection = new Projection(seen);
            firstSeen = projection.origin();
        }
        return projection;
    }

    public Optional<Projection> projection() {
        return Optional.ofNullable(projection);
    }

    /** The origin, if none was given and the first location that was seen serves as one; otherwise null. */
    public @Nullable Coordinates firstSeen() {
        return firstSeen;
    }

    /** A point's or location's position. On the plane a GPS altitude is ignored, or it would count as distance. */
    @Nullable
    Position position(Value place) {
        if (place instanceof Value.Location location) {
            Position position = about(location.coordinates()).project(location.coordinates());
            return plan.settings().dimensions() == 3 ? position : new Position(position.x(), position.y(), 0);
        }
        return place instanceof Value.Point point ? point.position() : null;
    }

    /** Where a sensor stands when nothing says otherwise. One that has only an area stands at its centre. */
    @Nullable
    Position home(Sensor sensor) {
        Position given = position(sensor.place());
        Area area = sensor.area();
        return given == null && area != null ? area.centre() : given;
    }

    /** The name of the zone of a sensor at a position, or missing. */
    private Value zone(Sensor sensor, @Nullable Position position) {
        String named = sensor.zone();
        if (named != null) {
            return name(named);
        }
        int zone = position == null ? Zones.NONE : flow.surroundings().zones().first(position);
        if (zone != Zones.NONE) {
            return zoneNames.get(zone);
        }
        String location = plan.settings().locationZones() ? sensor.location() : null;
        return location == null ? Value.MISSING : name(location);
    }

    private Value.Text name(String zone) {
        return names.computeIfAbsent(zone, Value.Text::new);
    }

    /** The {@link Origin} of a reading that the sensor takes at this position, with its area and zone. */
    Origin place(Value.Text name, Sensor sensor, @Nullable Health health, @Nullable Position position) {
        Area area = sensor.area();
        Double radius = sensor.radius();
        if (area == null && position != null && radius != null) {
            area = Area.around(position, radius, plan.settings().dimensions());
        }
        return new Origin(name, health, position, area, zone(sensor, position));
    }
}
