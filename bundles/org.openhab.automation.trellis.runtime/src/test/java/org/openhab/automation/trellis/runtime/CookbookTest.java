package org.openhab.automation.trellis.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.Compilation;
import org.openhab.automation.trellis.language.RuleCompiler;

/** Checks the recipes' text, and two of them against plain loops over a real recording. */
class CookbookTest {
    private static final Path ROOT = Path.of(System.getProperty("trellis.root"));
    private static final Path COOKBOOK = ROOT.resolve("examples/cookbook");
    private static final long HOUR = 60 * Rules.MINUTE;
    private static final long DAY = 24 * HOUR;

    @TestFactory
    Stream<DynamicTest> eachRecipeSaysWhatItDoesHasNoWarningAndIsInTheManual() throws IOException {
        String manual = Files.readString(ROOT.resolve("docs/cookbook.md"));
        return Files.list(COOKBOOK)
                .filter(Files::isDirectory)
                .map(folder -> DynamicTest.dynamicTest(folder.toString(), () -> {
                    String xml = Files.readString(folder.resolve("rules.xml"));
                    Compilation compilation = RuleCompiler.compile(xml);
                    assertThat(compilation.errors()).isEmpty();
                    assertThat(compilation.warnings()).isEmpty();
                    assertThat(xml.lines().findFirst().orElseThrow()).matches("<!-- .+\\. -->");
                    assertThat(manual).contains("cookbook/" + folder.getFileName() + "/");
                }));
    }

    @Test
    void botrytisOnLettuce() throws IOException {
        assertThat(botrytis("Tair", "Rhair")).isEmpty();
        assertThat(botrytis("Tair_sigrow", "Rhair_sigrow")).hasSize(2 * 14);
    }

    @Test
    void lightOnLettuce() throws IOException {
        List<Reading> light = lettuce(Map.of("PARin", "PARin"));
        Replay run = replay("daily-light", light);
        List<String> commands = new ArrayList<>();
        double sum = 0;
        int latest = 0;
        for (long minute = light.get(0).time();
                minute <= light.get(light.size() - 1).time();
                minute += Rules.MINUTE) {
            sum = minute % DAY == 0 ? 0 : sum;
            boolean wanted = sum < 15 && minute % DAY >= 16 * HOUR && minute % DAY < 22 * HOUR;
            if (wanted != (commands.size() % 2 == 1)) {
                commands.add(minute + (wanted ? " ON" : " OFF"));
            }
            latest += latest + 1 < light.size() && light.get(latest + 1).time() == minute ? 1 : 0;
            sum += minute - light.get(latest).time() < 2 * HOUR
                    ? amount(light.get(latest).value()) * 60 / 1e6
                    : 0;
        }
        assertThat(run.commands.stream().map(command -> command.time() + " " + command.text()))
                .containsExactlyElementsOf(commands)
                .hasSize(2 * 43);
    }

    /** Returns the times of raising and clearing, on which the recipe and the loop agree. */
    private static List<Long> botrytis(String temperature, String humidity) throws IOException {
        List<Reading> readings = lettuce(Map.of(temperature, "Tair", humidity, "Rhair"));
        Map<String, Reading> last = new HashMap<>();
        List<Long> expected = new ArrayList<>();
        long begin = Long.MAX_VALUE;
        for (int next = 0, minute = 0; next < readings.size(); minute++) {
            long now = readings.get(0).time() + minute * Rules.MINUTE;
            for (; next < readings.size() && readings.get(next).time() == now; next++) {
                last.put(readings.get(next).source(), readings.get(next));
            }
            boolean risky = last.size() == 2
                    && last.values().stream()
                            .allMatch(reading -> now - reading.time() < HOUR / 2 && favoursBotrytis(reading));
            begin = risky ? Math.min(begin, now) : Long.MAX_VALUE;
            if ((now - 8 * HOUR >= begin) != (expected.size() % 2 == 1)) {
                expected.add(now);
            }
        }
        assertThat(replay("botrytis-risk", readings).events)
                .extracting(Event::time)
                .containsExactlyElementsOf(expected);
        return expected;
    }

    private static boolean favoursBotrytis(Reading reading) {
        double value = amount(reading.value());
        return reading.source().equals("Tair") ? value >= 13 && value <= 24 : value >= 85;
    }

    private static Replay replay(String recipe, List<Reading> readings) throws IOException {
        Replay run = new Replay(
                Files.readString(COOKBOOK.resolve(recipe + "/rules.xml")),
                readings.get(0).time());
        readings.forEach(run.runner::accept);
        run.runner.finish(readings.get(readings.size() - 1).time());
        return run;
    }

    /** @param sources the source that each wanted column stands for */
    private static List<Reading> lettuce(Map<String, String> sources) throws IOException {
        Path file = ROOT.resolve("../shared/data/lettuce/GreenhouseClimate.csv");
        assumeTrue(Files.exists(file), "The lettuce recording is not here");
        List<String[]> rows = Files.readAllLines(file).stream()
                .map(line -> line.split(",", -1))
                .toList();
        DateTimeFormatter format = DateTimeFormatter.ofPattern("M/d/yyyy H:mm");
        List<Reading> readings = new ArrayList<>();
        for (String[] row : rows.subList(1, rows.size())) {
            long time = LocalDateTime.parse(row[0], format)
                    .toInstant(ZoneOffset.UTC)
                    .toEpochMilli();
            for (int column = 1; column < row.length; column++) {
                String source = sources.get(rows.get(0)[column]);
                if (source != null && !row[column].isBlank()) {
                    readings.add(Rules.reading(time, source, Double.parseDouble(row[column])));
                }
            }
        }
        return readings;
    }

    private static double amount(Value value) {
        return ((Value.Quantity) value).amount();
    }
}
