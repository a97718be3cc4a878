package org.openhab.automation.trellis.recording.internal.store;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.value.Reading;

/**
 * A stable sort by time, in about 30 MB whatever the number of readings: full batches are sorted and written out, then
 * merged in one pass. Each reading is written and read once.
 */
public final class SortedReadings implements Closeable {
    private final ReadingCodec codec = new ReadingCodec();
    private final Batch batch;
    private @Nullable RunFile spilled;

    /** The arrival breaks ties in time: an earlier run holds earlier rows. */
    private record Head(SortedRun run, int arrival) implements Comparable<Head> {
        @Override
        public int compareTo(Head other) {
            int byTime = Long.compare(run.time(), other.run.time());
            return byTime != 0 ? byTime : Integer.compare(arrival, other.arrival);
        }
    }

    public SortedReadings() {
        this(Batch.MAX_READINGS);
    }

    SortedReadings(int batchSize) {
        batch = new Batch(batchSize);
    }

    /** The time must lie between {@link Times#EARLIEST} and {@link Times#LATEST}. */
    public void add(Reading reading) throws IOException {
        ByteBuffer packed = codec.write(reading);
        if (!batch.hasRoomFor(packed)) {
            if (spilled == null) {
                spilled = new RunFile();
            }
            spilled.append(batch.sorted());
            batch.clear();
        }
        batch.add(reading.time(), packed);
    }

    /** Gives every reading in time order. It may be called again. */
    public void forEach(Consumer<Reading> action) throws IOException {
        List<SortedRun> runs = new ArrayList<>(spilled == null ? List.of() : spilled.runs());
        runs.add(batch.sorted());
        PriorityQueue<Head> heads = new PriorityQueue<>();
        for (int i = 0; i < runs.size(); i++) {
            if (runs.get(i).advance()) {
                heads.add(new Head(runs.get(i), i));
            }
        }
        for (Head head = heads.poll(); head != null; head = heads.poll()) {
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException("the replay was cancelled");
            }
            action.accept(codec.read(head.run().time(), head.run().packed()));
            if (head.run().advance()) {
                heads.add(head);
            }
        }
    }

    @Override
    public void close() throws IOException {
        if (spilled != null) {
            spilled.close();
        }
    }
}
