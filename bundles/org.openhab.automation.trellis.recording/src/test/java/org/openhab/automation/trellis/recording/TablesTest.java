package org.openhab.automation.trellis.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;

class TablesTest {
    private static final List<String> CLEAN =
            List.of("2026-06-13T12:00:00Z Temp 12.5", "2026-06-13T12:00:00Z Rh 80", "2026-06-13T12:05:00Z Temp -1.25");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "time,Temp,Rh\n2026-06-13T12:00:00Z,12.5,80\n2026-06-13T12:05:00Z,-1.25,\n",
                "time,source,value\n2026-06-13 12:00,Temp,12.5\n2026-06-13 12:00,Rh,80\n2026-06-13 12:05,Temp,-1.25",
                "Value,Item,Timestamp\n12.5,Temp,1781352000\n80,Rh,1781352000\n-1.25,Temp,1781352300\n",
                "\uFEFFDatum;TEMP ; rh;\r\n13.06.2026 12:05;−1,25;n/a;\r\n;;;\r\n13.06.2026 12:00;12,5;80;\r\n",
                "sep=;\nHouse 1, north;;\nDate;2026-07-01\n\nDate/Time;Temp;Rh\n6/13/2026 12:00 PM;12,5;80\n"
                        + "6/13/2026 12:05 PM;-1,25\n",
                "Date\tTime\tTemp\tRh\r13 Jun 2026\t12:00\t1.25E1\t80.0\r13 Jun 2026\t12:05\t-1.25\tNULL\r",
                ",Temp,Rh\n2026-06-13 14:00:00+02:00,12.5,80\n,Temp,Rh\n2026-06-13 14:05:00+02:00,-1.25, \n",
                "Logger,A1\nExported,2026-07-01\nMoment,Temp,Rh\n2026-06-13 12:00,\"12,5\",80\n2026-06-13 12:05,\"-1,25\",",
                "\"time\", \"note, long\", \"Temp\", \"Rh\"\n\"2026-06-13 12:00\", \"a, b\", 12.5, 80\n"
                        + "\"2026-06-13 12:05\", \"two\nlines\", -1.25,\n",
                ",Air,\ntime,Temp,Rh\n2026-06-13 12:00,12.5,80\n   \n2026-06-13 12:05,-1.25,UNDEF\n"
            })
    void readsATableHoweverItWasSaved(String text) throws IOException {
        Sample sample = Sample.of(text, "Temp", "Rh");
        assertThat(sample.lines()).isEqualTo(CLEAN);
        assertThat(sample.problems()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "time,Temp\n2026-06-13,77 °F\n",
                "time,Temp\n2026-06-13,77°F\n",
                "time;Temp\n2026-06-13;77,0\u00A0°F\n",
                "time,Temp (°F)\n2026-06-13,77\n",
                "time,Temp [°C]\n2026-06-13,77 °F\n",
                "time,Temp\n,°F\n2026-06-13,77\n",
                "time,source,value,unit\n2026-06-13,Temp,77,°F\n"
            })
    void takesTheUnitFromWhereverItStands(String text) throws IOException {
        assertThat(Sample.of(text, "Temp").values()).containsExactly("77 °F");
    }

    @Test
    void theWholeFileDecidesTheDecimalMark() throws IOException {
        String head = "time;A\n2026-06-13;";
        assertThat(Sample.of(head + "1.234\n2026-06-14;0,5", "A").values()).containsExactly("1234", "0.5");
        assertThat(Sample.of(head + "1,234\n2026-06-14;0,5", "A").values()).containsExactly("1.234", "0.5");
        assertThat(Sample.of(head + "1,234\n2026-06-14;0.5", "A").values()).containsExactly("1234", "0.5");
        assertThat(Sample.of(head + "1 234,5 ppm\n2026-06-14;2 000", "A").values())
                .containsExactly("1234.5 ppm", "2000");
        assertThat(Sample.of(head + "1.234", "A").report()).contains("was read as a decimal point");
        assertThatThrownBy(() -> Sample.of(head + "1,234", "A")).hasMessageContainingAll("line 2", "--decimal-mark");
        assertThat(Sample.of(head + "1,234", Sample.utc().decimalMark(','), "A").values())
                .containsExactly("1.234");
    }

    @Test
    void keepsConfidencePlaceAndFields() throws IOException {
        Needs needs = new Needs(Set.of("Cam"), Set.of(), Set.of(), Set.of("pest", "blank"));
        Input input = Sample.input(
                "time,source,value,confidence,x,y,z,Pest,other,blank\n2026-06-13,Cam,3,85 %,1,2,3,aphid,x");
        Reading reading =
                Sample.of(List.of(input), needs, Sample.utc()).readings().get(0);
        assertThat(reading.confidence()).isEqualTo(0.85);
        assertThat(reading.place()).isEqualTo(new Value.Point(new Position(1, 2, 3)));
        assertThat(reading.fields()).isEqualTo(Map.of("pest", new Value.Text("aphid")));
    }

    @Test
    void reportsWhatItCannotUseAndReadsOn() throws IOException {
        Sample sample = Sample.of("""
                time,source,value,confidence,lat,lon
                2026-06-13,A,1
                yesterday,A,2
                2026-02-30,A,3
                2026-06-13,A,4,1.5
                2026-06-13,A,#DIV/0!
                2026-06-13,A,5,1,96,4
                2026-06-13,A,6,1,52,4,extra
                2026-06-13,,7
                2026-06-13,A,about 8
                2026-06-14,Other,9
                2026-06-13,A,UNDEF
                """, "A");
        assertThat(sample.values()).containsExactly("1", "about 8");
        assertThat(sample.summary().problems())
                .extracting(problem -> problem.line() + (problem.dropped() ? " dropped" : ""))
                .containsExactly("3", "4", "5 dropped", "6 dropped", "7 dropped", "8", "9");
        assertThat(sample.report())
                .contains("2 readings used, 1 of other sources, 1 without a value, 3 dropped, 4 unreadable.")
                .contains("'about 8' on line 10 is not one");
        assertThat(Instant.ofEpochMilli(sample.summary().last())).hasToString("2026-06-14T00:00:00Z");
    }

    @Test
    void namesMissingSourcesWithTheNearestName() throws IOException {
        assertThat(Sample.of("time,Bay1_Temp,Rh\n2026-06-13,1,\n", "Bay1_Tmep", "Rh", "Wind")
                        .report())
                .contains("'Bay1_Tmep', but the recording lacks it. The nearest name is 'Bay1_Temp'.")
                .contains("'Rh', but the recording has no valid value of it.")
                .endsWith("'Wind', but the recording lacks it.");
    }

    @Test
    void aHeadingWithTheRulesOwnSpellingWins() throws IOException {
        assertThat(Sample.of("time,a,A\n2026-06-13,1,2\n", "A").values()).containsExactly("2");
        assertThatThrownBy(() -> Sample.of("time,A,A\n2026-06-13,1,2\n", "A")).hasMessageContaining("two columns");
    }

    @ParameterizedTest
    @ValueSource(strings = {"(1.5)", "1.5-", "－１．５", "-15e-1", "-1,5", "(1,5)"})
    void negativesAsTheyAreTyped(String cell) throws IOException {
        assertThat(Sample.of("time;A\n2026-06-13;" + cell, "A").values()).containsExactly("-1.5");
    }

    @Test
    void aSourceSpeltTwoWaysIsPointedOut() throws IOException {
        assertThat(Sample.of("time,source,value\n2026-06-13,Temp,1\n2026-06-14,temp,2", "Temp")
                        .report())
                .contains("'temp' was taken to be another source than 'Temp'");
    }

    @Test
    void accentsMatchInEitherUnicodeForm() throws IOException {
        assertThat(Sample.of("time,source,value\n2026-06-13,Se\u0301rre,1\n", "Sérre")
                        .values())
                .containsExactly("1");
    }

    @Test
    void textsGetWholeAccents() throws IOException {
        assertThat(Sample.of("time,A\n2026-06-13,Se\u0301rre\n", "A").values()).containsExactly("Sérre");
    }

    @Test
    void filesMergeByTimeAndTiesKeepTheirOrder() throws IOException {
        List<Input> inputs = List.of(
                Sample.input("time,B,A\n2026-06-14,1,2\n2026-06-13,3,4\n"),
                Sample.input(Sample.gzip("time,source,value\n2026-06-13,A,5\n2026-06-12,B,6\n")));
        assertThat(Sample.of(inputs, Sample.needs("A", "B"), Sample.utc()).values())
                .containsExactly("6", "3", "4", "5", "1", "2");
    }

    @Test
    void encodingsAreMarkedOrGiven() throws IOException {
        String text = "time\tTempé\n2026-06-13\t1\n";
        Needs needs = Sample.needs("Tempé");
        byte[] latin = text.getBytes(StandardCharsets.ISO_8859_1);
        assertThat(Sample.of(List.of(Sample.input(text.getBytes(StandardCharsets.UTF_16))), needs, Sample.utc())
                        .values())
                .containsExactly("1");
        assertThatThrownBy(() -> Sample.of(List.of(Sample.input(latin)), needs, Sample.utc()))
                .hasMessageContainingAll("line 1", "--encoding");
        assertThat(Sample.of(List.of(Sample.input(latin)), needs, Sample.utc().encoding(StandardCharsets.ISO_8859_1))
                        .values())
                .containsExactly("1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    ' '                                             | it is empty
                    just some words                                 | no header was found
                    2026-06-13,A,1\\n2026-06-14,A,2                 | no header was found
                    step,A\\n1,2                                    | --time-column
                    time,A\\n1,2                                    | --period
                    time,A\\n2026-06-13,"1\\n2026-06-14,2\\n        | a quote opens on line 2
                    """)
    void refusesWhatIsNoRecording(String text, String cause) {
        assertThatThrownBy(() -> Sample.of(text.replace("\\n", "\n"), "A"))
                .isInstanceOf(RecordingException.class)
                .hasMessageStartingWith("in: ")
                .hasMessageContaining(cause);
    }

    @Test
    void refusesPastItsLimits() throws IOException {
        String text = "time,A,B\n" + "2026-06-13,1,2\n".repeat(1000);
        byte[] packed = Sample.gzip(text);
        assertThatThrownBy(() -> Sample.of(
                        List.of(Sample.input(packed)),
                        Sample.needs("A"),
                        Sample.utc().limits(new Limits(5000, 5000, 9))))
                .hasMessageContaining("5,000 bytes");
        assertThatThrownBy(() -> Sample.of(text, Sample.utc().limits(new Limits(1 << 20, 999, 9)), "A"))
                .hasMessageContaining("999 readings");
        assertThatThrownBy(() -> Sample.of(text, Sample.utc().limits(new Limits(1 << 20, 5000, 1)), "A"))
                .hasMessageContaining("1 sources");
        assertThatThrownBy(() -> Sample.of("time,A\n2026-06-13," + "9".repeat(2 << 20), "A"))
                .hasMessageContainingAll("after line 1", "limit");
        assertThatThrownBy(() ->
                        Sample.of(List.of(Sample.input(Arrays.copyOf(packed, 40))), Sample.needs("A"), Sample.utc()))
                .hasMessageContaining("cut short");
    }
}
