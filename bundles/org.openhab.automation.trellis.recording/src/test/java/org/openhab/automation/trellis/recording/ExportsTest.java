package org.openhab.automation.trellis.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;

/** The layouts that programs write. */
class ExportsTest {
    static final String OLD_LOG = """
            2020-05-01 06:00:00.100 [vent.ItemStateChangedEvent] - Temp changed from NULL to 8.5 °C
            2020-05-01 06:00:01.000 [ome.event.ItemCommandEvent] - Item 'Fan' received command ON
            2020-05-01 06:00:01.005 [nt.ItemStatePredictedEvent] - Fan predicted to become ON
            2020-05-01 06:00:01.010 [vent.ItemStateChangedEvent] - Fan changed from OFF to ON
            2020-05-01 06:00:02.000 [GroupItemStateChangedEvent] - All changed from OFF to ON through Fan
            2020-05-01 06:00:03.000 [hingStatusInfoChangedEvent] - 'a:b:c' changed from ONLINE to OFFLINE: no reply
            from the bridge
            """;
    static final String NEW_LOG = """
            2026-05-01 06:00:00.100 [INFO ] [openhab.event.ItemStateEvent        ] - Item 'Temp' shall update to 9 °C
            2026-05-01 06:00:00.101 [INFO ] [openhab.event.ItemStateUpdatedEvent ] - Item 'Temp' updated to 9 °C
            2026-05-01 06:00:00.102 [INFO ] [openhab.event.ItemStateChangedEvent ] - Item 'Temp' changed from 8 °C to 9 °C
            2026-05-01 06:00:00.900 [INFO ] [openhab.event.ItemStateEvent        ] - Item 'Temp' shall update to 9 °C
            2026-05-01 06:00:01.000 [INFO ] [openhab.event.ItemStateChangedEvent ] - Item 'Note' changed from NULL to go to bay 1
            2026-05-01 06:00:02.000 [INFO ] [openhab.event.ItemStateChangedEvent ] - Item 'Note' changed from go to bay 1 to back to
            base (source: org.openhab.ui=>org.openhab.core.io.rest$ann)
            2026-05-01 06:00:03.000 [INFO ] [openhab.event.GroupStateUpdatedEvent] - Group 'All' updated to 52.1,4.5 through Cart
            2026-05-01 06:00:04.000 [INFO ] [openhab.event.ItemStateChangedEvent ] - Item 'Fan' changed from OFF to ON (source: org.openhab.core.autoupdate.optimistic)
            2026-05-01 06:00:09.000 [INFO ] [openhab.event.ItemStateChangedEvent ] - Item 'Temp' changed from 9 °C to UNDEF
            a stray line
            """;
    static final String INFLUX = """
            #group,false,false,false,false,true,true,true
            #default,_result,,,,value,,
            #datatype,string,long,dateTime:RFC3339,double,string,string,string
            ,result,table,_time,_value,_field,_measurement,item
            ,,0,2026-05-01T06:01:00.25Z,3.9,,m,Temp
            ,,1,2026-05-01T06:00:00Z,80,battery,m,Temp

            #datatype,string,long,string,string,string,dateTime:RFC3339
            ,result,table,_measurement,_field,_value,_time
            ,,2,Fan,value,"ON",2026-05-01T06:00:30Z
            """;
    static final String PERSISTENCE = """
            {"data":[{"time":1777615200000,"state":"1E+1"},{"time":1777615260000,"state":"9.125"}],"unit":"°C","name":"Temp"}
            {"name":"Fan","datapoints":"3","data":[{"time":1777615200000,"state":"OFF"},
              {"time":1777615230000,"state":"OFF"},{"time":1777615230000,"state":"ON"}]}
            """;
    static final String JSON_LINES = """
            {"time":"2026-05-01T06:00:00Z","source":"Temp","value":1.234,"confidence":0.5}
            {"Fan":"ON","Temp":null,"time":1777615260}

            {"time":"2026-05-01T06:02:00Z","source":"Temp"
            {"source":"Temp","value":2}
            {"time":"2026-05-01T06:03:00Z","source":"Temp","tags":[{}],"fields":{"value":"3 °C"}}
            """;

    @Test
    void openHab2Log() throws IOException {
        Sample sample = Sample.of(OLD_LOG, ReadOptions.in(Sample.AMSTERDAM), "Temp", "Fan", "All");
        assertThat(sample.lines())
                .containsExactly(
                        "2020-05-01T04:00:00.100Z Temp 8.5 °C",
                        "2020-05-01T04:00:01.010Z Fan ON",
                        "2020-05-01T04:00:02Z All ON");
        assertThat(sample.problems()).isEmpty();
    }

    @Test
    void laterLogsCountEachUpdateOnce() throws IOException {
        Sample sample = Sample.of(NEW_LOG.replace("\n", "\r\n"), "Temp", "Note", "All", "Fan");
        assertThat(sample.values()).containsExactly("9 °C", "9 °C", "go to bay 1", "back to\nbase", "52.1,4.5", "ON");
        assertThat(sample.problems()).singleElement().asString().startsWith("in:11: unreadable");
    }

