package org.openhab.automation.trellis.runtime.internal.store;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.openhab.automation.trellis.runtime.internal.Digest;
import org.openhab.automation.trellis.runtime.internal.guard.Ledger;
import org.openhab.automation.trellis.runtime.internal.guard.LedgerFormat1;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The folder of saved state. Different files may be written from different threads. */
public final class Store {
    private static final String GUARDS = "guards.json";
    private static final String GUARDS_BACKUP = "guards.backup.json";
    private static final String HISTORY = "history.jsonl";
    private static final String RULE_SET = "ruleset-";
    private static final Logger LOG = LoggerFactory.getLogger(Store.class);

    private final Path folder;
    private final BiConsumer<String, String> report;

    /** @param report takes a file's name and what is wrong with it */
    public Store(Path folder, BiConsumer<String, String> report) {
        this.folder = folder;
        this.report = report;
    }

    /** Falls back on the backup, which is a few seconds older. */
    public Optional<Ledger> readGuards() {
        return readLedger(folder.resolve(GUARDS)).or(() -> readLedger(folder.resolve(GUARDS_BACKUP)));
    }

    private Optional<Ledger> readLedger(Path file) {
        try {
            return read(file, JsonNode.class)
                    .map(tree -> tree.has("clearing")
                            ? Format.convert(tree, LedgerFormat1.class).migrate()
                            : Ledger.merge(List.of(Format.convert(tree, Ledger.class))));
        } catch (IllegalArgumentException e) {
            setAside(file, "it is damaged (" + e.getMessage() + ")");
            return Optional.empty();
        }
    }

    public void writeGuards(Ledger guards) throws IOException {
        replace(GUARDS, List.of(guards));
    }

    public void writeGuardsBackup(Ledger guards) throws IOException {
        replace(GUARDS_BACKUP, List.of(guards));
    }

    public List<SavedRuleSet> readRuleSets() {
        List<SavedRuleSet> saved = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, RULE_SET + "*.json")) {
                files.forEach(file -> read(file, SavedRuleSet.class).ifPresent(saved::add));
            } catch (IOException e) {
                report.accept(folder.toString(), "The saved state in " + folder + " cannot be listed: " + e);
            }
        }
        return saved;
    }

    public void writeRuleSet(SavedRuleSet ruleSet) throws IOException {
        replace(fileOf(ruleSet.id()), List.of(ruleSet));
    }

    public void deleteRuleSet(String id) throws IOException {
        Files.deleteIfExists(folder.resolve(fileOf(id)));
    }

    public void setRuleSetAside(String id, String reason) {
        setAside(folder.resolve(fileOf(id)), reason);
    }

    /** Keeps every line that can be read. A last line with no end was cut off by a crash, which is no damage. */
    public List<HistoryLine> readHistory() {
        Path file = folder.resolve(HISTORY);
        List<HistoryLine> lines = new ArrayList<>();
        if (!Files.exists(file)) {
            return lines;
        }
        try {
            byte[] bytes = Files.readAllBytes(file);
            IOException damage = null;
            int begin = 0;
            for (int end = 0; end < bytes.length; end++) {
                if (bytes[end] == '\n') {
                    try {
                        lines.add(Format.read(new ByteArrayInputStream(bytes, begin, end - begin), HistoryLine.class));
                    } catch (IOException e) {
                        damage = e;
                    }
                    begin = end + 1;
                }
            }
            if (damage != null) {
                throw damage;
            }
        } catch (IOException e) {
            setAside(file, String.valueOf(e.getMessage()));
        }
        return lines;
    }

    public boolean hasHistory() {
        return Files.exists(folder.resolve(HISTORY));
    }

    public void writeHistory(List<HistoryLine> lines) throws IOException {
        replace(HISTORY, lines);
    }

    public void appendHistory(List<HistoryLine> lines) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (HistoryLine line : lines) {
            Format.write(line, bytes);
        }
        Files.write(folder.resolve(HISTORY), bytes.toByteArray(), StandardOpenOption.APPEND);
    }

    /** An id may hold any character and be of any length, so it is not part of the name. */
    private static String fileOf(String id) {
        return RULE_SET + Digest.of(id) + ".json";
    }

    private <T> Optional<T> read(Path file, Class<T> type) {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(file)) {
            return Optional.of(Format.read(in, type));
        } catch (IOException e) {
            setAside(file, String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    private void setAside(Path file, String reason) {
        String name = file.getFileName().toString();
        Path aside = file.resolveSibling(name + ".unread");
        for (int number = 2; Files.exists(aside); number++) {
            aside = file.resolveSibling(name + ".unread" + number);
        }
        String outcome = "It was set aside as " + aside.getFileName() + ".";
        try {
            Files.move(file, aside);
        } catch (IOException e) {
            outcome = "It could not be set aside: " + e;
        }
        report.accept(name, "The saved state in " + file + " was not loaded: " + reason + ". " + outcome);
    }

    private void replace(String name, List<?> documents) throws IOException {
        Files.createDirectories(folder);
        Path draft = folder.resolve(name + ".tmp");
        try (FileChannel channel = FileChannel.open(
                draft, StandardOpenOption.CREATE, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING)) {
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
            for (Object document : documents) {
                Format.write(document, out);
            }
            out.flush();
            channel.force(true);
        }
        Files.move(draft, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        try (FileChannel directory = FileChannel.open(folder, StandardOpenOption.READ)) {
            directory.force(true);
        } catch (IOException e) {
            LOG.trace("This system cannot sync a folder, as Windows cannot", e);
        }
    }
}
