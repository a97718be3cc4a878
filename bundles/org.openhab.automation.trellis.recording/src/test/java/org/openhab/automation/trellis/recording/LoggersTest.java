package org.openhab.automation.trellis.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.ZoneId;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files in the shapes that loggers and weather services write, with invented values. The user's zone is Toronto. */
class LoggersTest {
    private static final ZoneId TORONTO = ZoneId.of("America/Toronto");

    /** A file, a name for one of its columns, and that column's readings as "time value". */
    record Logged(String writer, String source, String readings, String text) {
        @Override
        public String toString() {
            return writer;
        }
    }

    static Stream<Logged> files() {
        return Stream.of(loggers(), davisStations(), services(), americanServices())
                .flatMap(Function.identity());
    }

    private static Stream<Logged> loggers() {
        return Stream.of(
                new Logged("HOBOware", "Temp", "2024-03-05T04:30 28.4 °F, 2024-03-05T05:00 27.9 °F", """
                        "Plot Title: north bed"
                        "#","Date Time, GMT-05:00","Temp, °F (LGR S/N: 1, SEN S/N: 1)","RH, % (LGR S/N: 1, SEN S/N: 1)","End Of File (LGR S/N: 1)"
                        1,03/04/24 11:30:00 PM,28.4,80.1,
                        2,03/05/24 12:00:00 AM,27.9,81.0,
                        3,03/05/24 12:07:10 AM,,,Logged
                        """),
                new Logged("HOBOconnect", "Ch: 1 - Temperature", "2024-01-15T16:00 4.5 °C", """
                        #,Date-Time (EDT),Ch: 1 - Temperature   (°C),Ch: 2 - Light   (lux),Button Down
                        1,01/15/2024 12:00:00,4.5,120,
                        """),
                new Logged("HOBOware, French", "Temp", "2024-06-15T09:30 21.5 °C", """
                        "#","Date Heure, GMT+02:00","Temp, (*C)"
                        1,06/15/24 11h30min00s,21.5
                        """),
                new Logged("HOBOlink", "Temperature", "2024-06-14T23:55 11.5 °C, 2024-06-15T00:00 11.2 °C", """
                        Line#,Date,"Temperature (S-THB 1:2-1), *C, Orchard"
                        1,24/06/14 23:55:00 +0000,11.5
                        2,24/06/15 00:00:00 +0000,11.2
                        3,24/06/15 00:05:00 +0000,-888.88
                        """),
                new Logged("TOA5, joined", "AirTC_Min", "2026-01-15T08:00 -1.5 °C, 2026-01-15T10:00 -2 °C", """
                        "TOA5","Plot","CR1000","1","os","CPU:p.CR1","1","Hourly"
                        "TIMESTAMP","RECORD","AirTC_Min","AirTC_TMn"
                        "TS","RN","Deg C","Deg C"
                        "","","Min","TMn"
                        "2026-01-15 03:00:00",1,-1.5,"2026-01-15 02:41:00"
                        "2026-01-15 04:00:00",2,"NAN","2026-01-15 03:41:00"
                        "TOA5","Plot","CR1000","1","os","CPU:p.CR1","1","Hourly"
                        "TIMESTAMP","RECORD","AirTC_Min","AirTC_TMn"
                        "TS","RN","Deg C","Deg C"
                        "","","Min","TMn"
                        "2026-01-15 05:00:00",3,-2,"2026-01-15 04:41:00"
                        """),
                new Logged(
                        "Campbell array",
                        "column5",
                        "2026-01-16T04:30 0.5, 2026-01-16T05:00 -0.25, 2026-01-16T05:30 1",
                        """
                        101,2026,15,2330,.5,12.7
                        101,2026,15,2400,-.25,12.7
                        101,2026,16,30,1,12.7
                        101,2026,16,100,-6999,12.7
                        """),
                new Logged("ZENTRA", "Port2 Soil Temperature", "2026-05-14T14:00 12.5 °C", """
                        z6-00001,Port1,Port1,Port2,Port2,Port7
                        # Records: 1,TEROS 12,TEROS 12,TEROS 11,TEROS 11,Battery
                        Timestamps, m3/m3 Water Content, °C Soil Temperature, m3/m3 Water Content, °C Soil Temperature,% Battery Percent
                        05/14/2026 10:00:00 AM,0.31,14.5,0.22,12.5,100
                        """),
                new Logged("ZENTRA, offsets", "Soil Temperature", "2026-03-08T09:00 5 °C, 2026-03-08T10:00 6 °C", """
                        Timestamps,UTC Offset, degree_C Soil Temperature
                        2026-03-08 01:00,UTC-08:00,5
                        2026-03-08 03:00,UTC-07:00,6
                        2026-03-08 04:00,UTC-07:00,***
                        """),
                new Logged("Movebank", "ground-speed", "2026-02-11T12:16 0.5", """
                        event-id,timestamp,ground-speed,individual-local-identifier,study-timezone
                        1,2026-02-11 12:16:00.000,0.5,Daisy,Eastern Standard Time
                        """));
    }

