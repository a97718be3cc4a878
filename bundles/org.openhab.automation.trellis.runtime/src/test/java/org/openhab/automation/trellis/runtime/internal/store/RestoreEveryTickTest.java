package org.openhab.automation.trellis.runtime.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.Listener;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.runtime.RandomRules;
import org.openhab.automation.trellis.runtime.Rules;
import org.openhab.automation.trellis.runtime.internal.guard.Arbiter;
import org.openhab.automation.trellis.runtime.internal.guard.Ledger;
import org.openhab.automation.trellis.runtime.internal.guard.Outlet;
import org.openhab.automation.trellis.runtime.internal.run.Feed;
import org.openhab.automation.trellis.runtime.internal.run.Timeline;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.Json;

/** A run that goes through the saved format at every tick puts out what an unbroken run does. */
class RestoreEveryTickTest {
    @Test
    void savingAndRestoringChangesNothing() throws IOException {
        int commands = 0;
        for (int seed = 0; seed < 12; seed++) {
            Random random = new Random(seed);
            Plan plan = Rules.plan(RandomRules.ruleSet(random, seed));
            Run unbroken = new Run(plan);
            Run broken = new Run(plan);
            long now = Rules.NOON;
            for (int tick = 0; tick < 80; tick++) {
                now += 30_000L * random.nextInt(5);
                Reading reading = RandomRules.reading(random, now);
                boolean byHand = random.nextInt(12) == 0;
                unbroken.take(reading, now, byHand);
                broken.take(reading, now, byHand);
                broken.restart();
            }
            unbroken.timeline.advance(now + 30 * Rules.MINUTE);
            broken.timeline.advance(now + 30 * Rules.MINUTE);
            assertThat(broken.lines).as("seed %d", seed).containsExactlyElementsOf(unbroken.lines);
            commands += (int) unbroken.lines.stream()
                    .filter(line -> line.contains("\"action\""))
                    .count();
        }
        assertThat(commands).isGreaterThan(250);
    }

    @Test
    void numericalConfidencesAreTheSameAfterARestart() throws IOException {
        Plan plan = Rules.plan("""
                <cepl>
                  <sensors><sensor id="T" sigma="0.5" bias="1" confidence="0.9" reliability="0.95"/></sensors>
                  <atomset>
                    <atom><id>Hot</id><sources><src>T</src></sources><when>value > 30</when></atom>
                    <atom><id>Jump</id><sources><src>T</src></sources><when chance="0.2">value > previous</when></atom>
                  </atomset>
                  <ceset>
                    <ce><id>Grid</id><state on="T > 30" for="2 minutes"/></ce>
                    <ce><id>Sampled</id><state on="integral(T[3 minutes]) / 180 > 30" for="1 minute"/></ce>
                    <ce><id>Parent</id><query>EVENT AND(Grid g, Sampled s, Hot h, Jump j) WITHIN 9 minutes</query></ce>
                  </ceset>
                </cepl>""");
        Run unbroken = new Run(plan);
        Run broken = new Run(plan);
        for (int tick = 0; tick < 30; tick++) {
            long now = Rules.NOON + tick * Rules.MINUTE;
            Reading reading = new Reading(now, "T", Values.quantity(30.3 + 1.5 * Math.sin(tick / 2.0), Unit.NONE));
            unbroken.take(reading, now, false);
            broken.take(reading, now, false);
            broken.restart();
        }
        assertThat(broken.lines)
                .containsExactlyElementsOf(unbroken.lines)
                .anyMatch(line -> line.contains("Parent") && line.contains("\"numerical\":true"));
    }

    private static final class Run implements Listener, Outlet {
        final List<String> lines = new ArrayList<>();
        final Feed.Setup setup;
        Arbiter guards = Arbiter.simulated(Rules.NOON, this);
        Timeline timeline = new Timeline(guards, Rules.NOON);
        Feed feed;

        Run(Plan plan) {
            setup = new Feed.Setup("test", plan, Rules.SITE, false, this);
            feed = new Feed(setup, guards, Rules.NOON);
            timeline.add(feed);
        }

        void take(Reading reading, long now, boolean byHand) {
            timeline.approach(now);
            feed.accept(reading, now);
            if (byHand) {
                guards.commanded("Fan", "OFF");
            }
        }

        void restart() throws IOException {
            long now = timeline.now();
            Feed.Saved memory = throughJson(feed.save(now), Feed.Saved.class);
            guards.close();
            Ledger ledger = throughJson(guards.save(), Ledger.class);
            guards = Arbiter.simulated(now, this);
            guards.restore(ledger, now);
            feed = new Feed(setup, guards, memory, 0, now);
            timeline = new Timeline(guards, now);
            timeline.add(feed);
        }

        @Override
        public void event(Event event) {
            lines.add(RandomRules.describe(event));
        }

        @Override
        public void send(Command command, @Nullable Command owed) {
            lines.add(Json.command(command).toString());
        }

        @Override
        public void notice(Notice notice) {
            lines.add(notice.kind() + " " + notice.subject());
        }

        @Override
        public void notice(String ruleSet, Notice notice) {
            notice(notice);
        }

        private static <T> T throughJson(T saved, Class<T> type) throws IOException {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            Format.write(saved, bytes);
            return Format.read(new ByteArrayInputStream(bytes.toByteArray()), Format.VERSION, type);
        }
    }
}
