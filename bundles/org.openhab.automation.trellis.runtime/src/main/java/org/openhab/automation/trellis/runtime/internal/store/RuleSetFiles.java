package org.openhab.automation.trellis.runtime.internal.store;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.runtime.internal.Digest;

/** The files of one rule set: its last good text, its checkpoint and its journals. One thread at a time may write. */
public final class RuleSetFiles {
    static final String PREFIX = "rules-";
    static final String TEXT = ".json";
    static final String CHECKPOINT = ".checkpoint.gz";

    private final Folder folder;
    private final String stem;
    private final String format1;
    private final Journal journal;
    private volatile long checkpointBytes;
    private final long foundBytes;
    private volatile @Nullable Text onDisk;

    /** The last good version of a rule set's XML. */
    public record Text(String id, String xml) {
        public Text {
            Objects.requireNonNull(id, "id");
            Objects.requireNonNull(xml, "xml");
        }
    }

    /** @param names the files that were in the folder when it was opened */
    RuleSetFiles(Folder folder, String id, List<String> names) {
        this.folder = folder;
        // An id may hold any character and be of any length, so it is not part of the name.
        stem = PREFIX + Digest.of(id);
        format1 = Format1.ruleSetFile(id);
        NavigableSet<Long> numbers = journals(names);
        journal = new Journal(folder, stem, numbers.isEmpty() ? 1 : numbers.last() + 1);
        foundBytes =
                names.stream().filter(this::holdsMemory).mapToLong(folder::size).sum();
    }

    public Journal journal() {
        return journal;
    }

    /** The size of the memory that was there when the folder was opened. */
    public long foundBytes() {
        return foundBytes;
    }

    public long checkpointBytes() {
        return checkpointBytes;
    }

    /** The memory in a file of format 1. If there is one, it is newer than any of this format. */
    public Optional<Format1.RuleSet> readFormat1() throws IOException {
        if (!folder.has(format1)) {
            return Optional.empty();
        }
        journal.breakOff();
        return Optional.of(Format1.read(folder, format1, Format1.RuleSet.class));
    }

    public Optional<Checkpoint> readCheckpoint() throws IOException {
        if (!folder.has(stem + CHECKPOINT)) {
            return Optional.empty();
        }
        try (InputStream in = folder.openCompressed(stem + CHECKPOINT)) {
            Checkpoint checkpoint = Format.read(in, Format.VERSION, Checkpoint.class);
            // Read to the end, where gzip verifies its checksum.
            in.transferTo(OutputStream.nullOutputStream());
            checkpointBytes = folder.size(stem + CHECKPOINT);
            journal.skipTo(checkpoint.journal());
            return Optional.of(checkpoint);
        }
    }

    /**
     * The entries that follow a checkpoint, up to the first gap or damage.
     *
     * @param first the number of its first journal, or 0 if there is no checkpoint
     */
    public List<JournalEntry> readJournal(long first) {
        List<JournalEntry> entries = new ArrayList<>();
        long expected = first;
        for (long number : journals(folder.names()).tailSet(first)) {
            if ((expected > 0 && number != expected) || !read(Journal.name(stem, number), entries)) {
                journal.breakOff();
                break;
            }
            journal.inherit(folder.size(Journal.name(stem, number)));
            expected = number + 1;
        }
        return entries;
    }

    /** Sets aside the file that could not be loaded. Its journals are of no use without it. */
    public void setAside(String reason) {
        journal.breakOff();
        Stream.concat(
                        Stream.of(format1, stem + CHECKPOINT),
                        folder.names().stream().filter(this::holdsMemory))
                .filter(folder::has)
                .findFirst()
                .ifPresent(name -> folder.setAside(name, reason));
    }

    /** Does nothing if the file has that text. */
    public void writeText(Text text) throws IOException {
        if (!text.equals(onDisk)) {
            folder.replace(stem + TEXT, out -> Format.write(text, out));
            onDisk = text;
        }
    }

    void found(Text text) {
        onDisk = text;
    }

    /**
     * Writes a checkpoint, and deletes what it replaces. Write the text first: this retires the file of format 1, which
     * held the text too.
     */
    public void writeCheckpoint(Checkpoint checkpoint) throws IOException {
        checkpointBytes = folder.replaceCompressed(stem + CHECKPOINT, out -> Format.write(checkpoint, out));
        deleteBefore(checkpoint.journal());
    }

    /** Deletes the checkpoint, and the journals before this number. */
    public void forget(long firstKept) throws IOException {
        folder.delete(stem + CHECKPOINT);
        checkpointBytes = 0;
        deleteBefore(firstKept);
    }

    public void deleteText() throws IOException {
        onDisk = null;
        folder.delete(stem + TEXT);
    }

    private void deleteBefore(long firstKept) throws IOException {
        journal.skipTo(firstKept);
        Format1.retire(folder, format1);
        for (long number : journals(folder.names()).headSet(firstKept)) {
            folder.delete(Journal.name(stem, number));
        }
    }

    /** Adds a journal file's entries to the list, up to any damage. Returns whether the whole file could be read. */
    private boolean read(String name, List<JournalEntry> entries) {
        try {
            LogFile.Lines lines = new LogFile(folder, name).read();
            for (String line : lines.lines().subList(0, lines.intact())) {
                entries.add(Format.decode(line, JournalEntry.class));
            }
            if (lines.damaged()) {
                throw new IOException("it is damaged after entry " + lines.intact());
            }
            return true;
        } catch (IOException e) {
            folder.setAside(name, String.valueOf(e.getMessage()));
            return false;
        }
    }

    private boolean holdsMemory(String name) {
        return name.equals(format1)
                || name.equals(stem + CHECKPOINT)
                || !journals(List.of(name)).isEmpty();
    }

    private NavigableSet<Long> journals(List<String> names) {
        Pattern pattern = Pattern.compile(stem + "-(\\d{1,18})" + Pattern.quote(Journal.SUFFIX));
        return names.stream()
                .map(pattern::matcher)
                .filter(Matcher::matches)
                .map(match -> Long.parseLong(match.group(1)))
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
