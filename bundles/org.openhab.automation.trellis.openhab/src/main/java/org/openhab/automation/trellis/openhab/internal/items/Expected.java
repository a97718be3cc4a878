package org.openhab.automation.trellis.openhab.internal.items;

import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongSupplier;

/** Counts events that openHAB is about to send as the echo of another, so that they can be told from new ones. */
final class Expected<K> {
    /** An echo that has not come by then never will. */
    static final Duration PATIENCE = Duration.ofSeconds(10);

    private final LongSupplier clock;

    /** In order of deadline. */
    private final Map<K, Pending> pending = new LinkedHashMap<>();

    private record Pending(int count, long deadline) {}

    /** @param clock steady, in milliseconds */
    Expected(LongSupplier clock) {
        this.clock = clock;
    }

    synchronized void add(K key) {
        expire();
        Pending old = pending.remove(key);
        pending.put(key, new Pending(old == null ? 1 : old.count() + 1, clock.getAsLong() + PATIENCE.toMillis()));
    }

    /** Whether this one was expected, after which one fewer is. */
    synchronized boolean take(K key) {
        expire();
        boolean expected = pending.containsKey(key);
        pending.computeIfPresent(
                key, (same, old) -> old.count() == 1 ? null : new Pending(old.count() - 1, old.deadline()));
        return expected;
    }

    private void expire() {
        Iterator<Pending> oldest = pending.values().iterator();
        while (oldest.hasNext() && oldest.next().deadline() < clock.getAsLong()) {
            oldest.remove();
        }
    }
}
