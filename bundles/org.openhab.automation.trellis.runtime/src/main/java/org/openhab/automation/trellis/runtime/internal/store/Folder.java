package org.openhab.automation.trellis.runtime.internal.store;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A folder of saved state, and the safe ways to change its files. Different files may be used from different threads. */
public final class Folder {
    private static final Logger LOG = LoggerFactory.getLogger(Folder.class);

    private final Path path;
    private final BiConsumer<String, String> report;

    /** What goes into a file. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** @param report takes a file's name and what is wrong with it */
    public Folder(Path path, BiConsumer<String, String> report) {
        this.path = path;
        this.report = report;
    }

    public Folder subfolder(String name) {
        return new Folder(file(name), report);
    }

    public Path file(String name) {
        return path.resolve(name);
    }

    public boolean has(String name) {
        return Files.exists(file(name));
    }

    /** 0 if the file cannot be reached. */
    public long size(String name) {
        try {
            return Files.size(file(name));
        } catch (IOException e) {
            return 0;
        }
    }

    /** The names of its files, sorted. */
    public List<String> names() {
        if (!Files.isDirectory(path)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(path)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        } catch (IOException | UncheckedIOException e) {
            report(path.toString(), "The saved state in " + path + " cannot be listed: " + e);
            return List.of();
        }
    }

    /** Replaces a file in one step, so that a crash leaves the old one or the new one. Returns its size. */
    public long replace(String name, Content content) throws IOException {
        create();
        Path draft = file(name + ".tmp");
        long size;
        try (FileChannel channel = FileChannel.open(
                draft, StandardOpenOption.CREATE, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING)) {
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
            content.writeTo(out);
            out.flush();
            channel.force(true);
            size = channel.size();
        }
        Files.move(draft, file(name), StandardCopyOption.ATOMIC_MOVE);
        sync();
        return size;
    }

    /** As {@link #replace}, through gzip. */
    public long replaceCompressed(String name, Content content) throws IOException {
        return replace(name, out -> {
            try (GZIPOutputStream gzip = new GZIPOutputStream(out) {
                @Override
                public void close() throws IOException {
                    // The file stays open, to be synced.
                    finish();
                    def.end();
                }
            }) {
                content.writeTo(gzip);
            }
        });
    }

    public InputStream openCompressed(String name) throws IOException {
        InputStream file = Files.newInputStream(file(name));
        try {
            return new GZIPInputStream(file, 8_192);
        } catch (IOException e) {
            file.close();
            throw Format.damaged(e);
        }
    }

    public void delete(String name) throws IOException {
        Files.deleteIfExists(file(name));
    }

    /** Renames a file that cannot be used, so that nothing overwrites it, and reports that. */
    public void setAside(String name, String reason) {
        Path aside = file(name + ".unread");
        for (int number = 2; Files.exists(aside); number++) {
            aside = file(name + ".unread" + number);
        }
        String outcome = "It was set aside as " + aside.getFileName() + ".";
        try {
            Files.move(file(name), aside);
        } catch (IOException e) {
            outcome = "It could not be set aside: " + e;
        }
        report(name, "The saved state in " + file(name) + " was not loaded: " + reason + ". " + outcome);
    }

    public void report(String subject, String message) {
        report.accept(subject, message);
    }

    void create() throws IOException {
        if (!Files.isDirectory(path)) {
            Files.createDirectories(path);
        }
    }

    /** Makes the names of new files outlast a power cut. */
    void sync() {
        try (FileChannel directory = FileChannel.open(path, StandardOpenOption.READ)) {
            directory.force(true);
        } catch (IOException e) {
            LOG.trace("This system cannot sync a folder, as Windows cannot", e);
        }
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
