package org.openhab.automation.trellis.runtime.internal.store;

import java.util.List;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;
import org.openhab.automation.trellis.runtime.internal.run.Feed;

/**
 * A rule set's whole memory at one time.
 *
 * @param journal the number of the first journal that goes on from it
 * @param waiting the readings that wait out the lateness, each with its age at that time
 */
public record Checkpoint(long journal, Version version, long time, List<HostInput.Read> waiting, Snapshot engine) {
    public static Checkpoint of(long journal, Version version, Feed.Saved memory) {
        List<HostInput.Read> waiting = memory.waiting().stream()
                .map(reading -> HostInput.Read.of(reading, memory.time() - reading.time()))
                .toList();
        return new Checkpoint(journal, version, memory.time(), waiting, memory.engine());
    }

    public Feed.Saved memory() {
        return new Feed.Saved(
                time, engine, waiting.stream().map(read -> read.arrivedAt(time)).toList());
    }
}
