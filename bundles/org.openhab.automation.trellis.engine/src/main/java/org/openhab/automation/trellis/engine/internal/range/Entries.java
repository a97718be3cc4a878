package org.openhab.automation.trellis.engine.internal.range;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.openhab.automation.trellis.engine.expression.Accumulator;
import org.openhab.automation.trellis.engine.expression.Aggregation;
import org.openhab.automation.trellis.engine.snapshot.FormulaMemory;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** Timed values, oldest first, with their aggregate. */
final class Entries {
    private record Entry(long time, Value value) {}

    private final Deque<Entry> entries = new ArrayDeque<>(1);
    private final Accumulator accumulator;
    private final Value ofNothing;

    Entries(Aggregation aggregation) {
        accumulator = aggregation.accumulator();
        ofNothing = aggregation.of(List.of());
    }

    int size() {
        return entries.size();
    }

    /** {@link Long#MAX_VALUE} if there is none. */
    long oldestTime() {
        return entries.isEmpty() ? Long.MAX_VALUE : entries.getFirst().time();
    }

    /** A value that is stamped before the newest takes that one's time. */
    void add(long time, Value value) {
        long ordered =
                entries.isEmpty() ? time : Math.max(time, entries.getLast().time());
        entries.addLast(new Entry(ordered, value));
        accumulator.add(ordered, value);
    }

    Value removeOldest() {
        accumulator.removeOldest();
        return entries.removeFirst().value();
    }

    Value result(long now) {
        return entries.isEmpty() ? ofNothing : accumulator.result(now);
    }

    FormulaMemory.SeriesRow save() {
        return new FormulaMemory.SeriesRow(
                entries.stream().mapToLong(Entry::time).toArray(),
                entries.stream().map(entry -> Values.encode(entry.value())).toList());
    }

    void load(FormulaMemory.SeriesRow saved, long jump) {
        for (int i = 0; i < saved.times().length; i++) {
            add(saved.times()[i] + jump, Values.decode(saved.values().get(i)));
        }
    }
}
