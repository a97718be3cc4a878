package org.openhab.automation.trellis.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
    private static final String RULES = """
            <cepl timezone="UTC">%s
              <atomset><atom><id>Hot</id><sources><src>Air</src></sources><when>value > 30</when></atom>
                <atom><id>Any</id><sources><src>Setpoint</src><src>Far</src></sources></atom></atomset>
              <ceset><ce><id>Warm</id><state from="Hot"/><action item="Vent" command="80" cleared="0"/></ce></ceset>
            </cepl>""";

    @TempDir
    private Path folder;

    @Test
    void setpointsAndActuatorsAreStepsAndMeasurementsCurves() throws IOException {
        String readings = IntStream.range(10, 22)
                .mapToObj(hour ->
                        "2026-06-01 %d:00,%d,%d".formatted(hour, 35 - Math.abs(hour - 15) * 2, hour < 16 ? 18 : 21))
                .collect(Collectors.joining("\n", "time,Air,Setpoint\n", ""));
        String page = report("<values><value id='Excess'>Air - Setpoint</value></values>", readings);
        assertThat(curve(page, "Excess")).contains("L").doesNotContain("V");
        assertThat(curve(page, "Vent")).contains("V").doesNotContain("L");
        assertThat(curve(page, "Setpoint")).contains("V").doesNotContain("L");
        assertThat(curve(page, "Air")).contains("L").doesNotContain("V");
    }

    @Test
    void everyStationIsShownHoweverTheOthersCluster() throws IOException {
        String readings = "time,source,value,x,y\n2026-06-01,Far,1,900,900\n2026-06-01,Setpoint,1,1,1\n"
                + "2026-06-01,Air,1,0,0\n2026-06-01,Setpoint,1,1,1\n".repeat(20);
        assertThat(report("", readings)).contains("<title>Far</title>").doesNotContain("Too far out");
    }

    @Test
    void allSoilStationsAreShownThoughTheEventsCrowdRoundTwo() throws IOException {
        Path data = Invocation.DATA.resolve("soil-probes");
        assumeTrue(Files.isDirectory(data), "The public data is not here.");
        Path rules = Files.writeString(folder.resolve("soil.xml"), """
                <cepl timezone="UTC">
                  <atomset>
                    <atom><id>Any</id><sources><group>Port1VW</group></sources><when>value lt 0</when></atom>
                    <atom><id>Two</id><sources><src>CAF308_Port1VW</src><src>CAF310_Port1VW</src></sources></atom>
                  </atomset>
                  <ceset>
                    <ce><id>Crowd</id><query>EVENT SEQ(Two a, Two b, Two c) WITHIN 2 days</query></ce>
                    <ce><id>Never</id><query>EVENT SEQ(Any a) WITHIN 1 day</query></ce>
                  </ceset>
                </cepl>""");
        Path page = folder.resolve("soil.html");
        Invocation.of(
                "replay",
                rules,
                data.resolve("readings.csv"),
                "--source-column",
                "SOURCEID",
                "--positions",
                data.resolve("stations.csv"),
                "--report",
                page);
        String html = Files.readString(page);
        assertThat(Pattern.compile("class=\"sensor\"").matcher(html).results()).hasSize(42);
        assertThat(html).doesNotContain("Too far out");
    }

    @Test
    void zonesFrameTheMapThoughMostFixesAreElsewhere() throws IOException {
        String readings =
                "time,source,value,x,y\n2026-06-01,Far,1,5,5\n2026-06-02,Far,1,90000,5\n2026-06-03,Far,1,90900,5\n"
                        + "2026-06-04,Far,1,91900,5\n";
        assertThat(report("<zones><zone id='Bed'>((0;0);(40;0);(40;20))</zone></zones>", readings))
                .contains("Too far out to show: 4 positions", ">10 m<");
    }

    private String report(String declarations, String readings) throws IOException {
        Path rules = Files.writeString(folder.resolve("rules.xml"), RULES.formatted(declarations));
        Path page = folder.resolve("out.html");
        Invocation run = Invocation.piping(readings, "replay", rules, "-", "--report", page);
        assertThat(run.code()).as(run.err()).isZero();
        return Files.readString(page);
    }

    private static String curve(String page, String name) {
        return Pattern.compile("<b>" + name + "</b>.*?class=\"curve\" d=\"([^\"]*)")
                .matcher(page)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }
}
