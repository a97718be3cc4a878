package org.openhab.automation.trellis.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openhab.automation.trellis.web.FakeHost.FAN_RULES;
import static org.openhab.automation.trellis.web.FakeHost.START;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

class TrialTest extends ApiFixture {
    @Test
    void aTrialShowsWhatWouldBeSwitchedAndSendsNothing() {
        List.of("25 °C", "32 °C", "20 °C").forEach(value -> host.report("Temp", value, 1));

        JsonNode trial = over("recent").ok();

        assertThat(texts(trial.at("/curves/0/values"))).containsExactly("25.0", "32.0", "20.0");
        assertThat(trial.at("/firings/0/marks").findValuesAsText("phase")).containsExactly("raised", "cleared");
        assertThat(trial.at("/switches/0/marks").findValuesAsText("value")).containsExactly("ON", "OFF");
        assertThat(trial.at("/switches/0/marks").findValuesAsText("holds")).containsExactly("true", "false");
        assertThat(trial.at("/switches/0/marks/0/time").asLong()).isEqualTo(START + 120_000);
        assertThat(trial.at("/rules/1/whyNot")).isNotEmpty();
        assertThat(host.sent).isEmpty();
        assertThat(get("events", Map.of("after", "0")).ok()).isEmpty();
    }

    @Test
    void anEditIsComparedWithTheSavedVersionAndAQuietRuleTellsOfItsNearestMiss() {
        List.of("25 °C", "32 °C", "29 °C", "20 °C").forEach(value -> host.report("Temp", value, 1));
        String edit = FAN_RULES.replace("30", "35");

        JsonNode trial = post("trial", Map.of("xml", edit, "against", FAN_RULES, "source", "recent", "hours", 1))
                .ok();

        assertThat(trial.at("/against/totals/0/timeOn").asLong()).isEqualTo(60_000);
        assertThat(trial.at("/against/differences").findValuesAsText("what"))
                .startsWith("TooHot raised for Temp", "command Fan ON");
        assertThat(trial.get("firstCommands")).isEmpty();
        assertThat(trial.at("/rules/0/whyNot/0/reasons").toString()).contains("Temp 32 °C at 12:02");
    }

    @Test
    void aValueIsDrawnThroughEachOfItsChanges() {
        List.of("25 °C", "32 °C", "20 °C").forEach(value -> host.report("Temp", value, 1));
        String xml = "<cepl><values><value id='Excess'>Temp - 20 °C</value></values></cepl>";

        JsonNode curve = post("trial", Map.of("xml", xml, "source", "recent", "hours", 1))
                .ok()
                .at("/curves/0");

        assertThat(curve.get("source").asText()).isEqualTo("Excess");
        assertThat(texts(curve.get("values")).stream().distinct()).containsExactly("5.0", "12.0", "0.0");
    }

    @Test
    void persistenceIsAskedForTheRulesSourcesOnly() {
        List<String> asked = new ArrayList<>();
        host.persistence = Optional.of((item, from, to, limit) -> {
            asked.add(item);
            return List.of(new Reading(from, item, Values.parse("35 °C")));
        });

        assertThat(over("persistence").ok().at("/switches/0/marks/0/time").asLong())
                .isEqualTo(START - 3_600_000);
        assertThat(asked).containsExactly("Temp");
    }

    @Test
    void tooMuchOrNoHistoryIsRefused() {
        over("recent").isRefused(400, "has a reading in that period");
        over("persistence").isRefused(400, "no persistence service");

        Reading reading = new Reading(START, "Temp", Values.parse("35 °C"));
        host.persistence = Optional.of((item, from, to, limit) -> Collections.nCopies(limit, reading));
        over("persistence").isRefused(400, "in one minute");
    }

