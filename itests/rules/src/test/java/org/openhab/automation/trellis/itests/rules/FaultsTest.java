package org.openhab.automation.trellis.itests.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.value.Value;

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

    /** The farm starts at the first reading. */
    private static Farm replay(String name) throws IOException {
        Path folder = Path.of("src/test/resources/faults", name);
        List<String[]> rows = Files.readAllLines(folder.resolve("readings.csv")).stream()
                .skip(1)
                .map(line -> line.replace("\"", "").split(",", 3))
                .toList();
        Instant start = time(rows.get(0)[0]);
        Farm farm = new Farm(start.toString(), Files.readString(folder.resolve("rules.xml")));
        for (String[] row : rows) {
            farm.read(time(row[0]).getEpochSecond() - start.getEpochSecond(), row[1], row[2]);
        }
        return farm;
    }

    private static Instant time(String text) {
        return text.contains("T") ? Instant.parse(text) : Instant.ofEpochSecond(Long.parseLong(text));
    }
}
