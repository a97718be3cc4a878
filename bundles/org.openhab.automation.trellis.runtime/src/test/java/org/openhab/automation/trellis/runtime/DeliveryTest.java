package org.openhab.automation.trellis.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openhab.automation.trellis.runtime.Plant.pulse;
import static org.openhab.automation.trellis.runtime.Plant.state;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.runtime.internal.guard.Ledger;
import org.openhab.automation.trellis.runtime.output.Command;

/** Commands that do not arrive: offline Things, refusals, confirmation, repeats and trouble. */
class DeliveryTest {
    private static final String FAN = "item='Fan' command='ON' cleared='OFF' ";
    private static final String CONFIRMED = "<actuator item='Fan' confirm='10 s'/>";

    private static Plant fan(String actuators, String guards) {
        return Plant.of(actuators, state("A", FAN + guards));
    }

    @Test
    void aClearedThatFoundItsThingOfflineGoesOutWhenItIsBack() {
        Plant plant = fan("", "")
                .raise("A")
                .online("Fan", false)
                .until(5)
                .clear("A")
                .until(100)
                .online("Fan", true)
                .until(400);
        assertThat(plant.sent).containsExactly("0 Fan ON", "5 Fan OFF", "100 Fan OFF");
        assertThat(plant.troubles).containsExactly("65 Fan OFFLINE", "100 Fan over");
    }

    @Test
    void aClearedJustBeforeAnOutageIsSentAgainUnlessTheDeviceReportedIt() {
        for (boolean reports : List.of(true, false)) {
            Plant plant = fan("", "");
            plant.reports = reports;
            plant.raise("A")
                    .until(5)
                    .clear("A")
                    .until(60)
                    .online("Fan", false)
                    .until(70)
                    .online("Fan", true);
            assertThat(plant.sent).hasSize(reports ? 2 : 3).last().asString().endsWith("OFF");
        }
    }

    @Test
    void aRaisedStateCommandsAgainWhenItsThingComesBackAndThatRestartsNothing() {
        Plant plant = fan("", "maxon='60 s' cooldown='1 hour'")
                .raise("A")
                .until(10)
                .online("Fan", false)
                .until(20)
                .online("Fan", true);
        assertThat(plant.until(200).sent).containsExactly("0 Fan ON", "20 Fan ON", "60 Fan OFF");
    }

    @Test
    void guardsCountFromTheCommandThatFoundItsThingOnline() {
        Plant plant = fan("", "maxon='60 s'")
                .online("Fan", false)
                .raise("A")
                .until(30)
                .online("Fan", true);
        assertThat(plant.until(200).sent).containsExactly("0 Fan ON", "30 Fan ON", "90 Fan OFF");
    }

    @Test
    void anOutageLongerThanMaxonIsClearedToBeSafeAndCostsTheStateNothing() {
        Plant plant = fan("", "maxon='60 s'")
                .online("Fan", false)
                .raise("A")
                .until(300)
                .online("Fan", true);
        assertThat(plant.until(500).sent).containsExactly("0 Fan ON", "60 Fan OFF", "300 Fan ON", "360 Fan OFF");
    }

    @Test
    void aPlainEventIsSentAgainOnlyWhileItsMaxonDemandsIt() {
        Plant plant = Plant.of("", pulse(FAN + "maxon='60 s'", "item='Bell' command='ON'"));
        plant.online("Fan", false)
                .online("Bell", false)
                .read("Pulse", 1)
                .until(10)
                .online("Fan", true)
                .online("Bell", true);
        assertThat(plant.until(200).sent).containsExactly("0 Fan ON", "0 Bell ON", "10 Fan ON", "70 Fan OFF");
    }

    @Test
    void guardsCountFromTheCommandThatWasNotRefused() {
        Plant plant = fan("", "minon='30 s' cooldown='1 hour'");
        plant.refuses = command -> plant.second() < 25;
        plant.raise("A").until(35).clear("A").until(100);
        assertThat(plant.sent).containsExactly("30 Fan ON", "60 Fan OFF");
        assertThat(plant.troubles).containsExactly("0 Fan REFUSED", "30 Fan over");
    }

    @Test
    void guardsCountFromWhenACommandLeftTheOutbox() {
        Plant plant = fan("", "maxon='60 s'");
        plant.stalled = true;
        plant.raise("A").until(20).stalled = false;
        assertThat(plant.settle().until(100).sent).containsExactly("20 Fan ON", "80 Fan OFF");
    }

    @Test
    void aRefusedClearedOutlastsAnotherRefusalARestartAndAnHour() {
        Plant plant =
                Plant.of("", state("A", FAN), pulse("item='Fan' command='OFF'")).raise("A");
        plant.refuses = command -> plant.second() < 4000;
        plant.clear("A").until(2).read("Pulse", 1).until(20).kill(0).until(4100);
        assertThat(plant.sent).containsExactly("0 Fan ON", "4000 Fan OFF");
    }

    @Test
    void aCommandThatWasOnlyEverRefusedLeavesNoDebt() {
        Plant plant = fan("", "");
        plant.refuses = command -> true;
        assertThat(plant.raise("A").until(5).clear("A").until(100).notices).hasSize(2);
    }

    @Test
    void someoneElsesCommandCancelsNothingThatIsOwed() {
        for (String command : List.of("ON", "OFF")) {
            Plant plant = fan("", "")
                    .raise("A")
                    .online("Fan", false)
                    .clear("A")
                    .byHand("Fan", command)
                    .until(9)
                    .online("Fan", true);
            assertThat(plant.sent).endsWith("9 Fan OFF");
            assertThat(plant.devices).containsEntry("Fan", "OFF");
        }
    }

