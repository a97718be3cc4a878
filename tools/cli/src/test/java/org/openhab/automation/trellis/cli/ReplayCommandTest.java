package org.openhab.automation.trellis.cli;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openhab.automation.trellis.cli.text.Terminal;

class ReplayCommandTest {
    private static final String RULES = """
            <cepl timezone="Europe/Madrid">
              <zones><zone id="North">((0;0);(40;0);(40;20);(0;20))</zone></zones>
              <sensors><sensor id="Temp" x="5" y="5" radius="3" unit="°C" max="60"/></sensors>
              <atomset>
                <atom><id>Hot</id><sources><src>Temp</src></sources><when>value > 30 °C</when></atom>
                <atom><id>Text</id><sources><src>Note</src></sources></atom>
              </atomset>
              <ceset>
                <ce><id>TooHot</id><state from="Hot" for="5 minutes"/><action item="Fan" command="ON" cleared="OFF" maxon="1 h" cooldown="1 h"/></ce>
                <ce><id>Noted</id><query>EVENT SEQ(Text n) WITHIN 1 s RETURN n.value AS note</query></ce>
              </ceset>
            </cepl>
            """;
    private static final String HEAD = "time,source,value,confidence\n";
    private static final String WARM_SPELL =
            HEAD + "2026-06-01 14:10,Temp,25\n2026-06-01 14:00,Temp,31,0.9\n2026-06-01 14:02,Temp,99\n";

    @TempDir
    private Path folder;

    private Path rules;

    @BeforeEach
    void writeRules() throws IOException {
        rules = Files.writeString(folder.resolve("rules.xml"), RULES);
    }

    @Test
    void printsATableInLocalTimeAndTheSummaryApart() {
        Invocation run = replay(WARM_SPELL);
        assertThat(run.out()).isEqualTo("""
                        Time (Europe/Madrid)  Event           Confidence  Details
                        2026-06-01 14:05:00   TooHot raised   90 %        since 14:00:00; from Temp
                        2026-06-01 14:05:00   TooHot                      → command Fan ON
                        2026-06-01 14:10:00   TooHot cleared  100 %       since 14:00:00; from Temp
                        2026-06-01 14:10:00   TooHot                      → command Fan OFF
                        """);
        assertThat(run.err())
                .contains(
                        "Read 3 rows",
                        "need 'Note'",
                        "At 2026-06-01T12:02:00Z: Dropped",
                        "2 events, 2 commands.",
                        "Never fired: Noted.");
    }

    @Test
    void untilStopsTheClockEarlyOrLate() throws IOException {
        String oneReading = HEAD + "2026-06-01 14:00,Temp,31\n";
        assertThat(replay(oneReading, "--format", "jsonl").json()).isEmpty();
        assertThat(replay(oneReading, "--format", "jsonl", "--until", "2026-06-01T12:05:00Z")
                        .json())
                .hasSize(2);
        assertThat(replay(WARM_SPELL, "--format", "jsonl", "--until", "2026-06-01 14:09")
                        .json())
                .hasSize(2);
        assertThat(replay(WARM_SPELL, "--until", "2020-01-01").err()).contains("--until is before the first reading");
    }

    @Test
    void sourcesThatNoRuleUsesStillMoveTheClock() throws IOException {
        assertThat(replay(HEAD + "2026-06-01 14:00,Temp,31\n2026-06-01 14:05,Wind,1\n", "--format", "jsonl")
                        .json())
                .hasSize(2);
    }

    @Test
    void theTimezoneOptionWinsForTheRecording() throws IOException {
        assertThat(replay(WARM_SPELL, "--format", "jsonl", "--timezone", "UTC")
                        .json()
                        .get(0)
                        .path("time")
                        .asText())
                .isEqualTo("2026-06-01T14:05:00Z");
    }

    @Test
    void aValueCanBeShownAloneAndAskedAbout() throws IOException {
        Path values = Files.writeString(folder.resolve("values.xml"), """
                <cepl><values>
                  <value id="Twice" item="Doubled">2 * Air</value>
                  <value id="Half" item="Halved">Air / 2</value>
                  <value id="Gap">Air - Soil</value>
                </values></cepl>""");
        Path readings = Files.writeString(folder.resolve("air.csv"), "time,Air\n2026-06-01T12:00Z,21\n");

        assertThat(Invocation.of("replay", values, readings, "--event", "Twice,Gap", "--why-not")
                        .out())
                .contains("Doubled", "42", "Why not Gap", "Soil has no value")
                .doesNotContain("Halved");
    }

    @Test
    void explanationsAndWhyNotLeaveJsonLinesClean() throws IOException {
        Invocation run = replay(WARM_SPELL, "--format", "jsonl", "--explain", "--why-not");
        assertThat(run.json().get(0).at("/explanation/lineage").asText()).isNotBlank();
        assertThat(run.err()).contains("Why not Noted");
        assertThat(replay(WARM_SPELL, "--why-not", "--event", "Noted").out()).startsWith("Why not Noted");
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {"=1+1, '=1+1", "@SUM(A1), '@SUM(A1)", "-2+3, '-2+3", "a;=b, a;'=b", "-2.5, -2.5"})
    void csvHasNoFormulas(String note, String cell) {
        String out = replay(HEAD + "2026-06-01 14:00,Note," + note + "\n", "--format", "csv")
                .out();
        assertThat(CsvReader.builder().ofNamedCsvRecord(out).stream().map(row -> row.getField("attributes.note")))
                .containsExactly(cell);
    }

