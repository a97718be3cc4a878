package org.openhab.automation.trellis.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.engine.event.Explanation;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.language.SensorKeys;
import org.openhab.automation.trellis.runtime.output.CommandRecord;
import org.openhab.automation.trellis.runtime.output.EventRecord;
import org.openhab.automation.trellis.runtime.output.Json;
import org.openhab.automation.trellis.runtime.status.HistoryQuery;

class HistoryTest extends OnFarm {
    private static final int DAY = 24 * 60;
    private static final String CHATTY = "<ce><id>Chatty</id><eventset><event><evn>HighB</evn></event></eventset></ce>";

    @Test
    void eventsExplanationsAndCommandsSurviveARestart() throws IOException {
        farm.runtime.describe(SensorKeys.read("B", Map.of("x", 1, "y", 2, "radius", 5, "confidence", 0.9))
                .sensor());
        farm.run(WATER).read("B", 35);
        JsonNode event = Json.event(farm.runtime.event(1).orElseThrow());
        Explanation explanation = farm.runtime.explain(1).orElseThrow();
        farm.restartAfter(1).run(WATER).read("B", 36);
        assertThat(farm.runtime.events(0, 10)).extracting(EventRecord::id).containsExactly(2L, 1L);
        assertThat(farm.runtime.events(1, 10)).hasSize(1);
        assertThat(Json.event(farm.runtime.event(1).orElseThrow()).toString())
                .isEqualTo(event.toString())
                .contains("area_m2");
        assertThat(farm.runtime.explain(1)).contains(explanation);
        assertThat(farm.runtime.commands(10)).isEqualTo(farm.sent).hasSize(1);
    }

    @Test
    void aChattyRuleMakesRoomOutOfItsOwnPast() throws IOException {
        farm.runtime.keepHistory(Duration.ofDays(90), 300_000);
        farm.run(HOT, CHATTY).read("A", 35);
        Random random = new Random(1);
        for (int i = 0; i < 15_000; i++) {
            farm.clock.pass(random.nextInt(100_000));
            farm.runtime.offer(new Reading(0, "B", Values.parse("35"), 0.5 + random.nextDouble() / 2));
        }
        farm.restartAfter(0);

        List<EventRecord> kept = farm.runtime.events(0, 99_999);
        assertThat(kept.size()).isBetween(500, 14_000);
        assertThat(kept.get(0).id()).isEqualTo(15_001);
        assertThat(kept.get(kept.size() - 1).event()).isEqualTo("Hot");
        assertThat(farm.runtime.explain(1)).isPresent();
        assertThat(farm.runtime.commands(9)).hasSize(1);
        assertThat(farm.files("history/*").stream()
                        .mapToLong(file -> file.toFile().length())
                        .sum())
                .isLessThanOrEqualTo(300_000);
    }

    @Test
    void whatIsPastItsAgeGoes() throws IOException {
        farm.run(CHATTY).read("B", 35).pass(30 * DAY).read("B", 35).pass(59 * DAY);
        assertThat(farm.restartAfter(0).runtime.events(0, 9)).hasSize(2);
        assertThat(farm.runtime.historySince()).isEqualTo(Rules.NOON);

        assertThat(farm.start().pass(2 * DAY).runtime.events(0, 9))
                .extracting(EventRecord::id)
                .containsExactly(2L);
        assertThat(farm.restartAfter(0).files("history/events*")).hasSize(1);
    }

    @Test
    void aClockThatIsYearsAheadDeletesNothing() throws IOException {
        long years = 3_000L * DAY * Rules.MINUTE;
        farm.run(CHATTY).read("B", 35).pass(10 * DAY).read("B", 35);
        farm.clock.jump(years);
        farm.pass(1).read("B", 35).restartAfter(0).run(CHATTY).pass(20 * DAY).read("B", 35);
        farm.restart(() -> farm.clock.jump(-years)).run(CHATTY).read("B", 35);

        assertThat(farm.restartAfter(0).runtime.events(0, 9))
                .extracting(EventRecord::id)
                .containsExactly(5L, 4L, 3L, 2L, 1L);
    }

    @Test
    void whatCameBeforeALongPauseAgesWithTheEntriesAfterIt() throws IOException {
        farm.run(CHATTY).read("B", 35).pass(200 * DAY).read("B", 35).pass(50 * DAY);
        assertThat(farm.restartAfter(0).files("history/events*")).hasSize(2);

        farm.run(CHATTY).read("B", 35).pass(50 * DAY);
        assertThat(farm.restartAfter(0).files("history/events*")).hasSize(1);
    }

    @Test
    void nothingIsDeletedBeforeTheHostCanGiveItsLimits() throws IOException {
        farm.run(CHATTY).read("B", 35).pass(60 * DAY).read("B", 35).restartAfter(60 * DAY);
        farm.restartAfter(0).runtime.keepHistory(Duration.ofDays(365), 1_000_000);

        assertThat(farm.runtime.events(0, 9)).hasSize(2);
    }