    @Test
    void aClearedThatHasArrivedIsNotRepeatedOverSomeoneElsesCommand() {
        Plant plant = fan("", "");
        plant.reports = false;
        plant.raise("A").until(5).clear("A").until(6).byHand("Fan", "ON");
        plant.online("Fan", false).until(9).online("Fan", true);
        assertThat(plant.until(200).sent).containsExactly("0 Fan ON", "5 Fan OFF");
    }

    @Test
    void anOverridePutsOffARefusedClearedButNotPastMaxon() {
        Map<String, String> expected = Map.of(
                "", "10 Fan OFF",
                "override='60 s'", "67 Fan OFF",
                "override='60 s' maxon='40 s'", "40 Fan OFF");
        expected.forEach((guards, cleared) -> {
            Plant plant = fan("", guards);
            plant.refuses = command -> plant.second() == 5;
            plant.raise("A").until(5).clear("A").until(7).byHand("Fan", "ON");
            assertThat(plant.until(200).sent).containsExactly("0 Fan ON", cleared);
        });
    }

    @Test
    void aCommandThatGoesOutAfterItWasGivenUpIsStillUndone() {
        Plant plant = fan("", "");
        List<Command> hung = new ArrayList<>();
        plant.refuses = command -> plant.second() < 30 && hung.add(command);
        plant.raise("A").until(5).clear("A").until(20);
        plant.arbiter.sentAfterAll(hung.get(0), hung.get(1));
        assertThat(plant.until(200).sent).singleElement().asString().endsWith("Fan OFF");
    }

    @Test
    void anUnconfirmedCommandIsRepeatedAndIsTroubleTheThirdTime() {
        Plant plant = fan(CONFIRMED, "maxon='100 s' cooldown='1 hour'");
        plant.loses = command -> plant.second() < 35 || plant.second() == 100;
        plant.raise("A").until(200);
        assertThat(plant.sent)
                .containsExactly(
                        "0 Fan ON", "10 Fan ON", "20 Fan ON", "30 Fan ON", "40 Fan ON", "100 Fan OFF", "110 Fan OFF");
        assertThat(plant.troubles).containsExactly("30 Fan UNCONFIRMED", "40 Fan over");
    }

    @Test
    void feedbackConfirmsWithinItsTolerance() {
        Plant plant = Plant.of(
                "<actuator item='Roof' confirm='10 s' feedback='Position' tolerance='3'/>",
                state("A", "item='Roof' command='60' cleared='0'"));
        plant.raise("A")
                .until(5)
                .report("Position", "40 %")
                .until(15)
                .report("Position", "58 %")
                .until(100);
        assertThat(plant.sent).containsExactly("0 Roof 60", "10 Roof 60");
    }

    @Test
    void aDeviceThatChangesByItselfIsCommandedAgainAndStartsNoOverride() {
        Plant plant = fan(CONFIRMED, "override='1 hour'")
                .raise("A")
                .until(3)
                .report("Fan", "OFF")
                .until(50)
                .byHand("Fan", "OFF")
                .until(200);
        assertThat(plant.sent).containsExactly("0 Fan ON", "3 Fan ON");
    }

    @Test
    void repeatFeedsADeadManTimerWhileTheCommandIsDemanded() {
        Plant plant = fan("<actuator item='Fan' repeat='30 s' confirm='10 s'/>", "maxon='70 s' cooldown='1 hour'")
                .raise("A");
        plant.reports = false;
        plant.until(69).reports = true;
        assertThat(plant.until(200).sent).containsExactly("0 Fan ON", "30 Fan ON", "60 Fan ON", "70 Fan OFF");
    }

    @Test
    void anActuatorsMaxonEndsWhoeverSwitchedItOn() {
        Plant plant = fan("<actuator item='Fan' maxon='60 s'/>", "cooldown='20 s'")
                .byHand("Fan", "ON")
                .until(100)
                .raise("A")
                .until(190);
        assertThat(plant.sent).containsExactly("60 Fan OFF", "100 Fan ON", "160 Fan OFF", "180 Fan ON");
    }

    @Test
    void aStateThatMaxonHasSpentIsTroubleThatRulesCanSee() {
        Plant plant = Plant.of(
                "",
                state("A", FAN + "maxon='60 s'"),
                "<ce><id>Alert</id><state on='trouble(Fan)'/><action item='Lamp' command='ON' cleared='OFF'/></ce>");
        plant.raise("A").until(100).kill(0).until(120).clear("A").until(130);
        assertThat(plant.troubles).containsExactly("60 Fan MAXON", "120 Fan over");
        assertThat(plant.sent).containsExactly("0 Fan ON", "60 Fan OFF", "60 Lamp ON", "120 Lamp OFF");
    }

    @Test
    void aBootWithoutAClockGoesOnWithWhatWasLeftOfACooldown() {
        Plant plant = fan("", "cooldown='600 s'")
                .raise("A")
                .clear("A")
                .until(400)
                .raise("A")
                .until(490);
        plant.kill(-Rules.NOON / 1000);
        long boot = plant.second();
        assertThat(plant.until(boot + 109).sent).hasSize(2);
        assertThat(plant.until(boot + 170).sent).hasSize(3);
    }

    @Test
    void anIdleArbiterHasNothingToSaveAndNeitherHasARetry() {
        Plant plant = fan("", "").raise("A").until(200);
        assertThat(plant.arbiter.changes()).isEqualTo(Ledger.EMPTY);
        plant.refuses = command -> true;
        plant.clear("A").until(205).arbiter.changes();
        assertThat(plant.until(214).arbiter.changes()).isEqualTo(Ledger.EMPTY);
    }
}
