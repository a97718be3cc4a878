package org.openhab.automation.trellis.itests.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ConsoleIT extends AcceptanceTest {
    @Test
    void theCommandsTellWhatHappenedAndWhy() throws Exception {
        openhab.metadata("TT_Temp", Map.of("confidence", 0.9, "sigmaa", 1));
        openhab.ruleSet("tt-console", Xml.fan(""));
        openhab.rule("tt-lost", RuleModule.detected("tt-console/TooCold", 0.5, "raised"));
        heatUntilTheFanRuns();

        assertThat(trellis("status"))
                .contains(
                        "Trellis is running.",
                        "The trellis metadata of TT_Temp",
                        "sigmaa",
                        "Rule tt-lost waits for tt-console/TooCold");
        assertThat(trellis("rules"))
                .contains("tt-console (Name of tt-console): running", "TooHot: events 1, commands 1");
        assertThat(trellis("commands", "1")).contains("command TT_Fan ON  by tt-console/TooHot");
        String event = trellis("events", "1").strip();
        assertThat(event).endsWith("tt-console/TooHot [TT_Temp] raised  confidence 0.900");
        assertThat(trellis("explain", event.split(" ")[0])).contains("Lineage: ", "influence", "TT_Temp");
        assertThat(trellis("explain", "tt-console/TooHot")).containsIgnoringCase("raised");
        assertThat(trellis("events", "many")).contains("Expected a number", "openhab:trellis status");
    }

    static String trellis(String... arguments) throws IOException, InterruptedException {
        return Setting.CONSOLE.run(Stream.concat(Stream.of("openhab:trellis"), Arrays.stream(arguments))
                .toArray(String[]::new));
    }
}
