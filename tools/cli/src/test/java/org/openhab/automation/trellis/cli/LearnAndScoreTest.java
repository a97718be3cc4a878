package org.openhab.automation.trellis.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.language.RuleCompiler;

class LearnAndScoreTest {
    private static final Pattern BRIER = Pattern.compile("Brier score (\\S+); with perfect sensors (\\S+)\\. ");
    private static final String HOT = """
            <cepl>
              <sensors><sensor id="T" offset="1" sigma="1"/></sensors>
              <ceset>
                <ce><id>Hot</id><state on="T > 30"/></ce>
                <ce><id>Each</id><groupby>source</groupby><state on="Probes > 30"/></ce>
              </ceset>
            </cepl>""";

    @TempDir
    private Path folder;

    private Path file(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }

    @Test
    void whatIsLearntOfAGroupCompilesAsItIsPrinted() throws IOException {
        Random random = new Random(1);
        StringBuilder table = new StringBuilder("time,probe,moisture\n");
        for (int i = 0; i < 600; i++) {
            String probe = List.of("a", "b&c", "d").get(i % 3);
            table.append(Instant.ofEpochSecond(i / 3 * 60L) + "," + probe + ","
                    + (30 + 5 * Math.sin(i / 60.0) + i % 3 + 0.1 * random.nextGaussian()) + "\n");
        }
        Invocation run = Invocation.of(
                "learn", file("probes.csv", table.toString()), "--source-column", "probe", "--sensor", "moisture");
        assertThat(run.err()).contains("the median of 3 sensors").doesNotContain("The rules need");
        assertThat(RuleCompiler.compile("<cepl>" + run.out() + "</cepl>")
                        .plan()
                        .orElseThrow()
                        .sensors())
                .allMatch(sensor -> sensor.accuracy().gain() != null && sensor.sigma() != null)
                .extracting(Sensor::id)
                .containsExactly("a_moisture", "b&c_moisture", "d_moisture");
    }

    @Test
    void learnNamesASourceThatIsNotThere() throws IOException {
        Path readings = file("air.csv", "time,Air\n2026-01-01T00:00Z,20\n");
        Invocation run = Invocation.of("learn", readings, "--sensor", "Air", "--reference", "Aire");
        assertThat(run.code()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("no reading of 'Aire'");
    }

    /** The confidences are 0.841, 0.159 and 0.977, and a perfect sensor is wrong the second time. */
    @Test
    void scoresAStateAtEachReadingOfTheTruth() throws IOException {
        Path readings = file(
                "hot.csv",
                "time,Really,T\n2026-01-01T00:00Z,ON,30\n2026-01-01T00:05Z,1,28\n2026-01-01T00:07Z,,40\n2026-01-01T00:10Z,1,31\n");
        Path report = folder.resolve("report.html");
        Invocation run = Invocation.of(
                "replay", file("hot.xml", HOT), readings, "--truth", "Really", "--event", "Hot", "--report", report);
        assertThat(run.out().replaceAll(" +", " "))
                .as(run.err())
                .contains(
                        "at 3 times, of which 3 were true",
                        "Brier score 0.2445; with perfect sensors 0.3333.",
                        " 0.10 0 0\n",
                        " 0.20 1 0\n",
                        " 0.90 2 0\n",
                        " perfect 1 0\n");
        assertThat(report).content().contains("Reliability diagram", "Brier score 0.2445", "False alarms");
    }

    @ParameterizedTest
    @CsvSource({
        "T, Hot, 1, the truth must be 0 or 1",
        "Absent, Hot, 1, no reading of 'Absent'",
        "T, Each, 2, without <groupby>",
        "T, 'Hot,Each', 2, one state"
    })
    void refusesWhatCannotBeScored(String truth, String event, int code, String message) throws IOException {
        Invocation run = Invocation.of(
                "replay",
                file("hot.xml", HOT),
                file("hot.csv", "time,T\n2026-01-01T00:00Z,30\n"),
                "--truth",
                truth,
                "--event",
                event);
        assertThat(run.code()).isEqualTo(code);
        assertThat(run.err()).contains(message);
    }

    /** The second sensors learn from the first half of the rows, and say of the second whether the main ones were above a threshold for an hour. */
    @Test
    void whatIsLearntOfTheLettuceSensorsBeatsACorrectedThreshold() throws IOException {
        assumeTrue(Files.exists(Invocation.DATA), "the data sets are absent");
        List<String> lines = Files.readAllLines(Invocation.DATA.resolve("lettuce/GreenhouseClimate.csv"));
        List<String> columns = List.of(lines.get(0).split(","));
        int half = (lines.size() + 1) / 2;
        Path earlier = Files.write(folder.resolve("earlier.csv"), lines.subList(0, half));
        List<String[]> later =
                lines.stream().skip(half).map(line -> line.split(",", -1)).toList();
        double learnt = 0;
        double corrected = 0;
        for (String name : List.of("Tair", "Rhair")) {
            String sensors = Invocation.of("learn", earlier, "--sensor", name + "_sigrow", "--reference", name)
                    .out();
            for (int threshold : name.equals("Tair") ? List.of(16, 18, 20) : List.of(70, 75, 80)) {
                Path rules = file(
                        "rules.xml",
                        "<cepl>%s<ceset><ce><id>Above</id><state on='%s_sigrow > %d' for='55 minutes'/></ce></ceset></cepl>"
                                .formatted(sensors, name, threshold));
                Path readings = file(
                        "later.csv",
                        "Date," + name + "_sigrow,Truth\n"
                                + withTruth(
                                        later, columns.indexOf(name + "_sigrow"), columns.indexOf(name), threshold));
                Matcher score =
                        BRIER.matcher(Invocation.of("replay", rules, readings, "--truth", "Truth", "--event", "Above")
                                .out());
                assertThat(score.find()).isTrue();
                learnt += Double.parseDouble(score.group(1)) / 6;
                corrected += Double.parseDouble(score.group(2)) / 6;
            }
        }
        assertThat(learnt).isLessThanOrEqualTo(0.75 * corrected);
        assertThat(Invocation.ROOT.resolve("docs/probability.md"))
                .content()
                .contains(
                        String.format(Locale.ROOT, "| %.3f |", learnt),
                        String.format(Locale.ROOT, "| %.3f |", corrected));
    }

    /** The truth is known where both sensors have the last twelve rows. */
    private static String withTruth(List<String[]> rows, int sensor, int reference, int threshold) {
        StringBuilder table = new StringBuilder();
        for (int i = 0; i < rows.size(); i++) {
            List<String[]> hour = rows.subList(Math.max(0, i - 11), i + 1);
            boolean known =
                    i >= 12 && hour.stream().noneMatch(row -> row[sensor].isBlank() || row[reference].isBlank());
            String truth = !known
                    ? ""
                    : hour.stream().allMatch(row -> Double.parseDouble(row[reference]) > threshold) ? "1" : "0";
            table.append(rows.get(i)[0] + "," + rows.get(i)[sensor] + "," + truth + "\n");
        }
        return table.toString();
    }
}
