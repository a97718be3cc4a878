package org.openhab.automation.trellis.runtime.internal.store;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.runtime.internal.Digest;
import org.openhab.automation.trellis.runtime.internal.guard.Ledger;
import org.openhab.automation.trellis.runtime.internal.guard.LedgerFormat1;
import org.openhab.automation.trellis.runtime.internal.guard.Raising;
import org.openhab.automation.trellis.runtime.internal.run.Feed;

/** Reads the files of format 1. Each stays until what replaces it is on disk, and then moves to a folder of its own. */
public final class Format1 {
    static final String GUARDS = "guards.json";
    static final String GUARDS_BACKUP = "guards.backup.json";
    public static final String HISTORY = "history.jsonl";

    private static final String RULE_SET = "ruleset-";
    private static final String RETIRED = "format-1";

    /** @param memory null if it had not run yet, or was disabled */
    public record RuleSet(@Nullable Memory memory) {}

    /** @param raisings the claims that its raised states had at that time */
    public record Memory(long time, Snapshot engine, List<Reading> waiting, List<Raising> raisings) {
        /**
         * Format 1 saved the guards at each command, but an engine only now and then. After a crash the engine may
         * therefore remember as raised a state that has cleared. Left so, it would switch its actuator on again, or miss
         * its next raising.
         *
         * @param ended the raisings whose claims the guards no longer have
         */
        public Feed.Saved without(List<Raising> ended) {
            List<Snapshot.RuleMemory> rules =
                    engine.rules().stream().map(rule -> without(rule, ended)).toList();
            Snapshot kept = new Snapshot(
                    engine.time(),
                    engine.tick(),
                    engine.origin(),
                    engine.tables(),
                    engine.sources(),
                    engine.atoms(),
                    rules);
            return new Feed.Saved(time, kept, waiting);
        }

        private static Snapshot.RuleMemory without(Snapshot.RuleMemory rule, List<Raising> ended) {
            Set<List<String>> groups = ended.stream()
                    .filter(raising -> raising.action().rule().equals(rule.id()))
                    .map(Raising::group)
                    .collect(Collectors.toSet());
            if (groups.isEmpty()) {
                return rule;
            }
            List<Snapshot.GroupMemory> kept = rule.groups().stream()
                    .filter(group -> !groups.contains(group.key().stream()
                            .map(Values::decode)
                            .map(Values::display)
                            .toList()))
                    .toList();
            return new Snapshot.RuleMemory(rule.id(), rule.fingerprint(), kept);
        }
    }

    private Format1() {}

    static String ruleSetFile(String id) {
        return RULE_SET + Digest.of(id) + ".json";
    }

    static boolean isRuleSetFile(String name) {
        return name.startsWith(RULE_SET) && name.endsWith(".json");
    }

    /**
     * Whether the release that writes format 1 is running on this folder. It takes no lock, so it is known by its files
     * together with the name of its thread.
     */
    static boolean inUse(Folder folder) {
        return folder.names().stream().anyMatch(name -> name.equals(GUARDS) || isRuleSetFile(name))
                && Thread.getAllStackTraces().keySet().stream()
                        .anyMatch(thread -> thread.getName().equals("trellis-rules"));
    }

    static <T> T read(Folder folder, String name, Class<T> type) throws IOException {
        try (InputStream in = Files.newInputStream(folder.file(name))) {
            return Format.read(in, 1, type);
        }
    }

    /** Reads one line of the history. */
    public static <T> T decode(String line, Class<T> type) throws IOException {
        return Format.read(new ByteArrayInputStream(line.getBytes(StandardCharsets.UTF_8)), 1, type);
    }

    /** Falls back on the backup, also from guards that parse but make no sense. */
    static Optional<Ledger> readGuards(Folder folder) {
        for (String name : List.of(GUARDS, GUARDS_BACKUP)) {
            try {
                if (folder.has(name)) {
                    return Optional.of(Ledger.merge(
                            List.of(read(folder, name, LedgerFormat1.class).migrate())));
                }
            } catch (IOException e) {
                folder.setAside(name, String.valueOf(e.getMessage()));
            } catch (RuntimeException e) {
                folder.setAside(name, String.valueOf(Format.damaged(e).getMessage()));
            }
        }
        return Optional.empty();
    }

    public static void retire(Folder folder, String name) throws IOException {
        if (folder.has(name)) {
            Folder retired = folder.subfolder(RETIRED);
            retired.create();
            Files.move(folder.file(name), retired.file(name), StandardCopyOption.REPLACE_EXISTING);
            folder.sync();
        }
    }
}
