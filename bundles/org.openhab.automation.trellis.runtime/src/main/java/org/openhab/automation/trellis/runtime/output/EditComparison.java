package org.openhab.automation.trellis.runtime.output;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.openhab.automation.trellis.engine.event.Event;

/**
 * What an edit would have changed: listens to a run of the old rules and a run of the new ones over the same readings.
 * It keeps what only one of them has put out, so runs that go side by side need little memory.
 */
public final class EditComparison {
    private final Map<String, long[]> events = new LinkedHashMap<>();

    /** By time and text, how many more the new run has than the old one. */
    private final SortedMap<Long, Map<String, Integer>> balance = new TreeMap<>();

    /** How often a rule fired. */
    public record Count(String rule, long before, long after) {}

    /** An actuator's totals in both runs. */
    public record Totals(ActuatorTotals before, ActuatorTotals after) {}

    /**
     * An event or command that only one run has.
     *
     * @param added whether that is the new run
     * @param what such as "Storm raised" or "command Roof 0"
     */
    public record Difference(long time, boolean added, String what) {}

    /** The output for the run of the old rules. */
    public Output before() {
        return side(0, -1);
    }

    /** The output for the run of the new rules. */
    public Output after() {
        return side(1, 1);
    }

    /** Each rule that fired in either run, in order of its first event. */
    public List<Count> events() {
        return events.entrySet().stream()
                .map(each -> new Count(each.getKey(), each.getValue()[0], each.getValue()[1]))
                .toList();
    }

    /** The first differences. Within an instant, what is gone comes before what is new. */
    public List<Difference> differences(int limit) {
        return balance.entrySet().stream()
                .flatMap(instant -> instant.getValue().entrySet().stream()
                        .sorted(Comparator.comparing(line -> line.getValue() > 0))
                        .map(line -> new Difference(instant.getKey(), line.getValue() > 0, line.getKey())))
                .limit(limit)
                .toList();
    }

    /** Pairs the totals of two runs, by name. */
    public static List<Totals> totals(List<ActuatorTotals> before, List<ActuatorTotals> after) {
        Map<String, Totals> paired = new TreeMap<>();
        before.forEach(old -> paired.put(old.item(), new Totals(old, ActuatorTotals.none(old.item()))));
        after.forEach(now -> paired.merge(
                now.item(),
                new Totals(ActuatorTotals.none(now.item()), now),
                (old, added) -> new Totals(old.before(), now)));
        return List.copyOf(paired.values());
    }

    private Output side(int column, int sign) {
        return new Output() {
            @Override
            public void event(Event event) {
                events.computeIfAbsent(event.id(), id -> new long[2])[column]++;
                String phase = event.phase()
                        .map(each -> " " + each.name().toLowerCase(Locale.ROOT))
                        .orElse("");
                String group = event.group().isEmpty() ? "" : " for " + String.join("/", event.group());
                note(event.time(), event.id() + phase + group, sign);
            }

            @Override
            public void command(Command command) {
                note(
                        command.time(),
                        (command.update() ? "update " : "command ") + command.item() + " " + command.text(),
                        sign);
            }
        };
    }

    private void note(long time, String what, int sign) {
        Map<String, Integer> lines = balance.computeIfAbsent(time, key -> new LinkedHashMap<>());
        lines.merge(what, sign, (count, added) -> count + added == 0 ? null : count + added);
        if (lines.isEmpty()) {
            balance.remove(time);
        }
    }
}
