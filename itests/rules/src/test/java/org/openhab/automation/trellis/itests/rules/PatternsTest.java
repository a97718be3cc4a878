package org.openhab.automation.trellis.itests.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What docs/patterns.md promises, and what "why not" says of it. The properties check the probabilities at large. */
class PatternsTest {
    private static Farm farm(String pattern) {
        return new Farm(Farm.abc(Farm.query("E", "EVENT " + pattern)));
    }

    @Test
    void nextHoldsInEachWorld() {
        Farm farm = farm("SEQ(A a, B b) STRATEGY next")
                .read(1, "a", 1)
                .read(2, "a", 1)
                .read(3, "b", 1, 0.8)
                .read(4, "b", 1);
        assertThat(farm.events).hasSize(2);
        assertThat(farm.events.get(0).confidence()).isCloseTo(0.8, within(1e-12));
        assertThat(farm.last().confidence()).isCloseTo(0.2, within(1e-12));
        assertThat(farm.last().explain().lineage()).contains("not");
    }

    @Test
    void anInstanceThatFailsWhereStillBreaksAStrictMatchAfterARestart() {
        Farm farm = farm("SEQ(A a, B b) WHERE b.value > 5 STRATEGY strict")
                .read(1, "a", 1)
                .read(2, "b", 3, 0.3)
                .restart(0, 0)
                .read(3, "b", 9);
        assertThat(farm.last().confidence()).isCloseTo(0.7, within(1e-12));
    }

    @Test
    void aRangeCountsEachChoiceOfInstancesAfterARestart() {
        Farm farm = farm("SEQ(A{2,3} a[], B b)");
        IntStream.rangeClosed(1, 4).forEach(second -> farm.read(second, "a", 1, 0.5));
        Farm restarted = farm.restart(0, 0).read(5, "b", 1);
        // Four instances have 6 pairs and 4 triples, and 11 of their 16 worlds hold at least two.
        assertThat(restarted.last().matches()).hasValue(10);
        assertThat(restarted.last().confidence()).isCloseTo(11.0 / 16, within(1e-12));
    }

    @Test
    void onlyACertainNegatedInstanceTakesAMatchFromTheCount() {
        Farm farm = farm("SEQ(A a, !B n, C c)")
                .read(1, "a", 1)
                .read(2, "b", 1)
                .read(3, "a", 1)
                .read(4, "b", 1, 0.4)
                .restart(0, 0)
                .read(5, "a", 1, 0.5)
                .read(6, "c", 1);
        assertThat(farm.last().matches()).hasValue(2);
        assertThat(farm.last().confidence()).isCloseTo(1 - 0.4 * 0.5, within(1e-12));
    }

    @Test
    void onlyALikelyEventConsumes() {
        Farm farm = farm("SEQ(A a, B b) WHERE a.value > 0 CONSUME")
                .read(1, "a", 1)
                .read(2, "b", 1, 0.4)
                .read(3, "b", 1, 0.5);
        assertThat(farm.restart(0, 0).read(4, "b", 1).seen()).containsExactly("E@2", "E@3");
        assertThat(farm.whyNot("E")).contains("With CONSUME, it starts afresh after each event.");
    }

    @Test
    void anAbsentStepSkipsItsConditionsAndHasNoAttributes() {
        Farm farm =
                farm("SEQ(A a, B* b[], C c) WHERE b[i].value > a.value RETURN count(b[]) AS value, max(b[].value) AS peak")
                        .read(1, "a", 5)
                        .read(2, "b", 4)
                        .read(3, "c", 1);
        assertThat(farm.values()).containsExactly("0");
        assertThat(farm.last().attributes()).doesNotContainKey("peak");
    }

    @Test
    void whyNotCountsTheInstancesOfAQuantifiedStep() {
        assertThat(farm("SEQ(A{3,} a[], B b)")
                        .read(1, "a", 1)
                        .read(2, "a", 1)
                        .read(3, "b", 1)
                        .whyNot("E"))
                .containsExactly("A has 2 of the 3 instances that it needs.");
    }

    @Test
    void whyNotPassesOverAnOptionalStep() {
        assertThat(farm("SEQ(A a, B? b, C c)").read(1, "a", 1).whyNot("E"))
                .singleElement()
                .asString()
                .contains("It has 1 of its 3 steps, and waits for C.");
    }

    @Test
    void whyNotNamesWhatBrokeAStrictMatch() {
        Farm farm = farm("SEQ(A a, B b, C c) WHERE b.value > 5 STRATEGY strict")
                .read(1, "a", 1)
                .read(2, "b", 3)
                .read(3, "b", 9)
                .read(4, "c", 1);
        assertThat(farm.events).isEmpty();
        assertThat(farm.whyNot("E"))
                .contains("With STRATEGY strict, B (b 3 at 12:00:02) broke off the match before it.");
    }

    /** Only the first reading and the last two make a rising run, however long the window. */
    @ParameterizedTest
    @ValueSource(ints = {100, 1500})
    void aRisingRunOnCertainReadingsNeverHasBounds(int window) {
        Farm farm =
                farm("SEQ(B b, A+ a[]) WHERE a[i].value > a[i-1].value AND count(a[]) >= 3 WITHIN 1 day RETURN first(a[]).value AS value")
                        .read(0, "b", 1)
                        .read(1, "a", -1);
        IntStream.range(2, window).forEach(second -> farm.read(second, "a", 10_000 - second));
        farm.read(window, "a", 0).read(window + 1, "a", 1);
        assertThat(farm.values()).containsExactly("-1");
        assertThat(farm.last().matches()).hasValue(1);
        assertThat(farm.notices).isEmpty();
    }

    @Test
    void aTrendComparesAcrossUnitsAndSkipsWhatIsNoNumber() {
        String rising = "SEQ(A{3} a[]) WHERE a[i-1].value + 1 °C lt a[i].value";
        Farm farm = farm(rising)
                .read(1, "a", "10 °C")
                .read(2, "a", "51 °F")
                .read(3, "a", "54 °F")
                .read(4, "a", "14 °C");
        assertThat(farm.seen()).containsExactly("E@4");
        assertThat(farm.last().matches()).hasValue(2);
        assertThat(farm.read(5, "a", "broken").seen()).containsExactly("E@4");
    }
}
