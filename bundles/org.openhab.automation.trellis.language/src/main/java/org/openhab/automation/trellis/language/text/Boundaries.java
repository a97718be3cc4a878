package org.openhab.automation.trellis.language.text;

import com.ctc.wstx.stax.WstxInputFactory;
import com.ctc.wstx.stax.WstxOutputFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.xml.XmlFactory;
import com.fasterxml.jackson.dataformat.xml.XmlMapper;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import javax.xml.stream.XMLInputFactory;

/** The polygons of a GeoJSON or KML text, as mapping tools export a field's boundary. Heights are left out. */
public final class Boundaries {
    private static final int MAX_LENGTH = 16 << 20;
    private static final Pattern NUMBER = Pattern.compile("[-+]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?");

    /** Each boundary's name, and its polygons as they stand in WKT. */
    private final Map<String, List<String>> polygons = new LinkedHashMap<>();

    /**
     * @param name that of its feature or placemark, else Zone1, Zone2 and so on; empty for a bare polygon
     * @param wkt with the longitude first
     */
    public record Boundary(String name, String wkt) {}

    private Boundaries() {}

    /** Whether the text begins as GeoJSON or KML does. */
    public static boolean recognises(String text) {
        return text.startsWith("{") || text.startsWith("<");
    }

    /**
     * A boundary for each name, in the order of the text. Points and lines are passed over.
     *
     * @throws IllegalArgumentException with a message for the user, if the text is broken or has no polygon
     */
    public static List<Boundary> read(String text) {
        return parse(text).entrySet().stream()
                .map(entry -> new Boundary(entry.getKey(), wkt(entry.getValue())))
                .toList();
    }

    /** All the polygons as one area in WKT. It throws as {@link #read} does. */
    public static String union(String text) {
        return wkt(parse(text).values().stream().flatMap(List::stream).toList());
    }

    private static Map<String, List<String>> parse(String whole) {
        String text = whole.replace('\uFEFF', ' ').strip();
        if (!recognises(text) || text.length() > MAX_LENGTH) {
            throw new IllegalArgumentException(
                    "this is not GeoJSON or KML of up to 16 million characters. A KMZ must be unpacked first");
        }
        boolean json = text.startsWith("{");
        Boundaries found = new Boundaries();
        try {
            found.collect((json ? new ObjectMapper() : kmlMapper()).readTree(text), "");
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(
                    "the " + (json ? "GeoJSON" : "KML") + " is broken: "
                            + String.valueOf(e.getOriginalMessage()).split("\\R| \\(|: enable `", 2)[0],
                    e);
        }
        if (found.polygons.isEmpty()) {
            throw new IllegalArgumentException("the " + (json ? "GeoJSON" : "KML") + " has no polygon");
        }
        return found.polygons;
    }

    /** Made directly, because the JDK's look-up of a factory does not see other bundles in OSGi. */
    private static XmlMapper kmlMapper() {
        XMLInputFactory input = new WstxInputFactory();
        input.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        input.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        input.setProperty("com.ctc.wstx.lazyParsing", false);
        return new XmlMapper(new XmlFactory(input, new WstxOutputFactory()));
    }

    private void collect(JsonNode node, String outerName) {
        String type = node.path("type").asText();
        if (type.equals("Polygon")) {
            add(outerName, each(node.path("coordinates")).map(Boundaries::geoJsonRing));
        } else if (type.equals("MultiPolygon")) {
            node.path("coordinates").forEach(rings -> add(outerName, each(rings).map(Boundaries::geoJsonRing)));
        } else if (node.has("outerBoundaryIs")) {
            add(
                    outerName,
                    Stream.concat(each(node.path("outerBoundaryIs")), each(node.path("innerBoundaryIs")))
                            .flatMap(boundary -> each(boundary.path("LinearRing")))
                            .map(ring -> kmlRing(ring.path("coordinates").asText())));
        } else {
            boolean feature = type.equals("Feature") || node.has("Polygon") || node.has("MultiGeometry");
            String name = feature && outerName.isEmpty() ? nameOf(node) : outerName;
            node.forEach(child -> collect(child, name));
        }
    }

    /** Features with no name are numbered, so that each stays a boundary of its own. */
    private String nameOf(JsonNode feature) {
        return Stream.of("/properties/name", "/properties/Name", "/properties/NAME", "/name")
                .map(path -> feature.at(path).asText("").strip())
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse("Zone" + (polygons.size() + 1));
    }

    private void add(String name, Stream<String> rings) {
        polygons.computeIfAbsent(name, absent -> new ArrayList<>())
                .add(rings.collect(Collectors.joining(", ", "(", ")")));
    }

    private static String geoJsonRing(JsonNode corners) {
        return ring(
                each(corners).map(corner -> each(corner).map(JsonNode::asText).toList()));
    }

    private static String kmlRing(String corners) {
        return ring(Arrays.stream(corners.strip()
                        .replaceAll("\\s+", " ")
                        .replaceAll(" ?, ?", ",")
                        .split(" "))
                .map(corner -> List.of(corner.split(","))));
    }

    private static String ring(Stream<List<String>> corners) {
        return corners.map(corner -> {
                    if (corner.size() < 2 || !corner.stream().allMatch(NUMBER.asMatchPredicate())) {
                        throw new IllegalArgumentException("a corner of a polygon is not a longitude and a latitude");
                    }
                    return corner.get(0) + " " + corner.get(1);
                })
                .collect(Collectors.joining(", ", "(", ")"));
    }

    /** An XML element that occurs once is no array. */
    private static Stream<JsonNode> each(JsonNode node) {
        return node.isArray()
                ? StreamSupport.stream(node.spliterator(), false)
                : Stream.of(node).filter(one -> !one.isMissingNode());
    }

    private static String wkt(List<String> parts) {
        return parts.size() == 1 ? "POLYGON " + parts.get(0) : "MULTIPOLYGON (" + String.join(", ", parts) + ")";
    }
}
