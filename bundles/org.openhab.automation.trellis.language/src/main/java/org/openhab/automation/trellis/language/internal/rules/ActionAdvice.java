package org.openhab.automation.trellis.language.internal.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.plan.Action;
import org.openhab.automation.trellis.engine.plan.Actuators;
import org.openhab.automation.trellis.engine.plan.Body;
import org.openhab.automation.trellis.engine.plan.State;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Problems;
import org.openhab.automation.trellis.language.internal.xml.Node;

/** Finds the actions that could leave an actuator on or off, or that work against each other. */
final class ActionAdvice {
    private final Workspace workspace;
    private final Problems problems;
    private final Members members;
    private final Map<String, List<Written>> byItem = new LinkedHashMap<>();
    private final Map<String, List<Written>> byRule = new HashMap<>();
    private final NavigableMap<String, String> resourceOf = new TreeMap<>();
    private final NavigableMap<String, String> resourceElsewhereOf = new TreeMap<>();
    private final Map<String, Actuators.Actuator> settings = new HashMap<>();
    private final NavigableMap<String, String> limited = new TreeMap<>();

    /** An action as it stands in a rule. */
    record Written(Node node, Action action, String rule, Body body, boolean grouped) {
        /** Its command or its {@code set}. */
        Fragment sent() {
            return node.attribute("command").or(() -> node.attribute("set")).orElse(node.tag());
        }

        boolean lasts() {
            return body instanceof State || action.limited();
        }
    }

    ActionAdvice(Workspace workspace, Members members, Actuators own, Actuators beside) {
        this.workspace = workspace;
        this.members = members;
        problems = workspace.problems();
        own.resources().forEach(resource -> index(resource, resourceOf));
        beside.resources().forEach(resource -> index(resource, resourceElsewhereOf));
        for (Actuators.Actuator actuator : Actuators.of(List.of(own, beside)).actuators()) {
            members.of(actuator.name()).forEach(item -> settings.merge(item, actuator, Actuators.Actuator::and));
            if (actuator.maxOn() > 0) {
                members.of(actuator.name()).forEach(item -> limited.put(item, actuator.name()));
            }
        }
    }

    void add(Written written) {
        Action action = written.action();
        members.refuseTagGroup(written.node().required("item"), problems);
        adviseOnGuards(written);
        if (written.body() instanceof State state) {
            adviseOnState(written, state);
        }
        if (action.update() == null) {
            adviseOnResource(written);
            byItem.computeIfAbsent(action.item(), item -> new ArrayList<>()).add(written);
            byRule.computeIfAbsent(written.rule(), rule -> new ArrayList<>()).add(written);
        }
    }

    /** Call after the last rule, when all the actions on each Item are known. */
    void finish() {
        for (List<Written> actions : byItem.values()) {
            adviseOnOpenCommands(actions);
            adviseOnRivals(actions);
            adviseOnSharedSupply(actions);
        }
    }

    private void adviseOnGuards(Written written) {
        Node node = written.node();
        Action action = written.action();
        if (action.cleared() == null && action.priority() == 0) {
            Stream.of("minon", "maxon")
                    .forEach(
                            guard -> node.attribute(guard)
                                    .ifPresent(
                                            text -> problems.warn(
                                                    text,
                                                    guard
                                                            + " times the cleared command, and this action has none. Add one, such as cleared=\"OFF\".")));
        } else if (action.maxOn() > 0 && action.minOn() > action.maxOn()) {
            problems.warn(node.required("minon"), "minon is longer than maxon, which ends the command first.");
        } else if (action.cleared() != null && !written.lasts()) {
            problems.warn(
                    node.required("cleared"),
                    "Nothing clears this command: cleared is sent when a state clears or at maxon, and this action has neither. Add maxon.");
        }
    }

    private void adviseOnState(Written written, State state) {
        Node node = written.node();
        Action action = written.action();
        node.attribute("minconfidence")
                .ifPresent(text ->
                        problems.warn(text, "minconfidence does not apply to a state. Set its threshold instead."));
        if (action.cleared() == null || action.update() != null) {
            return;
        }
        if (action.limited() && node.attribute("cooldown").isEmpty()) {
            problems.warn(
                    node.required("maxon"),
                    "After maxon, " + action.item() + " stays at " + action.cleared() + " for as long as "
                            + written.rule()
                            + " stays raised, and is in trouble. Add a cooldown, after which it commands again.");
        } else if (!action.limited()
                && !endsWithoutReadings(state)
                && drives(action)
                && find(action, limited).isEmpty()) {
            problems.warn(
                    written.sent(),
                    "A dead sensor would leave " + action.item()
                            + (action.command() == null ? " as it is" : " at " + action.command())
                            + ", since only a reading ends the state. Add maxon and cooldown, or name a <silent> atom in until.");
        }
    }

    /** A state that is itself about silence begins with a dead sensor, and rightly lasts as long. */
    private boolean endsWithoutReadings(State state) {
        return state.onOff() != null
                || state.until().stream().anyMatch(workspace.catalog()::needsNoReading)
                || state.from().stream().allMatch(workspace.catalog()::needsNoReading);
    }

    private void adviseOnResource(Written written) {
        Action action = written.action();
        Optional<String> own = find(action, resourceOf);
        Optional<String> resource = own.or(() -> find(action, resourceElsewhereOf));
        if (resource.isEmpty() || rests(action)) {
            return;
        }
        // An ON that nothing undoes, and a maxon that times nothing, have warnings of their own.
        boolean warnedElsewhere = action.limited() ? action.priority() == 0 : "ON".equals(action.command());
        String kept = action.item() + " would keep its place in " + resource.get() + " for ever";
        if (!written.lasts()) {
            BiConsumer<Fragment, String> report = own.isPresent() ? problems::error : problems::warn;
            report.accept(written.sent(), kept + ", since this event is no state. Add maxon and cleared.");
        } else if (action.cleared() == null
                && !warnedElsewhere
                && find(action, limited).isEmpty()) {
            problems.warn(written.sent(), kept + ". Add cleared=\"…\".");
        }
    }

