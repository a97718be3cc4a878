package org.openhab.automation.trellis.language.internal.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.expression.Type;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.plan.TagGroup;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.internal.check.Placement;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Mistake;
import org.openhab.automation.trellis.language.internal.source.Problems;
import org.openhab.automation.trellis.language.internal.xml.Node;
import org.openhab.automation.trellis.language.text.Suggestions;

/** The sensors and groups that the XML and the host describe, and the warnings about names that neither has. */
final class KnownSources {
    /** Among more names than this, a search on mere suspicion of a misspelling costs too much. */
    private static final int MOST_SEARCHED = 200;

    private final HostItems host;
    private final Problems problems;
    private final List<Sensor> declared = new ArrayList<>();
    private final Set<String> declaredIds = new HashSet<>();

    /** The sources that atoms name. */
    private final Set<String> named = new HashSet<>();

    private final List<TagGroup> tagGroups = new ArrayList<>();
    private final Map<String, Sensor> described = new LinkedHashMap<>();
    private final Map<String, List<Sensor>> groups = new HashMap<>();
    private final Map<String, SourceTraits> groupFeeds = new HashMap<>();

    /** Declared sensors that nothing uses: a source that is nearly one of them is probably misspelt. */
    private final Set<String> idle = new HashSet<>();

    KnownSources(Node root, HostItems host, Problems problems) {
        this.host = host;
        this.problems = problems;
        host.sensors().forEach(sensor -> described.put(sensor.id(), sensor));
        Ids ids = new Ids("sensor", problems);
        for (Node node : root.children("sensors", "sensor")) {
            problems.attempt(() -> node.required("id")).filter(ids::add).ifPresent(id -> declare(id, node));
        }
        Ids groupIds = new Ids("group", problems);
        for (Node node : root.children("sensors", "group")) {
            problems.attempt(() -> node.required("id"))
                    .filter(groupIds::add)
                    .flatMap(id -> problems.attempt(() -> tagGroup(id, node)))
                    .ifPresent(tagGroups::add);
        }
        described.replaceAll((id, sensor) -> TagGroup.classify(sensor, tagGroups));
        for (Sensor sensor : described.values()) {
            sensor.groups().forEach(group -> groups.computeIfAbsent(group, name -> new ArrayList<>())
                    .add(sensor));
        }
        root.children("atomset", "atom", "sources", "src")
                .forEach(src -> named.add(src.content().text()));
        idle.removeAll(named);
    }

    private TagGroup tagGroup(Fragment id, Node node) {
        Optional<Fragment> in = node.attribute("in").map(text -> node.required("in"));
        Optional<Fragment> tag = node.attribute("tag").map(text -> node.required("tag"));
        if ((in.isEmpty() && tag.isEmpty()) || !node.content().isEmpty()) {
            throw new Mistake(
                    node.tag(),
                    "A <group> in <sensors> holds no text. It chooses its members by in=\"…\", tag=\"…\" or both.");
        }
        in.filter(name -> tagGroups.stream().noneMatch(group -> group.id().equals(name.text()))
                        && declared.stream().noneMatch(sensor -> sensor.groups().contains(name.text())))
                .ifPresent(this::checkItem);
        tag.filter(name -> knowsItems() && problems.takesWarnings()).ifPresent(name -> {
            Set<String> tags = described.values().stream()
                    .flatMap(sensor -> sensor.tags().stream())
                    .collect(Collectors.toSet());
            if (!tags.contains(name.text())) {
                problems.warn(name, "No Item has the tag " + name.quoted() + "." + Suggestions.hint(name.text(), tags));
            }
        });
        return new TagGroup(
                id.text(),
                in.map(Fragment::text).orElse(null),
                tag.map(Fragment::text).orElse(null));
    }

