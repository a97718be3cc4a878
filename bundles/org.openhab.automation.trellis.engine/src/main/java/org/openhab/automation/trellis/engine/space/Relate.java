package org.openhab.automation.trellis.engine.space;

import static org.openhab.automation.trellis.engine.space.Area.TOLERANCE;

import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.space.Area.Kind;

/** Finds how two areas that are not empty lie to each other, by the cheapest method that is sure. */
enum Relate {
    ON_GROUND(false),
    IN_SPACE(true);

    private final boolean inSpace;

    Relate(boolean inSpace) {
        this.inSpace = inSpace;
    }

    static Relate of(Area a, Area b, int dimensions) {
        boolean flat = a.kind() == Kind.FLAT || b.kind() == Kind.FLAT;
        return !flat && (dimensions == 3 || a.isSolid() || b.isSolid()) ? IN_SPACE : ON_GROUND;
    }

    @Nullable
    Relation relation(Area a, Area b) {
        if (a.equals(b)) {
            return Relation.EQUAL;
        }
        if (simplicity(a) > simplicity(b)) {
            Relation converse = relation(b, a);
            return converse == null ? null : converse.converse();
        }
        if (b instanceof Round round && !(a instanceof CompoundArea)) {
            return toRound(a, round);
        }
        if (b.kind() == Kind.POINTS) {
            return toPoints(a, b);
        }
        if (b instanceof Round round) {
            double distance = a.signedDistance(round.centre(), inSpace);
            if (Math.abs(distance) >= round.radius() + TOLERANCE) {
                return distance > 0 ? Relation.DISJOINT : Relation.CONTAIN;
            }
        }
        if (!inSpace) {
            return ofFlat(a, b);
        }
        return a instanceof Polyhedron first && b instanceof Polyhedron second ? ofPolyhedra(first, second) : null;
    }

    double distance(Area a, Area b) {
        if (CompoundArea.pieces(a).size() > 1 || CompoundArea.pieces(b).size() > 1) {
            double least = Double.POSITIVE_INFINITY;
            for (Area first : CompoundArea.pieces(a)) {
                for (Area second : CompoundArea.pieces(b)) {
                    least = Math.min(least, distance(first, second));
                }
            }
            return least;
        }
        if (simplicity(a) > simplicity(b)) {
            return distance(b, a);
        }
        if (b instanceof Round round && !(a instanceof CompoundArea)) {
            return a.signedDistance(round.centre(), inSpace) - round.radius();
        }
        if (!inSpace) {
            return b instanceof Round round
                    ? a.outline().signedDistance(round.centre()) - round.radius()
                    : a.outline().distance(b.outline());
        }
        if (a instanceof Polyhedron first && b instanceof Polyhedron second) {
            return first.separation(second);
        }
        Relation relation = relation(a, b);
        return relation == null || relation == Relation.DISJOINT ? Double.NaN : 0;
    }

    /** Each method below wants the simpler area second. */
    private static int simplicity(Area area) {
        return (area.kind() == Kind.POINTS ? 2 : 0) + (area instanceof Round ? 1 : 0);
    }

    /**
     * The decision that all methods share, so that exactly one relation comes out.
     *
     * @param bBeyondA how far b sticks out of a; if negative, how far it stays clear of the edge
     * @param gap the distance between them; if negative, how deep one enters the other
     */
    private static Relation classify(double bBeyondA, double aBeyondB, double gap) {
        if (gap >= TOLERANCE) {
            return Relation.DISJOINT;
        }
        if (bBeyondA < TOLERANCE && aBeyondB < TOLERANCE) {
            return Relation.EQUAL;
        }
        if (bBeyondA < TOLERANCE) {
            return bBeyondA <= -TOLERANCE ? Relation.CONTAIN : Relation.COVER;
        }
        if (aBeyondB < TOLERANCE) {
            return aBeyondB <= -TOLERANCE ? Relation.INSIDE : Relation.COVERED_BY;
        }
        return gap <= -TOLERANCE ? Relation.OVERLAP : Relation.MEET;
    }

    private Relation toRound(Area simple, Round round) {
        double distance = simple.signedDistance(round.centre(), inSpace);
        double radius = round.radius();
        // If it is clear of the edge, on either side, there is no need to walk round the vertices.
        boolean settled = distance - radius >= TOLERANCE || distance + radius <= -TOLERANCE;
        return classify(
                distance + radius, settled ? Double.POSITIVE_INFINITY : beyond(simple, round), distance - radius);
    }

