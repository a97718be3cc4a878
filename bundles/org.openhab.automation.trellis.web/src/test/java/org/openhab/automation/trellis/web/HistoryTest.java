package org.openhab.automation.trellis.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HistoryTest extends ApiFixture {
    @BeforeEach
    void heatTwoBays() {
        host.create("Cooling", """
                <cepl>
                  <sensors>
                    <sensor id="Air_Bay1_2" zone="Bay1" group="Air"/>
                    <sensor id="Air_Bay2_1" zone="Bay2" group="Air"/>
                  </sensors>
                  <atomset><atom><id>Hot</id><sources><group>Air</group></sources><when>value > 30</when></atom></atomset>
                  <ceset>
                    <ce><id>Reading</id><groupby>zone</groupby><eventset><event><evn>Hot</evn></event></eventset></ce>
                    <ce>
                      <id>TooHot</id><groupby>zone</groupby><state from="Hot"/>
                      <action item="WetPad_${zone}" command="ON" cleared="OFF"/>
                    </ce>
                  </ceset>
                </cepl>
                """);
        List.of("31", "32", "33").forEach(value -> host.report("Air_Bay1_2", value, 1));
        host.pass(Duration.ofHours(2));
        List.of("34", "20").forEach(value -> host.report("Air_Bay1_2", value, 1));
        host.pass(Duration.ofDays(3));
        host.report("Air_Bay2_1", "31", 1);
    }

    @Test
    void repeatsAndAStatesEndFoldIntoEpisodesOfADay() {
        assertThat(episodes(Map.of()))
                .containsExactlyInAnyOrder(
                        "06-04 Reading Bay2 14:06-14:06 x1",
                        "06-04 TooHot Bay2 14:06-14:06 x1",
                        "06-01 TooHot Bay1 12:01-14:05 x1",
                        "06-01 Reading Bay1 14:04-14:04 x1",
                        "06-01 Reading Bay1 12:01-12:03 x3");
    }

    @Test
    void eachFilterNarrowsThem() {
        assertThat(episodes(Map.of("day", "2026-06-03"))).hasSize(3).allMatch(each -> each.startsWith("06-01"));
        assertThat(episodes(Map.of("rule", "TooHot", "zone", "Bay2")))
                .containsExactly("06-04 TooHot Bay2 14:06-14:06 x1");
        assertThat(episodes(Map.of("item", "WetPad_Bay2"))).containsExactly("06-04 TooHot Bay2 14:06-14:06 x1");
        assertThat(episodes(Map.of("item", "Air_Bay2_1"))).hasSize(2);
        get("history", Map.of("day", "tomorrow")).isRefused(400, "must be a date");
    }

    @Test
    void aSearchFindsWordsInAnyOrderAndNumbersWhole() {
        assertThat(episodes(Map.of("search", "Bay 2"))).hasSize(2).allMatch(each -> each.contains("Bay2"));
        assertThat(episodes(Map.of("search", "cooling 2 wet pad bay 2")))
                .containsExactly("06-04 TooHot Bay2 14:06-14:06 x1");
        assertThat(episodes(Map.of("search", "Bay 20"))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"item, WetPad_Bay1", "search, wet pad bay 1"})
    void anActuatorsEpisodeKeepsItsEnd(String filter, String value) {
        assertThat(episodes(Map.of(filter, value))).containsExactly("06-01 TooHot Bay1 12:01-14:05 x1");
    }

    @ParameterizedTest
    @CsvSource({"item, WetPad_Bay2", "search, wet pad bay 2"})
    void anActuatorsEpisodeKeepsAnEndOnALaterDay(String filter, String value) {
        host.pass(Duration.ofDays(1));
        host.report("Air_Bay2_1", "20", 1);
        assertThat(episodes(Map.of(filter, value)))
                .containsExactly("06-05 TooHot Bay2 14:07-14:07 x0", "06-04 TooHot Bay2 14:06-14:06 x1");
    }

    @ParameterizedTest
    @CsvSource({"item, Soil_North", "search, north"})
    void anEpisodeIsWholeThoughOneOfItsEventsPasses(String filter, String value) {
        host.create("Watering", """
                <cepl>
                  <sensors>
                    <sensor id="Soil_North" zone="North" group="Soil"/><sensor id="Soil_South" zone="South" group="Soil"/>
                  </sensors>
                  <atomset><atom><id>Dry</id><sources><group>Soil</group></sources></atom></atomset>
                  <ceset><ce><id>Thirst</id><eventset><event><evn>Dry</evn></event></eventset></ce></ceset>
                </cepl>
                """);
        List.of("Soil_South", "Soil_North", "Soil_South").forEach(probe -> host.report(probe, "10", 1));

        JsonNode episodes = get("history", Map.of(filter, value)).ok().at("/days/0/episodes");
        assertThat(episodes).hasSize(1);
        assertThat(episodes.at("/0/members")).hasSize(3);
        assertThat(episodes.at("/0/event/id")).isEqualTo(episodes.at("/0/members/1/id"));
    }

    @Test
    void aZonesEpisodeKeepsAnEndThatCameFromAnotherZone() {
        host.create("Frost", """
                <cepl>
                  <sensors>
                    <sensor id="Low" zone="Dell" group="Ground"/><sensor id="High" zone="Hill" group="Ground"/>
                  </sensors>
                  <atomset>
                    <atom><id>Cold</id><sources><group>Ground</group></sources><when>value lt 0</when></atom>
                    <atom><id>Mild</id><sources><group>Ground</group></sources><when>value > 5</when></atom>
                  </atomset>
                  <ceset><ce><id>Frost</id><state from="Cold" until="Mild"/></ce></ceset>
                </cepl>
                """);
        host.report("Low", "-1", 1);
        host.report("High", "9", 1);

        assertThat(get("history", Map.of("zone", "Dell"))
                        .ok()
                        .at("/days/0/episodes/0/members")
                        .findValuesAsText("phase"))
                .containsExactly("cleared", "raised");
    }

    @Test
    void commandsAreFilteredAndPagedAndNameTheirEvent() {
        JsonNode commands = get("history/commands", Map.of("zone", "Bay1")).ok().get("commands");
        assertThat(commands.findValuesAsText("reason")).containsExactly("cleared", "demand");
        assertThat(get("event", Map.of("id", commands.at("/1/historyId").asText()))
                        .ok()
                        .at("/event/phase")
                        .asText())
                .isEqualTo("raised");
        assertThat(get("history/commands", Map.of("before", commands.at("/0/id").asText()))
                        .ok()
                        .findValuesAsText("value"))
                .containsExactly("ON");
    }

    @Test
    void aSearchThatFindsNothingStopsEarlyAndSaysWhereToGoOn() {
        String actions = IntStream.range(0, 100)
                .mapToObj("<action item='Lamp%d' update='1'/>"::formatted)
                .collect(Collectors.joining());
        host.create("Busy", """
                <cepl>
                  <atomset><atom><id>Any</id><sources><src>Meter</src></sources></atom></atomset>
                  <ceset><ce><id>Tick</id><eventset><event><evn>Any</evn></event></eventset>%s</ce></ceset>
                </cepl>
                """.formatted(actions));
        IntStream.range(0, 101).forEach(value -> host.report("Meter", String.valueOf(value), 1));

        JsonNode events = get("history", Map.of("search", "hot bay 1")).ok();
        assertThat(events.get("days")).isEmpty();
        assertThat(episodes(
                        Map.of("search", "hot bay 1", "day", events.get("older").asText())))
                .containsExactly("06-01 TooHot Bay1 12:01-14:05 x1");

        JsonNode first =
                get("history/commands", Map.of("search", "wet pad bay 1")).ok();
        assertThat(first.get("commands")).isEmpty();
        JsonNode second = get(
                        "history/commands",
                        Map.of(
                                "search",
                                "wet pad bay 1",
                                "before",
                                first.at("/older/id").asText()))
                .ok();
        assertThat(second.findValuesAsText("value")).containsExactly("OFF", "ON");
        assertThat(second.hasNonNull("older")).isFalse();
    }

    @Test
    void anActuatorSaysWhyItIsOn() {
        JsonNode pad = get("actuators").ok().findParents("onEnd").get(0);
        assertThat(pad.get("item").asText()).isEqualTo("WetPad_Bay2");
        assertThat(pad.get("since").asText()).isEqualTo("2026-06-04T14:06:00Z");
        assertThat(pad.at("/command/group").asText()).startsWith("Bay2");
        assertThat(pad.get("onEnd").asText()).isEqualTo("OFF");
    }

    private List<String> episodes(Map<String, String> filters) {
        List<String> found = new ArrayList<>();
        for (JsonNode day : get("history", filters).ok().get("days")) {
            day.get("episodes")
                    .forEach(episode -> found.add("%s %s %s %s-%s x%s"
                            .formatted(
                                    day.get("day").asText().substring(5),
                                    episode.at("/event/event").asText(),
                                    episode.at("/event/group").asText().substring(0, 4),
                                    episode.get("from").asText().substring(11, 16),
                                    episode.get("to").asText().substring(11, 16),
                                    episode.get("times"))));
        }
        return found;
    }
}
