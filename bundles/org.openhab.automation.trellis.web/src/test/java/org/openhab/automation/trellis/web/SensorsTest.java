package org.openhab.automation.trellis.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SensorsTest extends ApiFixture {
    @BeforeEach
    void reportNoisily() {
        host.describe("Temp", Map.of("x", "1", "y", "2", "confidence", "0.9"), Set.of());
        host.create("Fans", FakeHost.FAN_RULES);
        Random random = new Random(1);
        for (int i = 0; i < 300; i++) {
            host.report("Temp", 20 + 0.5 * random.nextGaussian() + " °C", 1);
        }
    }

    @Test
    void aSensorIsListedWithItsCurveAndItsErrors() {
        JsonNode entry = get("sensors").ok().at("/first/0");
        assertThat(entry.at("/errors/confidence").asText()).isEqualTo("0.9");
        assertThat(entry.at("/curve/unit").asText()).isEqualTo("°C");
        assertThat(get("sensors", Map.of("search", "soil")).ok().get("first")).isEmpty();
        assertThat(get("sensor", Map.of("id", "Temp", "hours", "1")).ok().at("/entry/curve/values"))
                .hasSizeBetween(60, 61);
        get("sensor", Map.of("id", "Soil", "hours", "1")).isRefused(404, "No running rule reads Soil");
    }

    @Test
    void whatIsLearntIsWrittenBesideTheOtherMetadata() {
        JsonNode keys =
                post("sensor/learn", Map.of("item", "Temp", "hours", 24)).ok().get("keys");
        assertThat(Double.parseDouble(keys.get("sigma").asText().split(" ", 2)[0]))
                .isCloseTo(0.5, within(0.1));

        post("sensor/errors", Map.of("item", "Temp", "keys", keys)).ok();

        assertThat(host.metadata.get("Temp")).containsKeys("x", "y", "sigma");
        assertThat(get("sensors").ok().at("/first/0/errors/sigma").asText())
                .startsWith(keys.get("sigma").asText().substring(0, 3));
    }

    @Test
    void onlySoundErrorsAreWritten() {
        post("sensor/errors", Map.of("item", "Temp", "keys", Map.of("x", "5"))).isRefused(400, "sigma");
        post("sensor/errors", Map.of("item", "Temp", "keys", Map.of("sigma", "-1")))
                .isRefused(400, "sigma");
        assertThat(host.metadata.get("Temp")).containsOnlyKeys("x", "y", "confidence");
    }
}
