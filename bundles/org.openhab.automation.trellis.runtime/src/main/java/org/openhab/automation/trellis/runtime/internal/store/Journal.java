package org.openhab.automation.trellis.runtime.internal.store;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The inputs of a rule set since its checkpoint, in numbered files. Adding never touches the disk. A recovery reads
 * files only while their numbers are consecutive, so a number is skipped to mark that entries were lost. Safe for any
 * thread, but only one may {@link #write}.
 */
public final class Journal {
    static final String SUFFIX = ".journal";

    /** Past this many unwritten entries the disk is not keeping up, and a checkpoint is cheaper. */
    private static final int MAX_UNWRITTEN = 100_000;

    private final Folder folder;
    private final String stem;
    private List<Numbered> unwritten = new ArrayList<>();
    private @Nullable LogFile file;
    private long number;
    private boolean empty = true;
    private boolean broken;
    private long bytes;
    private volatile long firstNeeded;

    /**
     * A pending entry that only records the passing of time. Later ones replace it, so an idle rule set writes little.
     */
    private @Nullable JournalEntry passed;

    private record Numbered(long number, JournalEntry entry) {}

    Journal(Folder folder, String stem, long number) {
        this.folder = folder;
        this.stem = stem;
        this.number = number;
    }

    static String name(String stem, long number) {
        return stem + "-" + number + SUFFIX;
    }

    public synchronized void add(long time, HostInput input) {
        // A recovery fires the timers due before an input anyway, so an entry that says no more than that is dropped.
        if (passed != null && (passed.time() < time || passed.fired() == null)) {
            passed = null;
        }
        addPassed();
        add(new JournalEntry(time, input, null, null));
    }

    public synchronized void start(long time, JournalEntry.Start start) {
        addPassed();
        add(new JournalEntry(time, null, start, null));
    }

    /** @param fired whether the timers due at this time have fired, as well as those before */
    public synchronized void pass(long time, boolean fired) {
        if (passed == null || time > passed.time() || fired) {
            passed = new JournalEntry(time, null, null, fired ? true : null);
        }
    }

    /** Whether entries are missing, so that only a checkpoint can save the rule set again. */
    public synchronized boolean broken() {
        return broken;
    }

    /** What has been written since the last checkpoint. */
    public synchronized long bytes() {
        return bytes;
    }

    /** Starts the file that goes on from a checkpoint of this moment, and returns its number. */
    public synchronized long rotate() {
        addPassed();
        number += broken ? 2 : empty ? 0 : 1;
        broken = false;
        empty = true;
        bytes = 0;
        return number;
    }

    public synchronized void breakOff() {
        broken = true;
    }

    /** Counts the bytes that an earlier run wrote since the checkpoint, so that they bring the next one nearer. */
    synchronized void inherit(long earlierBytes) {
        bytes += earlierBytes;
    }

    /** Marks the files before this number as no longer needed, since a checkpoint on disk replaces them. */
    synchronized void skipTo(long first) {
        firstNeeded = first;
        number = Math.max(number, first);
    }

    /**
     * Appends what has been added. Inputs and starts are synced. Entries that only record time are not, to spare an SD
     * card.
     */
    void write() throws IOException {
        Map<Long, List<JournalEntry>> batches = new TreeMap<>();
        for (Numbered each : take()) {
            batches.computeIfAbsent(each.number(), key -> new ArrayList<>()).add(each.entry());
        }
        boolean written = false;
        try {
            for (Map.Entry<Long, List<JournalEntry>> batch : batches.entrySet()) {
                write(batch.getKey(), batch.getValue());
            }
            written = true;
        } finally {
            if (!written) {
                lose();
            }
        }
    }

    private void write(long batch, List<JournalEntry> entries) throws IOException {
        if (file == null || !file.name().equals(name(stem, batch))) {
            file = new LogFile(folder, name(stem, batch));
        }
        List<String> lines = new ArrayList<>();
        for (JournalEntry entry : entries) {
            lines.add(Format.encode(entry));
        }
        long before = file.length();
        try {
            if (batch >= firstNeeded) {
                file.append(lines, entries.stream().anyMatch(entry -> entry.input() != null || entry.start() != null));
            }
        } catch (IOException e) {
            // A checkpoint may have deleted the file meanwhile.
            if (batch >= firstNeeded) {
                throw e;
            }
        }
        synchronized (this) {
            bytes += batch == number ? file.length() - before : 0;
        }
    }

    private synchronized List<Numbered> take() {
        addPassed();
        List<Numbered> taken = unwritten;
        unwritten = new ArrayList<>();
        return taken;
    }

    /**
     * Marks the journal as broken after a failed write. What was added meanwhile is dropped, as it would follow a gap.
     */
    private synchronized void lose() {
        broken = true;
        unwritten.clear();
    }

    private void addPassed() {
        if (passed != null) {
            add(passed);
            passed = null;
        }
    }

    private void add(JournalEntry entry) {
        broken |= unwritten.size() >= MAX_UNWRITTEN;
        if (!broken) {
            unwritten.add(new Numbered(number, entry));
            empty = false;
        }
    }
}
