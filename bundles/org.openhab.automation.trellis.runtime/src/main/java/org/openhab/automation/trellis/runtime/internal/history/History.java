package org.openhab.automation.trellis.runtime.internal.history;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.Explanation;
import org.openhab.automation.trellis.runtime.host.Clock;
import org.openhab.automation.trellis.runtime.internal.Deadline;
import org.openhab.automation.trellis.runtime.internal.store.Folder;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.CommandRecord;
import org.openhab.automation.trellis.runtime.output.EventRecord;
import org.openhab.automation.trellis.runtime.status.HistoryQuery;

/**
 * The events and commands of the last months. Adding one costs next to nothing: copying, explaining and writing are left
 * to {@link #write}. Safe for any thread.
 */
public final class History {
    private static final Duration PASS = Duration.ofMillis(150);
    private static final Duration LAST_PASS = Duration.ofSeconds(5);

    private final Folder folder;
    private final Clock clock;
    private final ClockLead lead;
    private final Unwritten unwritten = new Unwritten();
    private volatile @Nullable Opened opened;
    private volatile long maxAge = Duration.ofDays(90).toMillis();
    private volatile long maxBytes = 100_000_000;

    private volatile boolean pruning;

    private record Opened(Archive archive, Recorder recorder) {}

    /** @param folder the runtime's, which is not touched before {@link #open} */
    public History(Folder folder, Clock clock) {
        this.folder = folder;
        this.clock = clock;
        lead = new ClockLead(clock);
    }

    /** Reads what is on disk, and takes in any history of format 1. */
    public void open() {
        Opened before = opened;
        Archive archive = before == null ? new Archive(folder.subfolder("history")) : before.archive();
        try {
            Format1History.migrate(folder, archive);
        } catch (IOException e) {
            folder.report("history", "The history of format 1 could not be carried over: " + e);
        }
        unwritten.goOnFrom(archive.lastId(Series.Kind.EVENTS), archive.lastId(Series.Kind.COMMANDS));
        if (before == null) {
            opened = new Opened(archive, new Recorder(unwritten, archive, folder::report));
        }
    }

    public void keep(Duration age, long bytes) {
        if (age.isNegative() || bytes < 0) {
            throw new IllegalArgumentException("The history's age and size cannot be negative.");
        }
        maxAge = age.toMillis();
        maxBytes = bytes;
    }

    /** Nothing is deleted before this, since the host may not have given its own limits yet. */
    public void startPruning() {
        pruning = true;
    }

    /** Returns the event's id. */
    public long add(String ruleSet, Event event) {
        return unwritten.add(ruleSet, event);
    }

    public void add(Command command) {
        unwritten.add(command);
    }

    public void scanEvents(HistoryQuery query, Predicate<EventRecord> visitor) {
        Iterator<Row.OfEvent> waiting = unwritten.events(Unwritten.MAX_EVENTS).entrySet().stream()
                .filter(each ->
                        asks(query, each.getKey().ruleSet(), each.getKey().rule()))
                .flatMap(each -> each.getValue().stream())
                .filter(event -> event.id > query.afterId() && event.id < query.beforeId())
                .sorted(Comparator.comparingLong(event -> -event.id))
                .toList()
                .stream()
                .flatMap(event -> event.row(folder::report).stream())
                .iterator();
        scan(Series.Kind.EVENTS, query, waiting, row -> visitor.test(((Row.OfEvent) row).record()));
    }

    public void scanCommands(HistoryQuery query, Predicate<CommandRecord> visitor) {
        Iterator<Row.OfCommand> waiting = unwritten.commands().stream()
                .filter(row -> asks(query, row.ruleSet(), row.rule()))
                .sorted(Comparator.comparingLong(row -> -row.id()))
                .iterator();
        scan(Series.Kind.COMMANDS, query, waiting, row -> visitor.test(((Row.OfCommand) row).record()));
    }

    public Optional<EventRecord> event(long id) {
        return unwritten
                .find(id)
                .flatMap(event -> event.row(folder::report))
                .or(() -> find(Series.Kind.EVENTS, id).map(Row.OfEvent.class::cast))
                .map(Row.OfEvent::record);
    }

