package org.openhab.automation.trellis.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.openhab.automation.trellis.runtime.Farm.ID;
import static org.openhab.automation.trellis.runtime.Rules.ruleSet;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.engine.event.SourceStatus;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.language.SensorKeys;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.status.NoticeCount;
import org.openhab.automation.trellis.runtime.status.RuleSetStatus;
import org.openhab.automation.trellis.runtime.status.RuleStatus;

class EditsTest extends OnFarm {
    private static final String BAD = "<cepl><atomsett/></cepl>";

    @Test
    void aBadEditLeavesTheLastGoodVersionRunning() {
        farm.run(HOT).read("A", 35);
        assertThat(farm.put(ID, BAD).errors()).isNotEmpty();
        assertThat(farm.pass(1).read("A", 25).sent()).containsExactly("0 Fan ON", "1 Fan OFF");
        assertThat(farm.status().state()).isEqualTo(RuleSetStatus.State.LAST_GOOD);
        assertThat(farm.status().lastError()).contains("house:1:", "atomsett");
    }

    @Test
    void theLastGoodVersionSurvivesARestart() throws IOException {
        farm.run(HOT).read("A", 35).put(ID, BAD);
        farm.restartAfter(1).put(ID, BAD);
        assertThat(farm.start().pass(1).read("A", 25).sent()).containsExactly("0 Fan ON", "2 Fan OFF");
    }

    @Test
    void textThatWasNeverGoodFails() {
        farm.start().put(ID, BAD);
        assertThat(farm.status().state()).isEqualTo(RuleSetStatus.State.FAILED);
        assertThat(farm.runtime.plans()).isEmpty();
    }

    @Test
    void removingAndAddingIsAnEditThatLosesNoReading() {
        farm.run(HOT, WATER).read("A", 35);
        farm.runtime.remove(ID);
        assertThat(farm.read("B", 35).sent()).containsExactly("0 Fan ON");
        farm.clock.pass(4_000);
        farm.put(ID, BAD);
        assertThat(farm.pass(1).sent()).containsExactly("0 Fan ON", "0 Valve ON");
        assertThat(farm.runtime.holds(ID, "Hot", "A")).isTrue();
    }

    @Test
    void anUnchangedRuleKeepsItsTimersWhenItsNeighbourChanges() {
        farm.run(LONG_HOT).read("A", 35).pass(6).put(ID, ruleSet(WATER, LONG_HOT));
        assertThat(farm.pass(10).sent()).containsExactly("10 Fan ON");
    }

    @Test
    void aChangedRuleSendsWhatItOwesAndItsNeighbourDoesNot() {
        farm.run(HOT, WATER)
                .read("A", 35)
                .read("B", 35)
                .pass(1)
                .put(ID, ruleSet(LONG_HOT.replace("LongHot", "Hot"), WATER));
        assertThat(farm.pass(20).sent()).containsExactly("0 Fan ON", "0 Valve ON", "1 Fan OFF", "10 Valve OFF");
    }

    @Test
    void aChangedActionHandsARaisedStateToItsNewItem() {
        farm.run(HOT).read("A", 35).pass(1).put(ID, ruleSet(HOT.replace("'Fan'", "'Fan_${source}'")));
        assertThat(farm.pass(1).read("A", 25).sent())
                .containsExactly("0 Fan ON", "1 Fan OFF", "1 Fan_A ON", "2 Fan_A OFF");
    }

    @Test
    void aDeletedRuleSetSendsWhatItOwesAndLeavesNoFile() throws IOException {
        Path file = farm.run(HOT).read("A", 35).restartAfter(0).run(HOT).file("rules-*.json");
        farm.runtime.remove(ID);
        assertThat(farm.pass(1).sent()).containsExactly("0 Fan ON", "1 Fan OFF");
        assertThat(farm.runtime.ruleSets()).isEmpty();
        farm.close();
        assertThat(file).doesNotExist();
        assertThat(farm.files("rules-*")).isEmpty();
    }

    @Test
    void aDisabledRuleSetSendsWhatItOwesAtOnce() {
        farm.run(Rules.state("Hot", "HighA", FAN + " minon='1 hour'"))
                .read("A", 35)
                .runtime
                .disable(ID);
        assertThat(farm.read("A", 36).pass(90).sent()).containsExactly("0 Fan ON", "0 Fan OFF");
        assertThat(farm.status().state()).isEqualTo(RuleSetStatus.State.DISABLED);
    }

    @Test
    void aDryRunRecordsAndSendsNothing() {
        farm.run(HOT).read("A", 35).pass(1).put(ID, ruleSet(HOT), true);
        farm.pass(1).read("A", 25).pass(1).read("A", 35).pass(1).put(ID, ruleSet(HOT), false);
        assertThat(farm.sent()).containsExactly("0 Fan ON", "1 Fan OFF", "4 Fan ON");
        assertThat(farm.runtime.commands(99).stream().filter(Command::dryRun).map(Rules::describe))
                .containsExactly("4 Fan OFF", "3 Fan ON", "2 Fan OFF", "1 Fan ON");
    }

    @Test
    void ruleSetsShareAnItemAndADryRunDoesNotHoldIt() {
        farm.run(HOT).put("other", ruleSet(Rules.state("Hot", "HighB", FAN)));
        farm.put("trial", ruleSet(HOT), true);
        farm.read("A", 35).pass(1).read("B", 35).runtime.disable(ID);
        assertThat(farm.pass(1).read("B", 25).sent()).containsExactly("0 Fan ON", "2 Fan OFF");
    }

    @Test
    void aSensorThatJoinsAGroupCountsAtOnce() {
        farm.run(Rules.state("Hot", "High", FAN)).read("C", 35).pass(1);
        farm.runtime.describe(
                SensorKeys.read("C", Map.of("group", "Both", "x", 3, "y", 4)).sensor());
        assertThat(farm.read("C", 35).sent()).containsExactly("1 Fan ON");
        assertThat(farm.runtime.layout(ID).orElseThrow().sources())
                .extracting(SourceStatus::source, SourceStatus::position)
                .contains(tuple("C", new Position(3, 4, 0)));
    }

    @Test
    void otherPeoplesCommandsStartAnOverride() {
        farm.run(Rules.state("Hot", "HighA", FAN + " override='10 minutes'"))
                .runtime
                .commanded("Fan", "OFF");
        assertThat(farm.read("A", 35).pass(30).sent()).containsExactly("10 Fan ON");
    }

    @Test
    void theStatusCountsWhatHappened() {
        farm.run(HOT, WATER).read("A", 35).read("Unused", 1).pass(1);
        farm.runtime.offerTimed(Rules.reading(Rules.NOON, "B", 35));
        farm.runtime.offerTimed(Rules.reading(Rules.NOON, "B", 35));
        RuleSetStatus status = farm.pass(0).status();
        assertThat(List.of(status.readings(), status.dropped(), status.events(), status.commands()))
                .containsExactly(3L, 2L, 1L, 1L);
        assertThat(status.rules()).contains(new RuleStatus("Hot", 1, 1, Rules.NOON, null, List.of(List.of("A"))));
        assertThat(status.notices()).extracting(NoticeCount::count).containsExactly(2L);
        assertThat(farm.runtime.whyNot(ID, "Water", 5)).isNotEmpty();
        assertThat(farm.runtime.recentReadings(0)).extracting(Reading::source).containsExactly("A", "Unused", "B", "B");
    }
}
