package org.openhab.automation.trellis.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What weather services and loggers' cloud services export, with invented values. */
class ServicesTest {
    /** A column of these cells, a minute apart. */
    private static Sample column(String heading, String... cells) throws IOException {
        return Sample.of(
                IntStream.range(0, cells.length)
                        .mapToObj(i -> (1_780_000_000 + 60 * i) + ";" + cells[i])
                        .collect(Collectors.joining("\n", "time;" + heading + "\n", "")),
                heading);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    Air (°C)      | 10.1 999 10.3     | 2
                    Air (°C)      | 999.0 999.0       | 0
                    Wind (m/s)    | 5.1 99.0 5.4      | 2
                    Vane (degT)   | 10 999 350        | 2
                    Sun (Wh/m²)   | 0 -999 700        | 2
                    Tension (kPa) | -33 -9990 -34     | 2
                    Soil          | -99 -99 -99       | 0
                    Air           | 10 M MM None 11   | 2
                    Air (°C)      | M --.- \\N 11 | 1
                    Humidity (%)  | 30 31 99          | 3
                    Wind (km/h)   | 5 6 99            | 3
                    Light         | 0 0 999           | 3
                    Rh            | 99 999.9 99       | 2
                    Rh            | 60 61 99 99.99    | 4
                    Grid (W)      | 0 3000 -995 20    | 4
                    Sun           | 0 -996 900 -996   | 2
                    Signal (dBm)  | -99 -99           | 2
                    Alert         | None Frost None   | 3
                    """)
    void markersAreToldFromReadings(String heading, String cells, int readings) throws IOException {
        assertThat(column(heading, cells.split(" ")).readings()).hasSize(readings);
    }

    @Test
    void aBare999IsAMarkerInALongRecord() throws IOException {
        String[] cells = IntStream.range(0, 30)
                .mapToObj(i -> i == 7 ? "999" : "1" + i % 10)
                .toArray(String[]::new);
        assertThat(column("Air", cells).values()).hasSize(29).doesNotContain("999");
        assertThat(column("Vane", ("10 360 999 ".repeat(10)).split(" ")).values())
                .hasSize(20)
                .doesNotContain("999");
        assertThat(column("Vane", ("0 360 ".repeat(10) + "999").split(" ")).values())
                .hasSize(20);
        assertThat(column("Tension (kPa)", cells).values()).hasSize(30);
        assertThat(column("CO2", ("410 420 430 ".repeat(9) + "999").split(" ")).values())
                .contains("999");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    Temp - Â°F        | 50       | 50 °F
                    Temp - ?F         | 50       | 50 °F
                    Water.Temp.C      | 5        | 5 °C
                    WindSpeedMPH      | 5        | 5 mph
                    Gust (1:2),Km/h,A | 5        | 5 km/h
                    in Precipitation  | 0.1      | 0.1 in
                    In Temp           | 20       | 20
                    Light, lum/ft²    | 3        | 3 lm/ft²
                    Dew               | 44 F     | 44 °F
                    Sun               | 10 w/m²  | 10 W/m²
                    Temp (°C)         | 7,870    | 7.87 °C
                    TMP               | +0050,1  | +0050,1
                    """)
    void unitsAreKnownAsTheyAreWritten(String heading, String cell, String value) throws IOException {
        assertThat(column(heading, cell).values()).containsExactly(value);
    }

    @Test
    void unitsMayStandAboveTheHeader() throws IOException {
        assertThat(Sample.of(",%,*F\nTime,HMD,TMP\n2026-06-01 00:00,80,50", "HMD", "TMP")
                        .values())
                .containsExactly("80 %", "50 °F");
    }

    @Test
    void aDegreeSignInAnotherEncodingLeavesNoDoubt() throws IOException {
        byte[] western = "time,Temp - °F\n2026-06-01,50".getBytes(Charset.forName("windows-1252"));
        assertThat(Sample.of(List.of(Sample.input(western)), Sample.needs("Temp"), Sample.utc())
                        .values())
                .containsExactly("50 °F");
    }

    @Test
    void anArrayWithinARowIsPointedOut() throws IOException {
        assertThat(Sample.of("[{\"time\":\"2026-06-01\",\"no\":1,\"vals\":[4,5]}]", "no")
                        .report())
                .contains("such as 'vals', were not read");
    }

