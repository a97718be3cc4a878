package org.openhab.automation.trellis.itests.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.RuleCompiler;

/** Small rule sets with one recording each, in src/test/resources/faults, that once went wrong. */
class FaultsTest {
    @Test
    void aRisingRunIsNeverMissedOnCertainReadings() throws IOException {
        Farm farm = replay("rising-missed");
        assertThat(farm.events)
                .hasSize(94)
                .allMatch(event -> event.confidence() == 1
                        && event.upper().isEmpty()
                        && event.matches().isPresent());
        assertThat(farm.notices).isEmpty();
    }

    @Test
    void matchesAreCountedWithNegation() throws IOException {
        assertThat(replay("matches-with-negation").events)
                .singleElement()
                .satisfies(event -> assertThat(event.matches()).hasValue(7));
    }

    @Test
    void aPaddockMayCrossTheAntimeridian() throws IOException {
        Farm farm = replay("antimeridian");
        assertThat(farm.seen()).containsExactly("Out@600");
        assertThat(farm.last().attribute(Field.VALUE))
                .isInstanceOfSatisfying(Value.Quantity.class, metres -> assertThat(metres.amount())
                        .isCloseTo(853, within(1.0)));
    }

    @Test
    void whyNotSaysThatAMemberWentToAnotherGroup() throws IOException {
        assertThat(replay("probe-vs-field").whyNot("Gap"))
                .contains(
                        "It waits for Field. The latest Field went to another group, \"A,B,C\", because that is its source.");
    }

    @Test
    void theFrostRecipeWatersForAsLongAsItsSensorsSayFrost() throws IOException {
        String recipe = Files.readString(
                Path.of(System.getProperty("trellis.root"), "examples/cookbook/frost-wet-bulb/rules.xml"));
        Farm farm = replay("long-frost", recipe);
        assertThat(RuleCompiler.compile(recipe)
                        .orThrow()
                        .event("Frost")
                        .orElseThrow()
                        .actions())
                .singleElement()
                .satisfies(action -> assertThat(action.maxOn()).isZero());
        assertThat(farm.seen()).containsExactly("Frost@0 RAISED", "Frost@61200 CLEARED");

        // The sensors die in a new frost. The water stops after their maxage and 14 hours more.
        assertThat(farm.read(71_400, "Orchard_Temp", -4).until(200_000).seen())
                .endsWith(
                        "Frost@71400 RAISED",
                        "FrostSensorLost@73500 RAISED",
                        "LostAllNight@123600 RAISED",
                        "Frost@123600 CLEARED");
    }

    @Test
    void aTestForLittleRainInAQueueDrawsAWarningThatOffersARange() throws IOException {
        assertThat(RuleCompiler.compile(rules("empty-window")).warnings())
                .anyMatch(warning -> warning.message().startsWith("An empty queue is not judged")
                        && warning.message().contains("sum(Tip[24 hours])"));

        String withRange = rules("empty-window")
                .replaceFirst(
                        "<eventset>.*</judgefunction>",
                        "<state on='timeofday() = 06:00 and sum(Tip[24 hours]) lt 3'/>");
        assertThat(replay("empty-window", withRange).seen())
                .filteredOn(seen -> seen.endsWith("RAISED"))
                .containsExactly("Water@100800 RAISED", "Water@187200 RAISED");
    }

    @Test
    void anIntegralSinceTheLastShotLosesNoInterval() throws IOException {
        assertThat(replay("radiation-lost").seen()).containsExactly("Shot@300", "Shot@900", "Shot@1500");

        String since =
                "<cepl><ceset><ce><id>Shot</id><state on='integral(Iglob[since Shot]) / 10000 >= 30'/></ce></ceset></cepl>";
        assertThat(replay("radiation-lost", since).until(1800).events)
                .filteredOn(event -> event.phase().orElseThrow() == Event.Phase.RAISED)
                .extracting(event -> event.time() / 60_000 % 60)
                .containsExactly(5L, 10L, 15L, 20L, 25L, 30L);
    }

    private static String rules(String name) throws IOException {
        return Files.readString(Path.of("src/test/resources/faults", name, "rules.xml"));
    }

    private static Farm replay(String name) throws IOException {
        return replay(name, rules(name));
    }

    /** The farm starts at the first reading. */
    private static Farm replay(String name, String rules) throws IOException {
        Path folder = Path.of("src/test/resources/faults", name);
        List<String[]> rows = Files.readAllLines(folder.resolve("readings.csv")).stream()
                .skip(1)
                .map(line -> line.replace("\"", "").split(",", 3))
                .toList();
        Instant start = time(rows.get(0)[0]);
        Farm farm = new Farm(start.toString(), rules);
        for (String[] row : rows) {
            farm.read(time(row[0]).getEpochSecond() - start.getEpochSecond(), row[1], row[2]);
        }
        return farm;
    }

    private static Instant time(String text) {
        return text.contains("T") ? Instant.parse(text) : Instant.ofEpochSecond(Long.parseLong(text));
    }
}
