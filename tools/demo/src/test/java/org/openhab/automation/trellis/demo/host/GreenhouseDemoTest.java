package org.openhab.automation.trellis.demo.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openhab.automation.trellis.demo.api.DemoOptions;
import org.openhab.automation.trellis.demo.greenhouse.Greenhouse;
import org.openhab.automation.trellis.language.Compilation;
import org.openhab.automation.trellis.language.RuleCompiler;

class GreenhouseDemoTest {
    @TempDir
    Path folder;

    private List<String> run(int hours, int sensors) throws IOException, InterruptedException {
        StringWriter out = new StringWriter();
        DemoOptions options = new DemoOptions(0, Double.POSITIVE_INFINITY, 1, sensors, TimeUnit.HOURS.toMillis(hours));
        new GreenhouseDemo()
                .run(options, Files.createTempDirectory(folder, "state"), new PrintWriter(out), new CountDownLatch(1));
        return out.toString()
                .lines()
                .filter(line -> line.matches("\\d\\d:\\d\\d .*"))
                .toList();
    }

    @Test
    void everyRuleFiresAndTogetherTheyKeepTheBaysCool() throws Exception {
        List<String> lines = run(16, DemoOptions.FEWEST_SENSORS);
        assertThat(lines.get(0)).matches("11:3\\d  event .*");
        for (String event : List.of(
                "TooHot", "FanNotEnough", "DryBed", "CropStress", "Damp", "FieldDry", "StillDry", "Storm", "Cold")) {
            assertThat(lines).anyMatch(line -> line.contains("event    " + event));
        }
        for (String item : List.of(
                "Fan_Bay3",
                "WetPad_Bay3",
                "Valve_Bay3",
                "Vent_Bay3",
                "Sprinkler_East",
                "Valve_Field",
                "Heater",
                "Pump")) {
            assertThat(lines)
                    .anyMatch(line -> line.contains(item + " ON"))
                    .anyMatch(line -> line.contains(item + " OFF"));
        }
        assertThat(lines)
                .anyMatch(line -> line.matches("12:.*Roof 0 +for Storm"))
                .anyMatch(line -> line.matches(".*Valve_Bay2 O.*again"))
                .anyMatch(line -> line.contains("trouble  Valve_Bay2 has not confirmed"));
        Greenhouse unattended = new Greenhouse(1, DemoOptions.FEWEST_SENSORS);
        for (int second = 0; second < 3 * 3600; second += Greenhouse.STEP) {
            unattended.step(second);
        }
        assertThat(unattended.bays().get(2).temperature()).isGreaterThan(42);
        assertThat(temperatures(lines)).hasSize(16 * 2 * 3).allMatch(celsius -> celsius < 34);
    }

    @Test
    void aSeedGivesTheSameRunEveryTime() throws Exception {
        assertThat(run(1, 300)).isNotEmpty().isEqualTo(run(1, 300));
    }

    @ParameterizedTest
    @CsvSource({"greenhouse.xml", "roof.xml", "humidity.xml", "sprinklers.xml"})
    void theExamplesCompileWithNoWarning(String name) throws IOException {
        String xml = Files.readString(Path.of(System.getProperty("trellis.root"), "examples", "demo", name));
        Compilation compilation = RuleCompiler.compile(xml);
        assertThat(compilation.errors()).isEmpty();
        assertThat(compilation.warnings()).isEmpty();
    }

    private static List<Double> temperatures(List<String> lines) {
        return Pattern.compile("Bay\\d ([\\d.]+) °C")
                .matcher(String.join("\n", lines))
                .results()
                .map(found -> Double.valueOf(found.group(1)))
                .toList();
    }
}