    @Test
    void aLegendGivesTheZoneTenthsAndTraces() throws IOException {
        String text = """
                # HH : time (hour, UT)
                # RH : rain (in 0.1 mm) (-1 for <0.05 mm)
                RD = neerslag/
                     daily rain in 0.1 mm up to 08.00 UTC
                YYYYMMDD,HH,RH,RD
                20260601,5,-1,12
                """;
        assertThat(Sample.of(text, ReadOptions.in(Sample.AMSTERDAM), "RH", "RD").lines())
                .containsExactly("2026-06-01T05:00:00Z RH 0 mm", "2026-06-01T05:00:00Z RD 1.2 mm");
        assertThat(Sample.of(text.replace(", UT", ""), ReadOptions.in(Sample.AMSTERDAM), "RD")
                        .times())
                .containsExactly("2026-06-01T03:00:00Z");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    Time                                     | 13.06.2026 01:00:00 odp.   | 13:00
                    Time                                     | 13.06.2026 12:10:00 vorm.  | 00:10
                    Time                                     | 06/13/26 下午01时50分00秒   | 13:50
                    Time (Central European Summer Time)      | 2026-06-13 12:00           | 10:00
                    Time (Australian Central Standard Time)  | 2026-06-13 12:00           | 02:30
                    """)
    void halvesOfTheDayAndZonesMayBeWords(String heading, String cell, String time) throws IOException {
        assertThat(Sample.of(heading + ",A\n" + cell + ",1", "A").times())
                .containsExactly("2026-06-13T" + time + ":00Z");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    2026 01 01 22 100/2026 01 01 23 101/2026 01 02 00 99 | 2026-01-02T00:00:00Z
                    2026,2,23,5.5,1/2026,2,24,5.1,1/2026,3,1,5.0,1       | 2026-01-03T01:00:00Z
                    2026,1,30,5.5,1/2026,1,31,5.1,1/2026,2,1,5.0,1       | 2026-02-01T00:00:00Z
                    2026,45,6,5.5,1/2026,46,6,5.1,1/2026,47,6,5.0,1      | 2026-02-16T06:00:00Z
                    """)
    void withNoHeaderTheRunOfTheRowsTellsTheParts(String rows, String last) throws IOException {
        assertThat(Sample.of(rows.replace('/', '\n'), "column5").times())
                .hasSize(3)
                .endsWith(last);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2026,1,1,5.5/2026,1,2,5.1/2026,1,3,5.0", "2026,1,5.5,1/2026,2,5.1,1/2026,3,5.0,1"})
    void partsThatFitTwoWaysAreAskedAbout(String rows) {
        assertThatThrownBy(() -> Sample.of(rows.replace('/', '\n'), "column4")).hasMessageContaining("--time-column");
    }

    @Test
    void theTimeOfAGustIsNoPartOfTheRowsTime() throws IOException {
        assertThat(Sample.of("Date,Air,Time of maximum gust\n2026-06-01,5,13:04", "Air")
                        .report())
                .doesNotContain("warning");
    }

    @Test
    void aSourceBesideAStationIsNoDevice() throws IOException {
        assertThat(Sample.of("STATION,DATE,SOURCE,Air\n725,2026-06-01,7,5", "Air")
                        .values())
                .containsExactly("5");
    }

    @Test
    void severalColumnsMayNameASource() throws IOException {
        String text = """
                time,sensor,port,measurement,value,units
                2026-06-01 00:00,Probe,1,Water,0.2,m³/m³
                2026-06-01 00:01,Probe,1,Warmth,10,°C
                2026-06-01 00:02,Probe,2,Water,0.3,m³/m³
                """;
        assertThat(Sample.of(text, "Probe").report()).contains("'Probe' has numbers in m³/m³, and others in °C");
        assertThat(Sample.of(text, Sample.utc().sourceColumn("port,measurement"), "2_Water")
                        .values())
                .containsExactly("0.3 m³/m³");
    }

    @Test
    void aFlagThatReadsAsSecondsIsPointedOut() throws IOException {
        assertThat(column("Air", "50", "51s").report()).contains("with no unit, and others in s");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'channel':{'air':'Air','created_at':'2010-01-01'},'feeds':[{'created_at':'2026-06-01','air':'4'}]}",
                "{'sensors':[{'data':[{'ts':1780272000,'air':4}]},{'data':[{'ts':1780272000,'bar':30}]}]}",
                "{'meta':{},'data':[{'time':'2026-06-01','air':4}]}",
                "{'features':[{'properties':{'timestamp':'2026-06-01','air':4}}]}",
                "[[{'entity_id':'air','state':'4','last_changed':'2026-06-01'}]]",
                "{'parameter':{'air':{'2026060100':4,'2026060101':null}}}",
                "{'air':{'1780272000000':4}}",
                "{'time':'2026-06-01','air':4,'gateways':[{'time':'2026-06-02'}]}\n{'time':'2026-06-03','bar':1}"
            })
    void rowsAreFoundInAReply(String json) throws IOException {
        assertThat(Sample.of(json.replace('\'', '"'), "air").lines()).containsExactly("2026-06-01T00:00:00Z air 4");
    }

    @Test
    void jsonByTimeTakesItsUnitAndZone() throws IOException {
        String json = "{'p':{'T2M':{'2026060112':4}},'header':{'time_standard':'UTC'},'about':{'T2M':{'units':'C'}}}";
        assertThat(Sample.of(json.replace('\'', '"'), ReadOptions.in(Sample.AMSTERDAM), "T2M")
                        .lines())
                .containsExactly("2026-06-01T12:00:00Z T2M 4 °C");
    }

    @Test
    void innerFieldsOfOneNameAreKeptApart() throws IOException {
        String json = "{'time':'2026-06-01','air':{'value':4},'dew':{'value':1}}";
        assertThat(Sample.of(json.replace('\'', '"'), "air_value", "dew_value").values())
                .containsExactly("4", "1");
    }

    @Test
    void secondsMayFollowHoursAndMinutesInOneNumber() throws IOException {
        String rows = "1,2026,32,959,20.5,7\n1,2026,32,959,40.5,8\n1,2026,32,1000,.5,9\n";
        String[] times = {"2026-02-01T09:59:20.500Z", "2026-02-01T09:59:40.500Z", "2026-02-01T10:00:00.500Z"};
        assertThat(Sample.of(rows, "column6").times()).containsExactly(times);
        assertThat(Sample.of("Id,Year_RTM,Day_RTM,Hour_Minute_RTM,Seconds_RTM,A\n" + rows, "A")
                        .times())
                .containsExactly(times);
        assertThat(Sample.of("Id,P,Q,R,S,A\n" + rows, Sample.utc().timeColumn("P,Q,R,S"), "A")
                        .times())
                .containsExactly(times);
        assertThat(Sample.of(rows.replace(",.5", ",41"), "column5").values()).containsExactly("20.5", "40.5", "41");
    }

    @Test
    void justAfterMidnightTheHeadingTellsOfHoursAndMinutes() throws IOException {
        String text = "Year,Day,HHMM,Seconds,A\n2026,32,0,30,7\n2026,32,1,0,8\n2026,32,1,30,9\n";
        for (ReadOptions options : List.of(Sample.utc(), Sample.utc().timeColumn("Year,Day,HHMM,Seconds"))) {
            assertThat(Sample.of(text, options, "A").times())
                    .containsExactly("2026-02-01T00:00:30Z", "2026-02-01T00:01:00Z", "2026-02-01T00:01:30Z");
        }
    }

    @Test
    void oneImpossibleHourMovesNoOtherRow() throws IOException {
        String text = "Year,Day,Hour,Minute,A\n2026,32,1,30,7\n2026,32,2,0,8\n2026,32,%s,30,9\n2026,32,3,30,9\n";
        for (String hour : List.of("99", "99.0", "25")) {
            for (ReadOptions options : List.of(Sample.utc(), Sample.utc().timeColumn("Year,Day,Hour,Minute"))) {
                assertThat(Sample.of(text.formatted(hour), options, "A").times())
                        .as(hour)
                        .containsExactly("2026-02-01T01:30:00Z", "2026-02-01T02:00:00Z", "2026-02-01T03:30:00Z");
            }
        }
        assertThat(Sample.of("Year,Day,Hour,A\n2026,32,1,7\n2026,32,99,8\n2026,32,3,9\n", "A")
                        .times())
                .containsExactly("2026-02-01T01:00:00Z", "2026-02-01T03:00:00Z");
    }

    @Test
    void aLoneHourOf25AmongManyIsABadCell() throws IOException {
        StringBuilder text = new StringBuilder("Year,Day,Hour,A\n");
        for (int hour = 0; hour < 48; hour++) {
            text.append("2026,%d,%d,7\n".formatted(32 + hour / 24, hour == 2 ? 25 : hour % 24));
        }
        assertThat(Sample.of(text.toString(), "A").times())
                .hasSize(47)
                .startsWith("2026-02-01T00:00:00Z", "2026-02-01T01:00:00Z", "2026-02-01T03:00:00Z");
    }

    @Test
    void movebanksOutliersAreDropped() throws IOException {
        String text = """
                visible,timestamp,location-long,location-lat,individual-local-identifier
                true,2026-05-01 10:00:00.000,5.1,52.2,Bella
                FALSE,2026-05-01 10:05:00.000,25.1,12.2,Bella
                """;
        Sample sample = Sample.of(text, Sample.utc().sourceColumn("individual-local-identifier"), "Bella");
        assertThat(sample.values()).containsExactly("52.2,5.1");
        assertThat(sample.report()).contains("in:3: dropped", "marked as an outlier", "1 dropped");
        assertThat(Sample.of("time,visible,A\n2026-05-01,false,1", "A").values())
                .containsExactly("1");
    }

    @Test
    void aUnitMayStandWithinAHeading() throws IOException {
        String text = "time,15 cm °F Soil,30 cm °F Soil,Below 7 °C Hours\n2026-05-01,50,51,3";
        assertThat(Sample.of(text, "15 cm Soil", "30 cm °F Soil", "Below 7 °C Hours")
                        .values())
                .containsExactly("50 °F", "51 °F", "3");
    }

    @Test
    void aLetterBesideAnotherIsNoScale() throws IOException {
        assertThat(Sample.of("time,Temp F,Temp R\n2026-05-01,20,21", "Temp F").values())
                .containsExactly("20");
        assertThat(Sample.of("time,Temp F,Temp C\n2026-05-01,68,20", "Temp F").values())
                .containsExactly("68 °F");
    }
}