    /** Some of the rows are sealed, some in an open segment, and some not yet written. */
    @Test
    void queriesAgreeWithAPlainFilter() throws IOException {
        String each = Rules.each("Each", "High", "item='Valve_${source}' command='ON'")
                .replace("<eventset>", "<groupby>zone</groupby><eventset>");
        Random random = new Random(2);
        for (int part = 0; part < 2; part++) {
            farm.restartAfter(1).run(HOT, each).put("other", Rules.ruleSet(CHATTY));
            for (int i = 0; i < 1_800; i++) {
                farm.clock.pass(Rules.MINUTE);
                farm.runtime.offer(Rules.reading(0, random.nextInt(50) == 0 ? "A" : "B", 25 + random.nextInt(40)));
            }
            farm.runtime.flush();
        }
        List<EventRecord> all = farm.runtime.events(0, Integer.MAX_VALUE);
        assertThat(all)
                .extracting(EventRecord::id)
                .hasSize((int) all.get(0).id())
                .isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(farm.files("history/events*.gz")).isNotEmpty();

        for (int i = 0; i < 40; i++) {
            long from = Rules.NOON + random.nextInt(1_500) * Rules.MINUTE;
            HistoryQuery query = HistoryQuery.newest(1 + random.nextInt(300))
                    .between(from, from + random.nextInt(2_000) * Rules.MINUTE)
                    .before(random.nextBoolean() ? Long.MAX_VALUE : random.nextInt(all.size()))
                    .ruleSet(random.nextBoolean() ? Farm.ID : null)
                    .rule(random.nextInt(3) == 0 ? "Each" : null)
                    .group(random.nextInt(3) == 0 ? "East" : null)
                    .item(random.nextInt(3) == 0 ? "A" : null);
            assertThat(farm.runtime.events(query))
                    .as("%s", query)
                    .isEqualTo(all.stream()
                            .filter(event -> passes(query, event))
                            .limit(query.limit())
                            .toList());
        }
        assertThat(farm.runtime.commands(HistoryQuery.newest(9_999).item("Valve_A")))
                .isNotEmpty()
                .extracting(CommandRecord::command)
                .containsExactlyInAnyOrderElementsOf(farm.sent.stream()
                        .filter(command -> command.item().equals("Valve_A"))
                        .toList());
    }

    @Test
    void aCommandAndItsClearedNameTheirEventThroughARestart() throws IOException {
        farm.run(CHATTY, WATER).read("B", 35).restartAfter(1).run(CHATTY, WATER).pass(10);

        assertThat(farm.runtime.commands(9))
                .extracting(command ->
                        farm.runtime.event(command.historyId()).orElseThrow().event())
                .containsExactly("Water", "Water");
    }

    @Test
    void aRefusedCommandIsNeitherListedNorCounted() {
        farm.gate = command -> {
            throw new AssertionError("broken");
        };
        farm.run(WATER).read("B", 35);

        assertThat(farm.runtime.commands(9)).isEmpty();
        assertThat(farm.status().commands()).isZero();
        assertThat(farm.status().lastError()).contains("ON was not sent to Valve", "broken");
    }

    @Test
    void aLineCutOffByACrashIsNoDamage() throws IOException {
        farm.run(CHATTY)
                .read("B", 35)
                .restart(() ->
                        Files.writeString(farm.file("history/events*"), "0a1b2c3d {\"id", StandardOpenOption.APPEND));

        farm.run(CHATTY).read("B", 35).restartAfter(0);

        assertThat(farm.runtime.events(0, 10)).hasSize(2);
        assertThat(farm.problems()).isEmpty();
    }

    @Test
    void aDamagedLineCostsOnlyItself() throws IOException {
        farm.run(CHATTY).read("B", 35).read("B", 35).restart(() -> {
            Path file = farm.file("history/events*");
            Files.writeString(file, Files.readString(file).replace("\"id\":1,", "\"id\":7,"));
        });

        assertThat(farm.problems()).singleElement().asString().contains(".log.unread");
        assertThat(farm.restartAfter(0).runtime.events(0, 10))
                .extracting(EventRecord::id)
                .containsExactly(2L);
    }

    /** A is the one source in the East. */
    private static boolean passes(HistoryQuery query, EventRecord event) {
        return event.time() >= query.from()
                && event.time() < query.to()
                && event.id() < query.beforeId()
                && (query.ruleSet() == null || query.ruleSet().equals(event.ruleSet()))
                && (query.rule() == null || query.rule().equals(event.event()))
                && ((query.group() == null && query.item() == null)
                        || event.sources().contains("A"));
    }
}
