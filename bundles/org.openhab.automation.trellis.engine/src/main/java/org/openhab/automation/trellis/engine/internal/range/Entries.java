package org.openhab.automation.trellis.engine.internal.range;

import java.util.List;
import java.util.stream.IntStream;
import org.openhab.automation.trellis.engine.expression.Accumulator;
import org.openhab.automation.trellis.engine.expression.Aggregation;
import org.openhab.automation.trellis.engine.expression.TimedValues;
import org.openhab.automation.trellis.engine.snapshot.FormulaMemory;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** Timed values, oldest first, with their aggregate. They lie in a ring of arrays, so that a number is no object. */
final class Entries implements TimedValues {
    private final Accumulator accumulator;
    private final Value ofNothing;

    /** The length of these two is a power of two. */
    private long[] times = new long[1];

    private PackedValues values = new PackedValues(1);

    private int head;
    private int size;

    Entries(Aggregation aggregation) {
        accumulator = aggregation.accumulator(this);
        ofNothing = aggregation.of(List.of());
    }

    int size() {
        return size;
    }

    private int place(int index) {
        return (head + index) & (times.length - 1);
    }

    @Override
    public long time(int index) {
        return times[place(index)];
    }

    @Override
    public Value value(int index) {
        return values.get(place(index));
    }

    /** {@link Long#MAX_VALUE} if there is none. */
    long oldestTime() {
        return size == 0 ? Long.MAX_VALUE : time(0);
    }

    /** A value that is stamped before the newest takes that one's time. */
    void add(long time, Value value) {
        if (size == times.length) {
            resize(2 * size);
        }
        int place = place(size);
        times[place] = size == 0 ? time : Math.max(time, time(size - 1));
        values.set(place, value);
        size++;
        accumulator.add(times[place], value);
    }

    Value removeOldest() {
        Value value = value(0);
        accumulator.removeOldest();
        head = place(1);
        size--;
        if (size < times.length / 4) {
            resize(times.length / 2);
        }
        return value;
    }

    private void resize(int length) {
        long[] movedTimes = new long[length];
        PackedValues movedValues = new PackedValues(length);
        for (int i = 0; i < size; i++) {
            movedTimes[i] = times[place(i)];
            movedValues.set(i, value(i));
        }
        times = movedTimes;
        values = movedValues;
        head = 0;
    }

    Value result(long now) {
        return size == 0 ? ofNothing : accumulator.result(now);
    }

    FormulaMemory.SeriesRow save() {
        return new FormulaMemory.SeriesRow(
                IntStream.range(0, size).mapToLong(this::time).toArray(),
                IntStream.range(0, size)
                        .mapToObj(this::value)
                        .map(Values::encode)
                        .toList());
    }

    void load(FormulaMemory.SeriesRow saved, long jump) {
        for (int i = 0; i < saved.times().length; i++) {
            add(saved.times()[i] + jump, Values.decode(saved.values().get(i)));
        }
    }
}
