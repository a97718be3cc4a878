package org.openhab.automation.trellis.recording.internal.store;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.openhab.automation.trellis.recording.internal.cell.TimeReader;

/** Packed readings in memory, in order of arrival until they are sorted. */
final class Batch {
    /** A key is a time above an index, so that sorting the keys is a stable sort by time. 250 years take 43 bits. */
    private static final int INDEX_BITS = 20;

    static final int MAX_READINGS = 1 << INDEX_BITS;
    private static final int MAX_BYTES = 16 << 20;

    private final int capacity;
    private long[] keys = new long[256];
    private int[] starts = new int[keys.length + 1];
    private ByteBuffer bytes = ByteBuffer.allocate(4096);
    private int size;

    Batch(int capacity) {
        this.capacity = capacity;
    }

    boolean hasRoomFor(ByteBuffer packed) {
        return size == 0 || (size < capacity && starts[size] + packed.remaining() <= MAX_BYTES);
    }

    void add(long time, ByteBuffer packed) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size);
            starts = Arrays.copyOf(starts, 2 * size + 1);
        }
        int end = starts[size] + packed.remaining();
        if (end > bytes.capacity()) {
            bytes = ByteBuffer.wrap(Arrays.copyOf(bytes.array(), Math.max(end, 2 * bytes.capacity())));
        }
        packed.get(bytes.array(), starts[size], packed.remaining());
        keys[size] = (time - TimeReader.EARLIEST) << INDEX_BITS | size;
        starts[++size] = end;
    }

    void clear() {
        size = 0;
    }

    /** Sorts the batch and reads it in time order. */
    SortedRun sorted() {
        Arrays.sort(keys, 0, size);
        return new SortedRun() {
            private int next;

            @Override
            public boolean advance() {
                return next++ < size;
            }

            @Override
            public long time() {
                return (keys[next - 1] >>> INDEX_BITS) + TimeReader.EARLIEST;
            }

            @Override
            public ByteBuffer packed() {
                int index = (int) (keys[next - 1] & (MAX_READINGS - 1));
                return bytes.limit(starts[index + 1]).position(starts[index]);
            }
        };
    }
}