    @Test
    void aPeriodWithManyStatesIsReadInPartsAndItsArchivesStepIsNamed() {
        host.persistence = Optional.of(
                (item, from, to, limit) -> LongStream.rangeClosed(-Math.floorDiv(-from, 60_000), to / 60_000)
                        .limit(limit)
                        .mapToObj(minute ->
                                new Reading(minute * 60_000, item, new Value.Quantity(minute / 5 % 20, Unit.CELSIUS)))
                        .toList());

        JsonNode trial = post("trial", Map.of("xml", FAN_RULES, "source", "persistence", "hours", 3600))
                .ok();

        assertThat(trial.get("readings").asLong()).isEqualTo(3600 * 60 + 1);
        assertThat(texts(trial.get("notes")).get(0)).contains("Temp", "every 1 min", "no new evidence");
    }

    @Test
    void aSetpointThatWasNotTouchedInThePeriodIsKnown() {
        String xml = "<cepl><ceset><ce><id>Cold</id><state on=\"Temp lt Setpoint\"/></ce></ceset></cepl>";
        List<Reading> stored = List.of(
                new Reading(START - 30 * 86_400_000L, "Setpoint", Values.parse("18 °C")),
                new Reading(START - 60_000, "Temp", Values.parse("15 °C")));
        host.persistence = Optional.of((item, from, to, limit) -> stored.stream()
                .filter(row -> row.source().equals(item) && row.time() >= from && row.time() <= to)
                .toList());

        JsonNode trial = post("trial", Map.of("xml", xml, "source", "persistence", "hours", 1))
                .ok();

        assertThat(trial.at("/rules/0/events").asInt()).isOne();
        assertThat(texts(trial.get("notes"))).contains("At the start, Setpoint was taken to be 18 °C.");
    }

    @Test
    void anUploadIsInspectedAndItsMessagesNameThePagesFields() {
        byte[] file = bytes("time,Air (°F)\n01/06/2026 12:00,77\n01/06/2026 13:00,80\n");
        Map<String, Object> fields =
                new HashMap<>(Map.of("files", List.of(Map.of("name", "a.csv", "size", file.length))));
        post("inspect", fields, file).isRefused(400, "“Date format”");

        fields.put("dateFormat", "day-first");
        assertThat(post("inspect", fields, file).ok().at("/sources/0").toString())
                .contains("Air", "°F", "77.0", "80.0");

        fields.put("timeColumn", "Zeit");
        post("inspect", fields, file).isRefused(400, "The columns are 'time', 'Air'");
    }

    @Test
    void severalFilesInDifferentLayoutsAreMerged() throws IOException {
        byte[] spreadsheet = bytes("\uFEFFTime;Temp\r\n01/06/2026 12:01;31,5\r\n");
        byte[] packed = gzip("time,source,value\n2026-06-01T12:02:00Z,Temp,20\n");

        upload(Map.of(), spreadsheet, packed).isRefused(400, "file0");
        JsonNode trial =
                upload(Map.of("dateFormat", "day-first"), spreadsheet, packed).ok();

        assertThat(texts(trial.at("/curves/0/values"))).containsExactly("31.5", "20.0");
        assertThat(trial.get("commands").asInt()).isEqualTo(2);
    }

    @Test
    void aRecordingIsReadAndShownInTheRuleSetsZoneAndUnits() {
        String xml = FAN_RULES.replace(
                "<cepl>", "<cepl timezone='Asia/Tokyo'><sensors><sensor id='Temp' unit='°F'/></sensors>");

        JsonNode trial = upload(Map.of("xml", xml), bytes("time,Temp\n2026-06-01 21:00,95\n"))
                .ok();

        assertThat(trial.get("timezone").asText()).isEqualTo("Asia/Tokyo");
        assertThat(trial.get("from").asLong()).isEqualTo(START);
        assertThat(trial.at("/curves/0/unit").asText()).isEqualTo("°F");
    }

    @Test
    void aTableOfPositionsComesBeforeTheFiles() {
        String positions = "source,x,y\nTemp,3,4\n";
        String readings = "time,Temp\n2026-06-01T12:00:00Z,35\n";
        Map<String, Object> fields = new HashMap<>(Map.of("xml", FAN_RULES, "source", "upload"));
        fields.put("positions", Map.of("name", "stations.csv", "size", positions.length()));
        fields.put("files", List.of(Map.of("name", "air.csv", "size", readings.length())));

        JsonNode trial = post("trial", fields, bytes(positions + readings)).ok();

        assertThat(trial.at("/explained/0/event/position").toString()).isEqualTo("[3,4,0]");
    }

