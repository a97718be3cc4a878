package org.openhab.automation.trellis.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openhab.automation.trellis.runtime.Farm.ID;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.engine.event.ValueChange;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.runtime.host.Subscriber;
import org.openhab.automation.trellis.runtime.output.Trouble;

/** What values and resources remember lasts through edits, restarts and crashes. */
class ValuesAndResourcesTest extends OnFarm {
    private static final String HEAT = """
            <cepl>
              <values><value id="Target" item="Shown">Setpoint + 1</value></values>
              <ceset>
                <ce><id>Cold</id><state on="Air lt Target"/><action item="Heater" command="ON" cleared="OFF"/></ce>
              </ceset>
            </cepl>""";
    private static final String ROOF = """
            <cepl><ceset>
              <ce><id>Vent</id><state on="Air + Sun > 20"/><action item="Roof" set="Air + Sun" cleared="0"/></ce>
            </ceset></cepl>""";
    private static final String BEDS = """
            <cepl>
              <actuators><resource id="Main" items="Valve_A Valve_B" master="Pump"/></actuators>
              <ceset>
                <ce><id>DryA</id><state on="A lt 20"/><action item="Valve_A" command="ON" cleared="OFF" maxon="10 minutes"/></ce>
                <ce><id>DryB</id><state on="B lt 20"/><action item="Valve_B" command="ON" cleared="OFF" maxon="10 minutes"/></ce>
                <ce><id>Stuck</id><state on="trouble(Valve_A)"/><action item="Bell" command="ON" cleared="OFF"/></ce>
              </ceset>
            </cepl>""";

    @Test
    void aSetpointThatWasOnlyRestoredDrivesAHeaterThroughAnEditAndACrash() throws IOException {
        farm.runtime.present("Setpoint", Values.parse("18"));
        farm.put(ID, HEAT).orThrow();
        assertThat(farm.start().read("Air", 15).pass(1).sent()).containsExactly("0 Shown 19", "0 Heater ON");

        farm.put(ID, HEAT.replace("Air lt Target", "Air lt Target + 0.5"));
        farm.pass(1).crash().put(ID, HEAT);
        farm.start().pass(5);

        assertThat(farm.sent()).doesNotContain("1 Heater OFF", "2 Heater OFF");
        assertThat(farm.runtime.values(ID)).extracting(ValueChange::value).containsExactly(Values.parse("19"));
        assertThat(farm.read("Air", 20).pass(1).sent()).endsWith("7 Heater OFF");
    }

    @Test
    void aSensorThatIsLostKeepsItsStateOnlyWhileOpenhabStarts() throws IOException {
        farm.put(ID, HEAT);
        farm.start()
                .read("Setpoint", 18)
                .read("Air", 15)
                .pass(5)
                .restartAfter(0)
                .put(ID, HEAT);
        farm.start().runtime.offer(new Reading(0, "Air", Value.MISSING));

        assertThat(farm.pass(1).sent()).endsWith("0 Heater ON");
        assertThat(farm.status().rules().get(0).missing()).containsExactly("Air has no value");
        assertThat(farm.pass(5).sent()).endsWith("7 Heater OFF");
    }

    @Test
    void anEditDoesNotLetAReadingOvertakeThoseThatWaitOutTheLateness() {
        String patient = HEAT.replace("<cepl>", "<cepl lateness='5 minutes'>");
        farm.put(ID, patient).orThrow();
        farm.start().read("Setpoint", 18).read("Air", 25).pass(10);
        farm.read("Air", 24).pass(1).read("Air", 15).pass(1).put(ID, patient + " ");

        assertThat(farm.pass(10).sent()).containsExactly("5 Shown 19", "16 Heater ON");
    }

    @Test
    void whatWasStillBeingGatheredAtAShutdownGoesOutOnceAtTheStart() throws IOException {
        farm.put(ID, ROOF).orThrow();
        farm.start().read("Sun", 5).read("Air", 20).pass(1);
        farm.read("Air", 30).restartAfter(1).put(ID, ROOF);
        farm.start().pass(1).read("Air", 10).restartAfter(1).put(ID, ROOF);

        assertThat(farm.start().pass(1).sent()).containsExactly("0 Roof 25", "2 Roof 35", "4 Roof 0");
    }

    @Test
    void aStepThatTheLedgerLacksGoesOutAtTheStart() throws IOException {
        farm.put(ID, ROOF).orThrow();
        Path ledger = farm.start()
                .read("Sun", 5)
                .read("Air", 20)
                .pass(1)
                .restartAfter(0)
                .file("actuators.log");
        byte[] early = Files.readAllBytes(ledger);
        farm.put(ID, ROOF);
        farm.start().read("Air", 30).pass(1).restart(() -> {
            Files.write(ledger, early);
            Files.delete(farm.file("actuators.backup.log"));
            farm.clock.pass(Rules.MINUTE);
        });
        farm.put(ID, ROOF);

        assertThat(farm.start().pass(1).sent()).containsExactly("0 Roof 25", "1 Roof 35", "3 Roof 35");
    }

    @Test
    void aRuleSetGetsTheForecastThatCameBeforeIt() {
        farm.start().runtime.offer(Reading.forecast(0, "Rain", Rules.NOON + 120 * Rules.MINUTE, Values.parse("5")));

        farm.pass(1).put(ID, """
                <cepl><ceset>
                  <ce><id>Skip</id><state on="sum(Rain[next 6 hours]) > 3"/><action item="Skip" command="ON" cleared="OFF"/></ce>
                </ceset></cepl>""").orThrow();

        assertThat(farm.pass(1).sent()).containsExactly("1 Skip ON");
    }

    @Test
    void aQueueForAPumpGoesOnAfterARestartAndACrash() throws IOException {
        farm.put(ID, BEDS).orThrow();
        farm.start().read("A", 10).pass(1).read("B", 10).pass(1).restartAfter(0).put(ID, BEDS);
        farm.start().pass(2).crash().put(ID, BEDS);

        assertThat(farm.start().pass(30).sent().stream().filter(command -> !command.contains("Bell")))
                .containsExactly(
                        "0 Valve_A ON",
                        "0 Pump ON",
                        "4 Pump OFF",
                        "4 Valve_A ON",
                        "4 Pump ON",
                        "10 Valve_A OFF",
                        "10 Valve_B ON",
                        "20 Pump OFF",
                        "20 Valve_B OFF");
    }

    @Test
    void troubleReachesSubscribersAndConditionsAtItsOwnTime() {
        List<Trouble> troubles = new CopyOnWriteArrayList<>();
        farm.runtime.subscribe(new Subscriber() {
            @Override
            public void trouble(Trouble trouble) {
                troubles.add(trouble);
            }
        });
        farm.runtime.online("Valve_A", false);
        farm.put(ID, BEDS);

        assertThat(farm.start().read("A", 10).pass(5).sent()).contains("1 Bell ON");
        farm.runtime.online("Valve_A", true);

        assertThat(farm.pass(1).sent()).contains("5 Valve_A ON", "5 Bell OFF");
        assertThat(troubles).extracting(Trouble::begins).containsExactly(true, false);
    }

    @Test
    void aRuleSetThatDisagreesAboutAResourceHasAMistake() {
        farm.put(ID, BEDS);

        assertThat(farm.put("later", BEDS.replace("\"Pump\"", "\"OtherPump\"")).errors())
                .isNotEmpty();
    }
}
