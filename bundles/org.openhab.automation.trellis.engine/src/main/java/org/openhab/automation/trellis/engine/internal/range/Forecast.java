package org.openhab.automation.trellis.engine.internal.range;

import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;
import org.openhab.automation.trellis.engine.snapshot.FormulaMemory;
import org.openhab.automation.trellis.engine.time.Span;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** The future states of one source, by the times at which they become valid, and the last that already has. */
public final class Forecast {
    private final NavigableMap<Long, Value> states = new TreeMap<>();

    /** Replaces the states in a span by one at its start or, with a missing value, by none. */
    public void put(Span valid, Value state, long now) {
        if (valid.begin() <= valid.end()) {
            states.subMap(valid.begin(), true, valid.end(), true).clear();
        }
        if (!(state instanceof Value.Missing)) {
            states.put(valid.begin(), state);
        }
        Long standing = states.floorKey(now);
        if (standing != null) {
            states.headMap(standing, false).clear();
        }
    }

    public int size() {
        return states.size();
    }

    /** Forgets the furthest state. */
    public void shed() {
        states.pollLastEntry();
    }

    /** The states after now, up to and including so far ahead. */
    public SortedMap<Long, Value> ahead(long now, long duration) {
        return states.subMap(now, false, now + duration, true);
    }

    /** The last state that has become valid, or missing. */
    public Value standing(long now) {
        Map.Entry<Long, Value> last = states.floorEntry(now);
        return last == null ? Value.MISSING : last.getValue();
    }

    /** When a state next enters or leaves what is {@link #ahead}, or {@link Long#MAX_VALUE}. */
    public long nextChange(long now, long duration) {
        Long leaving = states.higherKey(now);
        Long entering = states.higherKey(now + duration);
        return Math.min(
                leaving == null ? Long.MAX_VALUE : leaving, entering == null ? Long.MAX_VALUE : entering - duration);
    }

    public FormulaMemory.SeriesRow save() {
        return new FormulaMemory.SeriesRow(
                states.keySet().stream().mapToLong(Long::longValue).toArray(),
                states.values().stream().map(Values::encode).toList());
    }

    /** The times come from a forecaster, so setting the clock does not move them. */
    public void load(FormulaMemory.SeriesRow saved) {
        for (int i = 0; i < saved.times().length; i++) {
            states.put(saved.times()[i], Values.decode(saved.values().get(i)));
        }
    }
}
