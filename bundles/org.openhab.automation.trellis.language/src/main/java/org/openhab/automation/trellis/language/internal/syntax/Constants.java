package org.openhab.automation.trellis.language.internal.syntax;

import java.time.ZoneOffset;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.space.Shapes;
import org.openhab.automation.trellis.engine.time.Span;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Mistake;
import org.openhab.automation.trellis.language.internal.source.Problems;
import org.openhab.automation.trellis.language.text.Boundaries;

/** Builds the constants that are written in brackets: positions, polygons, circles, spheres and spans. */
public final class Constants {
    private static final Pattern WKT = Pattern.compile("\\p{Alpha}.*", Pattern.DOTALL);

    private Constants() {}

    /**
     * A zone's or sensor's area, in the language's own syntax, or as WKT, GeoJSON or KML.
     *
     * @param geographic whether its coordinates are longitude and latitude
     */
    public static Area area(Fragment text, boolean geographic) {
        Function<String, Area> wkt = geographic ? Shapes::geographicWkt : Shapes::wkt;
        if (Boundaries.recognises(text.text())) {
            return shape(text, () -> wkt.apply(Boundaries.union(text.text())));
        }
        if (WKT.matcher(text.text()).matches()) {
            return shape(text, () -> wkt.apply(text.text()));
        }
        Syntax syntax = ExpressionParser.parse(text, ZoneOffset.UTC);
        if (geographic && syntax instanceof Syntax.Tuple tuple && isPolygon(tuple)) {
            List<Position> corners = corners(tuple);
            return shape(text, () -> Shapes.geographicPolygon(corners));
        }
        if (valueOf(syntax) instanceof Value.Region region) {
            return shape(text, () -> {
                if (geographic) {
                    Shapes.checkGeographic(region.area());
                }
                return region.area();
            });
        }
        throw new Mistake(
                text, "Expected an area: a polygon such as ((0;0);(4;0);(4;2)), a circle such as [(1;2);3], or WKT.");
    }

    public static Value valueOf(Syntax syntax) {
        if (syntax instanceof Syntax.Literal literal) {
            return literal.value();
        }
        if (syntax instanceof Syntax.Tuple tuple) {
            return tuple.square() ? squareBracketed(tuple) : roundBracketed(tuple);
        }
        throw new Mistake(
                syntax.place(),
                "Expected a constant, but found " + syntax.place().quoted() + ".");
    }

    private static boolean isPolygon(Syntax.Tuple tuple) {
        return !tuple.square() && tuple.operands().get(0) instanceof Syntax.Tuple;
    }

    private static List<Position> corners(Syntax.Tuple polygon) {
        return polygon.operands().stream().map(Constants::position).toList();
    }

    private static Value roundBracketed(Syntax.Tuple tuple) {
        if (!isPolygon(tuple)) {
            return new Value.Point(position(tuple));
        }
        List<Position> corners = corners(tuple);
        return new Value.Region(shape(tuple.place(), () -> Shapes.polygon(corners)));
    }

    private static Value squareBracketed(Syntax.Tuple tuple) {
        List<Syntax> parts = tuple.operands();
        if (parts.size() == 2 && parts.get(0) instanceof Syntax.Tuple centre) {
            Position middle = position(centre);
            double radius = metres(parts.get(1));
            boolean solid = centre.operands().size() == 3;
            return new Value.Region(shape(
                    parts.get(1).place(), () -> solid ? Shapes.sphere(middle, radius) : Shapes.circle(middle, radius)));
        }
        if (parts.size() == 2
                && valueOf(parts.get(0)) instanceof Value.Time begin
                && valueOf(parts.get(1)) instanceof Value.Time end) {
            if (end.millis() < begin.millis()) {
                throw new Mistake(tuple.place(), "This span ends before it begins.");
            }
            return new Value.Spans(List.of(new Span(begin.millis(), end.millis())));
        }
        throw new Mistake(tuple.place(), "Square brackets hold a span, [time;time], or a circle, [(x;y);radius].");
    }

    private static Position position(Syntax syntax) {
        List<Syntax> parts = syntax.operands();
        if (!(syntax instanceof Syntax.Tuple tuple) || tuple.square() || parts.size() > 3) {
            throw new Mistake(
                    syntax.place(),
                    "Expected a position, (x;y) or (x;y;z), but found "
                            + syntax.place().quoted() + ".");
        }
        return new Position(metres(parts.get(0)), metres(parts.get(1)), parts.size() == 3 ? metres(parts.get(2)) : 0);
    }

    private static double metres(Syntax syntax) {
        if (valueOf(syntax) instanceof Value.Quantity length) {
            return Scalars.metres(length, syntax.place());
        }
        throw new Mistake(
                syntax.place(), "Expected a number, but found " + syntax.place().quoted() + ".");
    }

    /** Places a refusal of the geometry at the text. */
    private static Area shape(Fragment place, Supplier<Area> factory) {
        try {
            return factory.get();
        } catch (IllegalArgumentException refusal) {
            throw new Mistake(place, Problems.capitalised(refusal.getMessage() + "."));
        }
    }
}
