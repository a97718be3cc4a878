package org.openhab.automation.trellis.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openhab.automation.trellis.runtime.Plant.pulse;
import static org.openhab.automation.trellis.runtime.Plant.ruleSet;
import static org.openhab.automation.trellis.runtime.Plant.state;

import org.junit.jupiter.api.Test;

/** Capacities, queues and masters. */
class ResourceTest {
    private static final String ONE = "<resource id='Main' items='VA VB VC' %s/>";
    private static final String PUMP = ONE.formatted("master='Pump'");
    private static final String REPEATED = PUMP + "<actuator item='VA' repeat='10 s'/>";

    private static String valve(String name, String guards) {
        return state(name, "item='V" + name + "' command='ON' cleared='OFF' " + guards);
    }

    private static Plant valves(String actuators) {
        return Plant.of(actuators, valve("A", ""), valve("B", ""), valve("C", ""));
    }

    @Test
    void thoseThatWaitGoByHowLongTheyHaveWaitedAndThenByName() {
        Plant plant = valves(ONE.formatted("gap='5 s'"))
                .raise("C", "B")
                .until(1)
                .raise("A")
                .until(10)
                .clear("B")
                .until(20)
                .clear("C")
                .until(30);
        assertThat(plant.sent).containsExactly("0 VB ON", "10 VB OFF", "15 VC ON", "20 VC OFF", "25 VA ON");
    }

    @Test
    void aHigherPriorityDisplacesTheLowestNewestWhichResumesWithWhatIsLeft() {
        String timed = "minon='50 s' maxon='60 s' cooldown='1 hour'";
        Plant plant = Plant.of(
                ONE.formatted("capacity='2'"), valve("A", timed), valve("B", timed), valve("C", "priority='1'"));
        plant.raise("A").until(10).raise("B").until(20).raise("C").until(200);
        assertThat(plant.sent)
                .containsExactly("0 VA ON", "10 VB ON", "20 VB OFF", "20 VC ON", "60 VA OFF", "60 VB ON", "110 VB OFF");
    }

    @Test
    void aPlainEventWaitsForALimitedTimeAndThenGetsItsFullMaxon() {
        Plant plant = Plant.of(
                ONE.formatted("wait='30 s'"),
                valve("A", ""),
                pulse("item='VB' command='ON' cleared='OFF' maxon='${Run} s'"));
        plant.read("Run", 10)
                .raise("A")
                .read("Pulse", 1)
                .until(40)
                .read("Pulse", 1)
                .until(50)
                .read("Run", 20)
                .clear("A")
                .until(100);
        assertThat(plant.sent).containsExactly("0 VA ON", "50 VA OFF", "50 VB ON", "70 VB OFF");
        assertThat(plant.notices).containsExactly("Nothing was sent to VB: it waited too long for a place.");
    }

    @Test
    void anItemIsOnByAnyonesCommandOrBeforeAnyByItsState() {
        Plant plant = valves(ONE.formatted(""))
                .report("VB", "ON")
                .raise("A")
                .until(5)
                .byHand("VC", "ON")
                .report("VB", "OFF")
                .until(9)
                .byHand("VC", "OFF");
        assertThat(plant.sent).containsExactly("9 VA ON");
    }

    @Test
    void aDemandForRestNeitherWaitsNorDisplaces() {
        Plant plant = Plant.of(
                "<actuator item='VB' rest='100'/>" + ONE.formatted(""),
                valve("A", ""),
                state("B", "item='VB' command='100' priority='9'"));
        assertThat(plant.raise("A").raise("B").sent).containsExactly("0 VA ON", "0 VB 100");
    }

    @Test
    void aClearedThatIsNoRestWaitsForAPlace() {
        Plant plant = Plant.of(ONE.formatted(""), valve("A", ""), state("B", "item='VB' command='OFF' cleared='ON'"));
        assertThat(plant.raise("B").raise("A").until(5).clear("B").until(9).clear("A").sent)
                .containsExactly("0 VB OFF", "0 VA ON", "9 VA OFF", "9 VB ON");
    }

    @Test
    void anUnconfirmedOffKeepsItsPlaceAndPutsThoseThatWaitInTrouble() {
        Plant plant =
                valves("<actuator item='VA' confirm='10 s'/>" + PUMP).raise("A").raise("B");
        plant.loses = command -> command.item().equals("VA") && plant.second() < 35;
        plant.clear("A").until(60);
        assertThat(plant.sent)
                .containsExactly(
                        "0 VA ON",
                        "0 Pump ON",
                        "0 Pump OFF",
                        "0 VA OFF",
                        "10 VA OFF",
                        "20 VA OFF",
                        "30 VA OFF",
                        "40 VA OFF",
                        "40 VB ON",
                        "40 Pump ON");
        assertThat(plant.troubles)
                .containsExactlyInAnyOrder("30 VA UNCONFIRMED", "30 VB BLOCKED", "40 VA over", "40 VB over");
    }

    @Test
    void theMasterStaysOnThroughATakeoverAndGoesOffBeforeTheLast() {
        Plant plant = valves(ONE.formatted("master='Pump' masterdelay='3 s'"))
                .raise("A")
                .until(10)
                .offer("A", 0)
                .raise("B")
                .until(20)
                .clear("B");
        assertThat(plant.sent)
                .containsExactly("0 VA ON", "3 Pump ON", "10 VA OFF", "10 VB ON", "20 Pump OFF", "20 VB OFF");
    }

