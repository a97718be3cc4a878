package org.openhab.automation.trellis.engine.internal.range;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Aggregation;
import org.openhab.automation.trellis.engine.expression.RunningAggregate;
import org.openhab.automation.trellis.engine.snapshot.FormulaMemory;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** What has come since a recurring time, or since it was last {@linkplain #restartAfter restarted}. */
public final class SinceWindow implements Window {
    private final Aggregation aggregation;
    private final @Nullable Recurrence recurrence;

    /** Has the times of its values counted from the first, so that setting the clock need not reach inside it. */
    private @Nullable RunningAggregate summary;

    /** Every value or, where there is a summary, only the first. */
    private Entries entries;

    /** For an integral, the newest value. */
    private Value standing = Value.MISSING;

    /** Values from before this time do not count. */
    private long begin = Long.MIN_VALUE;

    private long next = Long.MAX_VALUE;

    public SinceWindow(Aggregation aggregation, @Nullable Recurrence recurrence, long now) {
        this.aggregation = aggregation;
        this.recurrence = recurrence;
        summary = aggregation.running().orElse(null);
        entries = new Entries(aggregation);
        if (recurrence != null) {
            begin = recurrence.latest(now);
            next = recurrence.next(now);
        }
    }

    @Override
    public void add(long time, Value value) {
        if (aggregation == Aggregation.INTEGRAL) {
            standing = value;
        } else if (time < begin) {
            return;
        }
        long counted = Math.max(time, begin);
        if (summary == null || entries.size() == 0) {
            entries.add(counted, value);
        }
        if (summary != null) {
            summary.add(counted - entries.oldestTime(), value);
        }
    }

    /** Starts again for an event. The readings of the event's own instant belong to what went before. */
    public void restartAfter(long time) {
        restart(aggregation == Aggregation.INTEGRAL ? time : time + 1);
    }

    private void restart(long time) {
        begin = time;
        summary = aggregation.running().orElse(null);
        entries = new Entries(aggregation);
        if (!(standing instanceof Value.Missing)) {
            add(time, standing);
        }
    }

    @Override
    public boolean advance(long now) {
        if (recurrence == null || now < next) {
            return false;
        }
        restart(recurrence.latest(now));
        next = recurrence.next(now);
        return true;
    }

    @Override
    public long nextChange() {
        return next;
    }

    @Override
    public Value result(long now) {
        return summary == null || entries.size() == 0
                ? entries.result(now)
                : summary.result(now - entries.oldestTime());
    }

    @Override
    public long begin(long now) {
        return begin;
    }

    /** A count keeps the same summary as a sum or an average. */
    @Override
    public long count() {
        RunningAggregate count = Aggregation.COUNT.running().orElseThrow();
        count.load(Objects.requireNonNull(summary).save());
        return (long) ((Value.Quantity) count.result(0)).amount();
    }

    @Override
    public int size() {
        return summary == null ? entries.size() : 0;
    }

    @Override
    public void shed() {
        entries.removeOldest();
    }

    @Override
    public FormulaMemory.WindowRow save() {
        List<Value> saved = summary == null ? List.of() : summary.save();
        return new FormulaMemory.WindowRow(
                begin,
                Values.encode(standing),
                entries.save(),
                saved.stream().map(Values::encode).toList());
    }

    /** A summary cannot be split, so it is kept or dropped whole where setting the clock has moved it over a recurrence. */
    @Override
    public void load(FormulaMemory.WindowRow saved, long jump, long now) {
        standing = Values.decode(saved.standing());
        entries.load(saved.entries(), jump);
        if (summary != null) {
            summary.load(saved.summary().stream().map(Values::decode).toList());
        }
        if (recurrence == null) {
            begin = saved.begin() == Long.MIN_VALUE ? Long.MIN_VALUE : saved.begin() + jump;
        } else if (begin > saved.begin() && begin > entries.oldestTime()) {
            restart(begin);
        }
    }
}
