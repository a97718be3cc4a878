package org.openhab.automation.trellis.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openhab.automation.trellis.runtime.Plant.pulse;
import static org.openhab.automation.trellis.runtime.Plant.ruleSet;
import static org.openhab.automation.trellis.runtime.Plant.state;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.runtime.output.ActuatorStatus;

/** Who gets an Item: priorities, proportional outputs, groups and edits. */
class PriorityTest {
    private static final String OPEN = "item='Roof' command='100' cleared='0' ";
    private static final String STORM = state("Storm", "item='Roof' command='0' priority='10'");
    private static final String FAN = "item='Fan' command='ON' cleared='OFF' ";

    @Test
    void aLowerStateWaitsAndGoesOutInPlaceOfTheWinnersCleared() {
        Plant plant =
                Plant.of("", state("Rain", "item='Roof' command='20' cleared='0' priority='5'"), state("Vent", OPEN));
        plant.raise("Rain").until(10).raise("Vent").until(20);
        assertThat(plant.arbiter.actuators()).singleElement().satisfies(roof -> {
            assertThat(roof.waiting())
                    .extracting(ActuatorStatus.Waiting::behind)
                    .containsExactly("RainState");
            assertThat(roof.onEnd()).isEqualTo("0");
        });
        assertThat(plant.clear("Rain").until(30).clear("Vent").sent)
                .containsExactly("0 Roof 20", "20 Roof 100", "30 Roof 0");
    }

    @Test
    void aDisplacedDemandIgnoresItsMinonAndResumesWithTheRestOfItsMaxonAndNoCooldown() {
        Plant plant = Plant.of("", STORM, state("Vent", OPEN + "minon='50 s' maxon='60 s' cooldown='1 hour'"));
        plant.raise("Vent").until(20).raise("Storm").until(100).clear("Storm").until(300);
        assertThat(plant.sent).containsExactly("0 Roof 100", "20 Roof 0", "100 Roof 100", "140 Roof 0");
    }

    @Test
    void whatADisplacedDemandOwesGoesOutIfItDiffersFromTheLastCommand() {
        for (String shut : List.of("0", "10")) {
            Plant plant = Plant.of(
                    "", state("Storm", "item='Roof' priority='1' command='" + shut + "'"), state("Vent", OPEN));
            plant.raise("Vent")
                    .until(1)
                    .raise("Storm")
                    .until(2)
                    .clear("Vent")
                    .until(3)
                    .clear("Storm");
            assertThat(plant.sent.subList(2, plant.sent.size()))
                    .isEqualTo(shut.equals("0") ? List.of() : List.of("3 Roof 0"));
        }
    }

    @Test
    void aLowerStateThatBeginsInTheWinnersFirstInstantSendsNothing() {
        Plant plant = Plant.of("", state("Vent", OPEN)).put("storm", ruleSet("", STORM));
        assertThat(plant.raise("Vent", "Storm").until(5).clear("Storm").sent).containsExactly("0 Roof 0", "5 Roof 100");
    }

    @Test
    void aStepInTheWinnersFirstInstantIsNotSent() {
        Plant plant = Plant.of("", state("Vent", "item='Roof' set='Vent' cleared='0'"), STORM);
        plant.read("Vent", 20)
                .until(5)
                .offer("Vent", 40)
                .raise("Storm")
                .until(9)
                .clear("Storm");
        assertThat(plant.sent).containsExactly("0 Roof 20", "5 Roof 0", "9 Roof 40");
    }

    @Test
    void aLowerStateThatEndsInTheWinnersLastInstantSendsNothing() {
        Plant plant = Plant.of("", STORM, state("Vent", OPEN))
                .raise("Storm")
                .raise("Vent")
                .until(5)
                .clear("Storm", "Vent");
        assertThat(plant.sent).containsExactly("0 Roof 0");
    }

    @Test
    void aLowerPlainEventIsDroppedAndReported() {
        Plant plant = Plant.of("", STORM, pulse(OPEN + "maxon='60 s'"))
                .raise("Storm")
                .read("Pulse", 1)
                .until(5)
                .clear("Storm")
                .until(100);
        assertThat(plant.sent).containsExactly("0 Roof 0");
        assertThat(plant.notices).containsExactly("Nothing was sent to Roof: StormState has a higher priority.");
    }

    @Test
    void aPlainEventOutranksUntilItsMaxon() {
        Plant plant = Plant.of("", pulse("item='Roof' command='0' priority='1' maxon='60 s'"), state("Vent", OPEN));
        assertThat(plant.raise("Vent").until(5).read("Pulse", 1).until(100).sent)
                .containsExactly("0 Roof 100", "5 Roof 0", "65 Roof 100");
    }

    @Test
    void aLowerMaxonDoesNotEndAHigherDemandForTheSameCommand() {
        Plant plant =
                Plant.of("", state("Low", FAN + "maxon='30 s' cooldown='1 hour'"), state("High", FAN + "priority='1'"));
        assertThat(plant.raise("Low")
                        .until(10)
                        .raise("High")
                        .until(50)
                        .clear("High")
                        .until(99)
                        .sent)
                .containsExactly("0 Fan ON", "50 Fan OFF");
    }

    @Test
    void aHigherDemandThatMaxonSuspendsLeavesALowerOneTheSameCommand() {
        Plant plant =
                Plant.of("", state("Low", FAN), state("High", FAN + "priority='1' maxon='30 s' cooldown='1 hour'"));
        assertThat(plant.raise("High").raise("Low").until(50).clear("Low").until(99).sent)
                .containsExactly("0 Fan ON", "50 Fan OFF");
    }

