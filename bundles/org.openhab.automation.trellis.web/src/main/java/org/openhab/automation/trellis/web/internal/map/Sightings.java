package org.openhab.automation.trellis.web.internal.map;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.runtime.output.EventRecord;
import org.openhab.automation.trellis.runtime.status.HistoryQuery;
import org.openhab.automation.trellis.runtime.status.RuleSetStatus;
import org.openhab.automation.trellis.runtime.status.RuleStatus;
import org.openhab.automation.trellis.web.internal.events.EventJson;

/** Chooses the events that a map shows: first each state that is raised, then the latest of each other rule and group. */
final class Sightings {
    private static final int SEARCHED = 1000;
    private static final int SHOWN = 100;

    private final RuleRuntime runtime;

    /** The last answer by event id, because the outline of an intersection takes long to find. */
    private volatile Map<Long, Sighting> known = Map.of();

    Sightings(RuleRuntime runtime) {
        this.runtime = runtime;
    }

    /**
     * An event with its area or else its position, if it has either.
     *
     * @param present for a raised state, its confidence now
     */
    public record Sighting(
            ObjectNode event,
            @Nullable Shape shape,
            @Nullable Double present) {}

    List<Sighting> since(long time, Set<String> ruleSets) {
        Map<Long, Sighting> shown = new LinkedHashMap<>();
        for (RuleSetStatus status : runtime.ruleSets()) {
            if (ruleSets.contains(status.ruleSet().id())) {
                status.rules().forEach(rule -> addRaised(status.ruleSet().id(), rule, shown));
            }
        }
        Set<List<Object>> seen = new HashSet<>();
        runtime.events(HistoryQuery.newest(SEARCHED).between(time, Long.MAX_VALUE)).stream()
                .filter(event -> event.phase() == null && ruleSets.contains(event.ruleSet()))
                .filter(event -> seen.add(List.of(event.ruleSet(), event.event(), event.group())))
                .limit(SHOWN - shown.size())
                .forEach(event -> shown.put(event.id(), sighting(event, null)));
        known = shown;
        return List.copyOf(shown.values());
    }

    private void addRaised(String ruleSet, RuleStatus state, Map<Long, Sighting> shown) {
        Set<List<String>> sought =
                state.raised().stream().limit(SHOWN - shown.size()).collect(Collectors.toCollection(HashSet::new));
        if (sought.isEmpty()) {
            return;
        }
        Map<List<String>, Double> chances = runtime.chances(ruleSet, state.id());
        runtime.scanEvents(
                HistoryQuery.newest(Integer.MAX_VALUE).ruleSet(ruleSet).rule(state.id()), event -> {
                    if (sought.remove(event.group()) && event.phase() == Event.Phase.RAISED) {
                        shown.put(event.id(), sighting(event, chances.getOrDefault(event.group(), event.confidence())));
                    }
                    return !sought.isEmpty();
                });
    }

    private Sighting sighting(EventRecord event, @Nullable Double present) {
        Sighting before = known.get(event.id());
        return before == null
                ? new Sighting(EventJson.event(event), shape(event), present)
                : new Sighting(before.event(), before.shape(), present);
    }

    private static @Nullable Shape shape(EventRecord event) {
        if (event.area() != null) {
            return Shape.of(event.area());
        }
        return event.position() == null ? null : Shape.of(Area.at(event.position()));
    }
}
