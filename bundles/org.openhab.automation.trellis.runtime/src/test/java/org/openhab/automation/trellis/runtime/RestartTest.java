package org.openhab.automation.trellis.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openhab.automation.trellis.runtime.Farm.ID;
import static org.openhab.automation.trellis.runtime.Rules.MINUTE;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.status.RuleSetStatus;

class RestartTest extends OnFarm {
    @Test
    void nothingFiresBeforeTheStartAndNothingIsLost() {
        farm.put(ID, Rules.ruleSet(HOT));
        assertThat(farm.read("A", 35).pass(1).sent()).isEmpty();
        assertThat(farm.status().state()).isEqualTo(RuleSetStatus.State.WAITING);
        assertThat(farm.start().sent()).containsExactly("0 Fan ON");
    }

    @Test
    void aRuleSetThatIsPutAfterTheStartGetsTheReadingsThatItMissed() throws IOException {
        farm.run(HOT).restartAfter(1).start().read("A", 35);
        assertThat(farm.run(HOT).sent()).containsExactly("1 Fan ON");
    }

    @Test
    void aShutdownSendsNothingAndTheStateHolds() throws IOException {
        farm.run(HOT).read("A", 35).runtime.stop();
        farm.runtime.remove(ID);
        farm.pass(1).restartAfter(5).run(HOT);
        assertThat(farm.runtime.holds(ID, "Hot", null)).isTrue();
        assertThat(farm.pass(5).read("A", 25).sent()).containsExactly("0 Fan ON", "11 Fan OFF");
    }

    @Test
    void downtimeCountsTowardsMaxon() throws IOException {
        farm.run(WATER).read("B", 35).pass(2).restartAfter(3).run(WATER).pass(30);
        assertThat(farm.sent()).containsExactly("0 Valve ON", "10 Valve OFF");
    }

    @Test
    void aMaxonThatCameDueFiresOnceAtTheStartEvenWithoutItsRuleSet() throws IOException {
        farm.run(WATER)
                .read("B", 35)
                .restartAfter(30)
                .start()
                .restartAfter(1)
                .run(WATER)
                .pass(5);
        assertThat(farm.sent()).containsExactly("0 Valve ON", "30 Valve OFF");
    }

    @Test
    void downtimeDoesNotCountTowardsFor() throws IOException {
        farm.run(LONG_HOT).read("A", 35).pass(4).restartAfter(60).run(LONG_HOT).pass(30);
        assertThat(farm.sent()).containsExactly("70 Fan ON");
    }

    @Test
    void readingsThatWaitOutTheLatenessSurvive() throws IOException {
        String xml = Rules.ruleSet(HOT).replace("<cepl>", "<cepl lateness='2 minutes'>");
        farm.put(ID, xml);
        farm.start().read("A", 35).restartAfter(30).put(ID, xml);
        assertThat(farm.start().sent()).containsExactly("30 Fan ON");
    }

    @Test
    void aRuleSetThatVanishedSendsWhatItOwes() throws IOException {
        farm.run(HOT).read("A", 35).restartAfter(5).start().pass(1);
        assertThat(farm.sent()).containsExactly("0 Fan ON", "6 Fan OFF");
    }

    @Test
    void aRuleThatChangedDuringDowntimeSendsWhatItOwes() throws IOException {
        assertThat(farm.run(HOT).read("A", 35).restartAfter(5).run(WATER).sent())
                .containsExactly("0 Fan ON", "5 Fan OFF");
    }

    @Test
    void aClearedThatTheHostRefusedStaysOwed() throws IOException {
        farm.run(HOT).read("A", 35).gate = command -> {
            throw new IllegalArgumentException("There is no such Item.");
        };
        farm.read("A", 25);
        assertThat(farm.problems()).containsExactly("OFF was not sent to Fan: There is no such Item.");
        farm.restartAfter(1).gate = command -> {};
        assertThat(farm.run(HOT).sent()).containsExactly("0 Fan ON", "1 Fan OFF");
    }

    @Test
    void aClockThatJumpsChangesNoDuration() {
        for (int minutes : new int[] {600, -900}) {
            farm.sent.clear();
            farm.run(LONG_HOT, WATER).read("A", 35).read("B", 35).pass(4).clock.jump(minutes * MINUTE);
            assertThat(farm.pass(5).sent).hasSize(1);
            assertThat(farm.pass(1).sent).extracting(Command::text).containsExactly("ON", "ON", "OFF");
            assertThat(farm.read("A", 25).sent)
                    .hasSize(4)
                    .last()
                    .extracting(Command::time)
                    .isEqualTo(farm.clock.now());
        }
        assertThat(farm.problems()).singleElement().asString().contains("set back by 54000 s");
    }

    @Test
    void aClockThatIsBehindAtBootAssumesNoDowntime() throws IOException {
        farm.run(LONG_HOT, WATER).read("A", 35).read("B", 35).pass(4).restart(() -> farm.clock.jump(-604 * MINUTE));
        assertThat(farm.run(LONG_HOT, WATER).pass(30).sent())
                .containsExactly("0 Valve ON", "-594 Fan ON", "-594 Valve OFF");
    }

    @Test
    void aClockThatIsCorrectedBeforeTheStartShowsTheDowntime() throws IOException {
        farm.run(WATER).read("B", 35).restartAfter(0).clock.jump(120 * MINUTE);
        assertThat(farm.run(WATER).sent()).containsExactly("0 Valve ON", "120 Valve OFF");
    }

    @Test
    void aBootIn1970GoesOnWithACooldown() throws IOException {
        String bell = Rules.each("Ring", "HighA", "item='Bell' command='ON' cooldown='60 minutes'");
        farm.run(bell).read("A", 35).pass(50).restart(() -> farm.clock.jump(-farm.clock.now()));

        assertThat(farm.run(bell).pass(5).read("A", 35).sent).hasSize(1);
        farm.clock.jump(Rules.NOON + 55 * MINUTE);
        assertThat(farm.pass(4).read("A", 35).sent).hasSize(1);
        assertThat(farm.pass(2).read("A", 35).sent).hasSize(2);
    }
}
