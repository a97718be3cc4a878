package org.openhab.automation.trellis.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.openhab.automation.trellis.language.Compilation;
import org.openhab.automation.trellis.runtime.host.Items;
import org.openhab.automation.trellis.runtime.host.ManualClock;
import org.openhab.automation.trellis.runtime.host.RuleSet;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.status.RuleSetStatus;

/** A host with a clock that starts at noon and is moved by hand. */
final class Farm implements AutoCloseable {
    static final String ID = "house";

    final ManualClock clock = new ManualClock(Rules.NOON);
    final List<Command> sent = new CopyOnWriteArrayList<>();
    volatile Items gate = command -> {};
    Path folder;
    RuleRuntime runtime;
    private AtomicBoolean alive;
    private int crashes;

    Farm(Path folder) {
        this.folder = folder;
        runtime = open();
    }

    /** Puts the rule set and starts. */
    Farm run(String... rules) {
        put(ID, Rules.ruleSet(rules));
        return start();
    }

    Farm start() {
        runtime.start();
        runtime.flush();
        return this;
    }

    Compilation put(String id, String xml) {
        return put(id, xml, false);
    }

    Compilation put(String id, String xml, boolean dryRun) {
        Compilation compilation = runtime.put(new RuleSet(id, id, RuleSet.Origin.FILE, xml, dryRun));
        runtime.flush();
        return compilation;
    }

    Farm read(String source, double value) {
        runtime.offer(Rules.reading(0, source, value));
        runtime.flush();
        return this;
    }

    Farm pass(int minutes) {
        clock.pass(minutes * Rules.MINUTE);
        runtime.flush();
        return this;
    }

    /** Shuts down, does something meanwhile, and comes back with no rule set and not yet started. */
    Farm restart(Meanwhile meanwhile) throws IOException {
        runtime.close();
        meanwhile.run();
        runtime = open();
        return this;
    }

    /** Goes on, as after {@link #restart}, from a copy of the files as they are now. No later command arrives. */
    Farm crash() throws IOException {
        return crash(() -> {});
    }

    Farm crash(Meanwhile meanwhile) throws IOException {
        alive.set(false);
        Path copy = folder.resolveSibling(folder.getFileName().toString().split("-")[0] + "-" + ++crashes);
        copy(folder, copy);
        folder = copy;
        return restart(meanwhile);
    }

    /** Comes back with these files in place of its own. */
    Farm restartFrom(Path saved) throws IOException {
        folder = folder.resolveSibling("restored");
        return restart(() -> copy(saved, folder));
    }

    Farm restartAfter(int minutes) throws IOException {
        return restart(() -> clock.pass(minutes * Rules.MINUTE));
    }

    List<String> sent() {
        return sent.stream().map(Rules::describe).toList();
    }

    RuleSetStatus status() {
        return runtime.ruleSet(ID).orElseThrow();
    }

    List<String> problems() {
        return runtime.status().notices().stream()
                .map(each -> each.latest().message())
                .toList();
    }

    /** The saved files that match a pattern such as {@code history/events*}. */
    List<Path> files(String glob) throws IOException {
        PathMatcher matcher = folder.getFileSystem().getPathMatcher("glob:" + glob);
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file -> matcher.matches(folder.relativize(file))).toList();
        }
    }

    Path file(String glob) throws IOException {
        List<Path> files = files(glob);
        assertThat(files).hasSize(1);
        return files.get(0);
    }

    /** For what the runtime does in its own time. */
    static void await(BooleanSupplier condition) {
        for (int tries = 0; tries < 1_500 && !condition.getAsBoolean(); tries++) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
        }
        assertThat(condition.getAsBoolean()).isTrue();
    }

    @Override
    public void close() {
        runtime.close();
    }

    private RuleRuntime open() {
        AtomicBoolean own = new AtomicBoolean(true);
        alive = own;
        return new RuleRuntime(Rules.SITE, folder, clock, command -> {
            if (own.get()) {
                gate.send(command);
                sent.add(command);
            }
        });
    }

    /** In order of name, and so the ledger before the journals, as they are never older. */
    static void copy(Path from, Path to) throws IOException {
        Files.createDirectories(to);
        try (Stream<Path> files = Files.list(from)) {
            for (Path file : files.sorted().toList()) {
                try {
                    if (Files.isDirectory(file)) {
                        copy(file, to.resolve(file.getFileName()));
                    } else {
                        Files.copy(file, to.resolve(file.getFileName()));
                    }
                } catch (NoSuchFileException e) {
                    // It was renamed or deleted meanwhile.
                    continue;
                }
            }
        }
    }

    interface Meanwhile {
        void run() throws IOException;
    }
}
