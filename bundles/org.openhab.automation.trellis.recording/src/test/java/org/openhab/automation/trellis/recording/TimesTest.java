package org.openhab.automation.trellis.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;

class TimesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    2026-06-13T12:00:00.250Z         | 2026-06-13T12:00:00.250Z
                    2026-06-13T12:00:00.123456789Z   | 2026-06-13T12:00:00.123Z
                    2026-06-13T17:30+05:30           | 2026-06-13T12:00:00Z
                    2026-06-13 13:00:00 +0100        | 2026-06-13T12:00:00Z
                    2026-06-13 12:00:00 UTC          | 2026-06-13T12:00:00Z
                    20260613T120000Z                 | 2026-06-13T12:00:00Z
                    2026-06-13 14:00:00              | 2026-06-13T12:00:00Z
                    2026-06-13,14:00:00.000          | 2026-06-13T12:00:00Z
                    2026/6/13 14:00                  | 2026-06-13T12:00:00Z
                    2026-06-13                       | 2026-06-12T22:00:00Z
                    2026-06-12 24:00:00              | 2026-06-12T22:00:00Z
                    13-Jun-26 14:00                  | 2026-06-13T12:00:00Z
                    June 13, 2026 12:30 AM           | 2026-06-12T22:30:00Z
                    Sat, 13 Jun 2026 12:00:00 GMT    | 2026-06-13T12:00:00Z
                    6/6/2026 2:00 pm                 | 2026-06-06T12:00:00Z
                    1781352000.5                     | 2026-06-13T12:00:00.500Z
                    1781352000000                    | 2026-06-13T12:00:00Z
                    1781352000000000                 | 2026-06-13T12:00:00Z
                    1781352000000000000              | 2026-06-13T12:00:00Z
                    """)
    void readsTheUsualForms(String written, String instant) throws IOException {
        assertThat(times(ReadOptions.in(Sample.AMSTERDAM), written)).containsExactly(instant);
    }

    @ParameterizedTest
    @CsvSource({
        "day-first, 2/1/2022, 2022-01-02T00:00:00Z",
        "month-first, 2/1/2022, 2022-02-01T00:00:00Z",
        "d/M/yyyy H:mm, 2/1/2022 0:04, 2022-01-02T00:04:00Z",
        "M/d/yyyy H:mm, 2022-01-02T00:04Z, 2022-01-02T00:04:00Z",
        "yy|MM|dd, 22|01|02, 2022-01-02T00:00:00Z",
        "seconds, 90, 1970-01-01T00:01:30Z",
        "spreadsheet, 44593.0034722, 2022-02-01T00:05:00Z"
    })
    void followsTheDateFormat(String format, String written, String instant) throws IOException {
        assertThat(times(Sample.utc().dateFormat(format), written)).containsExactly(instant);
    }

    @ParameterizedTest
    @ValueSource(strings = {"dd/mm/yyyy", "DD/MM/YYYY", "d/M/yyyy hh:mm", "%d/%m/%Y", "yyyy-MM-dd {"})
    void refusesAPatternThatWouldMisread(String pattern) {
        assertThatThrownBy(() -> Sample.utc().dateFormat(pattern)).hasMessageContaining(pattern);
    }

    @Test
    void theWholeFileDecidesTheOrderOfDayAndMonth() throws IOException {
        assertThat(times(Sample.utc(), "2/1/2022", "2/13/2022")).first().isEqualTo("2022-02-01T00:00:00Z");
        assertThat(times(Sample.utc(), "2/1/2022", "13/2/2022")).first().isEqualTo("2022-01-02T00:00:00Z");
        assertThatThrownBy(() -> times(Sample.utc(), "2/1/2022", "2/2/2022"))
                .hasMessageContainingAll("'2/1/2022' on line 2", "--date-format");
        assertThatThrownBy(() -> times(Sample.utc(), "13/1/2022", "1/14/2022"))
                .hasMessageContainingAll("line 2", "line 3", "--date-format");
        assertThat(Sample.of("time,A\n02.01.2022,1", "A").report()).contains("were read day first");
    }

    @Test
    void serialDaysTakeATimeOfDayBesideThem() throws IOException {
        assertThat(Sample.of("Date,Time,A\n46095,14:30,1", Sample.utc().dateFormat("spreadsheet"), "A")
                        .times())
                .containsExactly("2026-03-14T14:30:00Z");
    }

    @Test
    void aCounterStandsForTime() throws IOException {
        ReadOptions options = Sample.utc().sourceColumn("mote").counter(5000, 60_000);
        assertThat(Sample.of("reading,mote,t\n1,1,20\n2,1,21\n1,2,22\n", options, "1_t", "2_t")
                        .lines())
                .containsExactly(
                        "1970-01-01T00:01:00Z 1_t 20", "1970-01-01T00:01:00Z 2_t 22", "1970-01-01T00:01:05Z 1_t 21");
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 20, 30, 60})
    void theRepeatedHourFollowsTheOrderOfTheRows(int minutes) throws IOException {
        long start = Instant.parse("2025-10-25T22:00:00Z").toEpochMilli();
        List<Long> instants = LongStream.rangeClosed(0, 300 / minutes)
                .mapToObj(step -> start + step * minutes * 60_000)
                .toList();
        List<String> byTime = instants.stream()
                .flatMap(time -> Stream.of(row(time, "A"), row(time, "B")))
                .toList();
        List<String> bySource = byTime.stream()
                .sorted(Comparator.comparing(row -> row.contains("B")))
                .toList();
        for (List<String> order : List.of(byTime, bySource)) {
            List<String> rows = new ArrayList<>(order);
            for (int direction = 0; direction < 2; direction++) {
                Sample sample = Sample.of(
                        "time,source,value\n" + String.join("\n", rows), ReadOptions.in(Sample.AMSTERDAM), "A", "B");
                assertThat(sample.readings()).hasSameSizeAs(rows).allSatisfy(reading -> assertThat(reading.value())
                        .isEqualTo(new Value.Quantity(reading.time(), Unit.NONE)));
                assertThat(sample.report()).contains("the hour that repeated on 2025-10-26");
                Collections.reverse(rows);
            }
        }
    }

    @Test
    void aSkippedTimeOrAWildYearIsUnreadable() throws IOException {
        Sample sample = Sample.of(
                "time,A\n2026-03-29 01:30,1\n2026-03-29 02:30,2\n9026-03-29 03:30,3",
                ReadOptions.in(Sample.AMSTERDAM),
                "A");
        assertThat(sample.values()).containsExactly("1");
        assertThat(sample.report()).contains("in:3: unreadable", "--timezone +01:00", "in:4: unreadable");
    }

    private static String row(long time, String source) {
        return LocalDateTime.ofInstant(Instant.ofEpochMilli(time), Sample.AMSTERDAM) + "," + source + "," + time;
    }

    private static List<String> times(ReadOptions options, String... written) throws IOException {
        return Sample.of("time;A\n" + String.join(";1\n", written) + ";1\n", options, "A")
                .times();
    }
}
