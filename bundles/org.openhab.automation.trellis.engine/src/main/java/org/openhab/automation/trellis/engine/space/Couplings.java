package org.openhab.automation.trellis.engine.space;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.openhab.automation.trellis.engine.space.Area.Kind;
import org.openhab.automation.trellis.engine.space.CompoundArea.Operation;

/**
 * Areas made from other areas. Empty operands add no vertex. Too few vertices, or collinear ones, give a line or a point,
 * and so does the intersection of areas that only meet.
 */
public final class Couplings {
    private Couplings() {}

    /** The polygon through every vertex, in the order given, or by angle round their mean if its edges would cross. */
    public static Area polygon(List<Area> areas) {
        List<Position> vertices = vertices(areas);
        Geometry hull = Planar.hull(vertices);
        if (hull.getDimension() < 2) {
            return Figure.of(hull);
        }
        Geometry asGiven = Planar.polygon(vertices);
        if (asGiven.isValid()) {
            return Figure.of(asGiven);
        }
        Position mean = Position.mean(vertices);
        Geometry byAngle = Planar.polygon(vertices.stream()
                .sorted(Comparator.<Position>comparingDouble(at -> Math.atan2(at.y() - mean.y(), at.x() - mean.x()))
                        .thenComparingDouble(mean::distance))
                .toList());
        Geometry valid = byAngle.isValid() ? byAngle : GeometryFixer.fix(byAngle);
        return Figure.of(valid.isEmpty() ? hull : valid);
    }

    /** The convex hull on the ground plane. */
    public static Area hull(List<Area> areas) {
        Area all = Area.union(areas);
        return all instanceof Round && !all.isSolid() ? all : Figure.of(Planar.hull(vertices(areas)));
    }

    /**
     * The convex hull in space of points, vertices and corners.
     *
     * @throws IllegalArgumentException if it would have too many corners
     */
    public static Area polyhedron(List<Area> areas) {
        List<Position> points =
                extremes(areas, true).stream().map(Round::centre).distinct().toList();
        return points.size() < 2
                ? Area.union(List.copyOf(Round.points(points)))
                : new Polyhedron(SolidHull.of(points).corners());
    }

    /** The smallest enclosing circle, or in three dimensions sphere. */
    public static Area enclosing(List<Area> areas, int dimensions) {
        List<Round> extremes = extremes(areas, dimensions == 3);
        return extremes.isEmpty() ? Area.empty() : SmallestBall.around(extremes, dimensions == 3);
    }

    /** What all the areas have in common. */
    public static Area intersection(List<Area> areas, int dimensions) {
        return areas.stream()
                .distinct()
                .reduce((a, b) -> intersection(a, b, dimensions))
                .orElse(Area.empty());
    }

    /** The first area without the others. It keeps its edge, so taking away a point or a line leaves a polygon whole. */
    public static Area difference(List<Area> areas, int dimensions) {
        return areas.stream().reduce((a, b) -> difference(a, b, dimensions)).orElse(Area.empty());
    }

    private static Area intersection(Area a, Area b, int dimensions) {
        if (a.isEmpty() || b.isEmpty()) {
            return Area.empty();
        }
        if (a.kind() == Kind.POINTS) {
            return points(a, point -> Relation.between(point, b, dimensions) != Relation.DISJOINT);
        }
        if (b.kind() == Kind.POINTS) {
            return intersection(b, a, dimensions);
        }
        Relation relation = Relation.between(a, b, dimensions);
        if (relation == Relation.DISJOINT) {
            return Area.empty();
        }
        // A solid is cut by a flat area as by a column, which its shadow alone cannot settle.
        if (relation != null && relation.within() && (a.isSolid() || !b.isSolid())) {
            return a;
        }
        if (relation != null && relation.converse().within() && (b.isSolid() || !a.isSolid())) {
            return b;
        }
        if (relation == Relation.MEET && a.isSolid() == b.isSolid()) {
            if (a instanceof Round first && b instanceof Round second) {
                return contact(first, second);
            }
            if (!a.isSolid()) {
                return Figure.of(Overlay.intersection(a.outline(), b.outline()).geometry());
            }
        }
        return CompoundArea.of(Operation.INTERSECTION, List.of(a, b));
    }

    private static Area difference(Area a, Area b, int dimensions) {
        if (a.isEmpty() || b.isEmpty()) {
            return a;
        }
        if (a.kind() == Kind.POINTS) {
            return points(a, point -> Relation.between(point, b, dimensions) == Relation.DISJOINT);
        }
        Relation relation = Relation.between(a, b, dimensions);
        boolean takesWhatItStartedFrom = a instanceof CompoundArea rest
                && rest.operation() == Operation.DIFFERENCE
                && rest.parts().get(0).equals(b);
        if (takesWhatItStartedFrom || relation != null && relation.within()) {
            return Area.empty();
        }
        boolean whole = a instanceof Round || a instanceof Polyhedron;
        if (relation == Relation.DISJOINT || whole && (relation == Relation.MEET || b.kind() == Kind.POINTS)) {
            return a;
        }
        return CompoundArea.of(Operation.DIFFERENCE, List.of(a, b));
    }

    private static Area points(Area points, Predicate<Area> keep) {
        return Area.union(CompoundArea.pieces(points).stream().filter(keep).toList());
    }

    /** The point halfway between the edges of two circles or spheres that meet. */
    private static Area contact(Round a, Round b) {
        double apart = a.distance(b.centre(), true);
        double share = (apart + a.radius() - b.radius()) / (2 * apart);
        return Area.at(a.centre().plus(b.centre().minus(a.centre()).times(share)));
    }

    private static List<Position> vertices(List<Area> areas) {
        return CompoundArea.pieces(Area.union(areas)).stream()
                .flatMap(piece -> piece.trace().vertices().stream())
                .distinct()
                .toList();
    }

    private static List<Round> extremes(List<Area> areas, boolean inSpace) {
        return Area.union(areas).extremes(inSpace);
    }
}