    private static Stream<Logged> davisStations() {
        return Stream.of(
                new Logged("WeatherLink", "Hi Temp", "2025-01-14T04:30 31.2, 2025-01-14T05:00 30.8", """
                        \t\tTemp\tHi\tLow\tOut\t\tIn\s
                        Date\tTime\tOut\tTemp\tTemp\tHum\tBar  \tTemp
                        1/13/25\t11:30 p\t31.0\t31.2\t30.9\t80\t30.1\t66.0
                        1/14/25\t12:00 a\t30.5\t30.8\t30.5\t81\t30.1\t---
                        """),
                new Logged("WeatherLink, aligned", "Wind Speed", "2025-01-14T04:30 3, 2025-01-14T17:00 12", """
                                           Temp    Out   Wind  Wind
                          Date     Time     Out    Hum  Speed   Dir
                        -------------------------------------------
                         1/13/25 11:30p    31.0     80    3.0    NW
                         1/14/25 12:00p    30.5           12.0  ---
                        """),
                new Logged("weatherlink.com", "Temp", "2025-01-14T05:15 30.5 °F", """
                        "Home farm"
                        "1/14/25 12:00 AM : 1 Day"
                        "","Console","Vantage Pro2","Vantage Pro2"
                        "Date & Time","Barometer - in Hg","Temp - °F","Hum - %"
                        "1/14/25 12:15 AM","30.1","30.5","81"
                        "1/14/25 12:30 AM","30.1","--","--"
                        """));
    }

    private static Stream<Logged> services() {
        return Stream.of(
                new Logged("DWD", "TT_TU", "2024-01-15T17:00 -3.5", """
                        STATIONS_ID;MESS_DATUM;QN_9;TT_TU;RF_TU;eor
                                 44;2024011512;    3;  -3.5;  72.0;eor
                                 44;2024011513;    3;  -999;  65.0;eor
                        """),
                new Logged("DWD, radiation", "FG", "2024-01-15T17:09 31", """
                        STATIONS_ID;MESS_DATUM;FG;eor
                                 44;2024011512:09;   31.0;eor
                        """),
                new Logged("Météo-France", "T", "2024-01-15T17:00 3.5", """
                        NUM_POSTE;AAAAMMJJHH;T
                        01014002;2024011512;3.5
                        """),
                new Logged("Met Éireann", "temp", "2024-07-01T12:00 15.5 °C", """
                        date:  -  Date and Time (utc)
                        temp:  -  Air Temperature (C)

                        date,ind,temp
                        01-jul-2024 12:00,0,15.5
                        """),
                new Logged("FMI", "Air", "2024-01-15T12:00 -1.5 °C", """
                        Year,m,d,Time,Time zone,Air (degC)
                        2024,1,15,12:00,UTC,-1.5
                        """),
                new Logged("KNMI", "T", "2026-01-15T04:00 4.5 °C, 2026-01-15T05:00 -0.7 °C", """
                        # STN      LON(east)   LAT(north)     ALT(m)  NAME
                        # 901:         5.180       52.100       1.90  NOWHERE
                        # YYYYMMDD = datum (YYYY=jaar,MM=maand,DD=dag);
                        # T        = Temperatuur (in 0.1 graden Celsius) op 1.50 m hoogte;
                        #
                        # STN,YYYYMMDD,   HH,   DD,    T
                        #
                          901,20260114,   23,  230,   45
                          901,20260114,   24,  240,   -7
                        """),
                new Logged(
                        "Met Office",
                        "tmin",
                        "2025-01-01T05:00 -1.9 °C, 2025-02-01T05:00 0.9 °C, 2025-03-01T05:00 3.1 °C",
                        """
                        Nowhere
                        Location 450900E 207200N, Lat 51.761 Lon -1.262, 63 metres amsl
                        Estimated data is marked with a * after the value.
                           yyyy  mm   tmax    tmin      af    rain     sun
                                      degC    degC    days      mm   hours
                           2025   1    4.5    -1.9      20    ---     57.2#
                           2025   2    7.3     0.9*     15    12.0    87.2
                           2025   3    8.4     3.1       3    30.2    81.6#  Provisional
                        """),
                new Logged("Open-Meteo", "temperature_2m", "2026-01-14T23:00 1.9 °C", """
                        latitude,longitude,elevation,utc_offset_seconds,timezone,timezone_abbreviation
                        52.1,5.2,3.0,3600,Europe/Amsterdam,GMT+1

                        time,temperature_2m (°C)
                        2026-01-15T00:00,1.9

                        time,rain_sum (mm),temperature_2m_max (°C)
                        2026-01-15,0.4,6.0
                        """),
                new Logged("Open-Meteo, JSON", "temperature_2m", "2026-01-14T23:00 35.5 °F", """
                        {"hourly":{"temperature_2m":[35.5,null],"time":["2026-01-15T00:00","2026-01-15T01:00"]},
                         "hourly_units":{"time":"iso8601","temperature_2m":"°F"},"utc_offset_seconds":3600.0}
                        """));
    }

