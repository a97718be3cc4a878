package org.openhab.automation.trellis.language.internal.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.expression.Type;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.internal.check.Placement;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Problems;
import org.openhab.automation.trellis.language.internal.xml.Node;
import org.openhab.automation.trellis.language.text.Suggestions;

/** The sensors and groups that the XML and the host describe, and the warnings about names that neither has. */
final class Sources {
    /** Among more names than this, a search on mere suspicion of a misspelling costs too much. */
    private static final int MOST_SEARCHED = 200;

    private final Host host;
    private final Problems problems;
    private final List<Sensor> declared = new ArrayList<>();
    private final Map<String, Sensor> described = new LinkedHashMap<>();
    private final Map<String, List<Sensor>> groups = new HashMap<>();
    private final Map<String, Feed> groupFeeds = new HashMap<>();

    /** Declared sensors that nothing uses: a source that is nearly one of them is probably misspelt. */
    private final Set<String> idle = new HashSet<>();

    Sources(Node root, Host host, Problems problems) {
        this.host = host;
        this.problems = problems;
        host.sensors().forEach(sensor -> described.put(sensor.id(), sensor));
        Ids ids = new Ids("sensor", problems);
        for (Node node : root.children("sensors", "sensor")) {
            problems.attempt(() -> node.required("id")).filter(ids::add).ifPresent(id -> declare(id, node));
        }
        for (Sensor sensor : described.values()) {
            sensor.groups().forEach(group -> groups.computeIfAbsent(group, name -> new ArrayList<>())
                    .add(sensor));
        }
        root.children("atomset", "atom", "sources", "src")
                .forEach(src -> idle.remove(src.content().text()));
    }

    private void declare(Fragment id, Node node) {
        Sensor sensor = SensorReader.read(id.text(), node.attributes(), problems::error, problems::warn);
        declared.add(sensor);
        described.merge(sensor.id(), sensor, (fromHost, fromXml) -> fromXml.over(fromHost));
        if (sensor.groups().isEmpty()) {
            idle.add(sensor.id());
        }
        Stream.of(
                        Optional.of(id),
                        node.attribute("confidenceitem"),
                        node.attribute("positionitem"),
                        node.attribute("accuracyitem"))
                .flatMap(Optional::stream)
                .filter(name -> !name.isEmpty())
                .forEach(this::checkItem);
    }

    List<Sensor> declared() {
        return List.copyOf(declared);
    }

    Stream<String> zoneNames() {
        return described.values().stream().flatMap(sensor -> Stream.ofNullable(sensor.zone()));
    }

    Optional<Sensor> sensor(String id) {
        return Optional.ofNullable(described.get(id));
    }

    /** Warns if the host is known to lack the Item. */
    void checkItem(Fragment name) {
        host.items()
                .filter(items -> !items.contains(name.text()) && problems.takesWarnings())
                .ifPresent(items -> problems.warn(
                        name, "There is no Item " + name.quoted() + "." + Suggestions.hint(name.text(), items)));
    }

    Feed item(Fragment name) {
        String id = name.text();
        checkItem(name);
        if (!described.containsKey(id) && groups.containsKey(id)) {
            problems.warn(
                    name,
                    name.quoted() + " is a group, and <src> takes only its own state. For its members, write <group>.");
        } else if (!described.containsKey(id) && host.items().isEmpty() && idle.size() <= MOST_SEARCHED) {
            Suggestions.nearest(id, idle)
                    .filter(near -> !sameButForDigits(id, near))
                    .ifPresent(near -> problems.warn(
                            name, "No <sensor> describes " + name.quoted() + ". Did you mean '" + near + "'?"));
        }
        return feed(sensor(id).orElse(Sensor.named(id)));
    }

    private static boolean sameButForDigits(String a, String b) {
        return a.replaceAll("\\d", "").equals(b.replaceAll("\\d", ""));
    }

    Feed group(Fragment name) {
        List<Sensor> members = groups.get(name.text());
        if (members != null) {
            return groupFeeds.computeIfAbsent(
                    name.text(),
                    key -> Feed.anyOf(members.stream().map(this::feed).toList()));
        }
        if (problems.takesWarnings() && (host.items().isPresent() || groups.size() <= MOST_SEARCHED)) {
            String hint = Suggestions.hint(name.text(), groups.keySet());
            if (host.items().isPresent() || !hint.isEmpty()) {
                problems.warn(name, "No sensor is in the group " + name.quoted() + "." + hint);
            }
        }
        return Feed.UNKNOWN;
    }

    private Feed feed(Sensor sensor) {
        Value.Quantity sigma = sensor.sigma();
        return new Feed(
                sensor.unit() == null ? Type.ANY : Type.quantity(sensor.unit()),
                placement(sensor),
                sigma != null && sigma.amount() > 0);
    }

    private Placement placement(Sensor sensor) {
        Double radius = sensor.radius();
        boolean placed = !(sensor.place() instanceof Value.Missing)
                || sensor.positionItem() != null
                || host.moving().contains(sensor.id());
        if (placed || sensor.area() != null) {
            return new Placement(null, false, sensor.area() == null && (radius == null || radius == 0));
        }
        Placement.Certainty certainty = host.items()
                        .filter(items -> items.contains(sensor.id()))
                        .isPresent()
                ? Placement.Certainty.SURE
                : described.containsKey(sensor.id()) ? Placement.Certainty.DESCRIBED : Placement.Certainty.UNDESCRIBED;
        return new Placement(new Placement.Unplaced(sensor.id(), certainty), true, false);
    }
}
