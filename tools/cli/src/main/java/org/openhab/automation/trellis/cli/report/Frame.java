package org.openhab.automation.trellis.cli.report;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryComponentFilter;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.space.Position;

/** The part of the ground that the map shows, north up, in a picture {@link #WIDTH} units wide. */
final class Frame {
    static final int WIDTH = 1000;

    private static final int MAX_HEIGHT = 520;
    private static final int MIN_HEIGHT = 240;
    private static final int MARGIN = 60;
    private static final double MIN_METRES = 10;
    /** A position this many times further out than the median one is a stray fix, which must not set the scale. */
    private static final double STRAY = 15;

    private final Envelope ground = new Envelope();
    private final double scale;
    private final double height;

    /**
     * Shows all of the areas and fixed positions, and the fixes near them. There must be one of the three.
     *
     * @param zoned whether there are zones, which then set how far out a fix may lie
     */
    Frame(List<Area> areas, boolean zoned, List<Position> fixed, List<Position> fixes) {
        areas.forEach(area -> ground.expandToInclude(geometry(area).getEnvelopeInternal()));
        fixed.forEach(at -> ground.expandToInclude(at.x(), at.y()));
        fixes.stream()
                .filter(zoned ? nearZones() : notStray(fixes))
                .forEach(at -> ground.expandToInclude(at.x(), at.y()));
        scale = Math.min(
                (WIDTH - 4.0 * MARGIN) / Math.max(ground.getWidth(), MIN_METRES),
                (MAX_HEIGHT - 2.0 * MARGIN) / Math.max(ground.getHeight(), MIN_METRES));
        height = Math.max(MIN_HEIGHT, ground.getHeight() * scale + 2 * MARGIN);
    }

    private Predicate<Position> nearZones() {
        Envelope near = ground.copy();
        near.expandBy(ground.getDiameter() / 2);
        return at -> near.contains(at.x(), at.y());
    }

    private Predicate<Position> notStray(List<Position> fixes) {
        if (fixes.isEmpty()) {
            return at -> true;
        }
        double x = median(fixes, Position::x);
        double y = median(fixes, Position::y);
        ToDoubleFunction<Position> distance = at -> Math.hypot(at.x() - x, at.y() - y);
        double usual = median(fixes, distance);
        double reach = usual == 0 ? Double.POSITIVE_INFINITY : STRAY * Math.max(usual, ground.getDiameter() / 10);
        return at -> distance.applyAsDouble(at) <= reach;
    }

    double height() {
        return height;
    }

    double x(double east) {
        return WIDTH / 2.0 + (east - ground.centre().getX()) * scale;
    }

    double y(double north) {
        return height / 2 - (north - ground.centre().getY()) * scale;
    }

    boolean shows(Position at) {
        return x(at.x()) >= 0 && x(at.x()) <= WIDTH && y(at.y()) >= 0 && y(at.y()) <= height;
    }

    /** Path data for a dot, which a round line cap makes visible. */
    Html dot(Position at) {
        return new Html().add("M%.1f %.1fh0", x(at.x()), y(at.y()));
    }

    /** Path data for an area, without detail that is too small to see. */
    Html outline(Area area) {
        Html path = new Html();
        DouglasPeuckerSimplifier.simplify(geometry(area), 0.2 / scale).apply((GeometryComponentFilter) part -> {
            if (part instanceof LineString || part instanceof Point) {
                String move = "M";
                for (Coordinate corner : part.getCoordinates()) {
                    path.add("%s%.1f %.1f", move, x(corner.getX()), y(corner.getY()));
                    move = "L";
                }
            }
        });
        return path;
    }

    /** The attributes that put a label beside a dot. */
    Html beside(Position at) {
        return new Html().add("x=\"%.1f\" y=\"%.1f\"", x(at.x()) + 8, y(at.y()) - 6);
    }

    /** The attributes that put a label above an area's north-west corner. */
    Html corner(Area area) {
        Envelope box = geometry(area).getEnvelopeInternal();
        return new Html().add("x=\"%.1f\" y=\"%.1f\" font-weight=\"600\"", x(box.getMinX()), y(box.getMaxY()) - 6);
    }

    void drawScale(Html svg) {
        long metres = Math.round(Math.pow(10, Math.floor(Math.log10(WIDTH / 4.0 / scale))));
        svg.add("<path class=\"scale\" d=\"M20 %.1fh%.1f\"/>", height - 16, metres * scale);
        svg.add(
                "<text x=\"20\" y=\"%.1f\">%s</text>",
                height - 24, metres < 1000 ? metres + " m" : metres / 1000 + " km");
    }

    private static double median(List<Position> positions, ToDoubleFunction<Position> measure) {
        return positions.stream().mapToDouble(measure).sorted().toArray()[positions.size() / 2];
    }

    private static Geometry geometry(Area area) {
        try {
            return new WKTReader().read(area.wkt());
        } catch (ParseException e) {
            throw new IllegalStateException("An area's WKT is not WKT", e);
        }
    }
}