    private static Stream<Logged> americanServices() {
        return Stream.of(
                new Logged("NOAA, no header", "column4", "2026-01-15T21:10 3.3, 2026-01-15T21:15 3.4", """
                        90001 20260115 1610     3.3
                        90001 20260115 1615     3.4
                        """),
                new Logged("NASA POWER", "T2M", "2026-01-15T00:00 2.5 °C, 2026-01-15T01:00 2.25 °C", """
                        -BEGIN HEADER-
                        Dates (month/day/year): 01/15/2026 through 01/15/2026 in UTC
                        Parameter(s):
                        T2M     Temperature at 2 Meters (C)
                        -END HEADER-
                        YEAR,MO,DY,HR,T2M
                        2026,1,15,0,2.5
                        2026,1,15,1,2.25
                        2026,1,15,2,-999.0
                        """),
                new Logged("CIMIS", "Air Temp", "2025-07-13T09:00 16 °C, 2025-07-14T08:00 17.5 °C", """
                        Stn Id,Stn Name,Date,Hour (PST),Jul,Sol Rad (W/sq.m),qc,Air Temp (C),qc
                        900,Nowhere,7/13/2025,0100,194,0, ,16.0,\s
                        900,Nowhere,7/13/2025,2400,194,0, ,17.5,Y
                        """),
                new Logged("CIMIS, early in a month", "Air", "2025-09-09T08:00 65 °F, 2025-09-09T09:00 64 °F", """
                        Date,Hour (PST),Air (F)
                        9/8/2025,2300,
                        9/8/2025,2400,65
                        9/9/2025,0100,64
                        """),
                new Logged("Synoptic", "wind", "2026-01-15T07:00 4 mph", """
                        Station_ID,Date_Time,air,wind
                        ,,Fahrenheit,Miles/hour
                        KXXX,01/15/2026 00:00 MST,28,4
                        """),
                new Logged("Weather Underground", "TemperatureF", "2026-01-15T05:00 28 °F", """
                        Time,TemperatureF,Humidity
                        2026-01-15 00:00:00,28,80
                        """),
                new Logged("Environment Canada", "Temp", "2025-07-01T05:00 21.4 °C, 2025-07-01T06:00 21 °C", """
                        "Longitude (x)","Latitude (y)","Date/Time (LST)","Year","Month","Day","Time (LST)","Temp (°C)","Temp Flag"
                        "-79.6","43.6","2025-07-01 00:00","2025","07","01","00:00","21.4",""
                        "-79.6","43.6","2025-07-01 01:00","2025","07","01","01:00","21.0",""
                        """),
                new Logged("NOAA buoy", "ATMP", "2026-01-15T11:50 3.2 °C", """
                        #YY  MM DD hh mm WDIR WSPD  ATMP
                        #yr  mo dy hr mn degT m/s   degC
                        2026 01 15 06 50 230  5.1    3.2
                        2026 01 15 07 50 240  5.3  999.9
                        """),
                new Logged("NOAA daily", "TMIN", "2026-01-15T05:00 28", """
                        STATION           ELEVATION  DATE     TMAX     TMIN
                        ----------------- ---------- -------- -------- --------
                        GHCND:US000000001      120.5 20260115 41       28
                        GHCND:US000000001      120.5 20260116 -9999    -9999
                        """));
    }

