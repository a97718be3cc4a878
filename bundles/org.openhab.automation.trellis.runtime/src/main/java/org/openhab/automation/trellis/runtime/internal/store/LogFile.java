package org.openhab.automation.trellis.runtime.internal.store;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;

/**
 * A file that grows by lines of JSON, each behind its CRC-32 in hex and a space. The first line names the format. A last
 * line with no end was cut off by a crash, which is no damage. One thread at a time.
 */
public final class LogFile {
    private static final int PREFIX = 9;

    private final Folder folder;
    private final String name;

    /** Where the last whole line ends. */
    private long length;

    private record Header(int format) {}

    /**
     * What was read.
     *
     * @param lines all that match their checksums
     * @param intact how many of them come before the first that does not
     */
    public record Lines(List<String> lines, int intact, boolean damaged) {}

    /** Unless the file is read first, the first append starts it afresh. */
    public LogFile(Folder folder, String name) {
        this.folder = folder;
        this.name = name;
    }

    public String name() {
        return name;
    }

    public long length() {
        return length;
    }

    /** @throws IOException also if it is of another format */
    public Lines read() throws IOException {
        byte[] bytes = Files.readAllBytes(folder.file(name));
        List<String> lines = new ArrayList<>();
        int firstDamage = -1;
        int begin = 0;
        for (int end = 0; end < bytes.length; end++) {
            if (bytes[end] != '\n') {
                continue;
            }
            if (!matchesChecksum(bytes, begin, end)) {
                firstDamage = firstDamage < 0 ? lines.size() : firstDamage;
            } else {
                String line = new String(bytes, begin + PREFIX, end - begin - PREFIX, StandardCharsets.UTF_8);
                if (line.startsWith("{\"format\":")) {
                    Format.require(
                            Format.VERSION, Format.decode(line, Header.class).format());
                } else {
                    lines.add(line);
                }
            }
            begin = end + 1;
        }
        length = begin;
        return new Lines(lines, firstDamage < 0 ? lines.size() : firstDamage, firstDamage >= 0);
    }

    /** @param sync whether the lines must outlast a power cut when this returns */
    public void append(List<String> lines, boolean sync) throws IOException {
        boolean fresh = length == 0;
        if (fresh) {
            folder.create();
        }
        ByteBuffer bytes = ByteBuffer.wrap(frame(lines, fresh));
        try (FileChannel channel =
                FileChannel.open(folder.file(name), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            if (channel.size() < length) {
                throw new IOException(folder.file(name) + " was removed or cut short");
            }
            channel.truncate(length).position(length);
            while (bytes.hasRemaining()) {
                channel.write(bytes);
            }
            if (sync) {
                channel.force(false);
            }
        }
        length += bytes.limit();
        if (fresh && sync) {
            folder.sync();
        }
    }

    /** Replaces the whole file in one step. */
    public void replace(List<String> lines) throws IOException {
        length = folder.replace(name, out -> out.write(frame(lines, true)));
    }

    private static byte[] frame(List<String> lines, boolean withHeader) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        if (withHeader) {
            frame(Format.encode(new Header(Format.VERSION)), out);
        }
        lines.forEach(line -> frame(line, out));
        return out.toByteArray();
    }

    private static void frame(String line, ByteArrayOutputStream out) {
        byte[] json = line.getBytes(StandardCharsets.UTF_8);
        out.writeBytes(prefix(json, 0, json.length));
        out.writeBytes(json);
        out.write('\n');
    }

    private static boolean matchesChecksum(byte[] bytes, int begin, int end) {
        return end - begin > PREFIX
                && Arrays.equals(bytes, begin, begin + PREFIX, prefix(bytes, begin + PREFIX, end), 0, PREFIX);
    }

    private static byte[] prefix(byte[] bytes, int begin, int end) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes, begin, end - begin);
        return (HexFormat.of().toHexDigits((int) checksum.getValue()) + ' ').getBytes(StandardCharsets.US_ASCII);
    }
}
