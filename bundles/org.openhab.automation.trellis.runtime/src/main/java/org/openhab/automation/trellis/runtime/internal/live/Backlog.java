package org.openhab.automation.trellis.runtime.internal.live;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.runtime.internal.store.HostInput;

/**
 * Inputs that wait, in order. When it is full it drops its oldest reading, since the newest says more about the farm.
 * Other inputs wait apart, so that a flood of readings cannot push them out.
 */
final class Backlog {
    static final int CAPACITY = 100_000;

    private final Deque<Arrival<HostInput>> readings = new ArrayDeque<>();
    private final Queue<Arrival<HostInput>> others = new PriorityQueue<>(Comparator.comparing(Arrival::turn));

    /**
     * Adds an input. Returns whether the backlog was full, so that an older one was dropped.
     *
     * @param arrival unless it is a plain reading, it may be stamped before those that were added earlier
     */
    boolean add(Arrival<HostInput> arrival) {
        Queue<Arrival<HostInput>> queue = isPlainReading(arrival.content()) ? readings : others;
        queue.add(arrival);
        return queue.size() > CAPACITY && queue.poll() != null;
    }

    /** Whether it is a sensor's update: no forecast, and no word of an actuator's trouble. */
    static boolean isPlainReading(HostInput input) {
        return input instanceof HostInput.Read read
                && read.valid() == null
                && !read.source().startsWith(Input.Item.TROUBLE);
    }

    /** Whether it is such an update, and has a value. */
    static boolean isMeasurement(HostInput input) {
        return isPlainReading(input) && !(((HostInput.Read) input).value() instanceof Value.Missing);
    }

    Turn turn() {
        Arrival<HostInput> first = earlier().peek();
        return first == null ? Turn.NEVER : first.turn();
    }

    @Nullable
    Arrival<HostInput> poll() {
        return earlier().poll();
    }

    int readings() {
        return readings.size();
    }

    boolean hasOnlyReadings() {
        return others.isEmpty();
    }

    /** Drops the waiting descriptions and present states, since a new engine is about to be given the latest ones. */
    void dropOutdated() {
        others.removeIf(arrival ->
                arrival.content() instanceof HostInput.Described || arrival.content() instanceof HostInput.Present);
    }

    void clear() {
        readings.clear();
        others.clear();
    }

    private Queue<Arrival<HostInput>> earlier() {
        if (others.isEmpty() || readings.isEmpty()) {
            return others.isEmpty() ? readings : others;
        }
        return others.element().turn().before(readings.element().turn()) ? others : readings;
    }
}