    @ParameterizedTest
    @MethodSource("files")
    void readsThemWithNoOption(Logged file) throws IOException {
        Sample sample = Sample.of(file.text(), ReadOptions.in(TORONTO), file.source());
        assertThat(String.join(", ", sample.lines()).replace(":00Z " + file.source(), ""))
                .as(sample.report())
                .isEqualTo(file.readings());
        assertThat(sample.report()).doesNotContain("warning").contains(" 0 unreadable");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    Air (F)                | 5 °F
                    Air [deg C]            | 5 °C
                    Air_Fahrenheit         | 5 °F
                    Air degrees Celsius    | 5 °C
                    Air（℉）               | 5 °F
                    Air°F                  | 5 °F
                    Air - mb               | 5 mbar
                    Air (mp/h)             | 5 mph
                    W/m² Air               | 5 W/m²
                    Air (°F) Avg           | 5 °F
                    """)
    void findsTheUnitInAHeading(String heading, String value) throws IOException {
        String text = "time;" + heading + "\n2026-06-13;5";
        assertThat(Sample.of(text, "Air").values()).containsExactly(value);
        assertThat(Sample.of(text, heading).values()).containsExactly(value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Temp (in)", "Temp (min)", "Soil 50 mm", "Bay C", "Bed, A", "RH, min", "Wind in"})
    void aWordIsNoUnit(String heading) throws IOException {
        assertThat(Sample.of("time;" + heading + "\n2026-06-13;5", heading).values())
                .containsExactly("5");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    Date,Time         | 2026-03-14,2:00:00 p.m.  |       | 14:00
                    Date,Time         | 2026-03-14,1400          |       | 14:00
                    Date,Time         | 2026-03-14,14            |       | 14:00
                    Date,Time,Half    | 2026-03-14,2:00,PM       |       | 14:00
                    Date,Hour         | 2026-03-14 00:00:00,14.5 |       | 14:30
                    Date,HHMM         | 2026-03-14,14            |       | 00:14
                    Date,Hour,Minute  | 14 Mar 2026,14,5         |       | 14:05
                    Date,Epoch        | 2026-03-14,1773496800    |       | 14:00
                    Year,Month,Day,Time | 26,Mar,14,14:00        |       | 14:00
                    P,Q,R             | 2026,73,1400             | P,Q,R | 14:00
                    P,Q,R,S           | 2026,3,14,14             | P,Q,R,S | 14:00
                    P,Q               | 14:00,2026-03-14         | Q,P   | 14:00
                    """)
    void joinsTheTimeFromItsParts(String headings, String cells, @Nullable String given, String clock)
            throws IOException {
        ReadOptions options = given == null ? Sample.utc() : Sample.utc().timeColumn(given);
        assertThat(Sample.of(headings + ",A\n" + cells + ",1", options, "A").times())
                .containsExactly("2026-03-14T" + clock + ":00Z");
    }

    @Test
    void aTimeOfDayThatCannotBeReadIsQuoted() {
        assertThatThrownBy(() -> Sample.of("Date,Time,A\n2026-03-14,noon,1", "A"))
                .hasMessageContaining("'2026-03-14 noon'");
    }

    @Test
    void aYearThatMayComeFirstIsAskedAbout() throws IOException {
        String text = "time,A\n25/06/14 10:00,1\n25/06/14 11:00,1";
        assertThatThrownBy(() -> Sample.of(text, "A")).hasMessageContaining("--date-format year-first");
        assertThat(Sample.of(text, Sample.utc().dateFormat("year-first"), "A").times())
                .startsWith("2025-06-14T10:00:00Z");
        assertThatThrownBy(() -> Sample.of(text.replace("/14", "/22"), "A")).hasMessageContaining("year first or last");
        assertThat(Sample.of(text.replace("25/06/14", "14/06/24"), "A").report())
                .contains("with the year last, as 2024");
        assertThat(Sample.of(text.replace("/14", "/40"), "A").times()).startsWith("2040-06-25T10:00:00Z");
        assertThat(Sample.of(text + "\n26/06/14 11:00,1", "A").times()).startsWith("2014-06-25T10:00:00Z");
    }

    @Test
    void aRowOfDataIsNoHeader() throws IOException {
        assertThat(Sample.of("100,2026-01-01 19:30:15,200\n100,2026-01-02 20:30:15,210", "column3")
                        .values())
                .containsExactly("200", "210");
    }

    @ParameterizedTest
    @ValueSource(strings = {"20024338", "356938035643809"})
    void aSerialNumberMayBeAHeading(String serial) throws IOException {
        assertThat(Sample.of("time," + serial + "\n2026-06-13,1", serial).values())
                .containsExactly("1");
    }

