package org.openhab.automation.trellis.engine.space;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKBReader;
import org.locationtech.jts.io.WKBWriter;
import org.openhab.automation.trellis.engine.space.CompoundArea.Operation;

/**
 * The stored form of an area: words separated by single spaces, the first of which is the format's version.
 *
 * <pre>
 * area = "empty" | "circle" x y z radius | "sphere" x y z radius | "figure" hexadecimal-WKB
 *      | "polyhedron" count (x y z)… | ("union" | "intersection" | "difference") count area…
 * </pre>
 */
final class AreaCodec {
    private static final String VERSION = "1";

    private final Iterator<String> words;

    private AreaCodec(String text) {
        words = Arrays.asList(text.split(" ")).iterator();
    }

    static String encode(Area area) {
        StringJoiner words = new StringJoiner(" ").add(VERSION);
        write(area, words);
        return words.toString();
    }

    static Area decode(String text) {
        AreaCodec codec = new AreaCodec(text);
        if (!codec.word().equals(VERSION)) {
            throw damaged("its version is unknown");
        }
        Area area = codec.area(0);
        if (codec.words.hasNext()) {
            throw damaged("it goes on after its end");
        }
        return area;
    }

    private static void write(Area area, StringJoiner words) {
        if (area instanceof Round round) {
            write(round.centre(), words.add(round.isSolid() ? "sphere" : "circle"));
            words.add(Double.toString(round.radius()));
        } else if (area instanceof Figure) {
            words.add("figure")
                    .add(WKBWriter.toHex(new WKBWriter().write(area.outline().geometry())));
        } else if (area instanceof Polyhedron polyhedron) {
            words.add("polyhedron").add(Integer.toString(polyhedron.corners().size()));
            polyhedron.corners().forEach(corner -> write(corner, words));
        } else if (area instanceof CompoundArea combination) {
            words.add(combination.operation().name().toLowerCase(Locale.ROOT));
            words.add(Integer.toString(combination.parts().size()));
            combination.parts().forEach(part -> write(part, words));
        } else {
            words.add("empty");
        }
    }

    private static void write(Position at, StringJoiner words) {
        words.add(Double.toString(at.x())).add(Double.toString(at.y())).add(Double.toString(at.z()));
    }

    private Area area(int depth) {
        if (depth > CompoundArea.DEEPEST) {
            throw damaged("it is nested too deeply");
        }
        return switch (word()) {
            case "empty" -> Area.empty();
            case "circle" -> Area.around(position(), number(), 2);
            case "sphere" -> Area.around(position(), number(), 3);
            case "figure" -> figure();
            case "polyhedron" -> new Polyhedron(several(this::position));
            case "union" -> new CompoundArea(Operation.UNION, several(() -> area(depth + 1)));
            case "intersection" -> new CompoundArea(Operation.INTERSECTION, several(() -> area(depth + 1)));
            case "difference" -> new CompoundArea(Operation.DIFFERENCE, several(() -> area(depth + 1)));
            default -> throw damaged("its shape is unknown");
        };
    }

    private Area figure() {
        try {
            return Figure.of(new WKBReader(Planar.FACTORY).read(WKBReader.hexToBytes(word())));
        } catch (ParseException e) {
            throw damaged("its figure cannot be read: " + e.getMessage());
        }
    }

    private <T> List<T> several(Supplier<T> next) {
        int count = Integer.parseInt(word());
        if (count < 1) {
            throw damaged("it has no parts");
        }
        List<T> all = new ArrayList<>();
        while (all.size() < count) {
            all.add(next.get());
        }
        return all;
    }

    private Position position() {
        return new Position(number(), number(), number());
    }

    private double number() {
        return Double.parseDouble(word());
    }

    private String word() {
        if (!words.hasNext()) {
            throw damaged("it ends too soon");
        }
        return words.next();
    }

    private static IllegalArgumentException damaged(String why) {
        return new IllegalArgumentException("a saved area is damaged: " + why);
    }
}
