package org.openhab.automation.trellis.language.internal.rules;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.openhab.automation.trellis.engine.plan.Actuators;
import org.openhab.automation.trellis.engine.plan.Actuators.Actuator;
import org.openhab.automation.trellis.engine.plan.Actuators.Resource;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Limits;
import org.openhab.automation.trellis.language.internal.source.Mistake;
import org.openhab.automation.trellis.language.internal.source.Problems;
import org.openhab.automation.trellis.language.internal.syntax.Scalars;
import org.openhab.automation.trellis.language.internal.xml.Node;
import org.openhab.automation.trellis.language.text.Suggestions;

/** Reads {@code <actuators>}, and checks it against itself and against that of the rule sets that already run. */
final class ActuatorReader {
    private final Workspace workspace;
    private final Problems problems;
    private final CommandCheck commands;
    private final Members members;
    private final Actuators beside;
    private final boolean knowsItems;
    private final Map<String, Actuator> actuators = new LinkedHashMap<>();
    private final Map<Resource, Node> resources = new LinkedHashMap<>();

    private ActuatorReader(Workspace workspace, HostItems host, Members members) {
        this.workspace = workspace;
        this.members = members;
        problems = workspace.problems();
        commands = new CommandCheck(host, workspace);
        beside = host.beside();
        knowsItems = host.items().isPresent();
    }

    static Actuators read(Node root, Workspace workspace, HostItems host, Members members) {
        return new ActuatorReader(workspace, host, members).read(root);
    }

    private Actuators read(Node root) {
        Ids names = new Ids("actuator", problems);
        root.children("actuators", "actuator")
                .forEach(node ->
                        problems.attempt(() -> name(node)).filter(names::add).ifPresent(name -> actuator(name, node)));
        Ids ids = new Ids("resource", problems);
        root.children("actuators", "resource").forEach(node -> problems.attempt(() -> node.required("id"))
                .filter(ids::add)
                .ifPresent(id -> resource(id, node)));
        Actuators own = new Actuators(List.copyOf(actuators.values()), List.copyOf(resources.keySet()));
        Masters masters = new Masters(Actuators.of(List.of(beside, own)).resources(), members);
        resources.forEach((resource, node) -> masters.deadlock(resource)
                .ifPresent(message -> problems.error(node.attribute("master").orElse(node.tag()), message)));
        return own;
    }

    private Fragment name(Node node) {
        if (node.attribute("item").isPresent() == node.attribute("group").isPresent()) {
            throw new Mistake(node.tag(), "An <actuator> needs either item=\"…\" or group=\"…\".");
        }
        return node.attribute("item").isPresent() ? item(node.required("item")) : group(node.required("group"));
    }

    private void actuator(Fragment name, Node node) {
        Optional<Fragment> rest = problems.read(node.attribute("rest"), text -> node.required("rest"));
        rest.ifPresent(text -> commands.written(name.text(), text));
        Actuator actuator = new Actuator(
                name.text(),
                rest.map(Fragment::text).orElse(null),
                interval(node, "confirm"),
                problems.read(node.attribute("feedback"), text -> item(node.required("feedback"))
                                .text())
                        .orElse(null),
                problems.read(node.attribute("tolerance"), ActuatorReader::tolerance)
                        .orElse(Value.MISSING),
                interval(node, "repeat"),
                problems.read(node.attribute("maxon"), Scalars::positiveDuration)
                        .orElse(0L));
        actuators.put(name.text(), actuator);
        beside.actuators().stream()
                .filter(other -> members.overlap(other.name(), name.text()))
                .forEach(other ->
                        actuator.disagreement(other).ifPresent(attribute -> disagree(node, attribute, other.name())));
    }

    private void resource(Fragment id, Node node) {
        List<Fragment> named =
                new ArrayList<>(node.attribute("items").map(Scalars::list).orElse(List.of()));
        named.forEach(this::item);
        node.attribute("group").filter(text -> !text.isEmpty()).map(this::group).ifPresent(named::add);
        if (named.isEmpty()) {
            problems.error(node.tag(), "A <resource> needs items=\"…\" or group=\"…\".");
        }
        if (node.attribute("master").isEmpty()) {
            workspace.refuse(node, "masterdelay", "needs a master");
        }
        Resource resource = new Resource(
                id.text(),
                named.stream().map(Fragment::text).collect(Collectors.toUnmodifiableSet()),
                problems.read(node.attribute("capacity"), Scalars::count).orElse(1),
                problems.read(node.attribute("master"), text -> master(node.required("master")))
                        .orElse(null),
                problems.read(node.attribute("masterdelay"), Scalars::duration).orElse(0L),
                problems.read(node.attribute("gap"), Scalars::duration).orElse(0L),
                problems.read(node.attribute("wait"), Scalars::positiveDuration).orElse(0L));
        resources.put(resource, node);
        beside.resources().stream()
                .filter(other -> other.id().equals(resource.id()))
                .forEach(other ->
                        resource.disagreement(other).ifPresent(attribute -> disagree(node, attribute, other.id())));
    }

    private String master(Fragment name) {
        commands.master(item(name));
        return name.text();
    }

    /** The time between a command and its repeat. */
    private long interval(Node node, String attribute) {
        return problems.read(node.attribute(attribute), text -> {
                    long millis = Scalars.duration(text);
                    if (millis < Limits.SHORTEST_REPEAT) {
                        throw new Mistake(text, attribute + " must be at least " + Limits.SHORTEST_REPEAT + " ms.");
                    }
                    return millis;
                })
                .orElse(0L);
    }

    private static Value tolerance(Fragment text) {
        Value.Quantity tolerance = Scalars.quantity(text);
        if (tolerance.amount() < 0) {
            throw new Mistake(text, "A tolerance cannot be negative.");
        }
        return tolerance;
    }

    private Fragment item(Fragment name) {
        if (name.text().contains("${")) {
            problems.error(name, "<actuators> takes no ${…}. Name each Item, or a group of them.");
        }
        members.refuseTagGroup(name, problems);
        workspace.sources().checkItem(name);
        return name;
    }

    private Fragment group(Fragment name) {
        if (!members.refuseTagGroup(name, problems) && !members.isGroup(name.text())) {
            String hint = Suggestions.hint(name.text(), members.groups());
            if (knowsItems) {
                problems.warn(name, "No Item is in the group " + name.quoted() + "." + hint);
            } else {
                problems.note(
                        name,
                        "No <sensor> is in the group " + name.quoted()
                                + ", so a replay of a file does not know its members." + hint);
            }
        }
        return name;
    }

    private void disagree(Node node, String attribute, String name) {
        problems.error(
                node.attribute(attribute).orElse(node.tag()),
                "Another rule set gives " + name + " a different " + attribute
                        + ". <actuators> holds for all rule sets, so the two must agree.");
    }
}
