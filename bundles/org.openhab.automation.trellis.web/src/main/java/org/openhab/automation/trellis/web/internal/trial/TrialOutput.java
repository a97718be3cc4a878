package org.openhab.automation.trellis.web.internal.trial;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.event.ValueChange;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.recording.Marks;
import org.openhab.automation.trellis.recording.ValueCurves;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.EventRecord;
import org.openhab.automation.trellis.runtime.output.Output;
import org.openhab.automation.trellis.runtime.output.Trouble;
import org.openhab.automation.trellis.web.internal.events.EventJson;
import org.openhab.automation.trellis.web.internal.events.Events;

/** Collects a trial's output in bounded memory. */
final class TrialOutput implements Output {
    private static final int SLICES = 1000;
    private static final int MAX_LANES = 40;
    private static final int EXPLAINED_PER_RULE = 12;
    private static final int MAX_EXPLAINED = 100;
    private static final int MAX_NOTICES = 20;
    private static final int MAX_COMMANDS = 200;

    private final Plan plan;
    private final long length;
    private final Map<String, Long> counts = new HashMap<>();
    private final Map<List<String>, Marks<TrialOutcome.Firing>> firings = new HashMap<>();
    private final Map<String, Marks<TrialOutcome.Switching>> switches = new TreeMap<>();
    private final List<Events.Explained> explained = new ArrayList<>();
    private final Map<List<Object>, String> notices = new LinkedHashMap<>();
    private final Map<String, String> troubles = new LinkedHashMap<>();
    private final List<ObjectNode> firstCommands = new ArrayList<>();
    private final ValueCurves values;
    private final Output next;
    private long commands;
    private boolean complete = true;

    /** @param next is given the events and commands too */
    TrialOutput(Plan plan, long length, ValueCurves values, Output next) {
        this.values = values;
        this.next = next;
        this.plan = plan;
        this.length = length;
    }

    @Override
    public void event(Event event) {
        next.event(event);
        if (counts.merge(event.id(), 1L, Long::sum) <= EXPLAINED_PER_RULE && explained.size() < MAX_EXPLAINED) {
            explained.add(new Events.Explained(
                    EventJson.event(EventRecord.of(event)), EventJson.explanation(event.explain())));
        }
        String phase =
                event.phase().map(each -> each.name().toLowerCase(Locale.ROOT)).orElse(null);
        List<String> key = List.of(event.id(), String.join("/", event.group()));
        double strength = event.phase().equals(Optional.of(Event.Phase.CLEARED)) ? 0 : event.confidence();
        mark(firings, key, event.time(), strength, new TrialOutcome.Firing(event.time(), event.confidence(), phase));
    }

    @Override
    public void command(Command command) {
        next.command(command);
        if (commands++ < MAX_COMMANDS) {
            firstCommands.add(EventJson.command(command));
        }
        boolean holds =
                switch (command.reason()) {
                    case DEMAND, REPEAT -> !command.clears() && isUndoneLater(command);
                    case MASTER -> command.text().equals("ON");
                    default -> false;
                };
        mark(
                switches,
                command.item(),
                command.time(),
                holds ? 1 : 0,
                new TrialOutcome.Switching(command.time(), command.text(), holds));
    }

    private boolean isUndoneLater(Command command) {
        return plan.event(command.event()).stream()
                .flatMap(rule -> rule.actions().stream())
                .anyMatch(action -> action.cleared() != null
                        && (action.item().equals(command.item())
                                || action.item().contains("${")));
    }

    @Override
    public void value(ValueChange change) {
        values.add(change);
    }

    @Override
    public void trouble(Trouble trouble) {
        if (trouble.begins() && troubles.size() < MAX_NOTICES) {
            troubles.putIfAbsent(trouble.item(), trouble.message());
        }
    }

    @Override
    public void notice(Notice notice) {
        if (notices.size() < MAX_NOTICES) {
            notices.putIfAbsent(List.of(notice.kind(), notice.subject()), notice.message());
        }
    }

    long events(String rule) {
        return counts.getOrDefault(rule, 0L);
    }

    List<ObjectNode> firstCommands() {
        return firstCommands;
    }

    /** The first trouble of each actuator that had any. */
    Collection<String> troubles() {
        return troubles.values();
    }

    long commands() {
        return commands;
    }

    List<TrialOutcome.Firings> firings() {
        return firings.entrySet().stream()
                .map(lane -> new TrialOutcome.Firings(
                        lane.getKey().get(0),
                        lane.getKey().get(1),
                        lane.getValue().count(),
                        lane.getValue().kept()))
                .sorted(Comparator.comparing(TrialOutcome.Firings::event).thenComparing(TrialOutcome.Firings::group))
                .toList();
    }

    List<TrialOutcome.Switches> switches() {
        return switches.entrySet().stream()
                .map(lane -> new TrialOutcome.Switches(
                        lane.getKey(), lane.getValue().count(), lane.getValue().kept()))
                .toList();
    }

    List<Events.Explained> explained() {
        return explained;
    }

    List<String> notes() {
        List<String> notes = new ArrayList<>(notices.values());
        if (!complete) {
            notes.add("The timeline has room for " + MAX_LANES
                    + " rules or groups, and as many Items. The counts include all.");
        }
        return notes;
    }

    private <K, M> void mark(Map<K, Marks<M>> lanes, K key, long time, double strength, M mark) {
        if (lanes.size() < MAX_LANES || lanes.containsKey(key)) {
            lanes.computeIfAbsent(key, unused -> new Marks<>(length, SLICES)).add(time, strength, mark);
        } else {
            complete = false;
        }
    }
}
