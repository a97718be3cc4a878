package org.openhab.automation.trellis.engine.internal.range;

import java.util.List;
import org.openhab.automation.trellis.engine.expression.Aggregation;
import org.openhab.automation.trellis.engine.expression.RunningAggregate;
import org.openhab.automation.trellis.engine.snapshot.FormulaMemory;
import org.openhab.automation.trellis.engine.value.Arithmetic;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** What is younger than a duration. */
public final class SlidingWindow implements Window {
    private final boolean integral;
    private final long duration;
    private final Entries entries;

    /** The value that left last. */
    private Value standing = Value.MISSING;

    public SlidingWindow(Aggregation aggregation, long duration) {
        this.duration = duration;
        integral = aggregation == Aggregation.INTEGRAL;
        entries = new Entries(aggregation);
    }

    @Override
    public void add(long time, Value value) {
        entries.add(time, value);
    }

    @Override
    public boolean advance(long now) {
        int before = entries.size();
        while (entries.oldestTime() <= now - duration) {
            standing = entries.removeOldest();
        }
        return entries.size() < before;
    }

    @Override
    public long nextChange() {
        return entries.size() == 0 ? Long.MAX_VALUE : entries.oldestTime() + duration;
    }

    @Override
    public Value result(long now) {
        if (!integral || standing instanceof Value.Missing) {
            return entries.result(now);
        }
        RunningAggregate head = Aggregation.INTEGRAL.running().orElseThrow();
        head.add(now - duration, standing);
        return Arithmetic.add(head.result(Math.min(now, entries.oldestTime())), entries.result(now));
    }

    @Override
    public long begin(long now) {
        return now - duration + (integral ? 0 : 1);
    }

    @Override
    public long count() {
        return entries.size();
    }

    @Override
    public int size() {
        return entries.size();
    }

    @Override
    public void shed() {
        entries.removeOldest();
        standing = Value.MISSING;
    }

    @Override
    public FormulaMemory.WindowRow save() {
        return new FormulaMemory.WindowRow(0, Values.encode(standing), entries.save(), List.of());
    }

    @Override
    public void load(FormulaMemory.WindowRow saved, long jump, long now) {
        standing = Values.decode(saved.standing());
        entries.load(saved.entries(), jump);
        advance(now);
    }
}