    @Test
    void aUsersTextStaysText() throws IOException {
        String note = "<script>\033[2J\u009b\u202e\nline";
        String readings = HEAD + "2026-06-01 14:00,Note,\"" + note + "\"\n\033]0;title,Note,1\n";
        Path report = folder.resolve("out.html");
        for (String format : List.of("table", "csv", "jsonl")) {
            Invocation run = replay(readings, "--format", format, "--explain", "--report", report.toString());
            assertThat(run.out() + run.err()).contains("<script>").doesNotContain("\033", "\u009b", "\u202e", "\nline");
        }
        assertThat(replay(readings, "--format", "jsonl")
                        .json()
                        .get(0)
                        .at("/attributes/note")
                        .asText())
                .isEqualTo(note);
        assertThat(Files.readString(report)).contains("&lt;script&gt;").doesNotContain("<script");
    }

    @Test
    void theReportHasEveryPartAndLoadsNothing() throws IOException {
        Path report = folder.resolve("out.html");
        assertThat(replay(WARM_SPELL, "--report", report.toString()).code()).isZero();
        assertThat(Files.readString(report))
                .contains(
                        "class=\"curve\"",
                        "class=\"zone\"",
                        "class=\"area\"",
                        "TooHot raised",
                        "Lineage",
                        "never fired")
                .contains("25 to 31 °C")
                .doesNotContain("://", "src=", "url(", "NaN", "Infinity");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    --explian                 | Did you mean '--explain'?
                    --format xml              | jsonl
                    --timezone Europe/Madird  | Did you mean 'Europe/Madrid'?
                    --until soon              | 'soon' is not a time
                    --event Noetd             | Did you mean 'Noted'?
                    --date-format dd/mm/yyyy  | M is the month
                    --period often            | --period: 'often'
                    --start 2026-01-01        | --start needs --period
                    --encoding klingon        | --encoding
                    --report no/such/out.html | --report
                    -                         | only once
                    """)
    void wrongUsageNamesTheCure(String options, String message) {
        Invocation run = replay(WARM_SPELL, options.split(" "));
        assertThat(run.code()).isEqualTo(Trellis.BAD_USAGE);
        assertThat(run.err()).contains(message).doesNotContain("Exception");
        assertThat(run.out()).isEmpty();
    }

    @Test
    void theReportNeverOverwritesAnInput() {
        assertThat(replay(WARM_SPELL, "--report", rules.toString()).err()).contains("would overwrite");
        assertThat(rules).content(StandardCharsets.UTF_8).isEqualTo(RULES);
    }

    @Test
    void badInputIsNamedWithItsPlace() throws IOException {
        assertThat(Invocation.of("replay", rules, "absent.csv"))
                .isEqualTo(new Invocation(Trellis.BAD_INPUT, "", "absent.csv: there is no such file\n"));
        assertThat(replay(HEAD).err()).contains("There is no reading to replay.");
        Files.writeString(rules, RULES.replace("from=\"Hot\"", "from=\"Hoot\""));
        for (Invocation run : List.of(replay(WARM_SPELL), Invocation.of("check", rules))) {
            assertThat(run.code()).isEqualTo(Trellis.BAD_INPUT);
            assertThat(run.err()).contains("rules.xml:9:", "^^^^", "Did you mean 'Hot'?");
        }
    }

    @Test
    void checkTellsThePathAndCanFailOnWarnings() {
        assertThat(Invocation.piping(RULES, "check", "-").out())
                .contains("Noted runs on the fast path", "2 rules, no errors");
        String unguarded = RULES.replace(" maxon=\"1 h\"", "");
        assertThat(Invocation.piping(unguarded, "check", "-").code()).isZero();
        assertThat(Invocation.piping(unguarded, "check", "--strict", "-").code())
                .isEqualTo(Trellis.BAD_INPUT);
    }

    @ParameterizedTest
    @CsvSource({
        "Broken pipe, 0, ''",
        "No space left on device, 3, trellis: cannot write the output: No space left on device"
    })
    void onlyAClosedPipeEndsTheOutputQuietly(String cause, int code, String message) {
        OutputStream broken = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException(cause);
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        InputStream in = new ByteArrayInputStream(WARM_SPELL.getBytes(StandardCharsets.UTF_8));
        assertThat(Trellis.run(new Terminal(in, broken, err, false), "replay", rules.toString(), "-"))
                .isEqualTo(code);
        assertThat(err.toString(StandardCharsets.UTF_8).lines().filter(line -> line.matches("(trellis|Read).*")))
                .containsExactlyElementsOf(message.lines().toList());
    }

    private Invocation replay(String readings, String... options) {
        return Invocation.piping(
                readings,
                Stream.concat(Stream.of("replay", rules, "-"), Arrays.stream(options))
                        .toArray());
    }
}
