package org.openhab.automation.trellis.cli.report;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.openhab.automation.trellis.cli.text.Words;
import org.openhab.automation.trellis.engine.Engine;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.SourceStatus;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;

/** Zones, sensors, the fixes of moving sources, and where the listed events happened. */
final class MapChart {
    private static final int MAX_FIXES = 4000;
    private static final int MAX_SENSORS = 2000;
    private static final int MAX_LABELS = 16;
    private static final int MAX_AREAS = 200;

    private final List<Value> fixes = new ArrayList<>();
    private final List<Sighting> sightings = new ArrayList<>();
    /** Where each source first was, of those that give their own position. */
    private final Map<String, Value> firstPlaces = new HashMap<>();

    private final Set<String> moving = new HashSet<>();
    private long fixesSeen;
    /** Every so many fixes are kept. It doubles when the list is full. */
    private long stride = 1;

    private record Sighting(Position position, Area area, double confidence, String label, int anchor) {}

    void add(Reading reading) {
        Value place = reading.value() instanceof Value.Location ? reading.value() : reading.place();
        if (place instanceof Value.Missing) {
            return;
        }
        if (!firstPlaces.computeIfAbsent(reading.source(), source -> place).equals(place)) {
            moving.add(reading.source());
        }
        if (fixesSeen++ % stride != 0) {
            return;
        }
        fixes.add(place);
        if (fixes.size() == MAX_FIXES) {
            for (int i = 0; i < MAX_FIXES / 2; i++) {
                fixes.set(i, fixes.get(2 * i));
            }
            fixes.subList(MAX_FIXES / 2, MAX_FIXES).clear();
            stride *= 2;
        }
    }

    void add(Event event, int anchor, ZoneId zone) {
        Position position = event.position().orElse(event.area().centre());
        if (position != null && !event.phase().equals(Optional.of(Event.Phase.CLEARED))) {
            String label = Words.title(event) + ", " + Words.time(event.time(), zone) + ", " + Words.confidence(event);
            Area area = sightings.size() < MAX_AREAS ? event.area() : Area.empty();
            sightings.add(new Sighting(position, area, event.confidence(), label, anchor));
        }
    }

    /** Writes nothing if nothing has a position. */
    void write(Html page, Engine engine) {
        List<SourceStatus> sensors = engine.sources().stream()
                .filter(source -> source.position() != null)
                .limit(MAX_SENSORS)
                .toList();
        List<Position> trail =
                fixes.stream().flatMap(fix -> position(fix, engine).stream()).toList();
        List<Position> positions = Stream.of(
                        trail.stream(),
                        sensors.stream().map(source -> Objects.requireNonNull(source.position())),
                        sightings.stream().map(Sighting::position))
                .flatMap(Function.identity())
                .toList();
        List<Area> areas = Stream.concat(
                        engine.zones().values().stream(),
                        sensors.stream()
                                .filter(source -> !moving.contains(source.source()))
                                .map(SourceStatus::area))
                .filter(area -> area.size() > 0)
                .toList();
        if (positions.isEmpty() && areas.isEmpty()) {
            return;
        }
        List<Position> fixed = sensors.stream()
                .filter(source -> !moving.contains(source.source()))
                .map(source -> Objects.requireNonNull(source.position()))
                .toList();
        boolean zoned = engine.zones().values().stream().anyMatch(zone -> zone.size() > 0);
        Frame frame = new Frame(areas, zoned, fixed, positions);
        long outside = positions.stream().filter(at -> !frame.shows(at)).count();
        page.add(
                "<section><h2>Map</h2><p class=\"soft\">Zones are green, sensors and their fixes blue, and the listed"
                        + " events orange, darker where surer. North is up.%s</p>"
                        + "<svg class=\"map\" viewBox=\"0 0 %d %.0f\" role=\"img\" aria-label=\"Map\">",
                outside == 0 ? "" : " Too far out to show: " + Words.count(outside, "position") + ".",
                Frame.WIDTH,
                frame.height());
        engine.zones().forEach((name, area) -> shape(page, "zone", frame.outline(area), name));
        page.add("<path class=\"fixes\" d=\"");
        trail.stream().filter(frame::shows).forEach(at -> page.add("%s", frame.dot(at)));
        page.add("\"/>");
        sightings.forEach(sighting -> draw(page, frame, sighting));
        sensors.forEach(sensor -> draw(page, frame, sensor, sensors.size() <= MAX_LABELS));
        if (engine.zones().size() <= MAX_LABELS) {
            engine.zones().forEach((name, area) -> label(page, frame.corner(area), name));
        }
        frame.drawScale(page);
        page.add("</svg></section>\n");
    }

    private static void draw(Html svg, Frame frame, Sighting sighting) {
        svg.add(
                "<a href=\"#e%d\" tabindex=\"-1\" opacity=\"%.2f\">",
                sighting.anchor(), 0.2 + 0.8 * sighting.confidence());
        if (sighting.area().size() > 0) {
            shape(svg, "area", frame.outline(sighting.area()), sighting.label());
        } else {
            shape(svg, "spot", frame.dot(sighting.position()), sighting.label());
        }
        svg.add("</a>");
    }

    private static void draw(Html svg, Frame frame, SourceStatus sensor, boolean labelled) {
        Position at = Objects.requireNonNull(sensor.position());
        if (sensor.area().size() > 0) {
            svg.add("<path class=\"reach\" pointer-events=\"none\" d=\"%s\"/>", frame.outline(sensor.area()));
        }
        shape(svg, "sensor", frame.dot(at), sensor.source());
        if (labelled) {
            label(svg, frame.beside(at), sensor.source());
        }
    }

    private static void shape(Html svg, String style, Html path, String title) {
        svg.add("<path class=\"%s\" d=\"%s\"><title>%s</title></path>", style, path, title);
    }

    private static void label(Html svg, Html place, String text) {
        svg.add("<text %s>%s</text>", place, text);
    }

    private static Optional<Position> position(Value fix, Engine engine) {
        if (fix instanceof Value.Location location) {
            return engine.projection().map(projection -> projection.project(location.coordinates()));
        }
        return fix instanceof Value.Point point ? Optional.of(point.position()) : Optional.empty();
    }
}
