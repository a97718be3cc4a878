package org.openhab.automation.trellis.runtime.internal.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** All the saved state of one runtime but its history. Safe for any thread. */
public final class Store {
    private final Folder folder;
    private final FolderLock lock;
    private final LedgerFiles ledger;
    private final Map<String, RuleSetFiles> ruleSets = new ConcurrentHashMap<>();
    private volatile List<String> names = List.of();

    public Store(Folder folder) {
        this.folder = folder;
        lock = new FolderLock(folder);
        ledger = new LedgerFiles(folder);
    }

    /** Takes the folder's lock if it can. Returns a sentence on which other Trellis is using the folder, if one is. */
    public Optional<String> rival() {
        if (!lock.acquire()) {
            return Optional.of("Another copy of Trellis is using " + folder);
        }
        return Format1.inUse(folder) ? Optional.of("An older Trellis is using " + folder) : Optional.empty();
    }

    public void release() {
        lock.release();
    }

    /** Looks at what is in the folder, and returns the last good text of each rule set. */
    public Collection<RuleSetFiles.Text> open() {
        names = folder.names();
        ruleSets.clear();
        Map<String, RuleSetFiles.Text> texts = new TreeMap<>();
        // The names are sorted, so a file of format 1, which is the newer, comes later and its text wins.
        for (String name : names) {
            try {
                readText(name).ifPresent(text -> texts.put(text.id(), text));
            } catch (IOException e) {
                folder.setAside(name, String.valueOf(e.getMessage()));
            }
        }
        return texts.values();
    }

    public LedgerFiles ledger() {
        return ledger;
    }

    /** Whether a rule set has run in this folder before. */
    public boolean wasUsed() {
        return names.stream().anyMatch(name -> name.endsWith(Journal.SUFFIX) || name.endsWith(RuleSetFiles.CHECKPOINT));
    }

    public RuleSetFiles ruleSet(String id) {
        return ruleSets.computeIfAbsent(id, key -> new RuleSetFiles(folder, id, names));
    }

    /** Writes every journal, and reports those that fail. One thread at a time. */
    public void writeJournals() {
        ruleSets.forEach((id, files) -> {
            try {
                files.journal().write();
            } catch (IOException | RuntimeException e) {
                folder.report(id, "The rule set's state could not be saved: " + e);
            }
        });
    }

    private Optional<RuleSetFiles.Text> readText(String name) throws IOException {
        if (Format1.isRuleSetFile(name)) {
            return Optional.of(Format1.read(folder, name, RuleSetFiles.Text.class));
        }
        if (!name.startsWith(RuleSetFiles.PREFIX) || !name.endsWith(RuleSetFiles.TEXT)) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(folder.file(name))) {
            RuleSetFiles.Text text = Format.read(in, Format.VERSION, RuleSetFiles.Text.class);
            ruleSet(text.id()).found(text);
            return Optional.of(text);
        }
    }
}
