package org.openhab.automation.trellis.itests.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openhab.automation.trellis.itests.acceptance.OpenHab.eventually;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Commands and readings through real Things, whose broker goes away and whose devices lose commands. */
class ThingsIT extends AcceptanceTest {
    private Devices devices;

    @BeforeEach
    void connect(@TempDir Path folder) throws Exception {
        devices = new Devices(openhab, folder);
        devices.startBroker();
        devices.relay("TT_Fan");
    }

    @AfterEach
    void disconnect() throws Exception {
        if (devices != null) {
            devices.close();
        }
    }

    @Test
    void anOffThatGoesOutInAnOutageArrivesAfterIt() throws Exception {
        openhab.ruleSet("tt-outage", Xml.fan(""));
        openhab.update("TT_Temp", "35 °C");
        devices.awaitHeard("TT_Fan", "ON");

        devices.stopBroker();
        openhab.update("TT_Temp", "20 °C");
        openhab.awaitCount("tt-outage", "events", 2);
        Thread.sleep(7_000);
        devices.startBroker();

        devices.awaitHeard("TT_Fan", "ON", "OFF");
        openhab.awaitState("TT_Fan", "OFF");
    }

    @Test
    void aRaisedStateCommandsAgainWhenItsThingIsBack() throws Exception {
        openhab.ruleSet("tt-back", Xml.fan(""));
        openhab.update("TT_Temp", "35 °C");
        devices.awaitHeard("TT_Fan", "ON");

        devices.stopBroker();
        devices.startBroker();

        devices.awaitHeard("TT_Fan", "ON", "ON");
    }

    @ParameterizedTest
    @EnumSource(names = {"STOP", "KILL"})
    void aBridgeThatConnectsLongAfterTheStartStillGetsTheOff(Setting end) throws Exception {
        List.of(end, Setting.START).forEach(Setting::get);
        openhab.ruleSet("tt-late", Xml.fan("maxon=\"6 seconds\""));
        OpenHab.awaitSaved();
        openhab.update("TT_Temp", "35 °C");
        devices.awaitHeard("TT_Fan", "ON");
        devices.stopBroker();

        openhab.restart(end);
        eventually(() -> assertThat(openhab.get("/rest/systeminfo")
                        .at("/systemInfo/startLevel")
                        .asInt())
                .isEqualTo(100));
        Thread.sleep(8_000);
        devices.startBroker();

        devices.awaitHeard("TT_Fan", "ON", "OFF");
    }

    @Test
    void aRetainedMessageAndTheAnswerToARefreshAreNoEvidence() throws Exception {
        watchAProbe("tt-repeat");

        devices.stopBroker();
        devices.startBroker();
        Thread.sleep(1_000);
        openhab.command("TT_Probe", "REFRESH");
        Thread.sleep(1_000);

        awaitOnlyTheNextReading("tt-repeat", 2);
    }

    @Test
    void aRetainedMessageAfterARestartIsNoEvidence() throws Exception {
        List.of(Setting.STOP, Setting.START).forEach(Setting::get);
        watchAProbe("tt-retained");
        devices.stopBroker();

        openhab.restart(Setting.STOP);
        devices.startBroker();
        openhab.awaitState("TT_Probe", "35");

        awaitOnlyTheNextReading("tt-retained", 1);
    }

    @Test
    void aDroppedCommandIsRepeatedUntilItIsConfirmedAndTheTroubleTriggerFires() throws Exception {
        openhab.item("TT_Alarm", "Switch");
        openhab.rule(
                "tt-alarm",
                new RuleModule("trellis.TroubleTrigger", Map.of()),
                new RuleModule("core.ItemCommandAction", Map.of("itemName", "TT_Alarm")));
        openhab.ruleSet("tt-confirm", confirmed());

        devices.drop(5);
        openhab.update("TT_Temp", "35 °C");
        openhab.awaitState("TT_Alarm", "ON");
        openhab.awaitState("TT_Alarm", "OFF");
        devices.drop(1);
        openhab.update("TT_Temp", "20 °C");

        String[] commands = {"ON", "ON", "ON", "ON", "ON", "ON", "OFF", "OFF"};
        devices.awaitHeard("TT_Fan", commands);
        Thread.sleep(2_500);
        devices.awaitHeard("TT_Fan", commands);
    }

    @Test
    void anItemThatTakesEachCommandAsItsStateConfirmsNothing() throws Exception {
        Setting.CONSOLE.get();
        openhab.call("PUT", "/rest/items/TT_Fan/metadata/autoupdate", Map.of("value", "true"));
        openhab.ruleSet("tt-echo", confirmed());
        devices.drop(Integer.MAX_VALUE);

        heatUntilTheFanRuns();

        eventually(() -> assertThat(ConsoleIT.trellis("status")).containsPattern("In trouble since .*TT_Fan"));
        assertThat(ConsoleIT.trellis("actuators")).containsPattern("TT_Fan: on since .*, ON by tt-echo/TooHot");
        devices.drop(0);
        eventually(() -> assertThat(ConsoleIT.trellis("actuators")).contains("TooHot, confirmed"));
    }

    /** A sensor that has sent one reading, of which the rule set has made one event. */
    private void watchAProbe(String id) throws Exception {
        openhab.item("TT_Probe", "Number");
        devices.sensor("TT_Probe");
        openhab.ruleSet(id, Xml.seen("<src>TT_Probe</src>", "value > 30", "").replace("</ceset>", """
                <ce><id>Last</id><query>EVENT SEQ(Match m) WHERE m.value > 35 WITHIN 1 hour</query>
                  <action item="TT_Fan" command="ON"/></ce></ceset>"""));
        devices.report("TT_Probe", "35");
        openhab.awaitCount(id, "events", 1);
    }

    /** The new reading also switches the fan, which shows that all before it has been dealt with. */
    private void awaitOnlyTheNextReading(String id, int seenSinceTheStart) throws Exception {
        devices.report("TT_Probe", "36");
        devices.awaitHeard("TT_Fan", "ON");
        openhab.awaitCount(id, "events", seenSinceTheStart + 1);
    }

    private static String confirmed() {
        return Xml.fan("")
                .replace("<cepl>", "<cepl><actuators><actuator item=\"TT_Fan\" confirm=\"1 second\"/></actuators>");
    }
}
