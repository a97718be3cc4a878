package org.openhab.automation.trellis.cli.replay;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.openhab.automation.trellis.cli.text.Words;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.runtime.output.ActuatorTotals;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.Json;
import org.openhab.automation.trellis.runtime.output.Trouble;

/** Counts a replay's events, commands and notices. */
public final class Outcome implements Observer {
    private static final int MAX_NOTICES = 20;

    private final Map<String, Long> events = new LinkedHashMap<>();
    private final Map<Topic, Repeats> notices = new LinkedHashMap<>();
    private final Map<String, Troubles> troubles = new LinkedHashMap<>();
    private List<ActuatorTotals> totals = List.of();
    private long commands;
    private long dropped;
    private long noticesLeftOut;

    private record Topic(Notice.Kind kind, String subject) {}

    private record Repeats(Notice first, long count) {}

    private record Troubles(Trouble first, long count) {}

    public Outcome(List<ComplexEvent> rules) {
        rules.forEach(rule -> events.put(rule.id(), 0L));
    }

    public boolean covers(String rule) {
        return events.containsKey(rule);
    }

    @Override
    public void event(Event event) {
        events.merge(event.id(), 1L, Long::sum);
    }

    @Override
    public void command(Command command) {
        commands++;
    }

    @Override
    public void trouble(Trouble trouble) {
        if (trouble.begins()) {
            troubles.merge(
                    trouble.item(),
                    new Troubles(trouble, 1),
                    (old, next) -> new Troubles(old.first(), old.count() + 1));
        }
    }

    @Override
    public void finished(List<ActuatorTotals> all) {
        totals = all;
    }

    /** Drops from many sensors must not crowd out a rule's failure, so only they are limited. */
    @Override
    public void notice(Notice notice) {
        Topic topic = new Topic(notice.kind(), notice.subject());
        boolean drop = notice.kind() == Notice.Kind.DROPPED;
        dropped += drop ? 1 : 0;
        if (drop && notices.size() >= MAX_NOTICES && !notices.containsKey(topic)) {
            noticesLeftOut++;
        } else {
            notices.merge(topic, new Repeats(notice, 1), (old, next) -> new Repeats(old.first(), old.count() + 1));
        }
    }

    /** The number of events of each rule, in the plan's order. */
    public Map<String, Long> events() {
        return Collections.unmodifiableMap(events);
    }

    public long totalEvents() {
        return events.values().stream().mapToLong(Long::longValue).sum();
    }

    public long commands() {
        return commands;
    }

    /** The readings that the rules' own filters dropped. */
    public long dropped() {
        return dropped;
    }

    public List<String> quietRules() {
        return events.entrySet().stream()
                .filter(rule -> rule.getValue() == 0)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Each kind of notice, and each actuator's trouble, once, with how often it came. */
    public List<String> notices() {
        List<String> lines = new ArrayList<>();
        for (Repeats repeats : notices.values()) {
            Notice first = repeats.first();
            String subject = first.message().contains(first.subject()) ? "" : first.subject() + ": ";
            lines.add(when(repeats.count(), first.time()) + subject + first.message());
        }
        troubles.forEach(
                (item, each) -> lines.add(when(each.count(), each.first().time()) + item + " is in trouble: "
                        + each.first().message()));
        if (noticesLeftOut > 0) {
            lines.add("… and " + Words.count(noticesLeftOut, "dropped reading") + " of other sources.");
        }
        return lines;
    }

    /** The notices, each actuator's totals, and then the counts. */
    public List<String> lines() {
        List<String> byRule = events.entrySet().stream()
                .filter(entry -> entry.getValue() > 0)
                .map(entry -> String.format(Locale.ROOT, "%s %,d", entry.getKey(), entry.getValue()))
                .toList();
        List<String> lines = notices();
        totals.forEach(each -> lines.add(each.item() + ": on for " + Words.length(each.timeOn()) + ", "
                + Words.count(each.starts(), "start") + ", longest wait " + Words.length(each.longestWait()) + "."));
        lines.add(Words.count(totalEvents(), "event") + (byRule.size() > 1 ? " (" + Words.some(byRule) + ")" : "")
                + ", " + Words.count(commands, "command") + ".");
        return lines;
    }

    private static String when(long count, long first) {
        return (count == 1 ? "At " : Words.count(count, "time") + ", first at ") + Json.time(first) + ": ";
    }
}
