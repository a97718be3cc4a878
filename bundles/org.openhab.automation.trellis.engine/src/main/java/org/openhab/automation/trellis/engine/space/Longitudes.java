package org.openhab.automation.trellis.engine.space;

import org.locationtech.jts.geom.Geometry;

/** Keeps an area that crosses the antimeridian in one piece. No area is taken to reach half way round the Earth. */
final class Longitudes {
    private Longitudes() {}

    /** The same place, with the longitude (x) that is nearest to another's. */
    static Position near(Position other, Position place) {
        return new Position(place.x() - 360 * Math.rint((place.x() - other.x()) / 360), place.y(), place.z());
    }

    /** The geometry with every vertex near its first. */
    static Geometry unwrap(Geometry degrees) {
        return degrees.isEmpty()
                ? degrees
                : Planar.map(degrees, vertex -> near(Planar.position(degrees.getCoordinate()), vertex));
    }
}
