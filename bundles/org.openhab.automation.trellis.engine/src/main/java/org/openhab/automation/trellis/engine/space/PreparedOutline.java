package org.openhab.automation.trellis.engine.space;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.Distance;
import org.locationtech.jts.algorithm.PointLocation;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.io.WKTWriter;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;

/** An area as JTS sees it, with straight edges only, and prepared for repeated questions. Thread-safe. */
final class PreparedOutline {
    /** Up to this many vertices, walking round a ring is quicker than asking an index. */
    private static final int FEW_VERTICES = 64;

    private final Geometry geometry;
    private final List<Geometry> elements;
    private final Envelope bounds;
    private final Lazy<IndexedPointInAreaLocator> locator;
    private final Lazy<IndexedFacetDistance> edges;
    private final Lazy<PreparedGeometry> grown;
    private final Lazy<PreparedGeometry> shrunk;
    private final Coordinate @Nullable [] shortRing;

    /** The geometry must be valid, and its polygons must not overlap or share a side. */
    PreparedOutline(Geometry geometry) {
        this.geometry = geometry;
        elements = Planar.elements(geometry);
        bounds = geometry.getEnvelopeInternal();
        locator = new Lazy<>(() -> new IndexedPointInAreaLocator(ofDimension(2)));
        edges = new Lazy<>(() -> new IndexedFacetDistance(geometry));
        grown = new Lazy<>(() -> PreparedGeometryFactory.prepare(geometry.buffer(Area.TOLERANCE)));
        shrunk = new Lazy<>(() -> PreparedGeometryFactory.prepare(ofDimension(2).buffer(-Area.TOLERANCE)));
        boolean plain = geometry instanceof Polygon polygon && polygon.getNumInteriorRing() == 0;
        shortRing = plain && geometry.getNumPoints() <= FEW_VERTICES ? geometry.getCoordinates() : null;
    }

    Geometry geometry() {
        return geometry;
    }

    /** The closed ring of a polygon with no hole and few vertices; empty for anything else. */
    List<Coordinate> shortRing() {
        return shortRing == null ? List.of() : List.of(shortRing);
    }

    /** Its points (0), lines (1) or polygons (2). */
    Geometry ofDimension(int dimension) {
        List<Geometry> chosen = elements.stream()
                .filter(element -> element.getDimension() == dimension)
                .toList();
        return chosen.isEmpty() ? Planar.FACTORY.createEmpty(dimension) : Planar.FACTORY.buildGeometry(chosen);
    }

    /** A box round all that touches it. */
    Envelope reach() {
        Envelope reach = bounds.copy();
        reach.expandBy(Area.TOLERANCE);
        return reach;
    }

    List<Position> vertices() {
        return Planar.positions(geometry);
    }

    @Nullable
    Position centroid() {
        return geometry.isEmpty()
                ? null
                : Planar.position(geometry.getCentroid().getCoordinate());
    }

    double size() {
        return geometry.getArea();
    }

    String wkt() {
        return new WKTWriter().write(Planar.map(geometry, at -> new Position(rounded(at.x()), rounded(at.y()), 0)));
    }

    private static double rounded(double metres) {
        return Math.round(metres * 1e6) / 1e6;
    }

    /** Whether the point is in one of its polygons, with no tolerance. */
    boolean encloses(Coordinate point) {
        if (!bounds.covers(point)) {
            return false;
        }
        return shortRing != null
                ? PointLocation.isInRing(point, shortRing)
                : locator.get().locate(point) != Location.EXTERIOR;
    }

    double signedDistance(Position position) {
        Coordinate point = Planar.coordinate(position);
        double distance = shortRing != null
                ? Distance.pointToSegmentString(point, shortRing)
                : edges.get().distance(Planar.FACTORY.createPoint(point));
        return encloses(point) ? -distance : distance;
    }

    /** Whether no point of the other lies 1 mm or more outside. */
    boolean holds(Geometry other) {
        return reach().covers(other.getEnvelopeInternal())
                && Planar.elements(other).stream().allMatch(grown.get()::covers);
    }

    /** Whether some point of the other lies 1 mm or more inside. */
    boolean isEnteredBy(PreparedOutline other) {
        return other.elements.stream().anyMatch(shrunk.get()::intersects);
    }

    double distanceBetweenEdges(PreparedOutline other) {
        return edges.get().distance(other.geometry);
    }

    /** The distance between nearest points, which is zero if one lies in the other. */
    double distance(PreparedOutline other) {
        return enclosesPartOf(other) || other.enclosesPartOf(this) ? 0 : distanceBetweenEdges(other);
    }

    /** The place halfway between the nearest points of the two edges. */
    Position contact(PreparedOutline other) {
        Coordinate[] nearest = edges.get().nearestPoints(other.geometry);
        return Position.mean(List.of(Planar.position(nearest[0]), Planar.position(nearest[1])));
    }

    private boolean enclosesPartOf(PreparedOutline other) {
        return other.elements.stream().anyMatch(element -> encloses(element.getCoordinate()));
    }
}
