package org.openhab.automation.trellis.web.internal.events;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.EventRecord;
import org.openhab.automation.trellis.runtime.status.HistoryQuery;

/**
 * Finds the episodes in which any event passes a filter, and gives them whole. A state's clearing often has other
 * sensors, Items or zones than its raising, so the events that pass are found first, and then those around them.
 */
final class EpisodeFinder {
    private final RuleRuntime runtime;
    private final HistoryFilter filter;
    private int rowsRead;

    /** One group of one rule. */
    private record Origin(String ruleSet, String rule, List<String> group) {
        static Origin of(EventRecord event) {
            return new Origin(event.ruleSet(), event.event(), event.group());
        }
    }

    /** The Items that events have commanded. */
    private static final class Commanded {
        private final Map<Long, Set<String>> byEvent = new HashMap<>();

        /** A command that clears names the event that it undoes, which may be of an earlier day. */
        private final Map<Origin, Set<String>> byClearing = new HashMap<>();

        private final Set<String> all = new HashSet<>();

        void add(Command command) {
            all.add(command.item());
            byEvent.computeIfAbsent(command.historyId(), id -> new TreeSet<>()).add(command.item());
            if (command.reason() == Command.Reason.CLEARED) {
                Origin origin = new Origin(command.ruleSet(), command.event(), command.group());
                byClearing.computeIfAbsent(origin, key -> new TreeSet<>()).add(command.item());
            }
        }

        Set<String> by(EventRecord event) {
            Set<String> items = new TreeSet<>(byEvent.getOrDefault(event.id(), Set.of()));
            if (event.phase() == Event.Phase.CLEARED) {
                items.addAll(byClearing.getOrDefault(Origin.of(event), Set.of()));
            }
            return items;
        }
    }

    EpisodeFinder(RuleRuntime runtime, HistoryFilter filter) {
        this.runtime = runtime;
        this.filter = filter;
    }

    /** Newest first. */
    List<Episode> between(long from, long to) {
        HistoryQuery query = filter.query().between(from, to);
        Commanded commanded = commanded(query);
        // An Item that got no command can only be among the sources, and then the history passes over whole files.
        String source =
                filter.item().filter(item -> !commanded.all.contains(item)).orElse(null);
        Map<Long, List<String>> passed = new HashMap<>();
        List<Episode> episodes = fold(query.item(source), commanded, event -> {
            if (filter.passes(event, commanded.by(event))) {
                passed.put(event.id(), event.group());
            }
            return passed.containsKey(event.id());
        });
        if (episodes.isEmpty() || (source == null && query.group() == null)) {
            return episodes;
        }
        HistoryQuery around = query.group(sharedValue(passed.values()));
        return fold(
                around, around.equals(query) ? commanded : commanded(around), event -> passed.containsKey(event.id()));
    }

    int rowsRead() {
        return rowsRead;
    }

    /** A value that all these groups have, by which the second search can be narrowed. */
    private static @Nullable String sharedValue(Collection<List<String>> groups) {
        return groups.iterator().next().stream()
                .filter(value -> groups.stream().allMatch(group -> group.contains(value)))
                .findFirst()
                .orElse(null);
    }

    private List<Episode> fold(HistoryQuery query, Commanded commanded, Predicate<EventRecord> wanted) {
        List<Episode> episodes = new ArrayList<>();
        Map<Origin, Episode> open = new HashMap<>();
        runtime.scanEvents(query, event -> {
            rowsRead++;
            Episode episode = open.get(Origin.of(event));
            if (episode == null || !episode.reachesBackTo(event)) {
                episode = new Episode(event);
                open.put(Origin.of(event), episode);
                episodes.add(episode);
            }
            episode.add(event, commanded.by(event), wanted.test(event));
            return true;
        });
        return episodes.stream().filter(Episode::isWanted).toList();
    }

    private Commanded commanded(HistoryQuery query) {
        Commanded commanded = new Commanded();
        runtime.scanCommands(query, record -> {
            rowsRead++;
            commanded.add(record.command());
            return true;
        });
        return commanded;
    }
}
