package org.openhab.automation.trellis.recording.internal.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Temporary files, and reading a file from several places at once. */
public final class Scratch {
    private Scratch() {}

    public static FileChannel create() throws IOException {
        return FileChannel.open(
                named(), StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
    }

    /** An empty file for a library that opens it by name. The caller deletes it. */
    public static Path named() throws IOException {
        try {
            return Files.createTempFile("trellis-", ".tmp");
        } catch (FileSystemException e) {
            throw new IOException("cannot make a temporary file in " + System.getProperty("java.io.tmpdir"), e);
        }
    }

    /** A stream from this position that leaves the channel's own position alone, and the channel open. */
    public static InputStream from(FileChannel channel, long start) {
        return new InputStream() {
            private long position = start;

            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                int count = channel.read(ByteBuffer.wrap(into, offset, length), position);
                position += Math.max(count, 0);
                return count;
            }

            // GZIPInputStream looks for a further member only if this is above 0.
            @Override
            public int available() throws IOException {
                return (int) Math.min(Integer.MAX_VALUE, channel.size() - position);
            }
        };
    }
}