    @Test
    void anEditOfTheWinnerNeverLetsTheLowerThrough() {
        Plant plant = Plant.of("", state("Vent", OPEN))
                .put("storm", ruleSet("", STORM))
                .raise("Storm")
                .raise("Vent")
                .until(5);
        plant.put("storm", ruleSet("", STORM.replace("'10'", "'20'"))).until(9).delete("storm");
        assertThat(plant.sent).containsExactly("0 Roof 0", "5 Roof 0", "9 Roof 100");
    }

    @Test
    void aDryRunOutranksNothing() {
        Plant plant = Plant.of("", state("Vent", OPEN))
                .put("storm", ruleSet("", STORM).replace("<cepl>", "<cepl dryrun='true'>"));
        assertThat(plant.raise("Storm").raise("Vent").sent).containsExactly("0 Roof 100");
        assertThat(plant.arbiter.actuators()).extracting(ActuatorStatus::dryRun).containsExactly(false, true);
    }

    @Test
    void aSetKeepsToItsStepAndItsCooldownAndRestartsNoMaxon() {
        Plant plant =
                Plant.of("", state("A", "item='Roof' set='A' step='10' cleared='0' cooldown='20 s' maxon='100 s'"));
        plant.read("A", 24)
                .until(1)
                .read("A", 29)
                .until(5)
                .read("A", 47)
                .until(9)
                .read("A", 66)
                .until(50)
                .read("A", 61);
        plant.until(60).kill(0).read("A", 60).until(110);
        assertThat(plant.sent).containsExactly("0 Roof 20", "20 Roof 70", "60 Roof 60", "100 Roof 0");
    }

    @Test
    void aSetWhoseResultIsMissingDemandsNothing() {
        Plant plant = Plant.of("", state("A", "item='Roof' set='100 / B' cleared='0'"))
                .raise("A");
        plant.until(1)
                .read("B", 2)
                .until(2)
                .read("B", 0)
                .until(3)
                .read("B", 4)
                .until(4)
                .clear("A")
                .read("B", 5);
        assertThat(plant.sent).containsExactly("1 Roof 50", "2 Roof 0", "3 Roof 25", "4 Roof 0");
    }

    @Test
    void aGuardIsReadWhenItsCommandGoesOut() {
        Plant plant = Plant.of("", state("A", FAN + "maxon='${Run} seconds' cooldown='10 s'"))
                .raise("A")
                .until(5)
                .read("Run", 0);
        assertThat(plant.notices)
                .containsExactly("Nothing was sent to Fan: its maxon is missing, or is no duration above 0.");
        plant.until(10).read("Run", 20).until(15).read("Run", 5).until(50);
        assertThat(plant.sent).containsExactly("10 Fan ON", "30 Fan OFF", "40 Fan ON", "45 Fan OFF");
    }

    @Test
    void aStateTakesItsItemBackWhenAnothersPlainOffEnds() {
        Plant plant = Plant.of("", state("A", FAN), state("B", "item='Fan' command='OFF'"));
        assertThat(plant.raise("A").until(1).raise("B").until(2).clear("B").sent)
                .containsExactly("0 Fan ON", "1 Fan OFF", "2 Fan ON");
    }

    @Test
    void anEditedUpdateIsPostedAndAnEditedCooldownRunsOn() {
        String rules = state("A", FAN + "cooldown='100 s'") + state("B", "item='Shown' update='1'");
        Plant plant =
                Plant.of("", rules).raise("A").clear("A").raise("B").until(10).raise("A");
        plant.put("main", ruleSet("", rules.replace("100 s", "200 s").replace("'1'", "'2'")))
                .until(300);
        assertThat(plant.sent).containsExactly("0 Fan ON", "0 Fan OFF", "0 Shown 1", "10 Shown 2", "200 Fan ON");
    }

    @Test
    void aGroupStandsForItsMembers() {
        Plant plant =
                Plant.of("", state("All", "item='Fans' command='ON' cleared='OFF' override='60 s'"), state("One", FAN));
        plant.describe("Fan", "Fans")
                .describe("Other", "Fans")
                .raise("All")
                .until(1)
                .clear("All");
        plant.until(2).raise("All").raise("One").until(3).clear("All").until(4).clear("One");
        plant.until(10)
                .byHand("Other", "OFF")
                .raise("All")
                .until(80)
                .describe("Fan")
                .until(90)
                .describe("New", "Fans");
        assertThat(plant.sent)
                .containsExactly(
                        "0 Fans ON",
                        "1 Fans OFF",
                        "2 Fans ON",
                        "3 Other OFF",
                        "4 Fan OFF",
                        "10 Fan ON",
                        "70 Other ON",
                        "80 Fan OFF",
                        "90 New ON");
    }

    @Test
    void manyGroupsShareOneItem() {
        int groups = 20_000;
        Replay run = new Replay(
                "<cepl><atomset><atom><id>High</id><sources><group>All</group></sources><when>value > 0</when></atom></atomset><ceset>"
                        + Rules.state("Hot", "High", FAN + "minon='1 minute'") + "</ceset></cepl>");
        for (int i = 0; i < groups; i++) {
            run.runner.engine().describe(Sensor.named("S" + i).withGroups(Set.of("All")));
            run.read(0, "S" + i, 1);
        }
        for (int i = 0; i < groups; i++) {
            run.read(2, "S" + i, 0);
        }
        assertThat(run.sentUntil(5)).containsExactly("0 Fan ON", "2 Fan OFF");
    }
}
