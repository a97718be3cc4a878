package org.openhab.automation.trellis.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.runtime.host.RuleSet;
import org.openhab.automation.trellis.runtime.host.Subscriber;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.Json;
import org.openhab.automation.trellis.runtime.output.Output;

/** The live runtime puts out what a replay does, through edits that change nothing, restarts and recoveries. */
class LiveAsReplayTest {
    /** Its every command must be on disk first, which syncs the journals of all rule sets. */
    private static final String SYNC =
            """
            <cepl>
              <atomset><atom><id>Now</id><sources><src>Sync</src></sources><when>value >= 0</when></atom></atomset>
              <ceset>%s</ceset>
            </cepl>""".formatted(Rules.each("Sync", "Now", "item='Sync' command='ON' cleared='OFF' maxon='1 second'"));

    @Test
    void sameEventsAndCommands(@TempDir Path folder) throws IOException {
        int commands = 0;
        for (int seed = 0; seed < Integer.getInteger("trellis.seeds", 6); seed++) {
            try (Both both = new Both(folder.resolve("seed" + seed), seed)) {
                for (int step = 0; step < 70; step++) {
                    both.step(step);
                }
                both.pass(30 * Rules.MINUTE);
                both.farm.runtime.flush();
                both.replay.advance(both.farm.clock.now());

                assertIterableEquals(both.events, both.liveEvents, "seed " + seed);
                assertIterableEquals(both.commands, both.liveCommands(), "seed " + seed);
                commands += both.commands.size();
            }
        }
        assertThat(commands).isGreaterThan(60);
    }

    private static final class Both implements Output, AutoCloseable {
        final List<String> events = new ArrayList<>();
        final List<String> commands = new ArrayList<>();
        final List<String> liveEvents = new CopyOnWriteArrayList<>();

        /** The sources whose last reading arrived after it was taken. */
        final Set<String> late = new HashSet<>();

        final Random random;
        final String xml;
        final boolean conditions;
        final long lateness;
        final Farm farm;
        final Runner replay;

        Both(Path folder, int seed) {
            random = new Random(seed);
            conditions = seed % 4 >= 2;
            String rules = RandomRules.ruleSet(random, seed);
            xml = conditions ? RandomRules.withConditions(rules) : rules;
            Plan plan = Rules.plan(xml);
            lateness = plan.settings().lateness();
            replay = new Runner(plan, Rules.SITE, Rules.NOON, this);
            farm = new Farm(folder);
            start();
        }

        void step(int step) throws IOException {
            pass(30_000L * random.nextInt(5));
            long now = farm.clock.now();
            Reading reading = RandomRules.reading(random, now);
            farm.runtime.offerTimed(reading);
            if (reading.time() < now) {
                late.add(reading.source());
            } else {
                late.remove(reading.source());
            }
            // A runner's clock goes by the readings, so for a late one it must be moved first.
            replay.commanded(now, "Unused", "ON");
            replay.accept(reading);
            switch (random.nextInt(20)) {
                case 0, 1 -> {
                    farm.runtime.commanded("Fan", "OFF");
                    replay.commanded(now, "Fan", "OFF");
                }
                case 2, 3, 4 -> flush();
                case 5 -> {
                    // An edit gives conditions each Item's present state, even if that came too late for a replay.
                    if (!conditions || late.isEmpty()) {
                        farm.runtime.put(new RuleSet(Farm.ID, "", RuleSet.Origin.FILE, xml + " ".repeat(step), false));
                    }
                }
                case 6 -> {
                    flush();
                    farm.restartAfter(0);
                    start();
                }
                case 7 -> {
                    // What went out in the last seconds before a crash is sent again, unlike in a replay.
                    if (quietFor(15_000)) {
                        farm.read("Sync", step).crash();
                        start();
                    }
                }
                default -> {}
            }
        }

        void pass(long millis) {
            farm.clock.pass(millis);
        }

        List<String> liveCommands() {
            return farm.sent.stream()
                    .filter(command -> command.ruleSet().equals(Farm.ID))
                    .map(command ->
                            Json.command(command.at(command.time() - lateness)).toString())
                    .toList();
        }

        @Override
        public void event(Event event) {
            events.add(RandomRules.describe(event));
        }

        @Override
        public void command(Command command) {
            commands.add(Json.command(command).toString());
        }

        @Override
        public void close() {
            farm.close();
        }

        private boolean quietFor(long millis) {
            flush();
            int before = farm.sent.size();
            pass(millis);
            flush();
            return farm.sent.size() == before;
        }

        private void flush() {
            farm.runtime.flush();
            replay.advance(farm.clock.now());
        }

        private void start() {
            farm.runtime.subscribe(new Subscriber() {
                @Override
                public void event(long id, String ruleSet, Event event) {
                    if (ruleSet.equals(Farm.ID)) {
                        liveEvents.add(RandomRules.describe(event));
                    }
                }
            });
            farm.put(Farm.ID, xml);
            farm.put("sync", SYNC).orThrow();
            farm.runtime.start();
        }
    }
}
