package org.openhab.automation.trellis.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openhab.automation.trellis.runtime.Rules.each;
import static org.openhab.automation.trellis.runtime.Rules.state;

import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.Json;

class GuardsTest {
    private static final String FAN = "item='Fan' command='ON' cleared='OFF' ";

    private static Replay fan(String guards) {
        return Replay.of(state("Hot", "HighA", FAN + guards));
    }

    @Test
    void aStateCommandsOnceAndClears() {
        Replay run = fan("").read(0, "A", 35).read(1, "A", 36).read(2, "A", 25).read(3, "A", 24);
        assertThat(run.sentUntil(60)).containsExactly("0 Fan ON", "2 Fan OFF");
    }

    @Test
    void minonHoldsClearedBack() {
        Replay run = fan("minon='10 minutes'").read(0, "A", 35).read(2, "A", 25);
        assertThat(run.sentUntil(60)).containsExactly("0 Fan ON", "10 Fan OFF");
    }

    @Test
    void aRaisingAtTheEndOfMinonComesBeforeItsTimer() {
        Replay run = fan("minon='10 minutes'")
                .read(0, "A", 35)
                .read(2, "A", 25)
                .read(10, "A", 35)
                .read(12, "A", 25);
        assertThat(run.sentUntil(60)).containsExactly("0 Fan ON", "12 Fan OFF");
    }

    @Test
    void afterMaxonAStateWaitsForItsNextRaising() {
        Replay run = fan("maxon='5 minutes'").read(0, "A", 35).read(20, "A", 25).read(30, "A", 35);
        assertThat(run.sentUntil(60)).containsExactly("0 Fan ON", "5 Fan OFF", "30 Fan ON", "35 Fan OFF");
    }

    @Test
    void maxonAndCooldownPulseWhileTheStateIsRaised() {
        Replay run =
                fan("maxon='5 minutes' cooldown='10 minutes'").read(0, "A", 35).read(25, "A", 25);
        assertThat(run.sentUntil(60)).containsExactly("0 Fan ON", "5 Fan OFF", "15 Fan ON", "20 Fan OFF");
    }

    @Test
    void cooldownCountsFromClearedAndDelaysAState() {
        Replay run =
                fan("cooldown='10 minutes'").read(0, "A", 35).read(4, "A", 25).read(5, "A", 35);
        assertThat(run.sentUntil(60)).containsExactly("0 Fan ON", "4 Fan OFF", "14 Fan ON");
    }

    @Test
    void whatIsHeldBackIsNotSentIfTheStateHasCleared() {
        Replay run = fan("cooldown='10 minutes'")
                .read(0, "A", 35)
                .read(4, "A", 25)
                .read(5, "A", 35)
                .read(14, "A", 25);
        assertThat(run.sentUntil(60)).containsExactly("0 Fan ON", "4 Fan OFF");
    }

    @Test
    void cooldownDropsPlainEventsUntilItsLastMoment() {
        Replay run = Replay.of(each("Ring", "HighA", "item='Bell' command='ON' cooldown='10 minutes'"));
        run.read(0, "A", 35).read(9, "A", 35).read(10, "A", 35).read(11, "A", 35);
        assertThat(run.sentUntil(60)).containsExactly("0 Bell ON", "10 Bell ON");
    }

    @Test
    void repeatsDoNotExtendMaxon() {
        Replay run = Replay.of(each("Blow", "HighA", FAN + "maxon='10 minutes'"));
        run.read(0, "A", 35).read(6, "A", 35).read(10, "A", 35).read(11, "A", 35);
        assertThat(run.sentUntil(60)).containsExactly("0 Fan ON", "10 Fan OFF", "11 Fan ON", "21 Fan OFF");
    }

    @Test
    void groupsShareAnItem() {
        Replay run = Replay.of(state("Hot", "High", FAN))
                .read(0, "A", 35)
                .read(1, "B", 35)
                .read(2, "A", 25)
                .read(3, "B", 25);
        assertThat(run.sentUntil(60)).containsExactly("0 Fan ON", "3 Fan OFF");
    }

