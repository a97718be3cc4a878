package org.openhab.automation.trellis.web.internal.map;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.space.Coordinates;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.space.Projection;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.text.Boundaries;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.runtime.status.Layout;
import org.openhab.automation.trellis.web.host.Host;
import org.openhab.automation.trellis.web.http.Request;
import org.openhab.automation.trellis.web.internal.routing.Refusal;
import org.openhab.automation.trellis.web.internal.routing.Requests;

/** Draws up the map, and places sensors on it. */
public final class FarmMap {
    private static final long MAX_MINUTES = 7 * 24 * 60;
    private static final double MAX_METRES = 1e7;

    private final RuleRuntime runtime;
    private final Host host;
    private final Sightings sightings;

    public FarmMap(RuleRuntime runtime, Host host) {
        this.runtime = runtime;
        this.host = host;
        sightings = new Sightings(runtime);
    }

    public record Zone(String id, Shape shape) {}

    public record View(
            List<String> ruleSets,
            List<String> apart,
            Set<Zone> zones,
            List<Marker> sensors,
            List<Switch> actuators,
            List<Sightings.Sighting> events) {}

    /** An actuator; {@code x}, {@code y} and {@code fixed} are as in {@link Marker}. */
    public record Switch(
            String id,
            @Nullable Double x,
            @Nullable Double y,
            boolean on,
            boolean troubled,
            @Nullable String fixed) {}

    public View get(Request request) {
        long since = runtime.now() - TimeUnit.MINUTES.toMillis(Requests.count(request, "minutes", MAX_MINUTES));
        MapSheet sheet = MapSheet.of(runtime, request.query().get("id"));
        Set<Zone> zones = new LinkedHashSet<>();
        for (Layout layout : sheet.layouts().values()) {
            layout.zones().forEach((id, area) -> {
                Shape shape = Shape.of(area);
                if (shape != null) {
                    zones.add(new Zone(id, shape));
                }
            });
        }
        Map<String, String> fixed = fixed(sheet);
        return new View(
                List.copyOf(sheet.layouts().keySet()),
                sheet.apart(),
                zones,
                sheet.sources().stream()
                        .map(source -> Marker.of(source, fixed.get(source.source())))
                        .toList(),
                actuators(sheet, fixed, Requests.option(request, "id").isEmpty()),
                sightings.since(since, sheet.layouts().keySet()));
    }

    /** Those that a rule set on this map commanded last and, on the whole farm's, those that have had no command. */
    private List<Switch> actuators(MapSheet sheet, Map<String, String> fixed, boolean wholeFarm) {
        Map<String, Sensor> described = new HashMap<>();
        Stream.concat(declared(sheet).stream(), runtime.site().sensors().stream())
                .forEach(sensor -> described.merge(sensor.id(), sensor, Sensor::over));
        return runtime.actuators().stream()
                .filter(each -> !each.dryRun())
                .filter(each -> each.command() == null
                        ? wholeFarm
                        : sheet.layouts().containsKey(each.command().ruleSet()))
                .map(each -> {
                    Position at = sheet.position(described.getOrDefault(each.item(), Sensor.named(each.item())));
                    return new Switch(
                            each.item(),
                            at == null ? null : PathWriter.round(at.x()),
                            at == null ? null : PathWriter.round(at.y()),
                            each.on(),
                            each.trouble() != null,
                            fixed.get(each.item()));
                })
                .toList();
    }

    private List<Sensor> declared(MapSheet sheet) {
        return sheet.layouts().keySet().stream()
                .flatMap(id -> Stream.ofNullable(runtime.plans().get(id)))
                .flatMap(plan -> plan.sensors().stream())
                .toList();
    }

    /** The areas in a GeoJSON or KML text, to be made zones. */
    public static List<Boundaries.Boundary> boundaries(Request request) throws IOException {
        String text = Requests.text(Requests.body(request), "text");
        try {
            return Boundaries.read(text);
        } catch (IllegalArgumentException e) {
            throw Refusal.invalid("No zone can be made of this file: " + e.getMessage() + ".");
        }
    }

    /** Writes a position into an Item's metadata: in degrees if it was in degrees, else in metres. */
    public Object place(Request request) throws IOException {
        JsonNode body = Requests.body(request);
        String item = Requests.text(body, "item");
        Position position = new Position(Requests.number(body, "x"), Requests.number(body, "y"), 0);
        if (Math.hypot(position.x(), position.y()) > MAX_METRES) {
            throw Refusal.invalid("A sensor must be within 10,000 km of the origin.");
        }
        MapSheet sheet = MapSheet.of(runtime, Requests.option(body, "id").orElse(null));
        String fixed = fixed(sheet).get(item);
        if (fixed != null) {
            throw Refusal.invalid(item + " cannot be placed here. " + fixed);
        }
        Projection projection = sheet.projection();
        if (projection != null && isInDegrees(item)) {
            Coordinates place = projection.unproject(position);
            host.describe(item, Map.of("lat", text(place.lat(), 8), "lon", text(place.lon(), 8)), Set.of("x", "y"));
        } else {
            host.describe(item, Map.of("x", text(position.x(), 3), "y", text(position.y(), 3)), Set.of("lat", "lon"));
        }
        return Map.of();
    }

    private boolean isInDegrees(String item) {
        return runtime.site().sensors().stream()
                .anyMatch(sensor -> sensor.id().equals(item) && sensor.place() instanceof Value.Location);
    }

    /** The sources whose metadata does not decide where they are, each with the reason. */
    private Map<String, String> fixed(MapSheet sheet) {
        List<Sensor> declared = declared(sheet);
        Map<String, String> reasons = new HashMap<>();
        declared.stream()
                .filter(sensor -> !(sensor.place() instanceof Value.Missing))
                .forEach(sensor -> reasons.put(sensor.id(), "A rule set's XML gives its position."));
        Stream.concat(runtime.site().sensors().stream(), declared.stream())
                .filter(sensor -> sensor.positionItem() != null)
                .forEach(sensor -> reasons.put(sensor.id(), "It moves with " + sensor.positionItem() + "."));
        sheet.sources().stream()
                .filter(source -> source.value() instanceof Value.Point || source.value() instanceof Value.Location)
                .forEach(source -> reasons.put(source.source(), "It reports its own position."));
        return reasons;
    }

    private static String text(double number, int decimals) {
        return BigDecimal.valueOf(number)
                .setScale(decimals, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }
}