    @ParameterizedTest
    @CsvSource({
        "Date-Time (Central Daylight Time), 17",
        "Time (-05:00), 17",
        "TIME EST, 17",
        "Time (EST/EDT), 16",
        "time_utc, 12",
        "Time (UTC+2), 10",
        "Time (LST), 11",
        "Time, 10"
    })
    void aHeadingsZoneWinsOverTheUsers(String heading, int hour) throws IOException {
        assertThat(Sample.of(heading + ",A\n2026-06-13 12:00,1", ReadOptions.in(Sample.AMSTERDAM), "A")
                        .times())
                .containsExactly("2026-06-13T" + hour + ":00:00Z");
    }

    @ParameterizedTest
    @CsvSource({"-7, 19", "-25200, 19", "-07:00, 19", "+1000, 02", "PDT, 19", "Europe/London, 11", "'', 10"})
    void aColumnsZoneWinsOverTheUsers(String zone, String hour) throws IOException {
        Sample sample = Sample.of("time,tz,A\n2026-06-13 12:00," + zone + ",1", ReadOptions.in(Sample.AMSTERDAM), "A");
        assertThat(sample.times()).containsExactly("2026-06-13T" + hour + ":00:00Z");
    }

    @ParameterizedTest
    @CsvSource({"Time (IST), B, 1", "Time (Martian Standard Time), B, 1", "Time, UTC Offset, -420"})
    void aZoneThatIsNotKnownIsWarnedOf(String time, String heading, String cell) throws IOException {
        Sample sample = Sample.of(time + "," + heading + ",A\n2026-06-13 12:00," + cell + ",1", "A");
        assertThat(sample.times()).containsExactly("2026-06-13T12:00:00Z");
        assertThat(sample.report()).contains("warning", "--timezone");
    }

    @Test
    void aLoggerMayKeepCetAllYear() throws IOException {
        assertThat(Sample.of("Time (CET),A\n2026-03-29 02:30,1", ReadOptions.in(ZoneId.of("+01:00")), "A")
                        .times())
                .containsExactly("2026-03-29T01:30:00Z");
    }

    @Test
    void aLetterInARunIsNoScale() throws IOException {
        String text = "time,Temp B,Temp C,temp_e,temp_f\n2026-06-13,1,2,3,4";
        assertThat(Sample.of(text, "Temp C", "temp_f").values()).containsExactly("2", "4");
    }

    @Test
    void aHeadingMayHaveTwoWordsOnALine() throws IOException {
        String text = """
                                    Solar Hi Solar   In Air
                      Date   Time  Energy     Rad.  Density
                  14/03/26   6:00    1.35      104     1.21
                """;
        assertThat(Sample.of(text, "Solar Energy", "Hi Solar Rad.", "In Air Density")
                        .values())
                .containsExactly("1.35", "104", "1.21");
    }

    @Test
    void equalHeadingsAreNumbered() throws IOException {
        assertThat(Sample.of("time,VWC,VWC\n2026-06-13,1,2", "VWC 2").values()).containsExactly("2");
    }

    @Test
    void recordsOfSeveralKindsAreNotMixed() throws IOException {
        String text = "101,2026,15,2300,4.5,80\n101,2026,15,2400,4.4,81\n124,2026,15,2400,9.9\n";
        ReadOptions options = Sample.utc().columns(List.of("Id", "Year", "Day", "HHMM", "Air (°C)"));
        assertThat(Sample.of(text, "column5").report())
                .contains("2 readings used", "in:3: unreadable", "--source-column");
        assertThat(Sample.of(text, options.sourceColumn("Id"), "101_Air").values())
                .containsExactly("4.5 °C", "4.4 °C");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    -9999 -9999 -9999 17 | 17
                    -999 -999            | ''
                    12 7999 13 6999      | 12 13
                    4000 9999 8000       | 4000 9999 8000
                    0 -999 950 -999      | 0 950
                    -5 -999 -999 -800    | -5 -999 -999 -800
                    9998 9999            | 9998 9999
                    1011 999.9 1012      | 1011 999.9 1012
                    """)
    void aMarkerLiesFarFromTheOtherValues(String written, String kept) throws IOException {
        Sample sample = Sample.of("time,A\n2026-06-13," + written.replace(" ", "\n2026-06-13,"), "A");
        assertThat(String.join(" ", sample.values())).isEqualTo(kept);
        assertThat(sample.summary().readings()).isEqualTo(sample.values().size());
        assertThat(sample.summary().readings() + sample.summary().dropped()).isEqualTo(written.split(" ").length);
    }
}
