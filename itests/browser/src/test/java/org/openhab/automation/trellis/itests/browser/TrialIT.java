package org.openhab.automation.trellis.itests.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openhab.automation.trellis.itests.browser.Page.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

class TrialIT extends OnTheDemo {
    private static final String RULES = """
            <cepl>
              <values><value id="Excess">Air_Outside - 20 °C</value></values>
              <atomset>
                <atom><id>Hot</id><sources><src>Air_Outside</src></sources><when>value > 70</when></atom>
                <atom><id>Scorching</id><sources><src>Air_Outside</src></sources><when>value > 90</when></atom>
              </atomset>
              <ceset>
                <ce><id>Heat</id><state from="Hot"/><action item="Alarm" command="ON" cleared="OFF"/></ce>
                <ce><id>Fire</id><state from="Scorching"/></ce>
              </ceset>
            </cepl>
            """;

    @Test
    void aRecordingIsInspectedAndAnEditComparedOnIt(@TempDir Path folder) throws IOException {
        Path recording = Files.writeString(
                folder.resolve("june.csv"),
                "time;Air_Outside (°C)\n01/06/2026 12:00;25,5\n01/06/2026 13:00;31,5\n01/06/2026 14:00;20\n");
        open("rules?id=" + create("Tried", RULES));
        page.paste(RULES.replace("70", "30"));
        page.press("Try");
        page.press("Recording");
        eventually(() -> page.find("[name=files]").sendKeys(recording.toString()));
        assertThat(page.awaitText(".banner.bad", "june.csv", "“Date format”")).doesNotContain("--");

        page.press("How to read the files");
        page.fill("[name=dateFormat]", "day-first" + Keys.TAB);
        page.awaitText(".inspection", "Air_Outside", "20 to 31.5 °C", "3 readings");
        page.press("Run trial");
        page.awaitText(".timeline", "2 events", "Alarm", "2 commands", "Air_Outside", "Excess");
        page.awaitText(".totals", "Alarm", "1 h");
        page.press("The first differences");
        page.awaitText(".comparison", "Heat", "Alarm");
        page.awaitText(".trial-commands", "13:00", "ON", "for Heat", "14:00", "OFF");
        page.awaitText(".misses", "Why Fire never fired", "31.5 °C", "13:00");
    }

    @Test
    void aWorkbookIsRead() {
        Path workbook = Path.of(
                System.getProperty("trellis.root"), "tools/cli/src/test/resources/files/workbook/readings.xlsx");
        open("rules?tab=try&id=" + create("Tried", RULES));
        page.press("Recording");
        eventually(() -> page.find("[name=files]")
                .sendKeys(workbook.toAbsolutePath().normalize().toString()));
        page.awaitText(".inspection", "readings.xlsx", "readings");
    }
}
