package org.openhab.automation.trellis.itests.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The page stays quick because its document does not grow with the farm, and a crowd of sensors hides nothing. */
@ExtendWith(Shared.class)
class LargeFarmIT {
    /** The share of the map's pixels that a sensor's green covers. */
    private static final String GREEN = """
            const canvas = document.querySelector("canvas");
            const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
            let green = 0;
            for (let i = 0; i < data.length; i += 4) green += data[i + 3] > 128 && data[i + 1] > data[i] + 40;
            return 0.0001 + green / (canvas.width * canvas.height);""";

    @AutoClose
    private static final Demo DEMO = new Demo("--sensors=2000", "--speed=30");

    @ParameterizedTest
    @EnumSource
    void twoThousandSensorsAreOneCanvasAndShortLists(Screen screen, Page page) throws IOException {
        page.resize(screen);
        page.open(DEMO.address());
        page.awaitText(".sensors", "Search to find the other");
        assertThat(Integer.parseInt(page.find(".sensors h2").getText().replaceAll("\\D", "")))
                .isGreaterThan(1980);
        assertThat(page.count("*")).isLessThan(1500);
        assertThat((Double) page.run(GREEN)).isLessThan(0.05);
        page.screenshot("large-farm-" + screen);

        page.fill(".sensors input", "Soil_Bay1_600");
        page.press("Soil_Bay1_600");
        for (int i = 0; i < 6; i++) {
            page.press("Zoom in");
        }
        page.press("Close");
        page.clickMap(0, 0);
        page.awaitText(".sensor", "Soil_Bay1_600", "Zone");

        page.press("Sensors");
        page.awaitText(".list", "Search to find the other");
        assertThat(page.count("*")).isLessThan(1500);
        assertThat(page.errors()).isEmpty();
        page.open("about:blank");
    }
}
