package org.openhab.automation.trellis.runtime.internal.history;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.openhab.automation.trellis.runtime.internal.Deadline;

/** Moves what is unwritten to the archive, the rules taking turns. One thread at a time. */
final class Recorder {
    /** How many bytes of explanations one rule may write in a day, or at once after a quiet day. */
    private static final double DAILY_ALLOWANCE = 4e6;

    private static final long DAY = Duration.ofDays(1).toMillis();
    private static final int EVENTS_PER_TURN = 200;

    private final Unwritten unwritten;
    private final Archive archive;
    private final BiConsumer<String, String> report;

    /** For each rule, the time at which its allowance will be whole again. */
    private final Map<Unwritten.RuleId, Long> recovered = new HashMap<>();

    Recorder(Unwritten unwritten, Archive archive, BiConsumer<String, String> report) {
        this.unwritten = unwritten;
        this.archive = archive;
        this.report = report;
    }

    void writeCommands() throws IOException {
        List<Row.OfCommand> commands = unwritten.commands();
        Map<Unwritten.RuleId, List<Row.OfCommand>> byRule = commands.stream()
                .collect(Collectors.groupingBy(row -> new Unwritten.RuleId(row.ruleSet(), row.rule())));
        try {
            for (Map.Entry<Unwritten.RuleId, List<Row.OfCommand>> each : byRule.entrySet()) {
                archive.append(each.getKey().series(Series.Kind.COMMANDS), each.getValue(), false);
            }
        } finally {
            if (!commands.isEmpty()) {
                unwritten.commandsWritten(commands.get(commands.size() - 1).id());
            }
        }
    }

    /** Each rule gets one turn, and more until the time is up. */
    void writeEvents(Deadline deadline) throws IOException {
        Map<Unwritten.RuleId, List<Recent>> turns;
        do {
            turns = unwritten.events(EVENTS_PER_TURN);
            for (Map.Entry<Unwritten.RuleId, List<Recent>> turn : turns.entrySet()) {
                List<Recent> taken = new ArrayList<>();
                List<Row> rows = new ArrayList<>();
                for (Recent event : turn.getValue()) {
                    if (taken.size() < EVENTS_PER_TURN / 10 || !deadline.passed()) {
                        taken.add(event);
                        event.row(report).ifPresent(rows::add);
                    }
                }
                archive.append(turn.getKey().series(Series.Kind.EVENTS), rows, false);
                unwritten.written(taken);
            }
        } while (!turns.isEmpty() && !deadline.passed());
    }

    /**
     * The rules with the fewest events waiting come first. Half of an allowance is kept for events that caused a command.
     *
     * @param elapsed the clock's elapsed time
     */
    void writeExplanations(long elapsed, Deadline deadline) throws IOException {
        recovered.values().removeIf(time -> time <= elapsed);
        List<Recent> waiting = unwritten.unexplained().values().stream()
                .sorted(Comparator.comparingInt(List::size))
                .flatMap(List::stream)
                .toList();
        for (Recent event : waiting) {
            Unwritten.RuleId rule = Unwritten.RuleId.of(event);
            long spentUntil = recovered.getOrDefault(rule, elapsed);
            if (!deadline.passed() && spentUntil - elapsed < (event.commanded ? DAY : DAY / 2)) {
                List<Row.OfExplanation> rows = event.explain(report).stream()
                        .map(explanation -> new Row.OfExplanation(event.id, event.time, explanation))
                        .toList();
                long bytes = archive.append(rule.series(Series.Kind.EXPLANATIONS), rows, false);
                recovered.put(rule, spentUntil + (long) (bytes / DAILY_ALLOWANCE * DAY));
                unwritten.explained(event);
            }
        }
    }
}