    /** A command without {@code cleared} may be undone by another rule's. A message or a position needs no undoing. */
    private void adviseOnOpenCommands(List<Written> actions) {
        boolean undone =
                actions.stream().anyMatch(each -> !"ON".equals(each.action().command()));
        boolean undoneInTime =
                actions.stream().anyMatch(each -> !"ON".equals(each.action().command()) && timed(each));
        for (Written written : actions) {
            Action action = written.action();
            if (!"ON".equals(action.command())
                    || action.cleared() != null
                    || action.limited()
                    || rests(action)
                    || find(action, limited).isPresent()) {
                continue;
            }
            if (!undone) {
                problems.warn(
                        written.sent(),
                        "Nothing clears this command, so " + action.item()
                                + " stays at ON. Add cleared=\"…\", and maxon unless the rule is a state.");
            } else if (!undoneInTime) {
                problems.warn(
                        written.sent(),
                        "A dead sensor would leave " + action.item()
                                + " at ON, since only a reading undoes it. Add cleared=\"…\" and maxon.");
            }
        }
    }

    /** Plain events that switch an Item on and off, or that set it by the clock, take turns and are no rivals. */
    private void adviseOnRivals(List<Written> actions) {
        Map<Integer, Map<String, Written>> earlier = new HashMap<>();
        for (Written written : actions) {
            if (!drives(written.action()) || !problems.takesWarnings()) {
                continue;
            }
            Map<String, Written> equals =
                    earlier.computeIfAbsent(written.action().priority(), priority -> new LinkedHashMap<>());
            equals.values().stream()
                    .filter(other -> !other.sent().text().equals(written.sent().text()))
                    .filter(other -> !takesTurns(other) || !takesTurns(written))
                    .findFirst()
                    .ifPresent(other -> problems.warn(
                            written.sent(),
                            other.rule() + " gives " + written.action().item() + " another command, in line "
                                    + problems.line(other.sent())
                                    + ", and the latest wins. Give the action that must win a higher priority, such as priority=\""
                                    + (written.action().priority() + 10) + "\"."));
            equals.putIfAbsent(written.sent().text(), written);
        }
    }

    private boolean takesTurns(Written written) {
        return !written.lasts()
                && (timed(written)
                        || Set.of("ON", "OFF").contains(written.sent().text()));
    }

    /** Groups or rules that each switch an Item of their own, and one that they share, such as valves and a pump. */
    private void adviseOnSharedSupply(List<Written> actions) {
        List<Written> supplying = actions.stream()
                .filter(each ->
                        !each.action().item().contains("${") && ownItem(each).isPresent())
                .toList();
        if (supplying.size() < 2 && supplying.stream().noneMatch(Written::grouped)) {
            return;
        }
        supplying.stream()
                .filter(each -> each.action().limited())
                .findFirst()
                .ifPresent(written -> problems.warn(
                        written.node().required("maxon"),
                        "The first maxon stops " + written.action().item() + " for all that share it, while "
                                + ownItem(written).orElseThrow()
                                + " may still be on. Make it the master of a resource instead: <resource id=\"…\" items=\"…\" capacity=\"…\" master=\""
                                + written.action().item() + "\"/> in <actuators>."));
    }

    /** Another Item that the action's rule switches, and that no other group or rule does. */
    private Optional<String> ownItem(Written written) {
        return byRule.getOrDefault(written.rule(), List.of()).stream()
                .map(Written::action)
                .filter(other -> !other.item().equals(written.action().item()) && other.cleared() != null)
                .map(Action::item)
                .filter(item -> written.grouped()
                        ? item.contains("${")
                        : byItem.getOrDefault(item, List.of()).size() == 1)
                .findFirst();
    }

    /** Whether its rule can fire while the sensors say nothing. */
    private boolean timed(Written written) {
        return written.body().memberTypes().stream().anyMatch(workspace.catalog()::needsNoReading);
    }

    /** Whether it switches or moves something, rather than send a message. */
    private static boolean drives(Action action) {
        String command = action.command();
        return command == null
                || command.matches("[A-Z]+|\\$\\{[^}]*}")
                || Values.parse(command) instanceof Value.Quantity;
    }

    private boolean rests(Action action) {
        String command = action.command();
        String rest = settings.getOrDefault(action.item(), Actuators.Actuator.named(action.item()))
                .rest();
        return command != null && (rest == null ? command.matches("OFF|UP|0(\\.0*)?( ?%)?") : rest.equals(command));
    }

    private void index(Actuators.Resource resource, Map<String, String> index) {
        members.of(resource).forEach(item -> index.putIfAbsent(item, resource.id()));
    }

    /** What the index has for an Item that the action may name. */
    private Optional<String> find(Action action, NavigableMap<String, String> index) {
        String item = action.item();
        if (!item.contains("${")) {
            return members.of(item).stream()
                    .flatMap(each -> Stream.ofNullable(index.get(each)))
                    .findFirst();
        }
        String head = item.substring(0, item.indexOf("${"));
        String tail = item.substring(item.lastIndexOf('}') + 1);
        return index.subMap(head, head + Character.MAX_VALUE).entrySet().stream()
                .filter(each -> each.getKey().endsWith(tail) && !(head + tail).isEmpty())
                .map(Map.Entry::getValue)
                .findFirst();
    }
}
