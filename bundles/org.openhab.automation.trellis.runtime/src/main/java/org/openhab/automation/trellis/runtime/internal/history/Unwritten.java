package org.openhab.automation.trellis.runtime.internal.history;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.runtime.output.Command;

/** What waits to be written to the history, kept apart by rule so that a busy one drops only its own. Safe for any thread. */
final class Unwritten {
    static final int MAX_EVENTS = 20_000;
    private static final int MAX_COMMANDS = 100_000;
    private static final int MAX_UNEXPLAINED = 1_000;
    private static final int MAX_UNEXPLAINED_PER_RULE = 200;

    /** How many of a rule's oldest events are passed over, when one must go, for having caused a command. */
    private static final int MAX_SPARED = 16;

    private final ByRule events = new ByRule(MAX_EVENTS, MAX_EVENTS);
    private final ByRule unexplained = new ByRule(MAX_UNEXPLAINED, MAX_UNEXPLAINED_PER_RULE);
    private final Deque<Row.OfCommand> commands = new ArrayDeque<>();
    private long lastEvent;
    private long lastCommand;
    private long dropped;

    record RuleId(String ruleSet, String rule) {
        static RuleId of(Recent event) {
            return new RuleId(event.ruleSet, event.rule);
        }

        Series series(Series.Kind kind) {
            return Series.of(kind, ruleSet, rule);
        }
    }

    /** Events by rule and id. When it is full, the rule that has the most loses one of its oldest. */
    private static final class ByRule {
        final Map<RuleId, NavigableMap<Long, Recent>> rules = new LinkedHashMap<>();
        final int max;
        final int maxPerRule;
        int size;

        ByRule(int max, int maxPerRule) {
            this.max = max;
            this.maxPerRule = maxPerRule;
        }

        /** Tells whether another had to go. */
        boolean add(Recent event) {
            NavigableMap<Long, Recent> own = rules.computeIfAbsent(RuleId.of(event), key -> new TreeMap<>());
            own.put(event.id, event);
            if (++size <= max && own.size() <= maxPerRule) {
                return false;
            }
            NavigableMap<Long, Recent> largest =
                    own.size() > maxPerRule ? own : Collections.max(rules.values(), Comparator.comparingInt(Map::size));
            Iterator<Recent> oldest = largest.values().iterator();
            Recent victim = oldest.next();
            for (int spared = 0; victim.commanded && spared < MAX_SPARED && oldest.hasNext(); spared++) {
                victim = oldest.next();
            }
            remove(victim);
            return true;
        }

        void remove(Recent event) {
            rules.computeIfPresent(RuleId.of(event), (key, own) -> {
                size -= own.remove(event.id) == null ? 0 : 1;
                return own.isEmpty() ? null : own;
            });
        }

        /** The oldest of each rule. */
        Map<RuleId, List<Recent>> oldest(int most) {
            Map<RuleId, List<Recent>> oldest = new LinkedHashMap<>();
            rules.forEach((rule, own) ->
                    oldest.put(rule, own.values().stream().limit(most).toList()));
            return oldest;
        }
    }

    /** Later ids are above these. */
    synchronized void goOnFrom(long event, long command) {
        lastEvent = Math.max(lastEvent, event);
        lastCommand = Math.max(lastCommand, command);
    }

    synchronized long add(String ruleSet, Event event) {
        Recent recent = new Recent(++lastEvent, ruleSet, event);
        dropped += events.add(recent) ? 1 : 0;
        unexplained.add(recent);
        return recent.id;
    }

    synchronized void add(Command command) {
        if (commands.size() == MAX_COMMANDS) {
            commands.remove();
            dropped++;
        }
        commands.add(Row.OfCommand.of(++lastCommand, command));
        NavigableMap<Long, Recent> ofRule = unexplained.rules.get(new RuleId(command.ruleSet(), command.event()));
        Recent cause = ofRule == null ? null : ofRule.get(command.historyId());
        if (cause != null) {
            cause.commanded = true;
        }
    }

    /** How many have been dropped since this was last asked. */
    synchronized long takeDropped() {
        long count = dropped;
        dropped = 0;
        return count;
    }

    synchronized Map<RuleId, List<Recent>> events(int mostPerRule) {
        return events.oldest(mostPerRule);
    }

    synchronized Map<RuleId, List<Recent>> unexplained() {
        return unexplained.oldest(MAX_UNEXPLAINED_PER_RULE);
    }

    synchronized List<Row.OfCommand> commands() {
        return List.copyOf(commands);
    }

    synchronized Optional<Recent> find(long id) {
        return Stream.of(unexplained, events)
                .flatMap(kept -> kept.rules.values().stream())
                .flatMap(own -> Stream.ofNullable(own.get(id)))
                .findFirst();
    }

    synchronized void written(List<Recent> written) {
        written.forEach(events::remove);
    }

    synchronized void explained(Recent event) {
        unexplained.remove(event);
    }

    synchronized void commandsWritten(long lastId) {
        while (!commands.isEmpty() && commands.element().id() <= lastId) {
            commands.remove();
        }
    }
}
