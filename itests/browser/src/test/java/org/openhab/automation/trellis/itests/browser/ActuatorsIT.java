package org.openhab.automation.trellis.itests.browser;

import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ActuatorsIT extends OnTheDemo {
    /** Always raised. One vent has the resource's place, another waits for it, and the third has run out of time. */
    private static final String RULES = """
            <cepl>
              <actuators><resource id="Motor" items="Vent_Bay1 Vent_Bay2"/></actuators>
              <atomset><atom><id>Any</id><sources><src>Air_Outside</src></sources><when>value > -50</when></atom></atomset>
              <ceset>
                <ce>
                  <id>Airing</id>
                  <state from="Any"/>
                  <action item="Vent_Bay1" command="ON" cleared="OFF" priority="50" maxon="20 hours"/>
                  <action item="Vent_Bay2" command="ON" cleared="OFF" priority="40"/>
                  <action item="Vent_Bay3" command="ON" cleared="OFF" priority="40" maxon="1 minute"/>
                  <action item="Alarm" command="ON" priority="40"/>
                </ce>
              </ceset>
            </cepl>
            """;

    /** At night the demo's own rules want the vents too. */
    @BeforeEach
    void freeTheVents() {
        page.call("rule-set/enable", Map.of("id", "humidity", "enabled", false));
    }

    @Test
    void theOpeningScreenSaysWhatIsOnWhoWaitsAndWhatIsInTrouble() {
        create("Vents", RULES);
        open("");
        page.awaitText(".actuators header", "in trouble", "waiting");
        page.press("Show more");
        page.awaitText(".actuator[aria-label=Vent_Bay1]", "ON", "ince ", "until ", "for Airing");
        page.awaitText(".actuator[aria-label=Vent_Bay2]", "Airing (Air_Outside) wants ON", "Motor");
        page.awaitText(".actuator.troubled[aria-label=Vent_Bay3] .trouble", "Vent_Bay3");

        page.press("Vent_Bay1");
        page.awaitText(".sensor", "Vent_Bay1", "Move on the map");
        page.press("Its commands");
        page.awaitText(".command", "Vent_Bay1", "ON", "for Airing");
        page.click(page.find(".command .muted a"));
        page.awaitText(".detail h2", "Airing");
    }

    @Test
    void offAndDeleteSayWhatGoesOffAndWhatStaysOn() {
        open("rules?id=" + create("Vents", RULES));
        page.press("Delete");
        page.awaitText("dialog", "Vent_Bay1 will be sent OFF.", "Alarm will stay ON.");
        page.press("Cancel");
        page.press("Enabled");
        page.awaitText("dialog", "Vent_Bay1 will be sent OFF.", "Alarm will stay ON.");
        page.press("Switch off");
        page.awaitText(".toolbar .badge", "Off");
    }
}