    @Test
    void theMasterRunsOnlyForAnItemWhoseThingIsOnline() {
        Plant plant = valves(PUMP)
                .online("VA", false)
                .raise("A")
                .until(5)
                .online("VA", true)
                .until(9)
                .online("VA", false);
        assertThat(plant.sent).containsExactly("0 VA ON", "5 VA ON", "5 Pump ON", "9 Pump OFF");
    }

    @Test
    void resourcesShareAMasterWhichMayHaveOneOfItsOwn() {
        Plant plant = valves(
                "<resource id='One' items='VA' master='Pump'/><resource id='Two' items='VB' master='Pump'/><resource id='Mains' items='Pump' master='Power'/>");
        plant.raise("A").until(1).raise("B").until(2).clear("A").until(3).clear("B");
        assertThat(plant.sent)
                .containsExactly(
                        "0 VA ON",
                        "0 Pump ON",
                        "0 Power ON",
                        "1 VB ON",
                        "2 VA OFF",
                        "3 Power OFF",
                        "3 Pump OFF",
                        "3 VB OFF");
    }

    @Test
    void anItemThatOneResourceHoldsUpBlocksNoOther() {
        Plant plant = valves("<resource id='One' items='VA VB'/><resource id='Two' items='VB VC'/>")
                .raise("A")
                .until(1)
                .raise("B")
                .until(2)
                .raise("C");
        assertThat(plant.until(3).clear("A", "C").sent)
                .containsExactly("0 VA ON", "2 VC ON", "3 VA OFF", "3 VC OFF", "3 VB ON");
    }

    @Test
    void theQueueSurvivesACrashInItsOrder() {
        Plant plant = valves(PUMP)
                .raise("B")
                .until(1)
                .raise("C")
                .until(2)
                .raise("A")
                .until(20)
                .kill(5)
                .until(30)
                .clear("B");
        assertThat(plant.sent)
                .containsExactly(
                        "0 VB ON", "0 Pump ON", "25 Pump OFF", "25 VB ON", "25 Pump ON", "30 VB OFF", "30 VC ON");
    }

    @Test
    void aCrashStopsTheMasterOfAValveWhoseRepeatWasUnanswered() {
        Plant plant = valves(REPEATED);
        plant.reports = false;
        plant.raise("A").until(9).stalled = true;
        plant.until(10).stalled = false;
        plant.kill(5);
        assertThat(plant.sent).containsExactly("0 VA ON", "0 Pump ON", "15 Pump OFF", "15 VA ON", "15 Pump ON");
    }

    @Test
    void aCrashStopsTheMasterOfAValveWhoseRepeatWasRefused() {
        Plant plant = valves(REPEATED).raise("A");
        plant.refuses = command -> plant.second() == 10;
        plant.until(10).kill(5);
        assertThat(plant.sent).containsExactly("0 VA ON", "0 Pump ON", "15 Pump OFF", "15 VA ON", "15 Pump ON");
    }

    @Test
    void aCrashJustAfterAnOffStopsTheMasterOfAValveThatWasOpenedByHand() {
        String actuators = PUMP + "<actuator item='Pump' repeat='20 s'/>";
        Plant plant = Plant.of(actuators, Plant.pulse("item='VA' command='OFF'"));
        plant.byHand("VA", "ON").until(11).read("Pulse", 1).kill(4).until(60);
        assertThat(plant.devices).containsEntry("VA", "OFF").containsEntry("Pump", "OFF");
        assertThat(plant.sent).containsExactly("0 Pump ON", "11 Pump OFF", "11 VA OFF", "15 Pump OFF");

        assertThat(plant.byHand("VA", "ON").devices).containsEntry("Pump", "ON");
    }

    @Test
    void theSmallerCapacityOfTwoRuleSetsWinsAtOnce() {
        Plant plant = valves(ONE.formatted("capacity='2'"))
                .raise("A")
                .until(1)
                .raise("B")
                .until(5)
                .put("other", ruleSet(ONE.formatted("")))
                .until(9)
                .delete("other");
        assertThat(plant.sent).containsExactly("0 VA ON", "1 VB ON", "5 VB OFF", "9 VB ON");
    }

    @Test
    void aMasterIsNotRepeatedInTheInstantInWhichItGoesOff() {
        Plant plant = Plant.of(
                PUMP + "<actuator item='Pump' repeat='5 s'/>",
                pulse("item='VA' command='ON' cleared='OFF' maxon='10 s'"));
        assertThat(plant.read("Pulse", 1).until(20).sent)
                .containsExactly("0 VA ON", "0 Pump ON", "5 Pump ON", "10 Pump OFF", "10 VA OFF");
    }

    @Test
    void deletingTheRuleSetStopsTheMasterFirst() {
        assertThat(valves(PUMP).raise("A").until(5).delete("main").sent)
                .containsExactly("0 VA ON", "0 Pump ON", "5 Pump OFF", "5 VA OFF");
    }

    @Test
    void aGroupsMembersTakeTurns() {
        Plant plant = Plant.of(
                "<resource id='Main' group='Valves'/>", pulse("item='Valves' command='ON' cleared='OFF' maxon='10 s'"));
        plant.describe("VA", "Valves").describe("VB", "Valves").read("Pulse", 1).until(30);
        assertThat(plant.sent).containsExactly("0 VA ON", "10 VA OFF", "10 VB ON", "20 VB OFF");
    }
}
