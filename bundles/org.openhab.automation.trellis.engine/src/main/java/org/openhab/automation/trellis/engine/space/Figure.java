package org.openhab.automation.trellis.engine.space;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/** A flat area with straight edges: polygons, perhaps with holes, and the lines that degenerate couplings give. */
final class Figure extends Area {
    private final PreparedOutline outline;

    private Figure(Geometry geometry) {
        outline = new PreparedOutline(geometry);
    }

    /** The area of a valid geometry whose parts do not overlap. */
    static Area of(Geometry geometry) {
        if (geometry.isEmpty()) {
            return Area.empty();
        }
        if (geometry.getDimension() == 0) {
            return Area.union(List.copyOf(Round.points(Planar.positions(geometry))));
        }
        return new Figure(geometry);
    }

    /** Whether the point is inside or on the edge. Most points that are asked about need no distance. */
    boolean covers(Position point) {
        return outline.encloses(Planar.coordinate(point)) || outline.signedDistance(point) < TOLERANCE;
    }

    @Override
    Kind kind() {
        return Kind.FLAT;
    }

    @Override
    double signedDistance(Position point, boolean inSpace) {
        return outline.signedDistance(point);
    }

    @Override
    PreparedOutline trace() {
        return outline;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Figure figure && outline.geometry().equalsExact(figure.outline.geometry());
    }

    @Override
    public int hashCode() {
        return outline.geometry().hashCode();
    }
}
