package org.openhab.automation.trellis.openhab.internal.rulesets;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.openhab.automation.trellis.language.RuleCompiler;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.runtime.host.RuleSet;
import org.openhab.core.service.WatchService;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs every {@code .xml} file in and below the {@code trellis} configuration folder as a rule set. */
public final class FileRuleSets implements AutoCloseable {
    private static final Logger LOGGER = LoggerFactory.getLogger(FileRuleSets.class);
    private static final Path FOLDER = Path.of("trellis");
    private static final String PREFIX = "file:";

    private final WatchService watcher;
    private final RuleRuntime runtime;
    private final RuleSetLoader loader;
    private final Path folder;

    /** The path in an event is absolute in one openHAB version and relative in another, so it is not used. */
    private final WatchService.WatchEventListener listener = (kind, path) -> scan();

    private final Map<String, RuleSet> known = new ConcurrentHashMap<>();
    private Set<String> failures = Set.of();
    private boolean closed;

    public FileRuleSets(WatchService watcher, RuleRuntime runtime) {
        this.watcher = watcher;
        this.runtime = runtime;
        loader = new RuleSetLoader(runtime);
        folder = watcher.getWatchPath().resolve(FOLDER);
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            LOGGER.warn("Cannot create {}, the folder for rule set files: {}", folder, e.toString());
        }
        watcher.registerListener(listener, FOLDER);
        scan();
    }

    public List<RuleSet> all() {
        return List.copyOf(known.values());
    }

    public Optional<RuleSet> get(String id) {
        return Optional.ofNullable(known.get(id));
    }

    /** Reads the folder again. What cannot be read runs on as it was. */
    public synchronized void scan() {
        if (closed) {
            return;
        }
        Set<String> failed = new HashSet<>();
        try {
            Set<String> gone = new HashSet<>(known.keySet());
            for (Path file : files()) {
                gone.remove(load(file, failed));
            }
            known.keySet().removeAll(gone);
            gone.forEach(runtime::remove);
        } catch (IOException | UncheckedIOException e) {
            failed.add("Cannot list the rule sets in " + folder + ": " + e);
        }
        failed.stream().filter(failure -> !failures.contains(failure)).forEach(failure -> LOGGER.warn("{}", failure));
        failures = failed;
    }

    @Override
    public synchronized void close() {
        closed = true;
        watcher.unregisterListener(listener);
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> paths = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return paths.filter(path -> isRuleSet(name(path)) && Files.isRegularFile(path))
                    .sorted()
                    .toList();
        } catch (NoSuchFileException noFolder) {
            return List.of();
        }
    }

    /** Hidden files and folders are the leavings of editors and version control. */
    private static boolean isRuleSet(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".xml") && !name.startsWith(".") && !name.contains("/.");
    }

    private String name(Path file) {
        return folder.relativize(file).toString().replace(File.separatorChar, '/');
    }

    private String load(Path file, Set<String> failed) {
        String id = PREFIX + name(file);
        RuleSet old = known.get(id);
        String xml = old == null ? "" : old.xml();
        try (InputStream in = Files.newInputStream(file)) {
            xml = RuleCompiler.decode(in.readNBytes(RuleCompiler.MAX_SIZE + 1));
        } catch (IOException e) {
            failed.add("Cannot read the rule set " + file + ": " + e);
        }
        RuleSet ruleSet = new RuleSet(id, name(file), RuleSet.Origin.FILE, xml, false);
        if (!ruleSet.equals(old)) {
            loader.load(ruleSet);
            known.put(id, ruleSet);
        }
        return id;
    }
}
