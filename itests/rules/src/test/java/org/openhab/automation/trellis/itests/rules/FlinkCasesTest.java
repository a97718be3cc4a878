package org.openhab.automation.trellis.itests.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.openhab.automation.trellis.engine.event.Event;

/** Trellis finds the matches that Flink CEP does. docs/patterns.md lists what differs. */
class FlinkCasesTest {
    private static final List<String> SOURCES = List.of("a", "b", "c", "d", "e", "f");

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/flink-cases.csv", delimiter = '|')
    void findsTheSameMatches(String name, String pattern, String stream, @Nullable String expected) {
        assertThat(matches(pattern, stream))
                .as(name)
                .containsExactlyInAnyOrder(expected == null ? new String[0] : expected.split(", "));
    }

    /** Flink finds none of these, because it forbids the C from the first B on. */
    @Test
    void aNegatedStepAfterAKleeneStepLooksOnlyPastItsLastInstance() {
        assertThat(matches("SEQ(A a, B{2} b[], !C n, D d)", "a1 b1 c1 b2 d1")).containsExactly("a1 b1 b2 d1");
        assertThat(matches("SEQ(A a, B+ b[], !C n, D d) STRATEGY next", "a1 b1 c1 b2 b3 d1"))
                .containsExactlyInAnyOrder("a1 b1 b2 d1", "a1 b1 b2 b3 d1");
    }

    private static List<String> matches(String pattern, String stream) {
        Farm farm = new Farm("<cepl><atomset>" + atom("X", SOURCES)
                + SOURCES.stream()
                        .map(source -> atom(source.toUpperCase(Locale.ROOT), List.of(source)))
                        .collect(Collectors.joining())
                + "</atomset><ceset>" + Farm.query("Found", "EVENT " + pattern) + "</ceset></cepl>");
        long second = 0;
        for (String reading : stream.split(" ", -1)) {
            String[] parts = reading.substring(1).split("@", -1);
            second = parts.length > 1 ? Long.parseLong(parts[1]) : second + 1;
            farm.read(second, reading.substring(0, 1), parts[0]);
        }
        List<String> found = new ArrayList<>();
        for (Event event : farm.until(second + 60).events) {
            List<Event.Match> listed = event.listMatches(0, 100);
            assertThat(event.confidence()).isEqualTo(1);
            assertThat(event.matches()).hasValue(listed.size());
            listed.forEach(match -> found.add(match.steps().values().stream()
                    .flatMap(List::stream)
                    .map(instance -> instance.source() + instance.value())
                    .collect(Collectors.joining(" "))));
        }
        return found;
    }

    private static String atom(String id, List<String> sources) {
        return sources.stream()
                .collect(Collectors.joining(
                        "</src><src>", "<atom><id>" + id + "</id><sources><src>", "</src></sources></atom>"));
    }
}