    /** How far the area sticks out of a convex one. */
    private double beyond(Area area, Area convex) {
        double farthest = Double.NEGATIVE_INFINITY;
        for (Round extreme : area.extremes(inSpace)) {
            farthest = Math.max(farthest, convex.signedDistance(extreme.centre(), inSpace) + extreme.radius());
        }
        return farthest;
    }

    private Relation toPoints(Area area, Area points) {
        double nearest = Double.POSITIVE_INFINITY;
        double farthest = Double.NEGATIVE_INFINITY;
        for (Round point : points.extremes(inSpace)) {
            double distance = sureDistance(area, point.centre());
            nearest = Math.min(nearest, distance);
            farthest = Math.max(farthest, distance);
        }
        return classify(
                farthest, area.kind() == Kind.POINTS ? beyond(area, points) : Double.POSITIVE_INFINITY, nearest);
    }

    /** A signed distance that is under the tolerance only on the area's own edge, not on a seam between its parts. */
    private double sureDistance(Area area, Position point) {
        double distance = area.signedDistance(point, inSpace);
        if (Math.abs(distance) >= TOLERANCE || area.kind() == Kind.POINTS || !(area instanceof CompoundArea whole)) {
            return distance;
        }
        List<Area> edges = whole.edgesThrough(point, inSpace);
        if (edges.size() == 1 && edges.get(0) instanceof Round round && !round.isPoint()) {
            return distance;
        }
        return inSpace ? probe(area, point, distance) : area.outline().signedDistance(point);
    }

    /** Solids have no outline, so a seam is told from a surface by looking 1 mm away in 26 directions. */
    private static double probe(Area solid, Position point, double distance) {
        for (int i = 0; i < 27; i++) {
            Position direction = new Position(i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1);
            Position near = point.plus(direction.times(TOLERANCE / Math.max(1, direction.length())));
            if (solid.signedDistance(near, true) > Planar.SNAP) {
                return distance;
            }
        }
        return -TOLERANCE;
    }

    private @Nullable Relation ofPolyhedra(Polyhedron a, Polyhedron b) {
        double separation = a.separation(b);
        return Double.isNaN(separation) ? null : classify(beyond(b, a), beyond(a, b), separation);
    }

    private Relation ofFlat(Area a, Area b) {
        Relation quick = piecewise(a, b);
        if (quick != null) {
            return quick;
        }
        Relation converse = piecewise(b, a);
        return converse != null ? converse.converse() : ofOutlines(a.outline(), b.outline());
    }

    /**
     * Relates a circle or polygon to a union, such as an event's area, without merging its pieces. Null if the pieces
     * might together hold the other, or if only their merged outline can tell.
     */
    private @Nullable Relation piecewise(Area simple, Area union) {
        List<Area> pieces = CompoundArea.pieces(union);
        if (simple instanceof CompoundArea || pieces.size() == 1) {
            return null;
        }
        if (simple.outline().vertices().stream().allMatch(vertex -> union.signedDistance(vertex, false) < TOLERANCE)) {
            return null;
        }
        Set<Relation> found = EnumSet.noneOf(Relation.class);
        // On the ground a relation always holds.
        pieces.forEach(piece -> found.add(Objects.requireNonNull(relation(simple, piece))));
        if (EnumSet.of(Relation.CONTAIN, Relation.COVER).containsAll(found)) {
            return found.contains(Relation.COVER) ? Relation.COVER : Relation.CONTAIN;
        }
        if (EnumSet.of(Relation.DISJOINT, Relation.MEET).containsAll(found)) {
            return found.contains(Relation.MEET) ? Relation.MEET : Relation.DISJOINT;
        }
        return found.contains(Relation.CONTAIN) || found.contains(Relation.OVERLAP) ? Relation.OVERLAP : null;
    }

    /** The same decision as {@link #classify}, asking JTS only what it must. */
    private static Relation ofOutlines(PreparedOutline a, PreparedOutline b) {
        if (!a.reach().intersects(b.reach()) || a.distance(b) >= TOLERANCE) {
            return Relation.DISJOINT;
        }
        boolean holds = a.holds(b.geometry());
        boolean held = b.holds(a.geometry());
        if (holds && held) {
            return Relation.EQUAL;
        }
        if (holds || held) {
            Relation ofHolder = a.distanceBetweenEdges(b) >= TOLERANCE ? Relation.CONTAIN : Relation.COVER;
            return holds ? ofHolder : ofHolder.converse();
        }
        return a.isEnteredBy(b) || b.isEnteredBy(a) ? Relation.OVERLAP : Relation.MEET;
    }
}
