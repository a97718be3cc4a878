package org.openhab.automation.trellis.engine.space;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.TopologyException;
import org.locationtech.jts.noding.ValidatingNoder;
import org.locationtech.jts.noding.snap.SnappingNoder;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.operation.union.UnaryUnionOp;
import org.locationtech.jts.operation.union.UnionStrategy;

/**
 * Unions, intersections and differences of outlines. JTS overlays one dimension at a time, so polygons, lines and points
 * are taken apart here, and points get the tolerance.
 */
final class Overlay {
    private static final UnionStrategy SNAPPED_UNION = new UnionStrategy() {
        @Override
        public Geometry union(Geometry a, Geometry b) {
            return overlay(a, b, OverlayNG.UNION);
        }

        @Override
        public boolean isFloatingPrecision() {
            return true;
        }
    };

    private Overlay() {}

    /** The geometries must not all be empty. */
    static PreparedOutline union(List<Geometry> geometries) {
        UnaryUnionOp union = new UnaryUnionOp(geometries, Planar.FACTORY);
        union.setUnionFunction(SNAPPED_UNION);
        return new PreparedOutline(union.union());
    }

    /** The outlines must not be disjoint. If they touch only by the tolerance, the result is the point of contact. */
    static PreparedOutline intersection(PreparedOutline a, PreparedOutline b) {
        List<Geometry> common = new ArrayList<>();
        for (int first = 1; first <= 2; first++) {
            for (int second = 1; second <= 2; second++) {
                common.addAll(
                        Planar.elements(overlay(a.ofDimension(first), b.ofDimension(second), OverlayNG.INTERSECTION)));
            }
        }
        Planar.elements(a.ofDimension(0)).stream().filter(b::holds).forEach(common::add);
        Planar.elements(b.ofDimension(0)).stream().filter(a::holds).forEach(common::add);
        return common.isEmpty() ? new PreparedOutline(Planar.point(a.contact(b))) : union(common);
    }

    /** The second must not hold the first. Slivers that lie within the tolerance of the second go with it. */
    static PreparedOutline difference(PreparedOutline a, PreparedOutline b) {
        Geometry polygons = b.ofDimension(2);
        Geometry lines = overlay(a.ofDimension(1), polygons, OverlayNG.DIFFERENCE);
        List<Geometry> rest = Planar.elements(overlay(a.ofDimension(2), polygons, OverlayNG.DIFFERENCE));
        rest.addAll(Planar.elements(overlay(lines, b.ofDimension(1), OverlayNG.DIFFERENCE)));
        rest.addAll(Planar.elements(a.ofDimension(0)));
        List<Geometry> clear =
                rest.stream().filter(element -> !b.holds(element)).toList();
        // Tracing can lose the last 0.1 mm by which a true circle stands clear.
        List<Geometry> kept = clear.isEmpty() ? rest : clear;
        return kept.isEmpty()
                ? new PreparedOutline(Planar.point(a.contact(b)))
                : new PreparedOutline(Planar.FACTORY.buildGeometry(kept));
    }

    /** Snaps, so that edges which differ by rounding alone leave neither a sliver nor a crack. */
    private static Geometry overlay(Geometry a, Geometry b, int operation) {
        try {
            return OverlayNG.overlay(a, b, operation, new ValidatingNoder(new SnappingNoder(Planar.SNAP)));
        } catch (TopologyException snappingFailed) {
            return OverlayNGRobust.overlay(a, b, operation);
        }
    }
}