    @Test
    void aSecondHolderDoesNotExtendMaxon() {
        Replay run = Replay.of(state("Hot", "High", FAN + "maxon='10 minutes'"));
        run.read(0, "A", 35).read(5, "B", 35).read(7, "A", 25).read(20, "B", 25);
        assertThat(run.sentUntil(60)).containsExactly("0 Fan ON", "10 Fan OFF");
    }

    @Test
    void anotherRuleDoesNotDelayMaxon() {
        Replay run = Replay.of(state("One", "HighA", FAN + "maxon='10 minutes'"), state("Two", "HighB", FAN));
        assertThat(run.read(0, "B", 35).read(3, "A", 35).sentUntil(60)).containsExactly("0 Fan ON", "10 Fan OFF");
    }

    @Test
    void theLastHolderSendsAClearedThatOnlyTheFirstHad() {
        Replay run = Replay.of(state("One", "HighA", FAN), state("Two", "HighB", "item='Fan' command='ON'"));
        run.read(0, "A", 35).read(1, "B", 35).read(2, "A", 25).read(3, "B", 25);
        assertThat(run.sentUntil(60)).containsExactly("0 Fan ON", "3 Fan OFF");
    }

    @Test
    void aStateWithAnotherCommandGetsTheItemBack() {
        Replay run = Replay.of(
                state("Warm", "HighA", "item='Vent' command='40' cleared='0'"),
                state("Hot", "HighB", "item='Vent' command='100' cleared='0'"));
        run.read(0, "A", 35).read(1, "B", 35).read(2, "B", 25).read(3, "A", 25);
        assertThat(run.sentUntil(60)).containsExactly("0 Vent 40", "1 Vent 100", "2 Vent 0", "2 Vent 40", "3 Vent 0");
    }

    @Test
    void guardsCountPerItem() {
        Replay run = Replay.of(each("Ring", "High", "item='Bell_${source}' command='ON' cooldown='10 minutes'"));
        run.read(0, "A", 35).read(1, "B", 35).read(2, "A", 35);
        assertThat(run.sentUntil(60)).containsExactly("0 Bell_A ON", "1 Bell_B ON");
    }

    @Test
    void overrideHoldsBackBothCommands() {
        Replay run = fan("override='10 minutes'").byHand(0, "Fan", "OFF").read(1, "A", 35);
        run.byHand(12, "Fan", "ON").read(13, "A", 25);
        assertThat(run.sentUntil(60)).containsExactly("10 Fan ON", "22 Fan OFF");
    }

    @Test
    void aRaisedStateTakesTheItemBackAfterOverride() {
        Replay run = fan("override='10 minutes'").read(0, "A", 35).byHand(2, "Fan", "OFF");
        assertThat(run.sentUntil(60)).containsExactly("0 Fan ON", "12 Fan ON");
    }

    @Test
    void overrideDoesNotDelayMaxon() {
        Replay run =
                fan("maxon='5 minutes' override='30 minutes'").read(0, "A", 35).byHand(2, "Fan", "ON");
        assertThat(run.sentUntil(60)).containsExactly("0 Fan ON", "5 Fan OFF");
    }

    @Test
    void aConfidenceEqualToTheMinimumMeetsIt() {
        Replay run = Replay.of("<ce><id>Pair</id><query>EVENT SEQ(HighA a, HighB b) WITHIN 1 minute</query>"
                + "<action item='Met' command='ON' minconfidence='0.56'/>"
                + "<action item='Missed' command='ON' minconfidence='0.5600001'/></ce>");
        run.runner.accept(new Reading(Rules.NOON, "A", Values.parse("35"), 0.7));
        run.runner.accept(new Reading(Rules.NOON, "B", Values.parse("35"), 0.8));
        assertThat(run.sentUntil(1)).containsExactly("0 Met ON");
    }