    @Test
    void aLongRecordingIsCountedInFullAndThinnedForDrawing() {
        String rows = IntStream.range(0, 10_000)
                .mapToObj(row -> (row + 1) + "," + (row % 2 == 0 ? 35 : 20) + "\n")
                .collect(Collectors.joining("", "reading,Temp\n", ""));

        JsonNode trial = upload(Map.of("period", "10 minutes", "timeColumn", "reading"), bytes(rows))
                .ok();

        JsonNode marks = trial.at("/switches/0/marks");
        assertThat(trial.at("/switches/0/count").asInt()).isEqualTo(10_000);
        assertThat(marks.size()).isBetween(900, 2002);
        assertThat(marks.get(marks.size() - 1).get("value").asText()).isEqualTo("OFF");
    }

    @Test
    void aTrialThatHoldsTooMuchStopsAndSaysSo() {
        String hoard = """
                <ce><id>Hoard%d</id><query>EVENT SEQ(Hot a, Never b) WITHIN 300 days</query></ce>""";
        String xml = FAN_RULES
                .replace("</atomset>", "<atom><id>Never</id><sources><src>Fan</src></sources></atom></atomset>")
                .replaceAll(
                        "(?s)<ce>.*</ce>",
                        IntStream.range(0, 20).mapToObj(hoard::formatted).collect(Collectors.joining()));
        String rows = IntStream.range(1, 80_000)
                .mapToObj(row -> row + ",35\n")
                .collect(Collectors.joining("", "reading,Temp\n", ""));

        JsonNode trial = upload(Map.of("xml", xml, "period", "1 s", "timeColumn", "reading"), bytes(rows))
                .ok();

        assertThat(trial.at("/warnings/0").asText()).contains("stopped early", "200,000 instances");
        assertThat(trial.get("readings").asInt()).isBetween(10_000, 11_100);
    }

    @Test
    void aBadUploadNamesTheCause() {
        byte[] other = bytes("time,Tmep\n2026-06-01T12:00:00Z,35\n");

        upload(Map.of(), other).isRefused(400, "The nearest name is");
        upload(Map.of("timezone", "Mars"), other).isRefused(400, "not a time zone");
        upload(Map.of("files", List.of(Map.of("name", "a.csv", "size", 500))), other)
                .isRefused(400, "broke off");
        upload(Map.of("files", List.of(Map.of("name", "a.csv", "size", 65 << 20))))
                .isRefused(413, "64 MB");
    }

    @Test
    void whileOneTrialRunsAnotherIsRefusedAndTheLiveRulesGoOn() {
        CompletableFuture<Void> entered = new CompletableFuture<>();
        CompletableFuture<List<Reading>> history = new CompletableFuture<>();
        host.persistence = Optional.of((item, from, to, limit) -> {
            entered.complete(null);
            return history.join();
        });
        host.create("Fans", FAN_RULES);
        CompletableFuture<Answer> first = CompletableFuture.supplyAsync(() -> over("persistence"));
        entered.join();

        host.report("Temp", "32 °C", 1);
        Answer second = over("recent");
        history.complete(List.of(new Reading(START, "Temp", Values.parse("35 °C"))));

        second.isRefused(429, "Another trial");
        assertThat(host.sent).hasSize(1);
        first.join().ok();
        over("recent").ok();
    }

    private Answer over(String source) {
        return post("trial", Map.of("xml", FAN_RULES, "source", source, "hours", 1));
    }

    private Answer upload(Map<String, ?> options, byte[]... files) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        List<Object> listed = new ArrayList<>();
        for (byte[] file : files) {
            listed.add(Map.of("name", "file" + listed.size(), "size", file.length));
            all.writeBytes(file);
        }
        Map<String, Object> fields = new HashMap<>(Map.of("xml", FAN_RULES, "source", "upload", "files", listed));
        fields.putAll(options);
        return post("trial", fields, all.toByteArray());
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes(text));
        }
        return packed.toByteArray();
    }
}
