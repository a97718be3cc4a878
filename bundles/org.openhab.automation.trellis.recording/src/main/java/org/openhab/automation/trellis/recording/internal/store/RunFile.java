package org.openhab.automation.trellis.recording.internal.store;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;

/** Sorted runs, one after another in a temporary file. Each entry is a time, a length and a packed reading. */
final class RunFile implements Closeable {
    private static final int ENTRY_HEAD = Long.BYTES + Integer.BYTES;
    private static final int BUFFER = 32 << 10;

    private final FileChannel file = Scratch.create();
    private final List<Extent> extents = new ArrayList<>();

    private record Extent(long start, long entries) {}

    RunFile() throws IOException {}

    void append(SortedRun run) throws IOException {
        long start = file.position();
        long entries = 0;
        ByteBuffer buffer = ByteBuffer.allocate(BUFFER);
        for (; run.advance(); entries++) {
            ByteBuffer packed = run.packed();
            int length = ENTRY_HEAD + packed.remaining();
            if (buffer.remaining() < length) {
                flush(buffer);
                buffer = length > buffer.capacity() ? ByteBuffer.allocate(length) : buffer;
            }
            buffer.putLong(run.time()).putInt(packed.remaining()).put(packed);
        }
        flush(buffer);
        extents.add(new Extent(start, entries));
    }

    /** New cursors, in the order in which the runs were written. */
    List<SortedRun> runs() {
        return extents.stream().<SortedRun>map(Cursor::new).toList();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private void flush(ByteBuffer buffer) throws IOException {
        buffer.flip();
        while (buffer.hasRemaining()) {
            file.write(buffer);
        }
        buffer.clear();
    }

    private final class Cursor implements SortedRun {
        private ByteBuffer buffer = ByteBuffer.allocate(BUFFER).limit(0);
        private long position;
        private long left;
        private long time;
        private int entryEnd;

        Cursor(Extent extent) {
            position = extent.start();
            left = extent.entries();
        }

        @Override
        public boolean advance() throws IOException {
            if (left-- <= 0) {
                return false;
            }
            buffer.position(entryEnd);
            fill(ENTRY_HEAD);
            time = buffer.getLong();
            int length = buffer.getInt();
            fill(length);
            entryEnd = buffer.position() + length;
            return true;
        }

        @Override
        public long time() {
            return time;
        }

        @Override
        public ByteBuffer packed() {
            return buffer;
        }

        private void fill(int length) throws IOException {
            if (buffer.remaining() >= length) {
                return;
            }
            buffer = length > buffer.capacity() ? ByteBuffer.allocate(length).put(buffer) : buffer.compact();
            while (buffer.position() < length) {
                int count = file.read(buffer, position);
                if (count < 0) {
                    throw new EOFException("a temporary file was cut short");
                }
                position += count;
            }
            buffer.flip();
        }
    }
}