    public Optional<Explanation> explain(long id) {
        return unwritten
                .find(id)
                .flatMap(event -> event.explain(folder::report))
                .or(() -> find(Series.Kind.EXPLANATIONS, id).map(row -> ((Row.OfExplanation) row).explanation()));
    }

    /** No event that is kept is older than this. */
    public long since() {
        Opened disk = opened;
        long now = clock.now();
        long waiting = unwritten.events(1).values().stream()
                .flatMap(List::stream)
                .mapToLong(event -> event.time)
                .reduce(now, Math::min);
        return Math.max(
                now - maxAge,
                Math.min(waiting, disk == null ? now : disk.archive().earliest().orElse(now)));
    }

    /**
     * Writes for a small share of a second, and deletes what is past the limits. One thread at a time.
     *
     * @param last whether the runtime is closing, which is worth a longer wait
     */
    public void write(boolean last) {
        Opened disk = opened;
        if (disk == null) {
            return;
        }
        long dropped = unwritten.takeDropped();
        if (dropped > 0) {
            folder.report(
                    "history",
                    "Events came faster than they could be saved, so the history lacks " + dropped
                            + " of those of the busiest rules.");
        }
        try {
            disk.recorder().writeCommands();
            disk.recorder().writeEvents(Deadline.in(last ? LAST_PASS : PASS));
            disk.recorder().writeExplanations(clock.elapsed(), Deadline.in(last ? LAST_PASS.dividedBy(2) : PASS));
            if (pruning) {
                long now = clock.now();
                disk.archive().prune(now, maxAge + lead.at(now), maxBytes);
            }
        } catch (IOException | RuntimeException e) {
            folder.report("history", "The history could not be saved: " + e);
        }
    }

    private Optional<Row> find(Series.Kind kind, long id) {
        List<Row> found = new ArrayList<>();
        HistoryQuery query = HistoryQuery.newest(1).after(id - 1).before(id + 1);
        scan(kind, query, Collections.emptyIterator(), found::add);
        return found.stream().findFirst();
    }

    /** What waited was taken first, so a row that is written meanwhile is met twice, and never missed. */
    private void scan(Series.Kind kind, HistoryQuery asked, Iterator<? extends Row> waiting, Predicate<Row> visitor) {
        HistoryQuery query = asked.between(Math.max(asked.from(), clock.now() - maxAge), asked.to());
        Merge merge = new Merge(query, waiting, visitor);
        Opened disk = opened;
        if (disk != null) {
            disk.archive().scan(kind, query, row -> merge.giveDownTo(row.id()) && merge.give(row));
        }
        merge.giveDownTo(0);
    }

    private static boolean asks(HistoryQuery query, String ruleSet, String rule) {
        return (query.ruleSet() == null || query.ruleSet().equals(ruleSet))
                && (query.rule() == null || query.rule().equals(rule));
    }

    /** Weaves the rows that wait into those from the disk, by falling id. Its methods tell whether more are wanted. */
    private static final class Merge {
        private final HistoryQuery query;
        private final Iterator<? extends Row> waiting;
        private final Predicate<Row> visitor;
        private @Nullable Row next;
        private long lastId = Long.MAX_VALUE;
        private int left;

        Merge(HistoryQuery query, Iterator<? extends Row> waiting, Predicate<Row> visitor) {
            this.query = query;
            this.waiting = waiting;
            this.visitor = visitor;
            left = query.limit();
            next = waiting.hasNext() ? waiting.next() : null;
        }

        boolean giveDownTo(long id) {
            while (next != null && next.id() >= id && give(next)) {
                next = waiting.hasNext() ? waiting.next() : null;
            }
            return left > 0;
        }

        boolean give(Row row) {
            if (left > 0 && row.id() < lastId && row.matches(query)) {
                lastId = row.id();
                left = visitor.test(row) ? left - 1 : 0;
            }
            return left > 0;
        }
    }
}
