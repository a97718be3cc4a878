package org.openhab.automation.trellis.itests.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.openhab.automation.trellis.itests.acceptance.OpenHab.eventually;

import java.net.http.WebSocket;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Rules about how things stand: current values, forecasts and the semantic model. */
class ValuesIT extends AcceptanceTest {
    private static final String HEATING = """
            <cepl><ceset><ce><id>Heat</id><state on="TT_Temp lt TT_Setpoint"/>
              <action item="TT_Fan" command="ON" cleared="OFF"/></ce></ceset></cepl>""";

    @Test
    void aSetpointThatWasRestoredAndNeverUpdatedDrivesAHeater() throws Exception {
        List.of(Setting.STOP, Setting.START).forEach(Setting::get);
        openhab.thermometer("TT_Setpoint");
        openhab.persist("TT_Setpoint", Map.of());
        openhab.update("TT_Setpoint", "18 °C");
        openhab.awaitState("TT_Setpoint", "18 °C");
        OpenHab.awaitSaved();

        openhab.restart(Setting.STOP);
        // Made only now, so that the setpoint cannot come from the rule set's own memory.
        openhab.ruleSet("tt-heat", HEATING);

        openhab.update("TT_Temp", "15 °C");
        openhab.awaitState("TT_Fan", "ON");
        coolUntilTheFanStops();
    }

    @Test
    void aStateStandsThroughAnEditAndEndsWhenItsSensorIsUndefined() {
        openhab.thermometer("TT_Setpoint");
        openhab.update("TT_Setpoint", "18 °C");
        openhab.update("TT_Temp", "15 °C");
        openhab.awaitState("TT_Temp", "15 °C");
        openhab.ruleSet("tt-edit", HEATING);
        openhab.awaitState("TT_Fan", "ON");

        openhab.ruleSet("tt-edit", HEATING.replace("TT_Setpoint", "TT_Setpoint + 1 °C"));
        openhab.update("TT_Temp", "UNDEF");

        // For two minutes after openHAB starts, a missing value ends nothing.
        await().atMost(Duration.ofSeconds(150))
                .until(() -> openhab.state("TT_Fan").equals("OFF"));
        openhab.awaitCount("tt-edit", "commands", 2);
    }

    @Test
    void aForecastOfRainSkipsAWatering() throws Exception {
        openhab.item("TT_Soil", "Number");
        openhab.item("TT_Rain", "Number:Length");
        openhab.item("TT_Expected", "Number:Length");
        openhab.call("PUT", "/rest/items/TT_Expected/metadata/unit", Map.of("value", "mm"));
        openhab.update("TT_Soil", "10");
        forecast("2 mm", "3 mm");

        openhab.ruleSet("tt-water", """
                <cepl>
                  <values><value id="Expected" item="TT_Expected">sum(TT_Rain[next 6 hours])</value></values>
                  <ceset><ce><id>Water</id><state on="TT_Soil lt 20 and Expected lt 3 mm"/>
                    <action item="TT_Fan" command="ON" cleared="OFF"/></ce></ceset>
                </cepl>""");
        openhab.awaitState("TT_Expected", "5 mm");
        assertThat(openhab.state("TT_Fan")).isEqualTo("NULL");

        forecast("1 mm", "0 mm");
        openhab.awaitState("TT_Expected", "1 mm");
        openhab.awaitState("TT_Fan", "ON");
    }

