package org.openhab.automation.trellis.runtime.internal.history;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.runtime.internal.store.Folder;
import org.openhab.automation.trellis.runtime.internal.store.Format;
import org.openhab.automation.trellis.runtime.status.HistoryQuery;

/** Walks the rows of one segment that match a query, from its last line back. It reads the file when first moved. */
final class SegmentCursor {
    private final Folder folder;
    private final Segment segment;
    private final HistoryQuery query;
    private @Nullable List<String> lines;
    private int next;
    private @Nullable Row row;

    SegmentCursor(Folder folder, Segment segment, HistoryQuery query) {
        this.folder = folder;
        this.segment = segment;
        this.query = query;
    }

    Segment segment() {
        return segment;
    }

    /** Null until it has been moved. */
    @Nullable
    Row row() {
        return row;
    }

    /** The id of its row or, before it has been moved, the highest that it can give. */
    long id() {
        return row == null ? segment.extent().lastId() : row.id();
    }

    /** Tells whether there is another row. */
    boolean move() throws IOException {
        if (lines == null) {
            lines = segment.lines(folder, query);
            next = lines.size();
        }
        while (next > 0) {
            String line = lines.get(--next);
            if (mayMatch(line)) {
                row = Format.decode(line, segment.series().kind().type);
                if (row.matches(query)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Each line begins with its id, so most that do not match need no decoding. */
    private boolean mayMatch(String line) throws IOException {
        long id = Long.parseLong(line, line.indexOf(':') + 1, line.indexOf(','), 10);
        return id > query.afterId() && id < query.beforeId() && Segment.mayName(line, query);
    }
}
