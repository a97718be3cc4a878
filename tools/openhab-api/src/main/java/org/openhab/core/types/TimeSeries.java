package org.openhab.core.types;

import java.time.Instant;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

public class TimeSeries {
    private final Policy policy;
    private final NavigableMap<Instant, State> states = new TreeMap<>();

    public enum Policy {
        ADD,
        REPLACE
    }

    public record Entry(Instant timestamp, State state) {}

    public TimeSeries(Policy policy) {
        this.policy = policy;
    }

    public Policy getPolicy() {
        return policy;
    }

    public Instant getBegin() {
        return states.firstKey();
    }

    public Instant getEnd() {
        return states.lastKey();
    }

    public int size() {
        return states.size();
    }

    public void add(Instant timestamp, State state) {
        states.put(timestamp, state);
    }

    public Stream<Entry> getStates() {
        return states.entrySet().stream().map(each -> new Entry(each.getKey(), each.getValue()));
    }
}
