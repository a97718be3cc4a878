package org.openhab.automation.trellis.recording.internal.layout;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.recording.internal.store.Scratch;

/** The bytes of one input, unpacked if they are gzip, which can be read any number of times. */
public final class Content implements Closeable {
    /** The most bytes in a line of a log or of JSON Lines, and the most characters in a row of a table. */
    static final int MAX_LINE = 1 << 20;

    private static final int BUFFER = 64 << 10;
    // Recordings pack to about a twentieth. Data that was made to fill a disk packs to a thousandth.
    private static final int MAX_RATIO = 200;
    private static final long ANY_RATIO_BYTES = 32 << 20;

    private final FileChannel file;
    private final Charset charset;
    private final long maxBytes;
    private final Deque<Closeable> owned = new ArrayDeque<>();

    private Content(FileChannel file, Charset charset, long maxBytes) {
        this.file = file;
        this.charset = charset;
        this.maxBytes = maxBytes;
    }

    public static Content of(Path path, Charset charset, long maxBytes) throws IOException {
        if (Files.isDirectory(path)) {
            throw new IOException("this is a folder, not a file");
        }
        if (!Files.isRegularFile(path)) {
            try (InputStream pipe = Files.newInputStream(path)) {
                return of(pipe, charset, maxBytes);
            }
        }
        if (Files.size(path) > maxBytes) {
            throw tooLarge(maxBytes);
        }
        return new Content(FileChannel.open(path), charset, maxBytes);
    }

    /** Copies the stream to a temporary file. */
    public static Content of(InputStream stream, Charset charset, long maxBytes) throws IOException {
        FileChannel copy = Scratch.create();
        try {
            new Metered(stream, maxBytes, null, false).transferTo(Channels.newOutputStream(copy));
            return new Content(copy, charset, maxBytes);
        } catch (IOException | RuntimeException e) {
            copy.close();
            throw e;
        }
    }

    Charset charset() {
        return charset;
    }

    long maxBytes() {
        return maxBytes;
    }

    /** The stream, which fails once it has given more than so many bytes. */
    static InputStream metered(InputStream stream, long maxBytes) {
        return new Metered(stream, maxBytes, null, false);
    }

    /** Takes something that was opened to read this content, and is closed with it. */
    <T extends Closeable> T own(T opened) {
        owned.push(opened);
        return opened;
    }

    /** Refuses packed data that grows more than any recording does. */
    static void checkRatio(long packed, long unpacked) throws IOException {
        if (unpacked > ANY_RATIO_BYTES && unpacked / MAX_RATIO > packed) {
            throw new IOException("it unpacks to more than the limit of " + MAX_RATIO + " times its size");
        }
    }

    InputStream bytes() throws IOException {
        return open(false);
    }

    /** The text, after any byte-order mark. If it is to be read by lines, their length is limited. */
    BufferedReader text(boolean byLines) throws IOException {
        BufferedReader text = new BufferedReader(new InputStreamReader(open(byLines), charset), BUFFER);
        text.mark(1);
        if (text.read() != '\uFEFF') {
            text.reset();
        }
        return text;
    }

    /** Enough of the start to tell the layout. */
    String head() throws IOException {
        try (InputStream in = bytes()) {
            return Row.strip(new String(in.readNBytes(BUFFER), charset));
        }
    }

    @Override
    public void close() throws IOException {
        try (file) {
            for (Closeable each : owned) {
                each.close();
            }
        }
    }

    private InputStream open(boolean byLines) throws IOException {
        boolean gzip = Arrays.equals(Scratch.from(file, 0).readNBytes(2), new byte[] {0x1f, (byte) 0x8b});
        InputStream raw = Scratch.from(file, 0);
        if (!gzip) {
            return new Metered(raw, maxBytes, null, byLines);
        }
        Metered packed = new Metered(raw, maxBytes, null, false);
        return new Metered(new GZIPInputStream(packed, BUFFER), maxBytes, packed, byLines);
    }

    static IOException tooLarge(long maxBytes) {
        return new IOException(String.format(Locale.ROOT, "it is larger than the limit of %,d bytes", maxBytes));
    }

    /** Holds a stream to the limits, and stops when the thread is interrupted. It is only ever read in blocks. */
    private static final class Metered extends FilterInputStream {
        private final long maxBytes;
        private final @Nullable Metered packed;
        private final boolean byLines;
        private long total;
        private int inLine;

        Metered(InputStream in, long maxBytes, @Nullable Metered packed, boolean byLines) {
            super(in);
            this.packed = packed;
            this.maxBytes = maxBytes;
            this.byLines = byLines;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException("reading was cancelled");
            }
            int count = in.read(into, offset, length);
            total += Math.max(count, 0);
            if (total > maxBytes) {
                throw tooLarge(maxBytes);
            }
            if (packed != null) {
                checkRatio(packed.total, total);
            }
            for (int i = 0; byLines && i < count; i++) {
                inLine = into[offset + i] == '\n' || into[offset + i] == '\r' ? 0 : inLine + 1;
                if (inLine > MAX_LINE) {
                    throw new IOException("a line is longer than the limit of " + MAX_LINE + " bytes");
                }
            }
            return count;
        }
    }
}
