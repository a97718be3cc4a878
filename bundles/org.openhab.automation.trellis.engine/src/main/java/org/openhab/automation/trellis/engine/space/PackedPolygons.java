package org.openhab.automation.trellis.engine.space;

import java.util.List;
import java.util.stream.DoubleStream;
import org.locationtech.jts.algorithm.RayCrossingCounter;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/**
 * The box of each of many areas, and its corners if it is a plain polygon with few. They settle nearly every question
 * about a point, and lie in one array, which stays in the processor's cache where the areas themselves would not.
 */
final class PackedPolygons {
    private static final int BOX = 4;

    /** For each area: west, east, south and north, and then x and y round its ring. */
    private final double[] numbers;

    private final int[] starts;

    PackedPolygons(List<Area> areas, List<Envelope> boxes) {
        starts = new int[areas.size() + 1];
        DoubleStream.Builder all = DoubleStream.builder();
        for (int i = 0; i < areas.size(); i++) {
            Envelope box = boxes.get(i);
            all.add(box.getMinX()).add(box.getMaxX()).add(box.getMinY()).add(box.getMaxY());
            List<Coordinate> ring =
                    areas.get(i) instanceof Figure figure ? figure.trace().shortRing() : List.of();
            ring.forEach(corner -> all.add(corner.x).add(corner.y));
            starts[i + 1] = starts[i] + BOX + 2 * ring.size();
        }
        numbers = all.build().toArray();
    }

    /** False only if the point is outside the area. */
    boolean mayHold(int area, Position point) {
        int at = starts[area];
        return numbers[at] <= point.x()
                && point.x() <= numbers[at + 1]
                && numbers[at + 2] <= point.y()
                && point.y() <= numbers[at + 3];
    }

    /** True only if the point is in the area. */
    boolean surelyHolds(int area, Position point) {
        RayCrossingCounter crossings = new RayCrossingCounter(Planar.coordinate(point));
        for (int at = starts[area] + BOX; at + 2 < starts[area + 1]; at += 2) {
            crossings.countSegment(
                    new Coordinate(numbers[at], numbers[at + 1]), new Coordinate(numbers[at + 2], numbers[at + 3]));
        }
        return crossings.isPointInPolygon();
    }
}
