package org.openhab.automation.trellis.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One small recording for each kind of file that is easily misread, in src/test/resources/files. */
class AwkwardFilesTest {
    private static final Path FILES = Invocation.ROOT.resolve("tools/cli/src/test/resources/files");

    /** The events are given as "rule time value", with times in 2026 unless they have a year. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
                    unit-in-heading   | Seen 01-15T03:00 28.4 | 0 unreadable
                    units-row         | Seen 01-15T03:00 28.4 | 0 unreadable
                    missing-marker    | '' | 1 dropped
                    time-of-day       | Seen 03-14T06:00 4.5, Seen 03-14T14:00 19.5 | 0 unreadable
                    year-first        | Seen 2025-06-14T23:00 11.5, Seen 2025-06-14T23:30 11.2, Seen 2025-06-15T00:00 10.9, Seen 2025-06-15T00:30 10.7 | has the year first
                    offset-in-heading | Seen 03-14T11:00 4.5 | -05:00, as the file says
                    compact-date      | Seen 03-14T00:00 91, Seen 03-15T00:00 88 | 0 unreadable
                    day-of-year       | Seen 03-14T06:00 4.5, Seen 03-14T14:30 19.5 | 'Year', 'DOY', 'HHMM'
                    heading-as-written | Seen 03-14T06:00 4.5 | 1 reading used
                    repeated-headings | Seen 05-14T10:00 0.22, Seen 05-14T11:00 0.21 | 0 unreadable
                    aligned-text      | Seen 03-14T06:00 4.5, Seen 03-14T06:10 4.7 | 0 unreadable
                    no-header         | Seen 03-14T06:00 4.5, Seen 03-14T06:15 4.75 | --columns
                    gpx               | Seen 05-01T10:00, Seen 05-01T10:01 | (GPX)
                    geojson-zone      | Seen 06-01T06:00 | 1 event
                    workbook          | Seen 03-14T06:00 4.5 | workbook)
                    guessed-switch    | StillDry 06-01T06:55:00.004Z | 0 dropped
                    influx-switch     | StillDry 06-01T06:55 | read as ON and OFF
                    climate-entity    | H 06-01T11:00 | 'climate.house_current_temperature'
                    """)
    void givesItsEvents(String kind, String events, String remark) throws IOException {
        Invocation run = replay(kind);
        assertThat(events(run)).isEqualTo(events);
        assertThat(run.err()).contains(remark);
    }

    @Test
    void coordinateNames() throws IOException {
        assertThat(replay("coordinate-names", "--source-column", "individual-local-identifier")
                        .json())
                .hasSize(2)
                .allMatch(event -> event.has("position"));
    }

    @Test
    void influxError() throws IOException {
        Invocation run = replay("influx-error");
        assertThat(run.code()).isOne();
        assertThat(run.err()).contains("query terminated: reached maximum allowed memory limits");
    }

    @Test
    void doubtsAreSaid() throws IOException {
        assertThat(replay("ratio-as-percent").err())
                .contains("warning: 'Bay1_Humidity' never exceeds 1", "unit=\"one\"");
        assertThat(replay("archive-repeats").err()).contains("'Bay1_Temp' has a row every 1 min");
        assertThat(Invocation.piping("time,AirTF\n2026-01-15,28.4", "replay", FILES.resolve("units-row/rules.xml"), "-")
                        .err())
                .contains("'AirTF' has no unit, so its numbers are taken to be in °C");
    }

    private static Invocation replay(String kind, String... more) throws IOException {
        try (Stream<Path> files = Files.list(FILES.resolve(kind)).sorted(Comparator.reverseOrder())) {
            return Invocation.of(
                    Stream.of(Stream.of("replay", "--timezone", "UTC", "--format", "jsonl"), files, Stream.of(more))
                            .flatMap(Function.identity())
                            .toArray());
        }
    }

    private static String events(Invocation run) throws IOException {
        return run.json().stream()
                .filter(line -> line.has("confidence"))
                .map(event -> (event.get("event").asText() + " "
                                + event.get("time").asText().replaceAll("^2026-|:00Z$", "") + " "
                                + event.at("/attributes/v").asText())
                        .strip())
                .collect(Collectors.joining(", "));
    }
}
