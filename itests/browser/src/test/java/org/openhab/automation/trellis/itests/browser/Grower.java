package org.openhab.automation.trellis.itests.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openhab.automation.trellis.itests.browser.Page.eventually;

/** The path from an idea to an explained event, which is the same on every host. */
final class Grower {
    private static final String RULES = """
            <cepl>
              <atomset>
                <atom><id>Warm</id><sources><src>%s</src></sources><when>value > 5 °C</when></atom>
              </atomset>
              <ceset>
                <ce><id>StaysWarm</id><query>EVENT SEQ(Warm first, Wram again) WITHIN 10 minutes</query></ce>
              </ceset>
            </cepl>
            """;

    /** Counts the map's pixels that have the orange of an event. */
    private static final String ORANGE = """
            const canvas = document.querySelector("canvas");
            const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
            let orange = 0;
            for (let i = 0; i < data.length; i += 4) orange += data[i + 3] > 0 && data[i] > data[i + 2] + 80;
            return orange;""";

    private final Page page;

    Grower(Page page) {
        this.page = page;
    }

    void writesARuleWithAMistakeAndMendsIt(String name, String thermometer) {
        page.press("Rules");
        page.press("New rule set");
        page.press("Blank");
        page.fill("input.title", name);
        page.paste(RULES.formatted(thermometer));

        page.awaitText(".problems", "1 mistake", "Line 6", "Did you mean 'Warm'?");
        eventually(
                () -> assertThat(page.inEditor(".cm-lintRange-error").getText()).isEqualTo("Wram"));
        page.press("Save");
        page.awaitText(".detail", "Not saved");

        page.find(".problems button.error").click();
        page.actions().sendKeys("War").perform();
        eventually(() -> assertThat(page.inEditor("li[role=option]").getText()).startsWith("Warm"));
        page.inEditor("li[role=option]").click();
        page.awaitText(".problems", "No mistakes");
        page.press("Save");
        page.awaitText(".toolbar", "Running");
    }

    void seesItFireOnTheMap(String name) {
        page.press("Farm");
        page.choose("select[aria-label='Rule set']", name);
        page.awaitText(".sensors h2", "1 sensor");
        page.awaitText(".sightings", "StaysWarm");
        eventually(() -> assertThat((Long) page.run(ORANGE)).isGreaterThan(500));
    }

    void opensItsExplanation(String thermometer) {
        page.press("StaysWarm");
        page.awaitText(".detail h2", "StaysWarm");
        page.awaitText(".influences", thermometer, "%");
        page.awaitText(".lineage", "Warm", thermometer);
        eventually(() -> assertThat(page.count(".timeline circle")).isGreaterThanOrEqualTo(2));
    }
}
