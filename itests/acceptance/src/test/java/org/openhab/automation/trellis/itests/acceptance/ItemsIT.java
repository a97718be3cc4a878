package org.openhab.automation.trellis.itests.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ItemsIT extends AcceptanceTest {
    private static final String SWITCH_ON = "<action item=\"TT_Fan\" command=\"ON\"/>";

    @Test
    void theSprinklerRuleSwitchesAValve() throws IOException {
        String xml = Files.readString(
                        Path.of(System.getProperty("trellis.root"), "examples/cases/cepl-sprinklers/rules.xml"))
                .replaceAll("(?s)<sensors>.*</sensors>", "")
                .replace("<src>", "<src>TT_")
                .replace(
                        "</ce>", "<action item=\"TT_Valve\" command=\"ON\" cleared=\"OFF\" maxon=\"3 seconds\"/></ce>");
        openhab.item("TT_Valve", "Switch");
        openhab.item("TT_Sprinklers", "Group");
        openhab.metadata("TT_Sprinklers", Map.of("radius", 10));
        Map.of("TT_Sprinkler1", 0, "TT_Sprinkler2", 12).forEach((name, x) -> {
            openhab.item(name, "Switch", "TT_Sprinklers");
            openhab.metadata(name, Map.of("x", x, "y", 0));
        });
        Map.of("TT_ProbeBetween", 6, "TT_ProbeAside", -5).forEach((name, x) -> {
            openhab.item(name, "Number");
            openhab.metadata(name, Map.of("x", x, "y", 0, "radius", 1));
        });
        openhab.ruleSet("tt-sprinklers", xml);

        int readings = 0;
        for (String[] update :
                new String[][] {{"TT_Sprinkler1", "ON"}, {"TT_Sprinkler2", "ON"}, {"TT_ProbeAside", "12"}}) {
            openhab.update(update[0], update[1]);
            openhab.awaitCount("tt-sprinklers", "readings", ++readings);
        }
        openhab.awaitCount("tt-sprinklers", "events", 0);
        openhab.update("TT_ProbeBetween", "14");

        openhab.awaitState("TT_Valve", "ON");
        openhab.awaitState("TT_Valve", "OFF");
    }

    @Test
    void groupsAndMetadataChangeWithNoRestart() {
        openhab.item("TT_House", "Group");
        openhab.item("TT_Bay", "Group", "TT_House");
        openhab.metadata("TT_House", Map.of("confidence", 0.3));
        openhab.ruleSet("tt-groups", Xml.seen("<group>TT_House</group>", "value > 30 °C", SWITCH_ON));

        openhab.call("PUT", "/rest/items/TT_Bay/members/TT_Temp", null);
        openhab.update("TT_Temp", "35 °C");
        openhab.awaitCount("tt-groups", "events", 1);
        assertThat(openhab.state("TT_Fan")).isEqualTo("NULL");

        openhab.metadata("TT_Bay", Map.of("confidence", 0.9));
        heatUntilTheFanRuns();
    }

    @Test
    void aGroupsOwnStateIsAReading() {
        openhab.item(
                Map.of("name", "TT_Mean", "type", "Group", "groupType", "Number", "function", Map.of("name", "AVG")));
        openhab.item("TT_A", "Number", "TT_Mean");
        openhab.item("TT_B", "Number", "TT_Mean");
        openhab.ruleSet("tt-mean", Xml.seen("<src>TT_Mean</src>", "value = 15", SWITCH_ON));

        openhab.update("TT_A", "10");
        openhab.update("TT_B", "20");

        openhab.awaitState("TT_Fan", "ON");
    }

    @Test
    void aLowerReadingDoesNotRepeatAGroupsMaximum() {
        openhab.item(
                Map.of("name", "TT_Max", "type", "Group", "groupType", "Number", "function", Map.of("name", "MAX")));
        openhab.item("TT_A", "Number", "TT_Max");
        openhab.item("TT_B", "Number", "TT_Max");
        openhab.ruleSet("tt-max", Xml.seen("<src>TT_Max</src>", "value = 36", SWITCH_ON));
        openhab.update("TT_A", "35");
        openhab.awaitCount("tt-max", "readings", 1);

        openhab.update("TT_B", "20");
        openhab.awaitState("TT_B", "20");
        openhab.update("TT_A", "36");

        openhab.awaitState("TT_Fan", "ON");
        openhab.awaitCount("tt-max", "readings", 2);
    }

    @Test
    void anItemInPoundsIsRead() {
        openhab.item("TT_Scale", "Number:Mass");
        openhab.call("PUT", "/rest/items/TT_Scale/metadata/unit", Map.of("value", "lb"));
        openhab.ruleSet("tt-pounds", Xml.seen("<src>TT_Scale</src>", "value > 0.99 kg and value lt 1.01 kg", ""));

        List.of("1 kg", "2.2", "1").forEach(state -> openhab.update("TT_Scale", state));

        openhab.awaitCount("tt-pounds", "readings", 3);
        openhab.awaitCount("tt-pounds", "events", 2);
    }

    @Test
    void aLocationItemMovesItsSource() {
        openhab.item("TT_Collar", "Location");
        openhab.ruleSet(
                "tt-collar",
                Xml.seen("<src>TT_Collar</src>", "p.y > 100", SWITCH_ON).replace("<cepl>", "<cepl origin=\"52,5\">"));

        openhab.update("TT_Collar", "52.0005,5");
        openhab.awaitCount("tt-collar", "readings", 1);
        openhab.awaitCount("tt-collar", "events", 0);
        openhab.update("TT_Collar", "52.001,5");

        openhab.awaitState("TT_Fan", "ON");
    }

    @Test
    void openHabsTimeZoneAndLocationAreFollowed() {
        String settings = "/rest/services/org.openhab.i18n/config";
        ObjectNode before = (ObjectNode) openhab.get(settings);
        before.putIfAbsent("timezone", before.nullNode());
        before.putIfAbsent("location", before.nullNode());
        try {
            openhab.call(
                    "PUT",
                    settings,
                    before.deepCopy().put("timezone", "Pacific/Chatham").put("location", "-44,-176.5"));
            OpenHab.eventually(() -> assertThat(openhab.get("/rest/trellis/overview")
                            .path("timezone")
                            .asText())
                    .isEqualTo("Pacific/Chatham"));
            openhab.metadata("TT_Temp", Map.of("lat", -43.999, "lon", -176.5));
            openhab.ruleSet("tt-origin", Xml.seen("<src>TT_Temp</src>", "p.y > 110 and p.y lt 112", SWITCH_ON));

            heatUntilTheFanRuns();
        } finally {
            openhab.call("PUT", settings, before);
        }
    }

    @Test
    void updatesAreReadAsTheItemReadsThem() {
        openhab.item("TT_Lamp", "Dimmer");
        openhab.item("TT_Colour", "Color");
        openhab.ruleSet(
                "tt-values",
                Xml.seen(
                        "<src>TT_Temp</src><src>TT_Lamp</src><src>TT_Colour</src>",
                        "value = 100 or value = \"0,0,100\"",
                        ""));

        List.of("UNDEF", "100 m", "100 °F", "373.15 K").forEach(state -> openhab.update("TT_Temp", state));
        openhab.update("TT_Lamp", "ON");
        openhab.update("TT_Colour", "ON");

        openhab.awaitCount("tt-values", "readings", 4);
        openhab.awaitCount("tt-values", "events", 3);
    }

    @Test
    void anActionPostsAQuantity() {
        openhab.thermometer("TT_Target");
        openhab.ruleSet(
                "tt-update",
                Xml.seen("<src>TT_Temp</src>", "value > 0 °C", "<action item=\"TT_Target\" update=\"value - 2.5 °C\"/>")
                        .replace(
                                "</eventset>",
                                "</eventset><constructorfunction><cfunc><attr>value</attr><func>Match.value</func></cfunc></constructorfunction>"));

        openhab.update("TT_Temp", "68 °F");

        openhab.awaitState("TT_Target", "17.5 °C");
    }
}
