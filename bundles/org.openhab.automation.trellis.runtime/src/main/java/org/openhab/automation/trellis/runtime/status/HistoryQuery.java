package org.openhab.automation.trellis.runtime.status;

import org.jspecify.annotations.Nullable;

/**
 * Which events or commands of the history are wanted. Start from {@link #newest}; a filter that is null lets all pass.
 *
 * @param from the earliest time
 * @param to the first time that is too late
 * @param afterId only higher ids pass
 * @param beforeId only lower ids pass, which gives the next page
 * @param group one of the values of an event's group, or its zone
 * @param item one of an event's sources, or the Item of a command
 */
public record HistoryQuery(
        long from,
        long to,
        long afterId,
        long beforeId,
        @Nullable String ruleSet,
        @Nullable String rule,
        @Nullable String group,
        @Nullable String item,
        int limit) {

    public static HistoryQuery newest(int limit) {
        return new HistoryQuery(Long.MIN_VALUE, Long.MAX_VALUE, 0, Long.MAX_VALUE, null, null, null, null, limit);
    }

    public HistoryQuery between(long begin, long end) {
        return new HistoryQuery(begin, end, afterId, beforeId, ruleSet, rule, group, item, limit);
    }

    public HistoryQuery after(long id) {
        return new HistoryQuery(from, to, id, beforeId, ruleSet, rule, group, item, limit);
    }

    public HistoryQuery before(long id) {
        return new HistoryQuery(from, to, afterId, id, ruleSet, rule, group, item, limit);
    }

    public HistoryQuery ruleSet(@Nullable String id) {
        return new HistoryQuery(from, to, afterId, beforeId, id, rule, group, item, limit);
    }

    public HistoryQuery rule(@Nullable String id) {
        return new HistoryQuery(from, to, afterId, beforeId, ruleSet, id, group, item, limit);
    }

    public HistoryQuery group(@Nullable String value) {
        return new HistoryQuery(from, to, afterId, beforeId, ruleSet, rule, value, item, limit);
    }

    public HistoryQuery item(@Nullable String name) {
        return new HistoryQuery(from, to, afterId, beforeId, ruleSet, rule, group, name, limit);
    }
}
