package org.openhab.automation.trellis.runtime.internal.history;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openhab.automation.trellis.runtime.internal.store.Folder;
import org.openhab.automation.trellis.runtime.internal.store.Format;
import org.openhab.automation.trellis.runtime.status.HistoryQuery;

/** The history on disk: appends rows, finds them, and keeps within an age and a size. Safe for any thread. */
final class Archive {
    /** An open segment is sealed at this size, which bounds what a query reads for one row. */
    private static final long SEGMENT_BYTES = 256 * 1024;

    /** It is also sealed when it spans this long, so that old rows of a quiet rule do leave the disk. */
    private static final long SEGMENT_SPAN = Duration.ofDays(7).toMillis();

    /** A longer stretch with no row may be the work of a wrong clock, so it ages nothing. */
    static final long LONGEST_GAP = Duration.ofDays(90).toMillis();

    private final Folder folder;

    /** Oldest first; only the last of a series can be open. */
    private final Map<Series, Deque<Segment>> segments = new HashMap<>();

    Archive(Folder folder) {
        this.folder = folder;
        List<Segment> found = folder.names().stream()
                .flatMap(name -> Segment.named(folder, name).stream())
                .sorted(Comparator.comparingLong(segment -> segment.extent().firstId()))
                .toList();
        for (Segment segment : found) {
            if (!(segment instanceof Segment.Open open) || load(open)) {
                of(segment.series()).add(segment);
            }
        }
    }

    synchronized long lastId(Series.Kind kind) {
        return all().filter(segment -> segment.series().kind() == kind)
                .mapToLong(segment -> segment.extent().lastId())
                .max()
                .orElse(0);
    }

    synchronized OptionalLong earliest() {
        return all().mapToLong(segment -> segment.extent().from()).min();
    }

    /** Returns the length of the rows' text. */
    synchronized long append(Series series, List<? extends Row> rows, boolean sync) throws IOException {
        long length = 0;
        for (int next = 0; next < rows.size(); ) {
            long first = rows.get(next).time();
            Segment.Open open = open(series, first);
            List<Row> batch = new ArrayList<>();
            List<String> lines = new ArrayList<>();
            long room = SEGMENT_BYTES - open.bytes() + length;
            do {
                String line = Format.encode(rows.get(next));
                batch.add(rows.get(next++));
                lines.add(line);
                length += line.length();
            } while (next < rows.size() && length < room && near(rows.get(next).time(), first));
            try {
                open.append(batch, lines, sync);
            } catch (IOException e) {
                if (!folder.has(open.name())) {
                    of(series).remove(open);
                }
                throw e;
            }
        }
        return length;
    }

    /** Gives the matching rows by falling id, for as long as the visitor returns true. */
    synchronized void scan(Series.Kind kind, HistoryQuery query, Predicate<Row> visitor) {
        Predicate<Series> asked = Series.askedBy(kind, query);
        Queue<SegmentCursor> cursors =
                new PriorityQueue<>(Comparator.comparingLong(SegmentCursor::id).reversed());
        all().filter(segment -> asked.test(segment.series()) && segment.extent().meets(query))
                .forEach(segment -> cursors.add(new SegmentCursor(folder, segment, query)));
        for (SegmentCursor cursor = cursors.poll(); cursor != null; cursor = cursors.poll()) {
            Row row = cursor.row();
            if (row != null && !visitor.test(row)) {
                return;
            }
            try {
                if (cursor.move()) {
                    cursors.add(cursor);
                }
            } catch (IOException | NumberFormatException | IndexOutOfBoundsException e) {
                of(cursor.segment().series()).remove(cursor.segment());
                folder.setAside(cursor.segment().name(), String.valueOf(e.getMessage()));
            }
        }
    }

    /**
     * Deletes the segments that are past an age. Then, while all are too large, deletes the oldest segment of the
     * largest series: a busy rule makes room out of its own past.
     */
    synchronized void prune(long now, long maxAge, long maxBytes) throws IOException {
        long earliest = earliestKept(now, maxAge);
        for (Segment old :
                all().filter(segment -> segment.extent().to() < earliest).toList()) {
            delete(old);
        }
        Map<Series, Long> sizes =
                all().collect(Collectors.groupingBy(Segment::series, Collectors.summingLong(Segment::bytes)));
        long total = sizes.values().stream().mapToLong(Long::longValue).sum();
        while (total > maxBytes) {
            Series largest = Collections.max(sizes.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
            long freed = shrink(of(largest));
            sizes.merge(largest, -freed, Long::sum);
            total -= freed;
        }
    }

    /** Goes back from now by an age, passing over the gaps that do not count. */
    private long earliestKept(long now, long maxAge) {
        List<Extent> newestFirst = all().map(Segment::extent)
                .filter(extent -> !extent.equals(Extent.NONE))
                .sorted(Comparator.comparingLong(Extent::to).reversed())
                .toList();
        long earliest = now - maxAge;
        long reached = now;
        for (Extent extent : newestFirst) {
            long gap = reached - extent.to();
            if (reached > earliest && gap > LONGEST_GAP) {
                earliest -= gap;
            }
            reached = Math.min(reached, extent.from());
        }
        return earliest;
    }

    private static boolean near(long time, long other) {
        return Math.abs(time - other) < SEGMENT_SPAN;
    }

    /** Returns the bytes freed. An open segment that takes much of the series' room is compressed before anything goes. */
    private long shrink(Deque<Segment> series) throws IOException {
        long bytes = series.stream().mapToLong(Segment::bytes).sum();
        if (series.getLast() instanceof Segment.Open open && open.bytes() > bytes / 2) {
            return open.bytes() - seal(open).bytes();
        }
        Segment oldest = series.element();
        delete(oldest);
        return oldest.bytes();
    }

    private Segment seal(Segment.Open open) throws IOException {
        Segment compressed = open.seal(folder);
        of(open.series()).remove(open);
        of(open.series()).add(compressed);
        folder.delete(open.name());
        return compressed;
    }

    /** The segment that takes a row of this time. */
    private Segment.Open open(Series series, long time) throws IOException {
        Deque<Segment> known = of(series);
        if (known.peekLast() instanceof Segment.Open open) {
            if (open.bytes() == 0
                    || (open.bytes() < SEGMENT_BYTES && near(time, open.extent().from()))) {
                return open;
            }
            seal(open);
        }
        Segment.Open fresh = new Segment.Open(folder, series);
        known.add(fresh);
        return fresh;
    }

    /** Tells whether the segment stays open. The sealed ones of its series are known by now. */
    private boolean load(Segment.Open open) {
        try {
            boolean whole = open.load();
            Deque<Segment> known = of(open.series());
            // A crash may have come between sealing it and deleting it.
            boolean spent = open.extent().equals(Extent.NONE)
                    || known.stream().anyMatch(other -> other.extent().equals(open.extent()));
            if (whole) {
                if (spent) {
                    folder.delete(open.name());
                }
                return !spent;
            }
            if (!spent) {
                known.add(open.seal(folder));
            }
            folder.setAside(open.name(), "some of its lines are damaged, and only the others were kept");
        } catch (IOException e) {
            folder.setAside(open.name(), String.valueOf(e.getMessage()));
        }
        return false;
    }

    private void delete(Segment segment) throws IOException {
        folder.delete(segment.name());
        of(segment.series()).remove(segment);
    }

    private Deque<Segment> of(Series series) {
        return segments.computeIfAbsent(series, key -> new ArrayDeque<>());
    }

    private Stream<Segment> all() {
        return segments.values().stream().flatMap(Deque::stream);
    }
}
