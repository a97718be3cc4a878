package org.openhab.automation.trellis.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.ZoneOffset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a newcomer types gets the remedy that fits it. */
class RemediesTest {
    private static final String RULES = """
            <cepl>
              <sensors><sensor id="Temp" unit="°C"/></sensors>
              <atomset><atom><id>Hot</id><sources><src>Temp</src></sources><when>value > 28 °C</when></atom></atomset>
              <ceset><ce><id>TooHot</id><state from="Hot"/><action item="Fan" command="ON" cleared="OFF"/></ce></ceset>
            </cepl>
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            28 °C         | 28 C            | For a temperature, write °C.
            28 °C         | 82F             | For a temperature, write °F.
            28 °C         | 28 degrees C    | For a temperature, write °C.
            28 °C         | 28 degrees      | is an angle. For a temperature, write °C
            value >       | Temp >          | Write 'value' for this atom's reading
            unit="°C"     | unit="C"        | For a temperature, write °C.
            value >       | value =>        | Write '>=' for 'at least'.
            value >       | value =&lt;     | Write 'le' for 'at most'.
            item="Fan"    | item="Fan       | The value of 'item' has no closing quote.
            item="Fan"    | item=Fan"       | The value of 'item' needs a quote
            cleared="OFF" | cleared="OFF    | The value of 'cleared' has no closing quote.
            command="ON"  | command=ON      | The value of 'command' needs a quote
            """)
    void aSlipGetsItsRemedy(String right, String typed, String remedy) {
        assertThat(RuleCompiler.compile(RULES.replace(right, typed), ZoneOffset.UTC)
                        .errors())
                .singleElement()
                .satisfies(mistake -> assertThat(mistake.message()).contains(remedy));
    }
}
