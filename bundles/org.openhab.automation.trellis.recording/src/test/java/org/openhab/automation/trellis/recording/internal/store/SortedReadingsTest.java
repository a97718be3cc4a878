package org.openhab.automation.trellis.recording.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openhab.automation.trellis.engine.space.Coordinates;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.recording.internal.cell.TimeReader;

class SortedReadingsTest {
    @ParameterizedTest
    @ValueSource(ints = {13, 2000, 10_000})
    void agreesWithAStableSortInMemory(int batchSize) throws IOException {
        Random random = new Random(batchSize);
        List<Reading> expected = new ArrayList<>();
        try (SortedReadings store = new SortedReadings(batchSize)) {
            for (int i = 0; i < 5000; i++) {
                expected.add(reading(i, random));
                store.add(expected.get(i));
            }
            expected.sort(Comparator.comparingLong(Reading::time));
            for (int pass = 0; pass < 2; pass++) {
                List<Reading> actual = new ArrayList<>();
                store.forEach(actual::add);
                assertThat(actual).isEqualTo(expected);
            }
        }
    }

    private static Reading reading(int number, Random random) {
        List<Value> values = List.of(
                Values.parse(number + " °C"),
                new Value.Text(number % 500 == 0 ? "温".repeat(20_000) : "t" + number),
                new Value.Point(new Position(number, 2, 3)),
                new Value.Location(new Coordinates(52, 4, number)),
                new Value.Time(number));
        long[] times = {TimeReader.EARLIEST, TimeReader.LATEST, -5, random.nextInt(50)};
        return new Reading(
                times[random.nextInt(times.length)],
                "s" + random.nextInt(9),
                values.get(random.nextInt(values.size())),
                random.nextBoolean() ? Reading.UNSTATED : random.nextDouble(),
                random.nextBoolean() ? Value.MISSING : values.get(2),
                random.nextBoolean() ? Map.of() : Map.of("a", values.get(1), "b", Value.MISSING),
                random.nextBoolean());
    }
}
