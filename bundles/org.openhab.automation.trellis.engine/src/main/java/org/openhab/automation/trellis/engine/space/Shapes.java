package org.openhab.automation.trellis.engine.space;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;
import org.locationtech.jts.operation.valid.IsValidOp;
import org.locationtech.jts.operation.valid.TopologyValidationError;

/**
 * Areas as people write them. Each method throws {@link IllegalArgumentException}, with a message for the person who
 * wrote it, if the area is impossible. None uses the tolerance, so coordinates may be degrees.
 */
public final class Shapes {
    public static final int MOST_VERTICES = 10_000;

    /** Metres. No place on Earth is this far from the origin, and a double still resolves the tolerance here. */
    public static final double FARTHEST = 1e8;

    private static final int DEEPEST_BRACKETS = 8;

    private Shapes() {}

    /** A polygon through the vertices in order. The first may be repeated at the end. */
    public static Area polygon(List<Position> vertices) {
        checkCount(vertices.size());
        vertices.forEach(Shapes::checkPosition);
        long distinct = vertices.stream().map(Position::onGround).distinct().count();
        if (distinct < 3) {
            throw new IllegalArgumentException("a polygon needs at least 3 different points, but this has " + distinct);
        }
        Geometry polygon = Planar.polygon(vertices);
        checkValid(polygon);
        return Figure.of(polygon);
    }

    /** A polygon of longitudes and latitudes, which may cross the antimeridian. Its longitudes then go on past ±180. */
    public static Area geographicPolygon(List<Position> vertices) {
        vertices.forEach(Shapes::checkDegrees);
        return polygon(vertices.stream()
                .map(vertex -> Longitudes.near(vertices.get(0), vertex))
                .toList());
    }

    public static Area circle(Position centre, double radius) {
        return round(centre, radius, 2);
    }

    public static Area sphere(Position centre, double radius) {
        return round(centre, radius, 3);
    }

    /** Reads well-known text. A ring need not repeat its first point, and the parts of a multipolygon may overlap. */
    public static Area wkt(String text) {
        return area(read(text));
    }

    /** The same for longitudes and latitudes, as {@link #geographicPolygon} takes them. */
    public static Area geographicWkt(String text) {
        Geometry geometry = read(text);
        Planar.positions(geometry).forEach(Shapes::checkDegrees);
        return area(Longitudes.unwrap(geometry));
    }

    private static Geometry read(String text) {
        checkBrackets(text.strip());
        Geometry geometry;
        try {
            WKTReader reader = new WKTReader(Planar.FACTORY);
            reader.setFixStructure(true);
            geometry = reader.read(text);
        } catch (ParseException | IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "this is not WKT such as POLYGON ((0 0, 40 0, 40 20, 0 0)): " + e.getMessage(), e);
        }
        checkCount(geometry.getNumPoints());
        Planar.positions(geometry).forEach(Shapes::checkPosition);
        return geometry;
    }

    private static Area area(Geometry geometry) {
        List<Area> parts = new ArrayList<>();
        for (Geometry element : Planar.elements(geometry)) {
            checkValid(element);
            parts.add(Figure.of(Planar.map(element, Position::onGround)));
        }
        return Area.union(parts);
    }

    /** Checks that an area's x and y can be longitude and latitude. */
    public static void checkGeographic(Area degrees) {
        degrees.extremes(false).forEach(extreme -> checkDegrees(extreme.centre()));
    }

    private static void checkDegrees(Position at) {
        if (Math.abs(at.y()) > 90) {
            throw new IllegalArgumentException("the latitude " + number(at.y()) + " in " + describe(at)
                    + " is not between -90 and 90; longitude comes first, then latitude");
        }
        if (Math.abs(at.x()) > 180) {
            throw new IllegalArgumentException(
                    "the longitude " + number(at.x()) + " in " + describe(at) + " is not between -180 and 180");
        }
    }

    /** Whether the position is finite and no farther than {@link #FARTHEST} along any axis. */
    public static boolean possible(Position at) {
        return Math.abs(at.x()) <= FARTHEST && Math.abs(at.y()) <= FARTHEST && Math.abs(at.z()) <= FARTHEST;
    }

    private static Area round(Position centre, double radius, int dimensions) {
        checkPosition(centre);
        if (radius < 0) {
            throw new IllegalArgumentException("a radius cannot be negative, but this is " + number(radius));
        }
        if (!(radius <= FARTHEST)) {
            throw new IllegalArgumentException("a radius must be a finite number, up to 100,000 km");
        }
        return Area.around(centre, radius, dimensions);
    }

    private static void checkPosition(Position position) {
        if (!possible(position)) {
            throw new IllegalArgumentException("a coordinate must be a finite number, within 100,000 km of the origin");
        }
    }

    private static void checkCount(int vertices) {
        if (vertices > MOST_VERTICES) {
            throw new IllegalArgumentException(
                    "the area has " + vertices + " vertices, and the limit is " + MOST_VERTICES + "; simplify it");
        }
    }

    /** The reader recurses on brackets, and ignores whatever follows the last one. */
    private static void checkBrackets(String text) {
        int depth = 0;
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) == '(' && ++depth > DEEPEST_BRACKETS) {
                throw new IllegalArgumentException("the WKT has brackets more than " + DEEPEST_BRACKETS + " deep");
            }
            if (text.charAt(i) == ')' && --depth == 0 && i + 1 < text.length()) {
                throw new IllegalArgumentException("the WKT goes on after its closing bracket");
            }
        }
    }

    private static void checkValid(Geometry element) {
        if (element.getDimension() == 2 && element.convexHull().getDimension() < 2) {
            throw new IllegalArgumentException("the polygon has no area: all its points lie on one line");
        }
        TopologyValidationError error = new IsValidOp(element).getValidationError();
        if (error == null) {
            return;
        }
        String problem =
                switch (error.getErrorType()) {
                    case TopologyValidationError.HOLE_OUTSIDE_SHELL -> "a hole lies outside the polygon";
                    case TopologyValidationError.NESTED_HOLES -> "a hole lies inside another hole";
                    case TopologyValidationError.DISCONNECTED_INTERIOR -> "holes cut the polygon in two";
                    case TopologyValidationError.TOO_FEW_POINTS -> "the outline has too few different points";
                    default -> "the polygon crosses itself";
                };
        throw new IllegalArgumentException(problem + " at " + describe(Planar.position(error.getCoordinate())));
    }

    private static String describe(Position at) {
        return "(" + number(at.x()) + ";" + number(at.y()) + ")";
    }

    private static String number(double value) {
        return Double.isFinite(value)
                ? new BigDecimal(value, new MathContext(9)).stripTrailingZeros().toPlainString()
                : Double.toString(value);
    }
}