    @Test
    void tagsMakeGroupsAndLocationsMakeZones() {
        openhab.item(Map.of("name", "TT_House", "type", "Group", "tags", List.of("Building")));
        openhab.item(Map.of(
                "name", "TT_Bay", "type", "Group", "tags", List.of("Garden"), "groupNames", List.of("TT_House")));
        openhab.item(Map.of(
                "name", "TT_Station", "type", "Group", "tags", List.of("Sensor"), "groupNames", List.of("TT_Bay")));
        Map.of("TT_A", "TT_Station", "TT_B", "TT_Bay", "TT_Outside", "TT_Yard")
                .forEach((name, group) -> openhab.item(Map.of(
                        "name",
                        name,
                        "type",
                        "Number",
                        "tags",
                        List.of("Measurement", "Temperature"),
                        "groupNames",
                        List.of(group))));
        openhab.item("TT_Untagged", "Number", "TT_Bay");
        openhab.item("TT_Bay_Mean", "Number");
        openhab.ruleSet("tt-model", """
                <cepl zones="locations">
                  <sensors><group id="Air" in="TT_House" tag="Temperature"/></sensors>
                  <values><value id="Mean" groupby="zone" item="${zone}_Mean">avg(Air[])</value></values>
                </cepl>""");

        Map.of("TT_A", "10", "TT_B", "20", "TT_Outside", "90", "TT_Untagged", "90")
                .forEach(openhab::update);
        openhab.awaitState("TT_Bay_Mean", "15");

        openhab.call("DELETE", "/rest/items/TT_B/tags/Temperature", null);
        openhab.awaitState("TT_Bay_Mean", "10");
    }

    @Test
    void valuesArePostedAndGoUndefinedPastTheMaxageInTheMetadata() {
        openhab.thermometer("TT_Warmer");
        openhab.item("TT_Roof", "Dimmer");
        openhab.metadata("TT_Temp", Map.of("maxage", "3 seconds"));
        openhab.ruleSet("tt-post", """
                <cepl><values>
                  <value id="Warmer" item="TT_Warmer">TT_Temp + 2 °C</value>
                  <value id="Warm" item="TT_Fan">TT_Temp > 20 °C</value>
                  <value id="Opening" item="TT_Roof">ramp(TT_Temp, 20 °C, 30 °C, 0 %, 100 %)</value>
                </values></cepl>""");

        openhab.update("TT_Temp", "25 °C");

        Map.of("TT_Warmer", "27 °C", "TT_Fan", "ON", "TT_Roof", "50").forEach(openhab::awaitState);
        openhab.awaitState("TT_Warmer", "UNDEF");
    }

    @Test
    void theConsoleShowsValuesAndTheNearestNameToAnUnknownOne() throws Exception {
        openhab.ruleSet("tt-names", """
                <cepl><values>
                  <value id="Setpoint">18 °C</value>
                  <value id="Gap">TT_Tmep - Setpiont</value>
                </values></cepl>""");

        assertThat(ConsoleIT.trellis("status"))
                .contains(
                        "names TT_Tmep, but there is no such Item. Did you mean 'TT_Temp'?",
                        "names Setpiont, but there is no such Item. Did you mean 'Setpoint'?");
        eventually(() -> assertThat(ConsoleIT.trellis("rules")).contains("Setpoint = 18 °C"));
        assertThat(ConsoleIT.trellis("explain", "tt-names/Gap")).contains("TT_Tmep");
    }

    /** Replaces the time series of {@code TT_Rain} for the coming hours. */
    private void forecast(String... hourly) throws InterruptedException {
        Instant hour = Instant.now().truncatedTo(ChronoUnit.HOURS).plus(2, ChronoUnit.HOURS);
        List<Map<String, String>> states = IntStream.range(0, hourly.length)
                .mapToObj(i -> Map.of(
                        "type",
                        "Quantity",
                        "value",
                        hourly[i],
                        "timestamp",
                        hour.plus(i, ChronoUnit.HOURS).toString()))
                .toList();
        WebSocket socket = OpenHab.webSocket(new WebSocket.Listener() {});
        socket.sendText(
                        OpenHab.event(
                                "ItemTimeSeriesEvent",
                                "openhab/items/TT_Rain/timeseries",
                                Map.of("timeSeries", states, "policy", "REPLACE")),
                        true)
                .join();
        socket.sendClose(WebSocket.NORMAL_CLOSURE, "").join();
        // Nothing shows when openHAB has passed a time series on.
        Thread.sleep(1_000);
    }
}
