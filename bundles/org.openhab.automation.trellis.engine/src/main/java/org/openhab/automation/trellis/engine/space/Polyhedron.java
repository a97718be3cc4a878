package org.openhab.automation.trellis.engine.space;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A convex solid. With all its corners in one plane it is a sheet or a line in space. */
final class Polyhedron extends Area {
    static final int MOST_CORNERS = 1000;

    private final List<Position> corners;
    private final SolidHull hull;

    Polyhedron(List<Position> corners) {
        this.corners = List.copyOf(corners);
        hull = SolidHull.of(corners);
    }

    List<Position> corners() {
        return corners;
    }

    @Override
    public Position centre() {
        Position mean = Position.mean(corners);
        if (!hull.hasInside()) {
            return mean;
        }
        Position moment = Position.ORIGIN;
        double total = 0;
        for (Triangle face : hull.faces()) {
            double volume =
                    face.a().minus(mean).dot(face.b().minus(mean).cross(face.c().minus(mean)));
            moment = moment.plus(
                    Position.mean(List.of(mean, face.a(), face.b(), face.c())).times(volume));
            total += volume;
        }
        return moment.times(1 / total);
    }

    @Override
    Kind kind() {
        return Kind.SOLID;
    }

    @Override
    double signedDistance(Position point, boolean inSpace) {
        return inSpace ? hull.signedDistance(point) : outline().signedDistance(point);
    }

    /**
     * The distance to the other; if negative, how far one must move to leave the other. That is the signed distance from
     * the origin to the hull of all differences between their corners. NaN if there are too many of those.
     */
    double separation(Polyhedron other) {
        if (corners.size() * other.corners.size() > MOST_CORNERS) {
            return Double.NaN;
        }
        List<Position> differences = new ArrayList<>();
        for (Position corner : corners) {
            other.corners.forEach(theirs -> differences.add(corner.minus(theirs)));
        }
        return SolidHull.of(differences).signedDistance(Position.ORIGIN);
    }

    @Override
    List<Round> extremes(boolean inSpace) {
        return Round.points(corners);
    }

    @Override
    PreparedOutline trace() {
        return new PreparedOutline(Planar.hull(corners));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Polyhedron that && corners.equals(that.corners);
    }

    @Override
    public int hashCode() {
        return corners.hashCode();
    }
}
