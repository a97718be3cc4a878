package org.openhab.automation.trellis.itests.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.SourceStatus;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** A reading finds its source, its zone and its group, however many there are and wherever it was before. */
class RoutingTest {
    private record Hot(int time, double confidence) {}

    /** A row of zones 10 m wide, with sensor Si at home in zone Zi. */
    private static String row(int zones, String query) {
        String areas = IntStream.range(0, zones)
                .mapToObj(i ->
                        "<zone id='Z%d'>((%d;0);(%d;0);(%3$d;9);(%2$d;9))</zone>".formatted(i, 10 * i, 10 * i + 10))
                .collect(Collectors.joining());
        String sensors = IntStream.range(0, zones)
                .mapToObj(i -> "<sensor id='S%d' x='%d' y='5' group='All'/>".formatted(i, 10 * i + 5))
                .collect(Collectors.joining());
        return """
                <cepl><zones>%s</zones><sensors>%s</sensors>
                  <atomset><atom><id>Hot</id><sources><group>All</group></sources><when>value > 30</when></atom></atomset>
                  <ceset>%s</ceset>
                </cepl>""".formatted(areas, sensors, Farm.query("E", query));
    }

    private static void readIn(Farm farm, int time, String source, int value, double confidence, int zone) {
        Value place = new Value.Point(new Position(10 * zone + 3, 4, 0));
        farm.engine.accept(new Reading(
                farm.at(time), source, Values.parse(Integer.toString(value)), confidence, place, Map.of(), false));
    }

    /** With three zones the windows swing between short and long. With many, idle groups are dropped and made again. */
    @ParameterizedTest
    @CsvSource({"zone, 3, 280", "source, 3, 280", "zone, 1500, 2000", "source, 1500, 2000"})
    void eachEventIsThatOfItsOwnGroupsWindow(String key, int zones, int window) {
        Farm farm = new Farm(row(zones, "EVENT SEQ(Hot a, Hot b) WITHIN " + window + " GROUP BY " + key));
        Map<String, Deque<Hot>> windows = new HashMap<>();
        Random random = new Random(zones);
        int checked = 0;
        for (int time = 0; time < 20_000; time++) {
            int source = random.nextInt(zones);
            int zone = random.nextBoolean() ? source : random.nextInt(zones);
            int value = random.nextBoolean() ? 35 : 25;
            double confidence = random.nextDouble(0.001, 0.05);
            farm.events.clear();
            if (zone == source) {
                farm.read(time, "S" + source, value, confidence);
            } else {
                readIn(farm, time, "S" + source, value, confidence, zone);
            }
            if (time % 7000 == 6999) {
                farm.restart(0, 0);
            } else if (time % 3000 == 2999) {
                farm.engine.snapshot();
            }
            String group = key.equals("zone") ? "Z" + zone : "S" + source;
            Deque<Hot> earlier = windows.computeIfAbsent(group, name -> new ArrayDeque<>());
            int oldest = time - window;
            earlier.removeIf(hot -> hot.time() < oldest);
            assertThat(farm.events).hasSize(value > 30 && !earlier.isEmpty() ? 1 : 0);
            for (Event event : farm.events) {
                double none = earlier.stream()
                        .mapToDouble(hot -> 1 - hot.confidence())
                        .reduce(1, (a, b) -> a * b);
                assertThat(event.group()).containsExactly(group);
                assertThat(event.matches()).hasValue(earlier.size());
                assertThat(event.confidence()).isCloseTo((1 - none) * confidence, within(1e-12));
                checked++;
            }
            if (value > 30) {
                earlier.add(new Hot(time, confidence));
            }
        }
        assertThat(checked).isGreaterThan(4000);
    }

    @Test
    void aSensorIsWhereItsLastReadingWasEvenIfNoAtomTookThat() {
        Farm farm = new Farm(row(3, "EVENT SEQ(Hot a) GROUP BY zone"));

        readIn(farm, 0, "S0", 25, 1, 2);
        assertThat(farm.engine.sources()).extracting(SourceStatus::zone).containsExactly("Z2", "Z1", "Z2");
        readIn(farm, 1, "S0", 25, 1, 1);
        farm.read(2, "S0", 25);
        assertThat(farm.engine.sources()).extracting(SourceStatus::zone).containsExactly("Z0", "Z1", "Z2");
        assertThat(farm.whyNot("E")).anyMatch(reason -> reason.contains("The latest reading is S0 25 at 12:00:02,"));
    }

    @Test
    void sourcesWhoseNamesHaveOneHashKeepTheirOwnPreviousValues() {
        Farm farm = new Farm("""
                <cepl>
                  <atomset><atom><id>A</id><sources><src>Aa</src><src>BB</src></sources></atom></atomset>
                  <ceset><ce><id>E</id><query>EVENT SEQ(A a) RETURN a.previous AS value</query></ce></ceset>
                </cepl>""");

        farm.read(0, "Aa", "1 m")
                .read(1, "BB", 2)
                .read(2, "Aa", "ON")
                .read(3, "BB", 4)
                .read(4, "Aa", 5);
        farm.read(5, "C#", 6);

        assertThat(farm.values()).hasSize(5).endsWith("1 m", "2", "ON");
    }
}
