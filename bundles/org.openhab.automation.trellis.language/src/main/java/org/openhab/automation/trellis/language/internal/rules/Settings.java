package org.openhab.automation.trellis.language.internal.rules;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.space.Coordinates;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Mistake;
import org.openhab.automation.trellis.language.internal.source.Problems;
import org.openhab.automation.trellis.language.internal.syntax.Constants;
import org.openhab.automation.trellis.language.internal.syntax.Scalars;
import org.openhab.automation.trellis.language.internal.xml.Node;
import org.openhab.automation.trellis.language.text.Boundaries;
import org.openhab.automation.trellis.language.text.Suggestions;

/** Reads the attributes of {@code <cepl>} and its zones. */
final class Settings {

    private Settings() {}

    static Plan.Settings read(Node root, Problems problems) {
        return new Plan.Settings(
                problems.read(root.attribute("origin"), Settings::origin).orElse(null),
                problems.read(root.attribute("timezone"), Settings::timezone).orElse(null),
                problems.read(root.attribute("lateness"), Scalars::duration).orElse(0L),
                problems.read(
                                root.attribute("dimensions"),
                                text -> Integer.parseInt(Scalars.choice(text, List.of("2", "3"))))
                        .orElse(2),
                problems.read(root.attribute("dryrun"), Scalars::flag).orElse(false),
                problems.read(root.attribute("zones"), text -> Scalars.choice(text, List.of("locations", "declared"))
                                .equals("locations"))
                        .orElse(false));
    }

    private static Coordinates origin(Fragment text) {
        List<Fragment> parts = Scalars.list(text);
        if (parts.size() != 2 && parts.size() != 3) {
            throw new Mistake(text, "The origin is a latitude and a longitude, such as \"52.0,4.5\".");
        }
        return new Coordinates(
                Scalars.degrees(parts.get(0), "latitude", 90),
                Scalars.degrees(parts.get(1), "longitude", 180),
                parts.size() == 3 ? Scalars.metres(parts.get(2)) : 0);
    }

    private static ZoneId timezone(Fragment text) {
        try {
            return ZoneId.of(text.text());
        } catch (DateTimeException unknown) {
            String hint = Suggestions.hint(text.text(), ZoneId.getAvailableZoneIds());
            throw new Mistake(
                    text,
                    "There is no time zone " + text.quoted() + "."
                            + (hint.isEmpty() ? " Name one such as Europe/Amsterdam." : hint));
        }
    }

    /** A zone with a mistake keeps its name, with an empty area. */
    static List<Plan.Zone> zones(Node root, Problems problems) {
        Ids ids = new Ids("zone", problems);
        List<Plan.Zone> zones = new ArrayList<>();
        Map<String, Fragment> places = new HashMap<>();
        for (Node list : root.children("zones")) {
            for (Node zone : list.children()) {
                // GeoJSON and KML are in degrees, unless the zone itself says otherwise.
                boolean inDegrees = Boundaries.recognises(zone.content().text());
                boolean geographic = problems.read(
                                zone.attribute("crs")
                                        .or(() -> list.attribute("crs").filter(crs -> !inDegrees)),
                                text -> Scalars.choice(text, List.of("wgs84", "local"))
                                        .equals("wgs84"))
                        .orElse(inDegrees);
                problems.attempt(() -> zone.required("id")).filter(ids::add).ifPresent(id -> {
                    Area area =
                            problems.attempt(() -> area(zone, id, geographic)).orElse(Area.empty());
                    zones.add(new Plan.Zone(id.text(), area, geographic));
                    places.put(id.text(), id);
                });
            }
        }
        NestedZones.note(zones, places, problems);
        return List.copyOf(zones);
    }

    private static Area area(Node zone, Fragment id, boolean geographic) {
        try {
            return Constants.area(zone.text(), geographic);
        } catch (Mistake mistake) {
            throw new Mistake(mistake.place(), "Zone " + id.quoted() + ": " + mistake.explanation());
        }
    }
}
