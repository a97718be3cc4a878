package org.openhab.automation.trellis.language.internal.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Type;
import org.openhab.automation.trellis.engine.plan.Action;
import org.openhab.automation.trellis.engine.plan.Body;
import org.openhab.automation.trellis.engine.plan.State;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.internal.check.Clause;
import org.openhab.automation.trellis.language.internal.check.Environment;
import org.openhab.automation.trellis.language.internal.check.Profile;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Mistake;
import org.openhab.automation.trellis.language.internal.source.Problems;
import org.openhab.automation.trellis.language.internal.syntax.Scalars;
import org.openhab.automation.trellis.language.internal.xml.Node;
import org.openhab.automation.trellis.language.text.Durations;

/** Reads a rule set's {@code <action>}s. */
final class ActionReader {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{([^{}]*)}");
    private static final double DEFAULT_MIN_CONFIDENCE = 0.5;

    private final Workspace workspace;
    private final Problems problems;
    private final CommandCheck commands;
    private final ActionAdvice advice;

    /**
     * The rule whose actions are being read.
     *
     * @param body null if it could not be read
     */
    record Rule(String id, List<Field> groupBy, @Nullable Body body, Profile event) {}

    ActionReader(Workspace workspace, HostItems host, ActionAdvice advice) {
        this.workspace = workspace;
        this.advice = advice;
        problems = workspace.problems();
        commands = new CommandCheck(host, workspace);
    }

    List<Action> read(Node ce, Rule rule) {
        List<Action> actions = new ArrayList<>();
        Body body = rule.body();
        for (Node node : ce.children("action")) {
            int errors = problems.errorCount();
            problems.attempt(() -> action(node, rule)).ifPresent(action -> {
                actions.add(action);
                if (body != null && problems.errorCount() == errors) {
                    check(node, action, rule.event());
                    advice.add(new ActionAdvice.Written(
                            node, action, rule.id(), body, !rule.groupBy().isEmpty()));
                }
            });
        }
        return List.copyOf(actions);
    }

    private Action action(Node node, Rule rule) {
        Profile event = rule.event();
        Fragment item = node.required("item");
        if (!item.text().contains("${")) {
            workspace.sources().checkItem(item);
        }
        if (Stream.of("command", "update", "set")
                        .flatMap(name -> node.attribute(name).stream())
                        .count()
                != 1) {
            problems.error(node.tag(), "An <action> needs one of command=\"…\", set=\"…\" and update=\"…\".");
        }
        Environment environment = new Environment(workspace.globals(), Clause.UPDATE, List.of(), event);
        Map<Action.Guard, Action.Timing> timings = new EnumMap<>(Action.Guard.class);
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
                guard(node, Action.Guard.MINON, rule, timings),
                guard(node, Action.Guard.MAXON, rule, timings),
                guard(node, Action.Guard.COOLDOWN, rule, timings),
                problems.read(node.attribute("override"), Scalars::duration).orElse(0L),
                problems.read(node.attribute("priority"), ActionReader::priority)
                        .orElse(0),
                proportional(node, rule),
                Map.copyOf(timings));
    }

    private static int priority(Fragment text) {
        if (!text.text().matches("[-+]?\\d{1,9}")) {
            throw new Mistake(
                    text, "A priority is a whole number of up to nine digits, but this is " + text.quoted() + ".");
        }
        return Integer.parseInt(text.text());
    }

    private Action.@Nullable Proportional proportional(Node node, Rule rule) {
        if (node.attribute("set").isEmpty()) {
            workspace.refuse(node, "step", "goes with set=\"…\"");
            return null;
        }
        Fragment text = node.required("set");
        if (rule.body() != null && !(rule.body() instanceof State)) {
            throw new Mistake(
                    text,
                    "set=\"…\" follows a value while a state is raised, and " + rule.id()
                            + " is no state. Use command=\"${…}\".");
        }
        return workspace
                .formulas()
                .follow(rule.id(), rule.groupBy(), text)
                .map(result -> {
                    commands.computed(
                            node.required("item").text(),
                            text,
                            result.type(),
                            node.attribute("cleared").map(Fragment::text).orElse(null));
                    workspace
                            .formulas()
                            .agelessSensor(rule.id(), result)
                            .ifPresent(sensor -> problems.warn(
                                    text,
                                    Reach.warning(sensor, node.required("item").brief())));
                    return new Action.Proportional(
                            result.id(),
                            problems.read(node.attribute("step"), step -> step(step, result.type()))
                                    .orElse(Value.MISSING));
                })
                .orElse(null);
    }

    private static Value step(Fragment text, Type result) {
        Value.Quantity step = Scalars.quantity(text);
        if (step.amount() <= 0) {
            throw new Mistake(text, "A step must be above zero.");
        }
        if (!result.mayBe(Type.Kind.QUANTITY) || !result.mayConvertTo(Type.of(step))) {
            throw new Mistake(
                    text, "set gives " + result.describe() + ", which has no steps of " + text.quoted() + ".");
        }
        return step;
    }

    /** The guard's length; or 0 if it has a {@code ${…}}, and then it is added to the timings. */
    private long guard(Node node, Action.Guard guard, Rule rule, Map<Action.Guard, Action.Timing> timings) {
        return problems.read(node.attribute(guard.name().toLowerCase(Locale.ROOT)), text -> {
                    if (!text.text().contains("${")) {
                        return guard == Action.Guard.MAXON ? Scalars.positiveDuration(text) : Scalars.duration(text);
                    }
                    timings.put(guard, timing(text, rule));
                    return 0L;
                })
                .orElse(0L);
    }

    private Action.Timing timing(Fragment text, Rule rule) {
        Map<String, String> values = new TreeMap<>();
        for (Fragment name : names(text)) {
            if (rule.event().type(Field.of(name.text())).isEmpty()) {
                workspace
                        .formulas()
                        .follow(rule.id(), rule.groupBy(), name)
                        .ifPresent(value -> values.put(name.text(), value.id()));
            }
        }
        if (Durations.parse(PLACEHOLDER.matcher(text.text()).replaceAll("1")).isEmpty()) {
            throw new Mistake(
                    text, "Expected a duration such as '${Run_Minutes} minutes', but found " + text.quoted() + ".");
        }
        return new Action.Timing(text.text(), Collections.unmodifiableMap(values));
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
        for (Fragment name : names(text)) {
            if (event.type(Field.of(name.text())).isEmpty()) {
                String help = name.text().equals("zone")
                        ? " It carries one if the rule is grouped by zone."
                        : event.help(name.text());
                problems.error(name, "The event has no attribute " + name.quoted() + "." + help);
            }
        }
        return text.text();
    }

    /** What stands in each {@code ${…}}. */
    private List<Fragment> names(Fragment text) {
        if (PLACEHOLDER.matcher(text.text()).replaceAll("").contains("${")) {
            problems.error(text, "A '${' here has no closing '}'.");
        }
        return text.find(PLACEHOLDER).stream().map(Fragment::strip).toList();
    }
}
