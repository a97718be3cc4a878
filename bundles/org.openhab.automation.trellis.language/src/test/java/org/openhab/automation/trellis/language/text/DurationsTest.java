package org.openhab.automation.trellis.language.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DurationsTest {
    @ParameterizedTest
    @CsvSource({
        "90, 90000",
        "0.5, 500",
        "10 minutes, 600000",
        "1 Hour, 3600000",
        "1h30min, 5400000",
        "1.5 days, 129600000",
        "250 ms, 250",
        "PT2M, 120000",
        "0 s, 0"
    })
    void reads(String text, long millis) {
        assertThat(Durations.parse(text)).hasValue(millis);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-5", "5 m", "1 h 30", "1,5 h", "soon", "40000 days", "-PT1M", "PT-1M", "P1M"})
    void refuses(String text) {
        assertThat(Durations.parse(text)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"3600000, 1 hour", "9000000, 150 minutes", "150000, 150 seconds", "1500, 1.5 seconds"})
    void aDurationIsWrittenWithoutRounding(long millis, String text) {
        assertThat(Durations.format(millis)).isEqualTo(text);
        assertThat(Durations.parse(text)).hasValue(millis);
    }
}
