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
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;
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
    private static final String FAN = "item='Fan' command='ON' cleared='OFF' ";
    private static final List<String> RULES = List.of(
            Rules.state("Hot", "High", FAN + "minon='2 minutes' maxon='7 minutes' cooldown='3 minutes'"),
            Rules.state("Vented", "HighB", "item='Fan' command='50' cleared='0' override='4 minutes'"),
            Rules.each("Water", "Low", "item='Valve_${source}' command='ON' cleared='OFF' maxon='5 minutes'"),
            "<ce><id>Lasting</id><groupby>zone</groupby><state from='High' until='Low Quiet' for='3 minutes' threshold='0.6'"
                    + " release='0.3'/><action " + FAN + "override='2 minutes'/></ce>",
            "<ce><id>Run</id><query>EVENT SEQ(HighA a, Low l, High+ h[]) WITHIN 8 minutes</query>"
                    + "<action item='Bell' command='ON' cooldown='6 minutes'/></ce>",
            "<ce><id>Rise</id><query>EVENT SEQ(Low a, High b) WHERE b.value > a.value + 18 WITHIN 6 events</query></ce>",
            "<ce><id>Unanswered</id><query>EVENT SEQ(HighA a, !Low l) WITHIN 4 minutes</query></ce>",
            "<ce><id>Mean</id><eventset><event><evn>High</evn><usestrategy>cumulative</usestrategy><consumestrategy>reserve"
                    + "</consumestrategy><timewindow>6 minutes</timewindow><atleast>2</atleast></event><event><evn>Tick</evn>"
                    + "</event></eventset><constructorfunction><cfunc><attr>value</attr><func>max(High.value)</func></cfunc>"
                    + "</constructorfunction><action item='Shown' update='value'/></ce>");
    private static final String ATOMS = "<atom><id>Tick</id><every>5 minutes</every></atom>"
            + "<atom><id>Quiet</id><sources><group>Both</group></sources><silent>4 minutes</silent></atom></atomset>";

    @Test
    void savingAndRestoringChangesNothing() throws IOException {
        int commands = 0;
        for (int seed = 0; seed < 12; seed++) {
            Random random = new Random(seed);
            String[] rules =
                    RULES.stream().filter(rule -> random.nextInt(4) > 0).toArray(String[]::new);
            Plan plan = Rules.plan(Rules.ruleSet(rules)
                    .replace("</atomset>", ATOMS)
                    .replace("id=\"B\"", seed % 2 == 0 ? "id='B' reliability='0.9' sigma='2'" : "id='B' maxstep='20'")
                    .replace("<cepl>", seed % 3 == 0 ? "<cepl lateness='90 s'>" : "<cepl>"));
            Run unbroken = new Run(plan);
            Run broken = new Run(plan);
            long now = Rules.NOON;
            for (int tick = 0; tick < 80; tick++) {
                now += 30_000L * random.nextInt(5);
                long taken = now - (random.nextInt(6) == 0 ? 30_000L * random.nextInt(5) : 0);
                Value value = Values.parse(Integer.toString(10 + random.nextInt(31)));
                Reading reading =
                        new Reading(taken, random.nextBoolean() ? "A" : "B", value, 0.55 + 0.09 * random.nextInt(6));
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

        /** Sums may be taken in another order after a restore, so confidences are compared to 1e-9. */
        @Override
        public void event(Event event) {
            lines.add(Json.event(event)
                    .put("confidence", Math.round(event.confidence() * 1e9 + 0.123))
                    .toString());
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
            return Format.read(new ByteArrayInputStream(bytes.toByteArray()), type);
        }
    }
}
