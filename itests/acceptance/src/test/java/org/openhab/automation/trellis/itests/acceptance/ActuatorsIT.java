package org.openhab.automation.trellis.itests.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What ends a command, and what an Item or a Group makes of it. */
class ActuatorsIT extends AcceptanceTest {
    @Test
    void aSourceThatLeavesItsGroupSwitchesOff() {
        openhab.item("TT_House", "Group");
        openhab.call("PUT", "/rest/items/TT_House/members/TT_Temp", null);
        openhab.ruleSet("tt-leave", Xml.fan("").replace("<src>TT_Temp</src>", "<group>TT_House</group>"));
        heatUntilTheFanRuns();

        openhab.call("DELETE", "/rest/items/TT_House/members/TT_Temp", null);

        openhab.awaitState("TT_Fan", "OFF");
        assertThat(openhab.details("tt-leave")).contains("TT_Temp is no longer a source");
    }

    @Test
    void aSourceThatIsDeletedSwitchesOff() {
        openhab.ruleSet("tt-deleted", Xml.fan(""));
        heatUntilTheFanRuns();

        openhab.call("DELETE", "/rest/items/TT_Temp", null);

        openhab.awaitState("TT_Fan", "OFF");
    }

    @Test
    void aCommandWhoseClearedWouldBeRefusedIsNotSentAndCannotBeSaved() throws Exception {
        openhab.item("TT_Vent", "Switch");
        String xml = Xml.tooHot("""
                <action item="TT_Vent" command="ON" cleared="Off"/><action item="TT_Fan" command="ON" cleared="OFF"/>""");
        assertThat(openhab.send(
                                Setting.TOKEN.get(),
                                "POST",
                                "/rest/trellis/rule-set/create",
                                Map.of("name", "tt", "xml", xml))
                        .body())
                .contains("Did you mean 'OFF'?");
        openhab.ruleSet("tt-typo", xml);

        heatUntilTheFanRuns();

        assertThat(openhab.state("TT_Vent")).isEqualTo("NULL");
        assertThat(ConsoleIT.trellis("status")).containsPattern("Rule set tt-typo, line \\d+: .*Did you mean 'OFF'");
    }

    @Test
    void aGroupsOwnCommandOverridesNothingButSomeoneElsesToAMemberDoes() {
        openhab.item(Map.of("name", "TT_Fans", "type", "Group", "groupType", "Switch"));
        List.of("TT_East", "TT_West").forEach(fan -> openhab.item(fan, "Switch", "TT_Fans"));
        openhab.ruleSet(
                "tt-fans",
                Xml.tooHot("<action item=\"TT_Fans\" command=\"ON\" cleared=\"OFF\" override=\"20 seconds\"/>"));
        heatAndCool();
        openhab.awaitState("TT_West", "OFF");

        openhab.command("TT_West", "ON");
        openhab.awaitState("TT_West", "ON");
        heatAndCool();

        assertThat(openhab.state("TT_West")).isEqualTo("ON");
    }

    /** An override of the eastern fan would hold a command back for longer than this waits. */
    private void heatAndCool() {
        openhab.update("TT_Temp", "35 °C");
        await().until(() -> openhab.state("TT_East").equals("ON"));
        openhab.update("TT_Temp", "20 °C");
        await().until(() -> openhab.state("TT_East").equals("OFF"));
    }
}
