package org.openhab.automation.trellis.openhab.internal.console;

import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.event.ValueChange;
import org.openhab.automation.trellis.engine.event.WhyNot;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.openhab.internal.automation.EventName;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.runtime.output.ActuatorStatus;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.EventRecord;
import org.openhab.automation.trellis.runtime.output.Trouble;
import org.openhab.automation.trellis.runtime.status.NoticeCount;
import org.openhab.automation.trellis.runtime.status.RuleSetStatus;
import org.openhab.automation.trellis.runtime.status.RuleStatus;
import org.openhab.automation.trellis.runtime.status.RuntimeStatus;

/** The runtime's state as lines for a person, with times in openHAB's zone. No report is empty. */
final class ConsoleReport {
    private static final int MAX_GROUPS = 20;
    private static final int MAX_VALUES = 200;

    private final RuleRuntime runtime;
    private final DateTimeFormatter times;

    ConsoleReport(RuleRuntime runtime) {
        this.runtime = runtime;
        times = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT)
                .withZone(runtime.site().timezone());
    }

    List<String> status(List<String> problems) {
        RuntimeStatus status = runtime.status();
        List<String> lines = new ArrayList<>();
        lines.add(Objects.requireNonNullElse(
                status.standingDown(),
                status.started() ? "Trellis is running." : "Trellis is waiting for openHAB's rule engine."));
        lines.add(format(
                "Readings: %d received, %d waiting, %d lost to overload",
                status.received(), status.waiting(), status.dropped()));
        Map<String, Long> counts = runtime.ruleSets().stream()
                .collect(Collectors.groupingBy(ConsoleReport::state, TreeMap::new, Collectors.counting()));
        lines.add("Rule sets: "
                + (counts.isEmpty()
                        ? "none"
                        : counts.entrySet().stream()
                                .map(count -> count.getValue() + " " + count.getKey())
                                .collect(Collectors.joining(", "))));
        status.notices().forEach(notice -> lines.add(notice(notice)));
        runtime.actuators().stream()
                .filter(actuator -> !actuator.dryRun())
                .flatMap(actuator -> Stream.ofNullable(actuator.trouble()))
                .forEach(trouble -> lines.add(trouble(trouble)));
        lines.addAll(problems);
        return lines;
    }

    List<String> rules() {
        List<String> lines = new ArrayList<>();
        for (RuleSetStatus set : runtime.ruleSets()) {
            lines.add(format(
                    "%s (%s): %s%s; readings %d, dropped %d, events %d, commands %d",
                    set.ruleSet().id(),
                    set.ruleSet().label(),
                    state(set),
                    set.dryRun() ? ", dry run" : "",
                    set.readings(),
                    set.dropped(),
                    set.events(),
                    set.commands()));
            set.diagnostics()
                    .forEach(diagnostic ->
                            lines.add("  " + diagnostic.summary(set.ruleSet().label())));
            set.rules().forEach(rule -> lines.add("  " + rule(rule)));
            runtime.values(set.ruleSet().id()).stream()
                    .limit(MAX_VALUES)
                    .forEach(value -> lines.add("  " + value(value)));
            set.notices().forEach(notice -> lines.add("  " + notice(notice)));
        }
        return orElse(lines, "There are no rule sets.");
    }

    List<String> actuators() {
        List<String> lines = new ArrayList<>();
        for (ActuatorStatus actuator : runtime.actuators()) {
            lines.add(actuator(actuator));
            if (actuator.trouble() != null) {
                lines.add("  " + trouble(actuator.trouble()));
            }
            actuator.waiting()
                    .forEach(demand -> lines.add(format(
                            "  %s by %s/%s waits for %s since %s",
                            demand.command(),
                            demand.ruleSet(),
                            demand.event(),
                            demand.behind(),
                            time(demand.since()))));
        }
        return orElse(lines, "No actuator has been commanded yet.");
    }

    List<String> events(int count) {
        return orElse(runtime.events(0, count).stream().map(this::event).toList(), "There are no events yet.");
    }

    List<String> commands(int count) {
        return orElse(runtime.commands(count).stream().map(this::command).toList(), "There are no commands yet.");
    }

    List<String> explain(long id) {
        Optional<EventRecord> event = runtime.event(id);
        if (event.isEmpty()) {
            return List.of("The history has no event " + id + ".");
        }
        List<String> lines = new ArrayList<>(List.of(event(event.get())));
        runtime.explain(id)
                .ifPresentOrElse(
                        explanation -> {
                            lines.addAll(explanation.summary().lines().toList());
                            lines.add("Lineage: " + explanation.lineage());
                            explanation
                                    .influence()
                                    .forEach(each -> lines.add(
                                            format("  influence %.3f  %s", each.influence(), each.description())));
                            lines.addAll(explanation.notes());
                        },
                        () -> lines.add("Its explanation was not kept."));
        return lines;
    }

    List<String> whyNot(EventName name) {
        Plan plan = runtime.plans().get(name.ruleSet());
        if (plan == null
                || (plan.event(name.event()).isEmpty()
                        && plan.value(name.event()).isEmpty())) {
            return List.of("No running rule set has the event " + name + ".");
        }
        List<String> lines = new ArrayList<>();
        for (WhyNot group : runtime.whyNot(name.ruleSet(), name.event(), MAX_GROUPS)) {
            group.reasons()
                    .forEach(reason -> lines.add(group.group().isEmpty() ? reason : group.group() + ": " + reason));
        }
        return orElse(lines, "Nothing has reached " + name + " yet.");
    }

    private String rule(RuleStatus rule) {
        StringBuilder line =
                new StringBuilder(format("%s: events %d, commands %d", rule.id(), rule.events(), rule.commands()));
        if (rule.lastEvent() != null) {
            line.append(", last at ").append(time(rule.lastEvent()));
        }
        if (!rule.raised().isEmpty()) {
            String groups = rule.raised().stream()
                    .limit(MAX_GROUPS)
                    .map(group -> String.join("/", group))
                    .collect(Collectors.joining(", "));
            line.append(groups.isEmpty() ? ", raised" : ", raised for " + groups)
                    .append(rule.raised().size() > MAX_GROUPS ? " and others" : "");
        }
        rule.missing().forEach(clause -> line.append("; ").append(clause));
        return rule.lastError() == null ? line.toString() : line + "; " + rule.lastError();
    }

    private static String value(ValueChange value) {
        return value.id() + group(value.group()) + " = " + Values.display(value.value());
    }

    private static String group(List<String> group) {
        return group.isEmpty() ? "" : " [" + String.join("/", group) + "]";
    }

    private String actuator(ActuatorStatus actuator) {
        List<String> facts = new ArrayList<>();
        facts.add(actuator.since() != null ? "on since " + time(actuator.since()) : actuator.on() ? "on" : "at rest");
        if (actuator.until() != null) {
            facts.add("until " + time(actuator.until()));
        }
        Command command = actuator.command();
        if (command != null) {
            facts.add(format("%s by %s/%s", command.text(), command.ruleSet(), command.event()));
        }
        if (actuator.confirmed()) {
            facts.add("confirmed");
        }
        if (!actuator.online()) {
            facts.add("its Thing is not online");
        }
        return actuator.item() + (actuator.dryRun() ? " (dry run): " : ": ") + String.join(", ", facts);
    }

    private String trouble(Trouble trouble) {
        return "In trouble since " + time(trouble.time()) + ": " + trouble.message();
    }

    private String event(EventRecord event) {
        String phase = event.phase() == null ? "" : " " + event.phase().name().toLowerCase(Locale.ROOT);
        String upper = event.upper() == null ? "" : format(" to %.3f", event.upper());
        return format(
                "%d  %s  %s/%s%s%s  confidence %.3f%s",
                event.id(),
                time(event.time()),
                event.ruleSet(),
                event.event(),
                group(event.group()),
                phase,
                event.confidence(),
                upper);
    }

    private String command(Command command) {
        return format(
                "%s  %s %s %s  by %s/%s%s%s",
                time(command.time()),
                command.update() ? "update" : "command",
                command.item(),
                command.text(),
                command.ruleSet(),
                command.event(),
                command.reason() == Command.Reason.DEMAND
                        ? ""
                        : ", " + command.reason().name().toLowerCase(Locale.ROOT),
                command.dryRun() ? " (dry run, not sent)" : "");
    }

    private String notice(NoticeCount notice) {
        return format(
                "%s  %s (count %d)",
                time(notice.latest().time()), notice.latest().message(), notice.count());
    }

    private static String state(RuleSetStatus set) {
        return switch (set.state()) {
            case WAITING -> "waiting";
            case RUNNING -> "running";
            case LAST_GOOD -> "on the last good version";
            case FAILED -> "failed";
            case DISABLED -> "disabled";
        };
    }

    private String time(long millis) {
        return times.format(Instant.ofEpochMilli(millis));
    }

    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }

    private static List<String> orElse(List<String> lines, String otherwise) {
        return lines.isEmpty() ? List.of(otherwise) : lines;
    }
}
