package org.openhab.automation.trellis.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a grower reads on asking the cookbook's recipes why, and why not. */
class PlainWordsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            collar-escape      | Away (Collar1 (0;141.3) at 12:25:00)
            radiation-watering | is 100.8 J/cm², at least 100 J/cm².
            botrytis-risk      | Rhair is 80 %, below 85 %.
            storm-interlock    | judged on:
            alarm-escalation   | no readings
            """)
    void anExplanationIsInPlainWords(String recipe, String words) {
        assertThat(replay(recipe, "--explain").out()).contains(words);
    }

    @Test
    void whyNotSaysSoIfEveryRuleFired() {
        assertThat(replay("botrytis-risk", "--why-not").err()).contains("Every rule fired.");
    }

    private static Invocation replay(String recipe, String option) {
        Path folder = Invocation.ROOT.resolve("examples/cookbook").resolve(recipe);
        return Invocation.of("replay", folder.resolve("rules.xml"), folder.resolve("readings.csv"), option);
    }
}
