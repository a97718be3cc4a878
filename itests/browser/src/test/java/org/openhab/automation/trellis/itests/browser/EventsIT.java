package org.openhab.automation.trellis.itests.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openhab.automation.trellis.itests.browser.Page.eventually;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class EventsIT extends OnTheDemo {
    private static final String BAYS = """
            <cepl>
              <zones>
                <zone id="Bay1">((0;0);(30;0);(30;60);(0;60))</zone>
                <zone id="Bay2">((30;0);(60;0);(60;60);(30;60))</zone>
                <zone id="Bay3">((60;0);(90;0);(90;60);(60;60))</zone>
              </zones>
              <atomset>
                <atom><id>Any</id><sources><group>AirHumidity</group></sources></atom>
                <atom><id>Scorching</id><sources><group>AirTemperature</group></sources><when>value > 70 °C</when></atom>
              </atomset>
              <ceset>
                <ce>
                  <id>Tick</id>
                  <groupby>zone</groupby>
                  <eventset><event><evn>Any</evn></event></eventset>
                  <action item="WetPad_${zone}" command="OFF" priority="90"/>
                </ce>
                <ce><id>Fire</id><groupby>zone</groupby><eventset><event><evn>Scorching</evn></event></eventset></ce>
              </ceset>
            </cepl>
            """;

    @Test
    void historyFoldsRepeatsFindsWordsInAnyOrderAndKeepsItsFiltersOnBack() {
        create("Bays", BAYS);
        open("events");
        page.fill("[type=search]", "WetPad Bay 2 tick");
        eventually(() -> assertThat(page.find(".rows").getText())
                .contains("June", "Tick", " times", "WetPad_Bay2")
                .doesNotContain("Bay1", "Bay3"));
        page.press("Clear");
        page.choose("[aria-label=Rule]", "Tick");
        page.choose("[aria-label=Zone]", "Bay3");
        page.fill("[aria-label=Item]", "WetPad_Bay3" + Keys.TAB);
        eventually(
                () -> assertThat(page.find(".rows").getText()).contains("Bay3").doesNotContain("Bay1", "Bay2"));

        page.press("Tick");
        page.awaitText(".detail", "Humidity_Bay3");
        page.press("Sensors");
        page.back();
        page.back();
        eventually(() -> assertThat(page.find("[aria-label=Zone]").getDomProperty("value"))
                .isEqualTo("Bay3"));
        page.awaitText(".rows", "Bay3");
    }

    @Test
    void whyNotExplainsEachBayWithItsOwnReadingAndSaysThatARuleSetIsOff() {
        String id = create("Bays", BAYS);
        open("events?tab=why-not&rule=Fire&set=" + id);
        page.awaitText(".graph", "AirTemperature", "Scorching", "Fire");
        for (int bay = 1; bay <= 3; bay++) {
            page.awaitText(".progress li:nth-child(" + bay + ")", "Air_Bay" + bay, "70 °C");
        }

        page.call("rule-set/enable", Map.of("id", id, "enabled", false));
        page.reload();
        page.awaitText(".progress", "“Bays” is off");
    }

    @Test
    void aSensorShowsItsCurveAndLearnsItsErrors() {
        String item = "Air_Bay3_" + (screen == Screen.PHONE ? "North" : "South");
        open("sensors");
        page.fill("[type=search]", "bay 3 air");
        // The rows move when the search takes effect, and a click at that moment would miss.
        eventually(() -> assertThat(page.find(".rows").getText()).contains(item).doesNotContain("Bay1"));
        page.press(item);
        page.awaitText(".detail", "Heard", "Noise", "± 0.3");
        eventually(() -> assertThat(page.count(".timeline .curve")).isOne());

        // Learning needs an hour of readings, which takes the demo 20 seconds from its start.
        eventually(() -> {
            page.press("Learn from history");
            assertThat(page.awaitText(".learning", "What this rests on")).contains("Learnt");
        });
        page.press("Apply");
        page.awaitText(".toast", item);
        page.awaitText(
                ".learning td:nth-child(2)",
                page.find(".learning td:nth-child(3)").getText());
    }
}
