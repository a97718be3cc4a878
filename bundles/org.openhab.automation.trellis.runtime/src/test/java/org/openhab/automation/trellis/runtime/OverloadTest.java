package org.openhab.automation.trellis.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.runtime.host.Clock;
import org.openhab.automation.trellis.runtime.host.RuleSet;
import org.openhab.automation.trellis.runtime.host.Subscriber;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.status.NoticeCount;
import org.openhab.automation.trellis.runtime.status.RuntimeStatus;

class OverloadTest extends OnFarm {
    @Test
    void aFullIntakeDropsTheOldestAndKeepsTimers() throws InterruptedException {
        CountDownLatch stalled = new CountDownLatch(1);
        CompletableFuture<Void> freed = new CompletableFuture<>();
        farm.run(WATER, HOT).runtime.subscribe(new Subscriber() {
            @Override
            public void event(long id, String ruleSet, Event event) {
                stalled.countDown();
                freed.join();
            }
        });
        farm.runtime.offer(Rules.reading(0, "B", 35));
        stalled.await();
        for (int i = 0; i < 100_500; i++) {
            farm.clock.pass(10);
            farm.runtime.offer(Rules.reading(0, "A", i < 100_499 ? 25 : 35));
        }
        RuntimeStatus status = farm.runtime.status();
        freed.complete(null);
        assertThat(status.dropped()).isEqualTo(500);
        assertThat(status.waiting()).isEqualTo(100_000);
        assertThat(farm.pass(0).sent()).containsExactly("0 Valve ON", "10 Valve OFF", "16 Fan ON");
        assertThat(farm.problems()).singleElement().asString().contains("500 in all");
        assertThat(farm.runtime.recentReadings(0)).hasSize(100_000);
    }

    @Test
    void maxonDoesNotWaitForABacklog(@TempDir Path folder) throws InterruptedException {
        AtomicLong now = new AtomicLong(Rules.NOON);
        Clock running = new Clock() {
            @Override
            public long now() {
                return now.get();
            }

            @Override
            public long elapsed() {
                return now.get();
            }
        };
        BlockingQueue<Command> sent = new LinkedBlockingQueue<>();
        try (RuleRuntime runtime = new RuleRuntime(Rules.SITE, folder, running, sent::add)) {
            runtime.subscribe(onEvent(rule -> {
                if (rule.equals("Water")) {
                    IntStream.range(0, 1_000).forEach(i -> runtime.offer(Rules.reading(0, "A", i < 999 ? 25 : 35)));
                    now.addAndGet(10 * Rules.MINUTE);
                }
            }));
            runtime.put(new RuleSet("slow", "Slow", RuleSet.Origin.PAGE, Rules.ruleSet(WATER, HOT), false));
            runtime.start();
            runtime.offer(Rules.reading(0, "B", 35));
            for (String expected : List.of("0 Valve ON", "10 Valve OFF", "10 Fan ON")) {
                assertThat(Rules.describe(sent.poll(30, TimeUnit.SECONDS))).isEqualTo(expected);
            }
        }
    }

    @Test
    void aFailingSubscriberOrItemStopsNoOther() {
        List<String> heard = new CopyOnWriteArrayList<>();
        farm.gate = command -> {
            if (command.item().equals("Valve")) {
                throw new IllegalArgumentException("There is no such Item.");
            }
        };
        farm.runtime.subscribe(onEvent(id -> {
            throw new IllegalStateException("broken");
        }));
        farm.runtime.subscribe(onEvent(heard::add));
        assertThat(farm.run(WATER, HOT).read("B", 35).read("A", 35).sent()).containsExactly("0 Fan ON");
        assertThat(heard).containsExactly("Water", "Hot");
        assertThat(farm.runtime.status().notices())
                .extracting(NoticeCount::count)
                .containsExactly(2L);
        assertThat(farm.status().lastError()).isEqualTo("ON was not sent to Valve: There is no such Item.");
    }

    @Test
    void aRuleSetThatFailsStopsNoOther() {
        farm.run(HOT).put("other", Rules.ruleSet(WATER));
        farm.runtime.offer(new Reading(0, "A", null, 1, null, Map.of(), false));
        assertThat(farm.read("B", 35).read("A", 35).sent()).containsExactly("0 Valve ON", "0 Fan ON");
    }

    @Test
    void timersFireOnARunningClockWithNoReadingToWakeThem(@TempDir Path folder) throws InterruptedException {
        BlockingQueue<Command> sent = new LinkedBlockingQueue<>();
        try (RuleRuntime runtime = new RuleRuntime(Rules.SITE, folder, Clock.simulated(Rules.NOON, 6_000), sent::add)) {
            runtime.put(new RuleSet("fast", "Fast", RuleSet.Origin.PAGE, Rules.ruleSet(WATER), false));
            runtime.start();
            runtime.offer(Rules.reading(0, "B", 35));
            Command on = sent.poll(30, TimeUnit.SECONDS);
            Command off = sent.poll(30, TimeUnit.SECONDS);
            assertThat(off.time() - on.time()).isGreaterThanOrEqualTo(10 * Rules.MINUTE);
            assertThat(off.text()).isEqualTo("OFF");
        }
    }

    @Test
    void closingLeavesNoThread() throws InterruptedException {
        farm.run(HOT).read("A", 35);
        List<Thread> threads = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("trellis-"))
                .toList();
        farm.close();
        for (Thread thread : threads) {
            thread.join(5_000);
        }
        assertThat(threads).hasSizeGreaterThanOrEqualTo(4).noneMatch(Thread::isAlive);
        assertThat(farm.read("A", 25).sent()).containsExactly("0 Fan ON");
    }

    static Subscriber onEvent(Consumer<String> rule) {
        return new Subscriber() {
            @Override
            public void event(long id, String ruleSet, Event event) {
                rule.accept(event.id());
            }
        };
    }
}
