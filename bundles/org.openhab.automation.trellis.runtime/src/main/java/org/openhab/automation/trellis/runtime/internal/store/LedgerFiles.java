package org.openhab.automation.trellis.runtime.internal.store;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.openhab.automation.trellis.runtime.internal.guard.Ledger;

/**
 * The arbiter's memory, in a log and its backup. Each starts with a whole ledger and goes on with changes.
 */
public final class LedgerFiles {
    private static final long MIN_COMPACTION_BYTES = 256 * 1024;

    private final Folder folder;
    private final LogFile main;
    private final LogFile backup;
    private long number;

    /** The length at which the logs are compacted to one whole ledger. 0 forces that at the next write. */
    private long limit;

    /** @param number rises with each commit, and so tells which log is the newer */
    record Commit(long number, Ledger ledger) {}

    LedgerFiles(Folder folder) {
        this.folder = folder;
        main = new LogFile(folder, "actuators.log");
        backup = new LogFile(folder, "actuators.backup.log");
    }

    /**
     * The newest ledger that can be read.
     *
     * @param expected whether rule sets have run here, so that there must have been one
     */
    public synchronized Ledger read(boolean expected) {
        boolean found = Stream.of(main.name(), backup.name(), Format1.GUARDS, Format1.GUARDS_BACKUP)
                .anyMatch(folder::has);
        Optional<Commit> newest = Stream.of(main, backup)
                .flatMap(log -> read(log).stream())
                .max(Comparator.comparingLong(Commit::number));
        number = newest.map(Commit::number).orElse(0L);
        limit = 0;
        // Files of format 1 are retired once a log replaces them. If they are here, they are newer than any log.
        List<Ledger> ledgers = Stream.concat(newest.map(Commit::ledger).stream(), Format1.readGuards(folder).stream())
                .toList();
        if (ledgers.isEmpty() && (found || expected)) {
            folder.report(
                    "actuators",
                    "The record of what Trellis has switched on is lost from " + folder + ", and so is its backup."
                            + " Raised states command their Items again. Check the other actuators by hand:"
                            + " one that was waiting for its 'cleared' may still be on.");
        }
        return ledgers.isEmpty() ? Ledger.EMPTY : ledgers.get(ledgers.size() - 1);
    }

    /** Whether the next write must be of the whole ledger: at first, after a failure, and when the logs have grown. */
    public synchronized boolean wantsWhole() {
        return main.length() >= limit;
    }

    /** Makes the next write a whole one, because changes that were taken from the arbiter may not have been written. */
    public synchronized void distrust() {
        limit = 0;
    }

    /** When this returns, the ledger or its changes outlast a power cut. */
    public synchronized void write(Ledger ledger) throws IOException {
        boolean whole = wantsWhole();
        List<String> line = List.of(Format.encode(new Commit(++number, ledger)));
        long before = limit;
        limit = 0;
        if (whole) {
            main.replace(line);
            Format1.retire(folder, Format1.GUARDS_BACKUP);
            Format1.retire(folder, Format1.GUARDS);
        } else {
            main.append(line, true);
        }
        try {
            if (whole) {
                backup.replace(line);
            } else {
                backup.append(line, false);
            }
            limit = whole ? main.length() + Math.max(MIN_COMPACTION_BYTES, main.length()) : before;
        } catch (IOException e) {
            folder.report(backup.name(), "The backup of what is owed to actuators could not be saved: " + e);
        }
    }

    /** The ledger in one log. A damaged log still gives what came before the damage, in case the other log is worse. */
    private Optional<Commit> read(LogFile log) {
        if (!folder.has(log.name())) {
            return Optional.empty();
        }
        try {
            LogFile.Lines lines = log.read();
            List<Ledger> ledgers = new ArrayList<>();
            long last = 0;
            for (String line : lines.lines().subList(0, lines.intact())) {
                Commit commit = Format.decode(line, Commit.class);
                ledgers.add(commit.ledger());
                last = commit.number();
            }
            if (ledgers.isEmpty()) {
                throw new IOException("it is damaged");
            }
            Commit whole = new Commit(last, Ledger.merge(ledgers));
            if (lines.damaged()) {
                folder.setAside(log.name(), "it is damaged after entry " + lines.intact());
            }
            return Optional.of(whole);
        } catch (IOException e) {
            folder.setAside(log.name(), String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            folder.setAside(log.name(), String.valueOf(Format.damaged(e).getMessage()));
        }
        return Optional.empty();
    }
}