    @Test
    void aMinimumBetweenTheBoundsIsReported() {
        Replay run = Replay.of("<ce><id>Pair</id><query>EVENT SEQ(HighA a, HighB b) WITHIN 1 minute</query>"
                + "<lineage epsilon='0.2'/><action item='Fan' command='ON' minconfidence='0.85'/></ce>");
        run.runner.accept(new Reading(Rules.NOON, "A", Values.parse("35"), 0.8));
        run.runner.accept(new Reading(Rules.NOON, "A", Values.parse("35"), 0.5));
        run.read(0, "B", 35);
        assertThat(run.sentUntil(1)).isEmpty();
        assertThat(run.notices).extracting(Notice::kind).containsExactly(Notice.Kind.UNDECIDED);
    }

    @Test
    void anUpdatePostsTheEventsValue() {
        Replay run =
                Replay.of("<ce><id>Twice</id><query>EVENT SEQ(HighA a) WITHIN 1 minute RETURN a.value AS value</query>"
                        + "<action item='Shown' update='value * 2'/></ce>");
        assertThat(run.read(0, "A", 35.25).sentUntil(1)).containsExactly("0 Shown 70.5");
        assertThat(Json.command(run.commands.get(0)))
                .hasToString(
                        "{\"action\":\"Shown\",\"update\":70.5,\"time\":\"2026-06-01T12:00:00Z\",\"event\":\"Twice\",\"reason\":\"demand\"}");
    }

    @Test
    void aMissingAttributeSendsNothingAndIsReported() {
        Replay run = Replay.of("<ce><id>Step</id><query>EVENT SEQ(HighA a) WITHIN 1 minute RETURN a.x AS row</query>"
                + "<action item='Fan_${row}' command='ON'/></ce>");
        assertThat(run.read(0, "A", 35).sentUntil(1)).isEmpty();
        assertThat(run.notices)
                .anySatisfy(notice -> assertThat(notice.message()).contains("${row}"));
    }

    @Test
    void aLoopIsThrottledButAlwaysCleared() {
        Replay run = Replay.of(state("Flip", "HighA", "item='A' command='0' cleared='99'"));
        run.read(0, "A", 99);
        for (int echoed = 0; echoed < run.commands.size(); echoed++) {
            Command command = run.commands.get(echoed);
            run.runner.accept(new Reading(command.time() + 1, "A", Values.parse(command.text())));
        }
        assertThat(run.commands).hasSize(12).last().matches(Command::clears);
        assertThat(run.notices).singleElement().satisfies(notice -> assertThat(notice.message())
                .contains("feed back"));
        assertThat(run.sentUntil(1)).hasSize(13).last().isEqualTo("1 A 0");
    }

    @Test
    void aLoopThroughTwoRulesIsThrottled() {
        Replay run = Replay.of(
                each("Ping", "HighA", "item='B' command='99'"), each("Pong", "HighB", "item='A' command='99'"));
        run.read(0, "A", 99);
        for (int echoed = 0; echoed < run.commands.size(); echoed++) {
            Command command = run.commands.get(echoed);
            run.runner.accept(Rules.reading(command.time() + 1, command.item(), 99));
        }
        assertThat(run.commands).hasSizeBetween(20, 22);
    }

    @Test
    void aFastSensorIsNoLoop() {
        Replay run = Replay.of(each("Ring", "HighA", "item='Bell' command='ON'"));
        for (int i = 0; i < 5_000; i++) {
            run.runner.accept(Rules.reading(Rules.NOON + i * 50L, "A", 35));
        }
        assertThat(run.commands).hasSize(5_000);
    }

    @Test
    void aLoopThatCannotBeSeenIsCapped() {
        Replay run = Replay.of(each("Ring", "HighA", "item='Bell' command='ON'"));
        for (int i = 0; i < 5_000; i++) {
            run.runner.accept(Rules.reading(Rules.NOON + i, "A", 35));
        }
        assertThat(run.commands).hasSize(3_000);
        assertThat(run.notices).extracting(Notice::kind).containsExactly(Notice.Kind.LIMIT);
    }
}
