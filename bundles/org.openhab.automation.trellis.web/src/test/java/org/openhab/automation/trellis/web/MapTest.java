package org.openhab.automation.trellis.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.openhab.automation.trellis.web.FakeHost.FAN_RULES;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class MapTest extends ApiFixture {
    @Test
    void aPlacedSensorGetsItsMetadataAndItsZone() {
        host.create("Fans", withHead("<cepl><zones><zone id=\"Bay\">((0;0);(40;0);(40;20);(0;20))</zone></zones>"));
        host.describe("Temp", Map.of("radius", "3"), Set.of());

        post("sensor/place", Map.of("item", "Temp", "x", 12.5, "y", 10)).ok();

        assertThat(host.metadata.get("Temp")).isEqualTo(Map.of("x", "12.5", "y", "10", "radius", "3"));
        assertThat(map().at("/sensors/0/zone").asText()).isEqualTo("Bay");
        assertThat(map().at("/sensors/0/radius").asDouble()).isEqualTo(3);
        assertThat(map().at("/zones/0/shape/box").toString()).isEqualTo("[0.0,0.0,40.0,20.0]");
    }

    @Test
    void aSensorInDegreesStaysInDegrees() {
        host.create("Fans", withHead("<cepl origin=\"52,5\">"));
        host.describe("Temp", Map.of("lat", "52", "lon", "5"), Set.of());

        post("sensor/place", Map.of("item", "Temp", "x", 100, "y", -50)).ok();

        assertThat(host.metadata.get("Temp")).containsOnlyKeys("lat", "lon");
        assertThat(map().at("/sensors/0/x").asDouble()).isCloseTo(100, within(0.01));
        assertThat(map().at("/sensors/0/y").asDouble()).isCloseTo(-50, within(0.01));
    }

    @Test
    void aSensorThatTheXmlPlacesIsNotMoved() {
        host.create("Fans", withHead("<cepl><sensors><sensor id=\"Temp\" x=\"1\" y=\"2\"/></sensors>"));

        post("sensor/place", Map.of("item", "Temp", "x", 5, "y", 5)).isRefused(400, "XML gives its position");
        assertThat(host.metadata).isEmpty();
    }

    @Test
    void anEventFadesAndARaisedStateStaysUntilItClears() {
        host.describe("Temp", Map.of("x", "10", "y", "5", "radius", "2"), Set.of());
        host.create("Fans", FAN_RULES);
        host.report("Temp", "32 °C", 1);
        host.report("Temp", "33 °C", 1);
        assertThat(shown()).containsExactly("TooHot", "Twice");
        assertThat(map().at("/events/0/shape/box").toString()).isEqualTo("[8.0,3.0,12.0,7.0]");

        host.pass(Duration.ofHours(2));
        assertThat(shown()).containsExactly("TooHot");

        host.report("Temp", "20 °C", 1);
        assertThat(shown()).isEmpty();
    }

    @Test
    void aRaisedStateHasItsPresentConfidenceAndItsActuatorAPlace() {
        host.describe("Fan", Map.of("x", "3", "y", "4"), Set.of());
        host.create("Fans", FAN_RULES);
        host.report("Temp", "32 °C", 0.6);
        host.report("Temp", "33 °C", 0.9);

        assertThat(map().at("/events/0/event/confidence").asDouble()).isCloseTo(0.6, within(1e-9));
        assertThat(map().at("/events/0/present").asDouble()).isCloseTo(0.96, within(1e-9));
        assertThat(map().at("/actuators/0").toString()).contains("Fan", "\"x\":3.0", "\"on\":true");
    }

    @Test
    void ruleSetsWithDifferentOriginsDoNotShareAMap() {
        host.create("A", withHead("<cepl origin=\"52,5\">"));
        host.create("B", withHead("<cepl origin=\"40,5\">"));

        assertThat(texts(map().get("ruleSets"))).containsExactly("A");
        assertThat(texts(map().get("apart"))).containsExactly("B");
    }

    private static String withHead(String head) {
        return FAN_RULES.replace("<cepl>", head);
    }

    private JsonNode map() {
        return get("map", Map.of("minutes", "60")).ok();
    }

    private List<String> shown() {
        List<String> names = new ArrayList<>();
        map().get("events")
                .forEach(sighting -> names.add(sighting.at("/event/event").asText()));
        return names;
    }
}
