package org.openhab.automation.trellis.itests.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openhab.automation.trellis.itests.browser.Page.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

class MapIT extends OnTheDemo {
    /** The one sensor is at the middle of its zone, and so of the map. */
    private static final String YARD = FAN_RULES.replace(
            "<cepl>", "<cepl origin='52,5'><zones><zone id='Yard'>((90;49);(100;49);(100;59);(90;59))</zone></zones>");

    @Test
    void aDragOnlyPansAndAMoveIsWarnedOfSavedAndUndone() {
        String id = create("Yard", YARD);
        open("map?set=" + id + "&item=Air_Outside");
        page.awaitText(".sensor", "Yard");
        double before = east();
        page.run("document.querySelector('canvas').scrollIntoView({block: 'center'})");
        page.actions()
                .moveToElement(page.find("canvas"))
                .clickAndHold()
                .moveByOffset(-80, 0)
                .moveByOffset(-80, 0)
                .release()
                .perform();
        assertThat(page.count(".toast, .prompt")).isZero();

        page.press("Move on the map");
        page.actions()
                .sendKeys("--", Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ENTER)
                .perform();
        page.awaitText(".prompt", "outside every zone");
        assertThat(page.call("map?minutes=0&id=" + id, Map.of())
                        .at("/sensors/0/x")
                        .asDouble())
                .isEqualTo(before);
        page.press("Save position");
        page.awaitText(".sensors", "Outside every zone");
        assertThat(east()).isGreaterThan(before);
        page.press("Undo");
        eventually(() -> assertThat(east()).isEqualTo(before));
    }

    @Test
    void aZoneDrawnInsideAnotherGetsItsSensorsAndAFileGivesZones(@TempDir Path folder) throws IOException {
        String id = create("Yard", YARD);
        open("map?set=" + id + "&item=Air_Outside");
        page.press("Draw a zone");
        for (int[] corner : new int[][] {{-50, -50}, {50, -50}, {50, 50}, {-50, 50}}) {
            page.clickMap(corner[0], corner[1]);
        }
        page.press("Finish");
        page.awaitText("dialog", "It covers 1 sensor", "Yard has 1 of them");
        page.fill("[name=zone]", "Corner");
        page.press("Add the zone");
        page.awaitText(".sensor", "Corner");

        Path file = Files.writeString(folder.resolve("fields.geojson"), """
                {"type": "Feature", "properties": {"name": "Meadow"},
                 "geometry": {"type": "Polygon", "coordinates": [[[5, 52], [5.001, 52], [5.001, 52.001], [5, 52]]]}}""");
        page.find(".picker input").sendKeys(file.toString());
        page.press("Add the zone");
        page.awaitText(".toast", "Added the zone Meadow");
        assertThat(page.call("map?minutes=0&id=" + id, Map.of()).get("zones").findValuesAsText("id"))
                .containsExactly("Meadow", "Corner", "Yard");
    }

    @Test
    void aRaisedStateShowsItsPresentConfidenceFirstAndItsAreaOpensIt() {
        String id = create("Warm", """
                <cepl>
                  <atomset><atom><id>Any</id><sources><src>Soil_Field_West</src></sources><when>value > -50</when></atom></atomset>
                  <ceset>
                    <ce><id>Heard</id><eventset><event><evn>Any</evn></event></eventset></ce>
                    <ce><id>Alive</id><state from="Any"/></ce>
                  </ceset>
                </cepl>
                """);
        open("map?set=" + id);
        // It is raised by one reading, of which the probe is 90 % sure, and grows surer with the next.
        page.awaitText(".sightings li", "Alive", "99");
        page.clickMap(40, 0);
        page.awaitText(".detail h2", "Alive");
        page.awaitText(".gauge", "90");
    }

    private double east() {
        return Double.parseDouble(page.find("[name=x]").getDomProperty("value"));
    }
}