    @Test
    void aGuessIsMarkedOnlyWhereTheDeviceAnswers() throws IOException {
        String entry = "2026-05-01 %s.000 [INFO ] [openhab.event.ItemStateChangedEvent ] - Item 'Fan' changed from %s"
                + " (source: org.openhab.core.%s)\n";
        String log = entry.formatted("06:00:00", "OFF to ON", "autoupdate.optimistic")
                + entry.formatted("06:00:02", "ON to OFF", "thing$a:b")
                + entry.formatted("06:10:00", "OFF to ON", "autoupdate.optimistic")
                + entry.formatted("06:40:00", "ON to OFF", "thing$a:b");
        assertThat(Sample.of(log, "Fan").readings())
                .extracting(Reading::guess)
                .containsExactly(true, false, false, false);
    }

    @Test
    void aLogThatCannotTellOldFromNewSaysSo() throws IOException {
        String line = "2020-05-01 06:00:04.000 [vent.ItemStateChangedEvent] - Note changed from a to b to c\n";
        assertThat(Sample.of(OLD_LOG + line, "Note").problems())
                .singleElement()
                .asString()
                .contains("in:8", "cannot be told");
    }

    @Test
    void influx() throws IOException {
        assertThat(Sample.of(INFLUX, "Temp", "Temp_battery", "Fan").lines())
                .containsExactly(
                        "2026-05-01T06:00:00Z Temp_battery 80",
                        "2026-05-01T06:00:30Z Fan ON",
                        "2026-05-01T06:01:00.250Z Temp 3.9");
    }

    @Test
    void influxSeriesAreNeverMerged() throws IOException {
        String text = ",result,table,_time,_value,_field,_measurement,bay\n"
                + ",,0,2026-05-01T06:00:00Z,1,temp,air,N\n,,1,2026-05-01T06:00:00Z,2,temp,air,S\n";
        assertThatThrownBy(() -> Sample.of(text, "temp")).hasMessageContaining("--source-column bay");
        assertThat(Sample.of(text, Sample.utc().sourceColumn("bay"), "S_temp").values())
                .containsExactly("2");
    }

    @Test
    void persistenceLeavesOutTheRepeatedOldState() throws IOException {
        assertThat(Sample.of(PERSISTENCE, "Temp", "Fan").lines())
                .containsExactly(
                        "2026-05-01T06:00:00Z Temp 10 °C",
                        "2026-05-01T06:00:00Z Fan OFF",
                        "2026-05-01T06:00:30Z Fan ON",
                        "2026-05-01T06:01:00Z Temp 9.125 °C");
        assertThatThrownBy(() -> Sample.of(PERSISTENCE.substring(0, 200), "Temp"))
                .hasMessageContaining("line 3");
    }

    @Test
    void anArchivesRepeatsAreNoNewEvidence() {
        List<Reading> rows = LongStream.range(0, 5)
                .mapToObj(row -> new Reading(row * 300_000, "Temp", new Value.Quantity(row < 2 ? 25 : 32, Unit.NONE)))
                .toList();
        List<String> notes = new ArrayList<>();
        assertThat(StoredStates.discountRepeats(rows, notes::add))
                .extracting(Reading::confidence)
                .containsExactly(Reading.UNSTATED, 0.0, Reading.UNSTATED, 0.0, 0.0);
        assertThat(notes).singleElement().asString().contains("every 5 min");
        List<Reading> uneven =
                rows.stream().map(row -> row.at(row.time() * row.time())).toList();
        assertThat(StoredStates.discountRepeats(uneven, notes::add)).isEqualTo(uneven);
    }

    @Test
    void jsonLinesLoseOnlyTheirBadLines() throws IOException {
        Sample sample = Sample.of(JSON_LINES, "Temp", "Fan");
        assertThat(sample.values()).containsExactly("1.234", "ON", "3 °C");
        assertThat(sample.summary().problems())
                .extracting(Summary.Problem::line)
                .containsExactly(4L, 5L);
    }

    @Test
    void aJsonArrayIsReadLikeLines() throws IOException {
        assertThat(Sample.of("\uFEFF[\n {\n \"time\": \"2026-05-01\", \"A\": 1\n }\n]", "A")
                        .values())
                .containsExactly("1");
        assertThatThrownBy(() -> Sample.of("[" + "{\"a\":".repeat(100), "A")).hasMessageContaining("nesting depth");
    }

    @Test
    void homeAssistant() throws IOException {
        Sample sample = Sample.of("""
                entity_id,state,last_changed,friendly_name
                sensor.t,21.5,2026-05-01T06:02:00.000Z,"Bay 1, north"
                sensor.t,unavailable,2026-05-01T06:03:00.000Z,
                switch.fan,on,2026-05-01T06:00:00.000Z,Fan
                switch.fan,unknown,2026-05-01T06:01:00.000Z,Fan
                """, "sensor.t", "switch.fan");
        assertThat(sample.values()).containsExactly("ON", "21.5");
        assertThat(sample.report()).contains("Home Assistant history", "2 without a value");
    }
}
