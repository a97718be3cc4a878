package org.openhab.automation.trellis.language.internal.rules;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.plan.Action;
import org.openhab.automation.trellis.engine.plan.Body;
import org.openhab.automation.trellis.engine.plan.State;
import org.openhab.automation.trellis.language.internal.check.Clause;
import org.openhab.automation.trellis.language.internal.check.Environment;
import org.openhab.automation.trellis.language.internal.check.Profile;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Problems;
import org.openhab.automation.trellis.language.internal.syntax.Scalars;
import org.openhab.automation.trellis.language.internal.xml.Node;

/** Reads a rule set's {@code <action>}s, and warns of those that could leave an actuator on. */
final class Actions {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{([^{}]*)}");
    private static final double DEFAULT_MIN_CONFIDENCE = 0.5;

    private final Workspace workspace;
    private final Problems problems;
    private final CommandCheck commands;
    private final Map<String, List<Command>> commandsByItem = new LinkedHashMap<>();

    /** @param timed whether its rule can fire while the sensors say nothing */
    private record Command(Fragment text, Action action, boolean timed) {
        String sent() {
            return text.text();
        }
    }

    Actions(Workspace workspace, Host host) {
        commands = new CommandCheck(host, workspace);
        this.workspace = workspace;
        this.problems = workspace.problems();
    }

    /** @param body null if it could not be read */
    List<Action> read(Node rule, @Nullable Body body, Profile event) {
        List<Action> actions = new ArrayList<>();
        for (Node node : rule.children("action")) {
            int errors = problems.errorCount();
            problems.attempt(() -> action(node, event)).ifPresent(action -> {
                actions.add(action);
                if (body != null && problems.errorCount() == errors) {
                    check(node, action, event);
                    advise(node, action, body);
                }
            });
        }
        return List.copyOf(actions);
    }

    private Action action(Node node, Profile event) {
        Fragment item = node.required("item");
        if (!item.text().contains("${")) {
            workspace.sources().checkItem(item);
        }
        if (node.attribute("command").isPresent() == node.attribute("update").isPresent()) {
            problems.error(node.tag(), "An <action> needs either command=\"…\" or update=\"…\".");
        }
        Environment environment = new Environment(workspace.globals(), Clause.UPDATE, List.of(), event);
        return new Action(
                template(item, event),
                problems.read(node.attribute("command"), text -> template(node.required("command"), event))
                        .orElse(null),
                node.attribute("update")
                        .flatMap(workspace.parses()::expression)
                        .map(syntax -> environment.value(syntax, Field.VALUE).expr())
                        .orElse(null),
                problems.read(node.attribute("cleared"), text -> template(node.required("cleared"), event))
                        .orElse(null),
                problems.read(node.attribute("minconfidence"), Scalars::probability)
                        .orElse(DEFAULT_MIN_CONFIDENCE),
                problems.read(node.attribute("minon"), Scalars::duration).orElse(0L),
                problems.read(node.attribute("maxon"), Scalars::positiveDuration)
                        .orElse(0L),
                problems.read(node.attribute("cooldown"), Scalars::duration).orElse(0L),
                problems.read(node.attribute("override"), Scalars::duration).orElse(0L),
                0,
                node.attribute("update").map(Fragment::oneLine).orElse(""),
                null,
                Map.of());
    }

    private void check(Node node, Action action, Profile event) {
        if (action.update() != null) {
            return;
        }
        Stream.of("command", "cleared")
                .flatMap(name -> node.attribute(name).stream())
                .forEach(text -> {
                    Matcher whole = PLACEHOLDER.matcher(text.text());
                    if (whole.matches()) {
                        event.type(Field.of(whole.group(1).strip()))
                                .ifPresent(type -> commands.computed(action.item(), text, type, action.cleared()));
                    } else if (!text.text().contains("${")) {
                        commands.written(action.item(), text);
                    }
                });
    }

    private String template(Fragment text, Profile event) {
        for (Fragment name :
                text.find(PLACEHOLDER).stream().map(Fragment::strip).toList()) {
            if (event.type(Field.of(name.text())).isEmpty()) {
                problems.error(
                        name,
                        "The event has no attribute " + name.quoted() + "."
                                + (name.text().equals("zone")
                                        ? " It carries one if the rule is grouped by zone."
                                        : event.help(name.text())));
            }
        }
        if (PLACEHOLDER.matcher(text.text()).replaceAll("").contains("${")) {
            problems.error(text, "A '${' here has no closing '}'.");
        }
        return text.text();
    }

    private void advise(Node node, Action action, Body body) {
        boolean clears = action.cleared() != null;
        Fragment cleared = node.attribute("cleared").orElse(node.tag());
        if (!clears) {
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
        } else if (action.maxOn() == 0 && !(body instanceof State)) {
            problems.warn(
                    cleared,
                    "Nothing clears this command: cleared is sent when a state clears or at maxon, and this action has neither. Add maxon.");
        } else if (action.maxOn() == 0
                && action.command() != null
                && body instanceof State state
                && !endsWithoutReadings(state)) {
            problems.warn(
                    node.required("command"),
                    "A dead sensor would leave " + action.item() + " at " + action.command()
                            + ", since only a reading ends the state. Add maxon, or name a <silent> atom in until.");
        }
        if (body instanceof State) {
            node.attribute("minconfidence")
                    .ifPresent(text ->
                            problems.warn(text, "minconfidence does not apply to a state. Set its threshold instead."));
        }
        boolean timed = body.memberTypes().stream().anyMatch(workspace.catalog()::needsNoReading);
        node.attribute("command").ifPresent(text -> commandsByItem
                .computeIfAbsent(action.item(), item -> new ArrayList<>())
                .add(new Command(text, action, timed)));
    }

    /** A state that is itself about silence begins with a dead sensor, and rightly lasts as long. */
    private boolean endsWithoutReadings(State state) {
        return state.until().stream().anyMatch(workspace.catalog()::needsNoReading)
                || state.from().stream().allMatch(workspace.catalog()::needsNoReading);
    }

    /** Call after the last rule: a command without {@code cleared} may be undone by another rule's. */
    void adviseOnOpenCommands() {
        commandsByItem.forEach(this::adviseOnOpenCommands);
    }

    private void adviseOnOpenCommands(String item, List<Command> given) {
        Set<String> all = given.stream().map(Command::sent).collect(Collectors.toSet());
        Set<String> timed =
                given.stream().filter(Command::timed).map(Command::sent).collect(Collectors.toSet());
        for (Command command : given) {
            String sent = command.sent();
            if (command.action().cleared() != null || command.action().maxOn() > 0) {
                continue;
            }
            if (all.size() == 1) {
                problems.warn(
                        command.text(),
                        "Nothing clears this command, so " + item + " stays at " + sent
                                + ". Add cleared=\"…\", and maxon unless the rule is a state.");
            } else if (!sent.equals("OFF") && timed.stream().allMatch(sent::equals)) {
                problems.warn(
                        command.text(),
                        "A dead sensor would leave " + item + " at " + sent
                                + ", since only a reading undoes it. Add cleared=\"…\" and maxon.");
            }
        }
    }
}
