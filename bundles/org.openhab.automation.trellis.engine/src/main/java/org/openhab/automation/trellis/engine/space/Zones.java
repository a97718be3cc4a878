package org.openhab.automation.trellis.engine.space;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/** Named areas in their declared order, indexed for finding the zone of a position. Immutable and thread-safe. */
public final class Zones {
    /** What {@link #first} gives for a position outside every zone. */
    public static final int NONE = -1;

    private final Map<String, Area> areas;
    private final List<String> names;
    private final List<Area> shapes;
    private final BoxIndex index;
    private final PackedPolygons packed;

    public Zones(Map<String, Area> inOrder) {
        areas = Collections.unmodifiableMap(new LinkedHashMap<>(inOrder));
        names = List.copyOf(areas.keySet());
        shapes = List.copyOf(areas.values());
        List<Envelope> boxes = shapes.stream().map(Zones::reach).toList();
        index = new BoxIndex(boxes);
        packed = new PackedPolygons(shapes, boxes);
    }

    private static Envelope reach(Area area) {
        Envelope box = new Envelope();
        for (Round extreme : area.extremes(false)) {
            Envelope around = new Envelope(Planar.coordinate(extreme.centre()));
            around.expandBy(extreme.radius() + 2 * Area.TOLERANCE);
            box.expandToInclude(around);
        }
        return box;
    }

    public Map<String, Area> areas() {
        return areas;
    }

    /** The name of the first zone that covers the position, its edge included. */
    public @Nullable String covering(Position position) {
        int zone = first(position);
        return zone == NONE ? null : names.get(zone);
    }

    /** The place of that zone in the declared order, or {@link #NONE}. */
    public int first(Position position) {
        return index.first(position, zone -> covers(zone, position));
    }

    private boolean covers(int zone, Position position) {
        if (!packed.mayHold(zone, position)) {
            return false;
        }
        if (packed.surelyHolds(zone, position)) {
            return true;
        }
        Area area = shapes.get(zone);
        return area instanceof Figure figure
                ? figure.covers(position)
                : Relation.between(area, Area.at(position), 2) != Relation.DISJOINT;
    }
}
