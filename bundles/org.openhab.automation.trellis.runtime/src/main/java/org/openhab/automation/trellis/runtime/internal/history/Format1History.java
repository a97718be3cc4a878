package org.openhab.automation.trellis.runtime.internal.history;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Explanation;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.runtime.internal.store.Folder;
import org.openhab.automation.trellis.runtime.internal.store.Format1;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.EventRecord;

/** Carries the history of format 1 over to the archive. */
final class Format1History {
    /** One line: an event with its explanation, if there was time for one, or a command. */
    record Line(
            @Nullable EventRecord event,
            @Nullable Explanation explanation,
            @Nullable OldCommand command) {}

    record OldCommand(
            long time,
            String item,
            Value value,
            boolean update,
            boolean clears,
            String ruleSet,
            String event,
            boolean dryRun) {}

    private final Map<Series, List<Row>> rows = new HashMap<>();
    private final Set<Long> seen = new HashSet<>();
    private final long eventOffset;
    private long lastCommand;

    /** Ids stay as they are, unless the archive has events already: the old release then ran here a second time. */
    private Format1History(Archive archive) {
        eventOffset = archive.lastId(Series.Kind.EVENTS);
        lastCommand = archive.lastId(Series.Kind.COMMANDS);
    }

    /** Keeps every line that can be read. A last line with no end was cut off by a crash, which is no damage. */
    static void migrate(Folder folder, Archive archive) throws IOException {
        if (!folder.has(Format1.HISTORY)) {
            return;
        }
        String text = new String(Files.readAllBytes(folder.file(Format1.HISTORY)), StandardCharsets.UTF_8);
        Format1History history = new Format1History(archive);
        String damage = null;
        for (String line : text.substring(0, text.lastIndexOf('\n') + 1).lines().toList()) {
            try {
                history.take(Format1.decode(line, Line.class));
            } catch (IOException | RuntimeException e) {
                damage = String.valueOf(e.getMessage());
            }
        }
        for (Map.Entry<Series, List<Row>> series : history.rows.entrySet()) {
            series.getValue().sort(Comparator.comparingLong(Row::id));
            archive.append(series.getKey(), series.getValue(), true);
        }
        if (damage == null) {
            Format1.retire(folder, Format1.HISTORY);
        } else {
            folder.setAside(Format1.HISTORY, damage);
        }
    }

    private void take(Line line) {
        EventRecord event = line.event();
        OldCommand old = line.command();
        if (event != null && seen.add(event.id())) {
            long id = eventOffset + event.id();
            Row row = Row.OfEvent.of(id, event, event.attributes().getOrDefault("zone", Value.MISSING));
            add(Series.of(Series.Kind.EVENTS, event.ruleSet(), event.event()), row);
            if (line.explanation() != null) {
                add(
                        Series.of(Series.Kind.EXPLANATIONS, event.ruleSet(), event.event()),
                        new Row.OfExplanation(id, event.time(), line.explanation()));
            }
        } else if (old != null) {
            Command command = new Command(
                    old.time, old.item, old.value, old.update, old.clears, old.ruleSet, old.event, old.dryRun);
            add(Series.of(Series.Kind.COMMANDS, old.ruleSet, old.event), Row.OfCommand.of(++lastCommand, command));
        }
    }

    private void add(Series series, Row row) {
        rows.computeIfAbsent(series, key -> new ArrayList<>()).add(row);
    }
}
