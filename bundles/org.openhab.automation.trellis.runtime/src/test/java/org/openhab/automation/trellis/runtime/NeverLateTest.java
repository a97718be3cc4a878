package org.openhab.automation.trellis.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openhab.automation.trellis.runtime.host.Clock;
import org.openhab.automation.trellis.runtime.host.Items;
import org.openhab.automation.trellis.runtime.host.RuleSet;
import org.openhab.automation.trellis.runtime.host.Subscriber;
import org.openhab.automation.trellis.runtime.internal.Digest;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.status.RuleSetStatus;

/**
 * A {@code maxon} goes out while something else is stuck. The clock says that it runs, but is moved by hand, and each
 * obstacle stays until the command has been seen; so nothing here depends on the machine's speed.
 */
class NeverLateTest {
    private final AtomicLong now = new AtomicLong(Rules.NOON);
    private final BlockingQueue<String> sent = new LinkedBlockingQueue<>();
    private final CompletableFuture<Void> freed = new CompletableFuture<>();
    private volatile Items gate = command -> {};
    private Path folder;
    private RuleRuntime runtime;

    @BeforeEach
    void openTheValve(@TempDir Path temporary) throws InterruptedException {
        folder = temporary;
        open();
        put("a-house", OnFarm.HOT);
        put("beds", OnFarm.WATER);
        runtime.start();
        read("B", 35);
        assertThat(next()).isEqualTo("Valve ON");
        runtime.flush();
    }

    @AfterEach
    void close() {
        freed.complete(null);
        runtime.close();
    }

    @Test
    void behindAStuckRulesThread() throws InterruptedException {
        stallAt("Hot");
        assertThat(next()).isEqualTo("Fan ON");

        now.addAndGet(11 * Rules.MINUTE);

        assertThat(next()).isEqualTo("Valve OFF");
    }

    @Test
    void behindASendThatDoesNotReturn() throws InterruptedException {
        CountDownLatch called = new CountDownLatch(1);
        gate = command -> {
            if (command.item().equals("Fan")) {
                called.countDown();
                freed.join();
            }
        };
        read("A", 35);
        called.await();
        read("A", 25);

        now.addAndGet(11 * Rules.MINUTE);

        assertThat(next()).isEqualTo("Valve OFF");
        freed.complete(null);
        assertThat(List.of(next(), next())).containsExactly("Fan ON", "Fan OFF");
    }

    @Test
    void behindASubscriberThatHangsOnTheSameItemsCommand() throws InterruptedException {
        CountDownLatch told = new CountDownLatch(1);
        runtime.subscribe(new Subscriber() {
            @Override
            public void command(Command command) {
                told.countDown();
                freed.join();
            }
        });
        put("fans", Rules.each("Air", "HighA", "item='Vent' command='ON' cleared='OFF' maxon='1 minute'"));
        runtime.disable("a-house");
        read("A", 35);
        told.await();

        now.addAndGet(2 * Rules.MINUTE);

        assertThat(List.of(next(), next())).containsExactly("Vent ON", "Vent OFF");
    }

    @Test
    void behindAHungDisk() throws IOException, InterruptedException {
        Path pipe = hang(folder.resolve("actuators.log"));
        read("A", 35);

        now.addAndGet(11 * Rules.MINUTE);

        assertThat(next()).isEqualTo("Valve OFF");
        free(pipe);
    }

    @Test
    void behindARuleSetThatDoesNotLoad() throws IOException, InterruptedException {
        runtime.close();
        Path pipe = hang(folder.resolve("rules-" + Digest.of("a-house") + ".checkpoint.gz"));
        open();
        put("a-house", OnFarm.HOT);
        put("beds", OnFarm.WATER);
        CompletableFuture<Void> started = CompletableFuture.runAsync(runtime::start);

        now.addAndGet(11 * Rules.MINUTE);
        assertThat(next()).isEqualTo("Valve OFF");
        read("B", 35);

        assertThat(next()).isEqualTo("Valve ON");
        assertThat(runtime.ruleSet("a-house").orElseThrow().state()).isEqualTo(RuleSetStatus.State.WAITING);
        free(pipe);
        started.join();
    }

    @Test
    void aRuleSetDoesNotWaitForAnothersBacklog() throws InterruptedException {
        put("a-house", OnFarm.HOT, "<ce><id>Busy</id><eventset><event><evn>HighA</evn></event></eventset></ce>");
        String withoutA = Rules.ruleSet(Rules.state("Dry", "HighB", "item='Pump' command='ON' cleared='OFF'"))
                .replace("id=\"A\"", "id='C'")
                .replace("<src>A</src>", "<src>C</src>");
        runtime.put(new RuleSet("beds", "Beds", RuleSet.Origin.FILE, withoutA, false));
        AtomicInteger busy = new AtomicInteger();
        CompletableFuture<Integer> busyBeforeDry = new CompletableFuture<>();
        runtime.subscribe(OverloadTest.onEvent(rule -> {
            if (rule.equals("Dry")) {
                busyBeforeDry.complete(busy.get());
            }
            busy.incrementAndGet();
        }));
        stallAt("Hot");
        IntStream.range(0, 5_000).forEach(i -> read("A", 35));
        read("B", 35);

        now.addAndGet(2_000);
        freed.complete(null);

        assertThat(busyBeforeDry.join()).isLessThan(10);
    }

    private void stallAt(String rule) throws InterruptedException {
        CountDownLatch stalled = new CountDownLatch(1);
        runtime.subscribe(OverloadTest.onEvent(id -> {
            if (id.equals(rule)) {
                stalled.countDown();
                freed.join();
            }
        }));
        read("A", 35);
        stalled.await();
    }

    /** Puts a named pipe in a file's place, so that opening it does not return. */
    private static Path hang(Path file) throws IOException, InterruptedException {
        assumeTrue(Files.isExecutable(Path.of("/usr/bin/mkfifo")));
        Path pipe = file.resolveSibling("pipe");
        assertThat(new ProcessBuilder("/usr/bin/mkfifo", pipe.toString())
                        .start()
                        .waitFor())
                .isZero();
        return Files.move(pipe, file, StandardCopyOption.ATOMIC_MOVE);
    }

    private static void free(Path pipe) throws IOException {
        try (FileChannel bothEnds = FileChannel.open(pipe, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            assertThat(bothEnds.isOpen()).isTrue();
            Files.delete(pipe);
        }
    }

    private void open() {
        Clock clock = new Clock() {
            @Override
            public long now() {
                return now.get();
            }

            @Override
            public long elapsed() {
                return now.get();
            }
        };
        runtime = new RuleRuntime(Rules.SITE, folder, clock, command -> {
            gate.send(command);
            sent.add(command.item() + " " + command.text());
        });
    }

    private void put(String id, String... rules) {
        runtime.put(new RuleSet(id, id, RuleSet.Origin.FILE, Rules.ruleSet(rules), false));
    }

    private void read(String source, double value) {
        runtime.offer(Rules.reading(0, source, value));
    }

    private String next() throws InterruptedException {
        return sent.poll(30, TimeUnit.SECONDS);
    }
}