    private void declare(Fragment id, Node node) {
        Sensor sensor = SensorReader.read(id.text(), node.attributes(), problems::error, problems::warn);
        declared.add(sensor);
        declaredIds.add(sensor.id());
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

    List<TagGroup> tagGroups() {
        return List.copyOf(tagGroups);
    }

    Stream<String> zoneNames(boolean withLocations) {
        return described.values().stream()
                .flatMap(sensor -> Stream.of(sensor.zone(), withLocations ? sensor.location() : null))
                .filter(Objects::nonNull);
    }

    boolean anySensor(Predicate<Sensor> kind) {
        return described.values().stream().anyMatch(kind);
    }

    boolean knowsItems() {
        return host.items().isPresent();
    }

    boolean isDeclared(String id) {
        return declaredIds.contains(id);
    }

    boolean isKnown(String name) {
        return named.contains(name)
                || described.containsKey(name)
                || isGroup(name)
                || host.items().orElse(Set.of()).contains(name);
    }

    boolean isGroup(String name) {
        return groups.containsKey(name)
                || tagGroups.stream().anyMatch(group -> group.id().equals(name));
    }

    List<Sensor> members(String group) {
        return groups.getOrDefault(group, List.of());
    }

    /**
     * The type of a source that an expression names. It warns of a name that is no Item or, where the Items are not
     * known, that is nearly another's.
     *
     * @param defined the values and states that could have been meant
     */
    Type current(Fragment name, Set<String> defined) {
        String id = name.text();
        if (!described.containsKey(id)
                && isGroup(id)
                && host.items().filter(items -> items.contains(id)).isEmpty()) {
            problems.warn(
                    name,
                    name.quoted()
                            + " is a group, and this takes only its own state. For its members, write an aggregate, such as avg("
                            + name.brief() + "[]).");
        } else if (!described.containsKey(id) && problems.takesWarnings()) {
            warnOfUnknown(name, defined);
        }
        return feed(sensor(id).orElse(Sensor.named(id))).value();
    }

    private void warnOfUnknown(Fragment name, Set<String> defined) {
        String id = name.text();
        Set<String> items = host.items().orElse(declaredIds);
        if (items.contains(id) || (!knowsItems() && items.size() + defined.size() > MOST_SEARCHED)) {
            return;
        }
        List<String> known = Stream.concat(defined.stream(), items.stream()).toList();
        if (knowsItems()) {
            problems.warn(name, "There is no Item " + name.quoted() + "." + Suggestions.hint(id, known));
        } else {
            Suggestions.nearest(id, known)
                    .filter(near -> !near.startsWith(id)
                            && !id.startsWith(near)
                            && !sameButForDigits(id, near)
                            && (defined.contains(near) || idle.contains(near)))
                    .ifPresent(near -> problems.warn(
                            name,
                            "This is taken for an Item called " + name.quoted() + ". Did you mean '" + near + "'?"));
        }
    }

    /** Notes that an expression names this, so that it is no likely meaning of another name. */
    void mentioned(String name) {
        idle.remove(name);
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

    SourceTraits item(Fragment name) {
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

    SourceTraits group(Fragment name) {
        List<Sensor> members = groups.get(name.text());
        if (members != null) {
            return groupFeeds.computeIfAbsent(
                    name.text(),
                    key -> SourceTraits.anyOf(members.stream().map(this::feed).toList()));
        }
        if (problems.takesWarnings()
                && (host.items().isPresent() || !isGroup(name.text()))
                && (host.items().isPresent() || groups.size() <= MOST_SEARCHED)) {
            String hint = Suggestions.hint(name.text(), groups.keySet());
            if (host.items().isPresent() || !hint.isEmpty()) {
                problems.warn(name, "No sensor is in the group " + name.quoted() + "." + hint);
            }
        }
        return SourceTraits.UNKNOWN;
    }

    private SourceTraits feed(Sensor sensor) {
        return new SourceTraits(
                sensor.unit() == null ? Type.ANY : Type.quantity(sensor.unit()),
                placement(sensor),
                IgnoredErrors.isNoisy(sensor));
    }

    private Placement placement(Sensor sensor) {
        Double radius = sensor.radius();
        boolean placed = !(sensor.place() instanceof Value.Missing)
                || sensor.positionItem() != null
                || sensor.accuracy().positionSigma() != null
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
