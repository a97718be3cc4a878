package org.openhab.automation.trellis.itests.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openhab.automation.trellis.engine.event.Event;

/** The general path's shortcuts against its lineage, in windows that are too long for a sum over possible worlds. */
class ShortcutTest {
    private static final List<String> SOURCES = List.of("a", "b", "c");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SEQ(A a, B b) WHERE b.value > a.value                                      | 400 | 0   | 0.9
            SEQ(A a, B b, C c) WHERE c.value > a.value                                 |  80 | 0   | 0.01
            SEQ(A a, B b, C c) WHERE b.value > a.value + 50                            |  80 | 0   | 0.01
            SEQ(A a, A b, A c) WHERE b.value > a.value AND c.value > b.value           |  50 | 0   | 0.01
            SEQ(A a, B+ b[], C c) WHERE b[i].value lt a.value                          |  30 | 0   | 0.01
            SEQ(A a, !B b, C c) WHERE b.value > a.value                                | 190 | 0   | 0.01
            SEQ(A a, B b, C c) WHERE b.value - a.value > 50                            |  80 | 0   | 0.01
            SEQ(A a, B b, C c) WHERE a.value + c.value lt b.value                      |  80 | 0   | 0.01
            SEQ(A a, !C n, B b, C c) WHERE n.value > a.value AND a.value > b.value     |  40 | 0   | 0.01
            SEQ(A a, B b, !A n, C c)                                                   |  80 | 0   | 0.01
            AND(A a, B b) WHERE a.value > b.value                                      |  80 | 0   | 0.01
            AND(A a, A b, C c) WHERE a.value > b.value + 30 AND c.value > a.value      |  30 | 0   | 0.01
            SEQ(A a, B b, A+ more[], C c)                                              |  20 | 0.1 | 0.3
            SEQ(A+ a[], B b, C+ c[])                                                   |  64 | 0.6 | 0.1
            """)
    void agreesWithTheLineage(String pattern, int window, double prune, double leastConfidence) {
        String rules = Farm.abc("<ce><id>X</id><query>EVENT %s WITHIN %d seconds</query>%s</ce>"
                .formatted(pattern, window, prune > 0 ? "<lineage prune=\"" + prune + "\"/>" : ""));
        Farm direct = new Farm(rules);
        Farm byLineage = new Farm(rules);
        // No shortcut takes an unreliable sensor, however slight the doubt.
        SOURCES.forEach(source -> byLineage.describe(source, Map.of("reliability", "0.9999999999999")));
        SplittableRandom random = new SplittableRandom(window);
        for (int second = 0; second < window + 60; second++) {
            String source = SOURCES.get(random.nextInt(SOURCES.size()));
            int value = random.nextInt(100);
            double confidence = random.nextDouble(leastConfidence, 1);
            direct.read(second, source, value, confidence);
            byLineage.read(second, source, value, confidence);
        }

        assertThat(direct.seen()).hasSizeGreaterThan(5).isEqualTo(byLineage.seen());
        for (int i = 0; i < direct.events.size(); i++) {
            Event found = direct.events.get(i);
            Event expected = byLineage.events.get(i);
            assertThat(found.confidence())
                    .isBetween(expected.confidence() - 1e-9, expected.upper().orElse(expected.confidence()) + 1e-9);
            expected.matches().ifPresent(matches -> assertThat(found.matches()).hasValue(matches));
        }
    }
}
