package org.openhab.automation.trellis.runtime.internal.history;

import org.openhab.automation.trellis.runtime.status.HistoryQuery;

/** The ids and the times that some rows lie between, all inclusive. */
record Extent(long firstId, long lastId, long from, long to) {
    static final Extent NONE = new Extent(Long.MAX_VALUE, 0, Long.MAX_VALUE, Long.MIN_VALUE);

    Extent with(Row row) {
        return new Extent(
                Math.min(firstId, row.id()),
                Math.max(lastId, row.id()),
                Math.min(from, row.time()),
                Math.max(to, row.time()));
    }

    boolean meets(HistoryQuery query) {
        return lastId > query.afterId() && firstId < query.beforeId() && to >= query.from() && from < query.to();
    }
}
