package org.openhab.automation.trellis.engine.space;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The exact size of a union of circles, by Green's theorem over the arcs that no other circle covers. */
final class CircleUnion {
    /** Past this many circles, comparing each pair takes longer than tracing their outline. */
    static final int MOST = 5_000;

    private static final double TURN = 2 * Math.PI;

    /** Anticlockwise, in radians from the west, between 0 and a whole turn. */
    private record Arc(double from, double to) {}

    private CircleUnion() {}

    static double size(List<Round> circles) {
        List<Round> shadows = circles.stream()
                .filter(circle -> circle.radius() > 0)
                .map(circle -> new Round(circle.centre().onGround(), circle.radius(), false))
                .distinct()
                .toList();
        double size = 0;
        for (Round circle : shadows) {
            // Measuring from one of the circles keeps the terms small, however far they are from the origin.
            Position centre = circle.centre().minus(shadows.get(0).centre());
            double reached = 0;
            for (Arc covered : covered(circle, shadows)) {
                size += covered.from > reached ? swept(centre, circle.radius(), reached, covered.from) : 0;
                reached = Math.max(reached, covered.to);
            }
            size += swept(centre, circle.radius(), reached, TURN);
        }
        return size;
    }

    /** The arcs of a circle's edge that lie inside others, by where they begin. */
    private static List<Arc> covered(Round circle, List<Round> all) {
        List<Arc> arcs = new ArrayList<>();
        double radius = circle.radius();
        for (Round other : all) {
            Position towards = other.centre().minus(circle.centre());
            double distance = towards.length();
            if (other.equals(circle) || distance >= radius + other.radius() || distance <= radius - other.radius()) {
                continue;
            }
            if (distance <= other.radius() - radius) {
                return List.of(new Arc(0, TURN));
            }
            double cosine =
                    (radius * radius - other.radius() * other.radius() + distance * distance) / (2 * radius * distance);
            double half = Math.acos(Math.max(-1, Math.min(1, cosine)));
            double from = (Math.atan2(towards.y(), towards.x()) + Math.PI - half + TURN) % TURN;
            arcs.add(new Arc(from, Math.min(TURN, from + 2 * half)));
            if (from + 2 * half > TURN) {
                arcs.add(new Arc(0, from + 2 * half - TURN));
            }
        }
        arcs.sort(Comparator.comparingDouble(Arc::from));
        return arcs;
    }

    /** Half the integral of x dy - y dx along an arc. */
    private static double swept(Position centre, double radius, double from, double to) {
        double offCentre = centre.y() * (Math.cos(to) - Math.cos(from)) - centre.x() * (Math.sin(to) - Math.sin(from));
        return radius * (radius * (to - from) + offCentre) / 2;
    }
}
