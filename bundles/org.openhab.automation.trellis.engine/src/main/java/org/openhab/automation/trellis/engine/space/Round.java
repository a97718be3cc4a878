package org.openhab.automation.trellis.engine.space;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** A true circle or sphere, or with a radius of zero a point. */
final class Round extends Area {
    /** How far a side of the traced polygon may lie inside the circle. */
    private static final double SAG = 1e-4;

    /** Keeps the size of a small traced circle within 0.01 %. */
    private static final int FEWEST_SIDES = 256;

    /** Follows any circle to a millionth of its radius. */
    private static final int MOST_SIDES_WRITTEN = 2224;

    /** Keeps to {@link #SAG} up to a radius of 87 km. */
    private static final int MOST_SIDES = 65_536;

    private static final int BRIEF_SIDES = 64;

    private final Position centre;
    private final double radius;
    private final boolean solid;

    Round(Position centre, double radius, boolean solid) {
        this.centre = centre;
        this.radius = radius;
        this.solid = solid && radius > 0;
    }

    static List<Round> points(List<Position> positions) {
        return positions.stream().map(position -> new Round(position, 0, false)).toList();
    }

    @Override
    public Position centre() {
        return centre;
    }

    @Override
    public double radius() {
        return radius;
    }

    @Override
    public double size() {
        return Math.PI * radius * radius;
    }

    @Override
    public String wkt() {
        return trace(MOST_SIDES_WRITTEN).wkt();
    }

    @Override
    Kind kind() {
        if (radius == 0) {
            return Kind.POINTS;
        }
        return solid ? Kind.SOLID : Kind.FLAT;
    }

    /** The distance from the centre to the point. */
    double distance(Position point, boolean inSpace) {
        return inSpace && kind() != Kind.FLAT ? centre.distance(point) : centre.groundDistance(point);
    }

    @Override
    double signedDistance(Position point, boolean inSpace) {
        return distance(point, inSpace) - radius;
    }

    @Override
    List<Round> extremes(boolean inSpace) {
        return List.of(this);
    }

    @Override
    PreparedOutline trace() {
        return trace(MOST_SIDES);
    }

    private PreparedOutline trace(int mostSides) {
        if (radius < Planar.SNAP * FEWEST_SIDES) {
            return new PreparedOutline(Planar.point(centre));
        }
        double needed = Math.PI / Math.acos(1 - SAG / radius);
        // A multiple of four puts a vertex at each point of the compass.
        int sides = 4 * (int) Math.ceil(Math.min(mostSides, Math.max(FEWEST_SIDES, needed)) / 4);
        return new PreparedOutline(polygon(sides, radius));
    }

    /** A polygon of few sides with this circle's size, and with no more decimals than that is worth. */
    Geometry briefOutline() {
        if (radius < Planar.SNAP * FEWEST_SIDES) {
            return Planar.point(centre);
        }
        double side = 2 * Math.PI / BRIEF_SIDES;
        double scale = Math.pow(10, 3 - Math.floor(Math.log10(radius)));
        return Planar.map(
                polygon(BRIEF_SIDES, radius * Math.sqrt(side / Math.sin(side))),
                at -> new Position(Math.rint(at.x() * scale) / scale, Math.rint(at.y() * scale) / scale, 0));
    }

    /** @param reach the distance from the centre to each vertex */
    private Geometry polygon(int sides, double reach) {
        Coordinate[] ring = new Coordinate[sides + 1];
        for (int i = 0; i < sides; i++) {
            double angle = 2 * Math.PI * i / sides;
            ring[i] = new Coordinate(centre.x() + reach * Math.cos(angle), centre.y() + reach * Math.sin(angle));
        }
        ring[sides] = ring[0];
        return Planar.FACTORY.createPolygon(ring);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Round round
                && centre.equals(round.centre)
                && Double.compare(radius, round.radius) == 0
                && solid == round.solid;
    }

    @Override
    public int hashCode() {
        // Round numbers differ only in their high bits, so a grid of sensors needs mixing to spread over a hash table.
        long mixer = 0x9E3779B97F4A7C15L;
        long hash = Double.hashCode(centre.x()) * mixer;
        hash = (hash + Double.hashCode(centre.y())) * mixer;
        hash = (hash + Double.hashCode(centre.z())) * mixer;
        return Long.hashCode((hash + Double.hashCode(radius)) * mixer);
    }
}
