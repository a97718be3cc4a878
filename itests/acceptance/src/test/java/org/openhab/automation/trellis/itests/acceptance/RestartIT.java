package org.openhab.automation.trellis.itests.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openhab.automation.trellis.itests.acceptance.OpenHab.eventually;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RestartIT extends AcceptanceTest {
    @ParameterizedTest
    @EnumSource(names = {"STOP", "KILL"})
    void aRestartInTheMiddleOfMaxonClosesTheValve(Setting end) throws Exception {
        List.of(end, Setting.START).forEach(Setting::get);
        openhab.ruleSet("tt-maxon", Xml.fan("maxon=\"6 seconds\""));
        OpenHab.awaitSaved();
        heatUntilTheFanRuns();

        openhab.restart(end);

        openhab.awaitState("TT_Fan", "OFF");
        openhab.awaitCount("tt-maxon", "commands", 1);
    }

    @Test
    void aShutdownSendsNothingAndKeepsTheLastGoodVersion() throws Exception {
        List.of(Setting.STOP, Setting.START).forEach(Setting::get);
        openhab.ruleSet("tt-kept", Xml.fan(""));
        heatUntilTheFanRuns();
        openhab.rule("tt-kept", RuleModule.ruleSet("<cepl>", false));

        openhab.restart(Setting.STOP);

        assertThat(openhab.overview("tt-kept").path("state").asText()).isEqualTo("last_good");
        openhab.awaitCount("tt-kept", "commands", 0);
        coolUntilTheFanStops();
    }

    @Test
    void anOffStaysOwedToAnItemThatWasDeletedWhileOpenHabWasDown() throws Exception {
        List.of(Setting.STOP, Setting.START, Setting.USERDATA).forEach(Setting::get);
        // Not the fan, which an earlier test's rule set can still hold for a minute after the start.
        openhab.item("TT_Gone", "Switch");
        openhab.ruleSet("tt-gone", Xml.fan("maxon=\"6 seconds\"").replace("TT_Fan", "TT_Gone"));
        openhab.update("TT_Temp", "35 °C");
        openhab.awaitState("TT_Gone", "ON");

        restartWithout("TT_Gone");

        eventually(
                () -> assertThat(troubles("TT_Gone")).singleElement().asString().contains("no Item named TT_Gone"));
        openhab.item("TT_Gone", "Switch");
        openhab.awaitState("TT_Gone", "OFF");
        // A state that stays raised past its maxon is a trouble of its own.
        openhab.update("TT_Temp", "20 °C");
        eventually(() -> assertThat(troubles("TT_Gone")).isEmpty());
    }

    @Test
    void aSensorThatWasDeletedWhileOpenHabWasDownSwitchesOff() throws Exception {
        List.of(Setting.STOP, Setting.START).forEach(Setting::get);
        Path inUse = Path.of(Setting.USERDATA.get(), "trellis", "items.txt");
        openhab.ruleSet("tt-blind", Xml.fan(""));
        heatUntilTheFanRuns();
        eventually(() -> assertThat(inUse).content().contains("TT_Temp"));

        restartWithout("TT_Temp");

        openhab.awaitState("TT_Fan", "OFF");
    }

    @Test
    void removingTheJarLeavesNoThreadAndTheNextGoesOn() throws Exception {
        Path jar = Path.of(Setting.JAR.get());
        byte[] contents = Files.readAllBytes(jar);
        openhab.ruleSet("tt-jar", Xml.tooHot(""));
        openhab.rule(
                "tt-follow",
                RuleModule.detected("tt-jar/TooHot", 0.5, "both"),
                new RuleModule("core.ItemCommandAction", Map.of("itemName", "TT_Fan")));
        heatUntilTheFanRuns();
        assertThat(Setting.THREADS.run()).contains("trellis-");

        try {
            Files.delete(jar);
            eventually(() -> assertThat(Setting.THREADS.run()).doesNotContainIgnoringCase("trellis"));
            assertThat(openhab.status("tt-follow").path("statusDetail").asText())
                    .isEqualTo("HANDLER_MISSING_ERROR");
            assertThat(openhab.get("/rest/ui/tiles").findValuesAsText("name")).doesNotContain("Trellis");
        } finally {
            Files.write(jar, contents);
            openhab.awaitTrellis();
        }

        coolUntilTheFanStops();
    }

    /** Takes the Item out of openHAB's database between a shutdown and a start. */
    private void restartWithout(String item) throws IOException, InterruptedException {
        File database = new File(Setting.USERDATA.get(), "jsondb/org.openhab.core.items.Item.json");
        Setting.STOP.run();
        try {
            ObjectNode items = (ObjectNode) OpenHab.JSON.readTree(database);
            assertThat(items.remove(item)).isNotNull();
            OpenHab.JSON.writeValue(database, items);
        } finally {
            Setting.START.run();
            openhab.awaitTrellis();
        }
    }

    private List<String> troubles(String item) {
        return openhab.get("/rest/trellis/actuators").findParents("trouble").stream()
                .filter(actuator -> actuator.path("item").asText().equals(item))
                .map(actuator -> actuator.path("trouble").asText())
                .toList();
    }
}
