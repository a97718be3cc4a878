package org.openhab.automation.trellis.recording.internal.layout;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.openhab.automation.trellis.recording.internal.store.Scratch;

/** A zip archive, held to the limits before anything is unpacked: a workbook, a KMZ, or one recording. */
final class ZipArchive implements Closeable {
    private static final int MAX_ENTRIES = 10_000;
    private static final long MAX_PACKED = 256 << 20;

    private final Path file;
    private final ZipFile zip;
    private final List<ZipArchiveEntry> entries;

    private ZipArchive(Path file, long maxBytes) throws IOException {
        this.file = file;
        zip = open(file);
        entries = Collections.list(zip.getEntries());
        try {
            long unpacked = 0;
            for (ZipArchiveEntry entry : entries) {
                if (entry.getSize() < 0 || entry.getSize() > maxBytes - unpacked) {
                    throw Content.tooLarge(maxBytes);
                }
                unpacked += entry.getSize();
            }
            Content.checkRatio(Files.size(file), unpacked);
        } catch (IOException e) {
            zip.close();
            throw e;
        }
    }

    private static ZipFile open(Path file) throws IOException {
        // The JDK counts the entries without keeping an object for each.
        try (java.util.zip.ZipFile index = new java.util.zip.ZipFile(file.toFile(), StandardCharsets.ISO_8859_1)) {
            if (index.size() <= MAX_ENTRIES) {
                return ZipFile.builder().setPath(file).get();
            }
        } catch (IOException | IllegalArgumentException e) {
            throw new IOException("the zip archive is damaged or cut short", e);
        }
        throw new IOException("it holds more than the limit of " + MAX_ENTRIES + " files");
    }

    static boolean recognises(String head) {
        return head.startsWith("PK\3\4");
    }

    static ZipArchive of(Content content) throws IOException {
        Path copy = Scratch.named();
        try (InputStream in = content.bytes();
                OutputStream out = Files.newOutputStream(copy)) {
            Content.metered(in, MAX_PACKED).transferTo(out);
            return new ZipArchive(copy, content.maxBytes());
        } catch (IOException | RuntimeException e) {
            Files.deleteIfExists(copy);
            throw e;
        }
    }

    Path file() {
        return file;
    }

    List<ZipArchiveEntry> entries() {
        return entries;
    }

    boolean isWorkbook() {
        return entries.stream().anyMatch(entry -> entry.getName().matches("(?i)xl/workbook.*\\.xml"));
    }

    /** An entry's bytes, which may not be more than the archive declares. */
    InputStream open(ZipArchiveEntry entry) throws IOException {
        return Content.metered(zip.getInputStream(entry), entry.getSize());
    }

    /** The only file, or the only KML among a KMZ's pictures. */
    ZipArchiveEntry recording() throws IOException {
        List<ZipArchiveEntry> files = entries.stream()
                .filter(entry -> !entry.isDirectory() && !entry.getName().startsWith("__MACOSX/"))
                .toList();
        List<ZipArchiveEntry> maps =
                files.stream().filter(entry -> entry.getName().endsWith(".kml")).toList();
        if (files.size() != 1 && maps.size() != 1) {
            throw new IOException("this archive holds " + files.size() + " files, and is no .xlsx workbook. Unpack it"
                    + " and give the recordings, or save the sheet as .xlsx or CSV.");
        }
        return maps.size() == 1 ? maps.get(0) : files.get(0);
    }

    @Override
    public void close() throws IOException {
        try {
            zip.close();
        } finally {
            Files.deleteIfExists(file);
        }
    }
}
