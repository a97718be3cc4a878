package org.openhab.automation.trellis.engine.internal.formula;

import java.util.List;
import org.openhab.automation.trellis.engine.expression.Aggregation;
import org.openhab.automation.trellis.engine.internal.error.RangeErrors;
import org.openhab.automation.trellis.engine.internal.error.Spread;
import org.openhab.automation.trellis.engine.internal.error.TrueValue;
import org.openhab.automation.trellis.engine.internal.range.SlidingWindow;
import org.openhab.automation.trellis.engine.internal.range.Window;
import org.openhab.automation.trellis.engine.snapshot.FormulaMemory;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** Keeps the {@link RangeErrors} of a range in step with its window. */
final class RangeDoubt {
    final RangeErrors errors;
    private final Aggregation aggregation;
    private final Window window;

    private RangeDoubt(Aggregation aggregation, Window window) {
        this.aggregation = aggregation;
        this.window = window;
        errors = new RangeErrors(aggregation, window instanceof SlidingWindow);
    }

    /** Starts at a range's first uncertain reading. The entries that the window has by then are taken as certain. */
    RangeDoubt(Aggregation aggregation, Window window, long now) {
        this(aggregation, window);
        if (errors.needsCertainReadings() && window instanceof SlidingWindow) {
            FormulaMemory.SeriesRow earlier = window.save().entries();
            for (int i = 0; i < earlier.times().length; i++) {
                errors.add(
                        TrueValue.certain("", 0, Values.decode(earlier.values().get(i))), earlier.times()[i]);
            }
        } else if (errors.needsCertainReadings()) {
            errors.add(TrueValue.certain("", 0, window.result(now)), now);
        }
    }

    RangeDoubt(Aggregation aggregation, Window window, FormulaMemory.ErrorsRow saved, long jump) {
        this(aggregation, window);
        errors.load(saved, jump);
    }

    /** Takes a source's newest reading or, for an integral, its value from now on. */
    void take(Current source, long time) {
        errors.beginAt(window.begin(time));
        TrueValue truth = source.truth();
        if (aggregation == Aggregation.INTEGRAL) {
            errors.hold(source.name(), source.doubtful() ? truth : TrueValue.MISSING, time);
        } else if (source.doubtful() || errors.needsCertainReadings()) {
            errors.add(new TrueValue(List.of(truth.newest()), truth.works()), time);
        }
    }

    /** These sources no longer feed the integral. */
    void holdNone(List<? extends Level> sources, long time) {
        sources.forEach(source -> errors.hold(source.name(), TrueValue.MISSING, time));
    }

    /**
     * @param stamp the time that it is evaluated for
     * @param now the time that the window has been advanced to
     */
    Spread spread(Value reported, int sources, long stamp, long now) {
        boolean integral = aggregation == Aggregation.INTEGRAL;
        errors.beginAt(window.begin(integral ? stamp : now));
        return errors.spread(
                reported, integral ? sources : errors.needsCertainReadings() ? errors.size() : window.count(), stamp);
    }
}
