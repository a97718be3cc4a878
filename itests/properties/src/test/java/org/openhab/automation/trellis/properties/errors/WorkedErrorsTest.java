package org.openhab.automation.trellis.properties.errors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.openhab.automation.trellis.properties.errors.Greenhouse.atom;
import static org.openhab.automation.trellis.properties.errors.Greenhouse.number;
import static org.openhab.automation.trellis.properties.errors.Greenhouse.rule;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openhab.automation.trellis.engine.event.Explanation;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** The figures of docs/probability.md, and other cases whose answer can be worked out by hand. */
class WorkedErrorsTest {
    private static final Offset<Double> THREE_PLACES = within(0.0005);
    private static final Offset<Double> SAMPLED = within(0.01);
    private static final String EACH = rule("<query>EVENT SEQ(A a) WITHIN 1 hour</query>");
    private static final String TWICE = rule("<query>EVENT SEQ(A a, A b) WITHIN 1 hour</query>");
    private static final String PADDOCK =
            "<zones><zone id='Paddock'>((0;0);(3000;-4000);(7000;-1000);(4000;3000))</zone></zones>";
    private static final String OUTSIDE = "not within(p, zone(\"Paddock\"))";

    private static String sensor(String keys) {
        return "<sensors><sensor id='T' " + keys + "/></sensors>";
    }

    /** So far outside the middle of a fence that runs along neither axis. */
    private static Value outside(double metres) {
        return new Value.Point(new Position(2000 - 0.6 * metres, 1500 + 0.8 * metres, 0));
    }

    private static Greenhouse anHourAt31(String rules) {
        Greenhouse greenhouse = new Greenhouse(rules);
        for (int minute = 0; minute <= 55; minute += 5) {
            greenhouse.read(minute, "T", number(31));
        }
        return greenhouse.settle(55);
    }

    @Test
    void chanceMakesAnInstanceFromTheOtherSideOfTheThreshold() {
        Greenhouse greenhouse = new Greenhouse(
                        sensor("sigma='0.5'") + atom("A", "T", "<when chance='0.05'>value lt 0</when>") + EACH)
                .read(0, "T", number(0.3))
                .read(1, "T", number(0.9));
        assertThat(greenhouse.events).hasSize(1);
        assertThat(greenhouse.last().confidence()).isCloseTo(0.274253117750, within(1e-9));
        assertThat(greenhouse.last().numerical()).isFalse();
    }

    @Test
    void aSetpointItemIsAThresholdLikeAnyOther() {
        Greenhouse greenhouse = new Greenhouse(sensor("sigma='0.5'") + rule("<state on='T > Set'/>"))
                .read(0, "Set", number(20))
                .read(0, "T", number(20.01))
                .settle(0);
        assertThat(greenhouse.last().confidence()).isCloseTo(0.508, THREE_PLACES);
    }

    @ParameterizedTest
    @CsvSource({"bias='1', 0.841, true", "sigma='1', 0.126, false"})
    void repeatsDoNotAverageABiasAway(String keys, double expected, boolean numerical) {
        for (String form : List.of("on='T > 30'", "from='A' until='!A'")) {
            Greenhouse greenhouse = anHourAt31(sensor(keys)
                    + atom("A", "T", "<when chance='0.01'>value > 30</when>")
                    + rule("<state " + form + " for='55 minutes' threshold='0.1'/>"));
            assertThat(greenhouse.last().confidence()).as(form).isCloseTo(expected, THREE_PLACES);
            assertThat(greenhouse.last().numerical()).isEqualTo(numerical);
        }
    }

    @Test
    void aCowJustOutsideTheFenceIsAsLikelyInside() {
        Greenhouse greenhouse = new Greenhouse(
                        sensor("positionsigma='10'") + PADDOCK + atom("A", "T", "<when>" + OUTSIDE + "</when>") + EACH)
                .read(0, "T", outside(0.5));
        assertThat(greenhouse.last().confidence()).isCloseTo(0.520, THREE_PLACES);
        assertThat(greenhouse.last().numerical()).isTrue();
        assertThat(greenhouse.read(1, "T", outside(-0.5)).events).hasSize(1);
        assertThat(greenhouse.read(2, "T", outside(100)).last().confidence()).isEqualTo(1);
        assertThat(greenhouse.last().numerical()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                OUTSIDE,
                "not within(r, zone(\"Paddock\"))",
                "not (zone = \"Paddock\")",
                "distance(p, zone(\"Paddock\")) > 0 m",
                "0.8 * y > 0.6 * x"
            })
    void aFixsOwnAccuracyReplacesTheSensors(String condition) {
        Greenhouse greenhouse = new Greenhouse(sensor("positionsigma='10' accuracyitem='Dop'")
                        + PADDOCK
                        + atom("A", "T", "<when>" + condition + "</when>")
                        + EACH)
                .read(0, "Dop", number(2))
                .read(1, "T", outside(2));
        assertThat(greenhouse.last().confidence()).isCloseTo(0.841, within(0.002));
        greenhouse.read(new Reading(
                2 * Greenhouse.MINUTE, "T", outside(2), 1, Value.MISSING, Map.of("accuracy", number(1)), false));
        assertThat(greenhouse.last().confidence()).isCloseTo(0.977, within(0.002));
    }

    @Test
    void gainAndOffsetComeBeforeAllElse() {
        Greenhouse greenhouse = new Greenhouse(sensor("unit='°C' gain='2' offset='1.8 °F' max='25'")
                        + atom("A", "T", "")
                        + rule("<query>EVENT SEQ(A a) WITHIN 1 hour RETURN a.value AS value</query>"))
                .read(0, "T", Values.parse("50 °F"))
                .read(1, "T", number(20));
        assertThat(greenhouse.events).hasSize(1);
        assertThat(Values.display(greenhouse.last().attribute(Field.VALUE))).isEqualTo("21 °C");
    }

    @Test
    void aBiasCancelsInTheStepFromOneReadingToTheNext() {
        Greenhouse greenhouse = new Greenhouse(sensor("bias='5' sigma='0.5'")
                        + atom("A", "T", "<when chance='0.05'>value - previous > 1</when>")
                        + EACH)
                .read(0, "T", number(20))
                .read(1, "T", number(21 + Math.sqrt(0.5)));
        assertThat(greenhouse.last().confidence()).isCloseTo(0.841, SAMPLED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"T > 30 and timeofday() lt 12:00", "Same > 30", "max(T[1 hour]) > 30", "avg(T[1 hour]) > Set"})
    void aReadingIsNoMoreConvincingForBeingJudgedAgain(String on) {
        Greenhouse greenhouse = new Greenhouse(
                        sensor("sigma='1'") + "<values><value id='Same'>T + 0 * Set</value></values>"
                                + rule("<state on='" + on + "' for='10 minutes'/>"))
                .read(0, "T", number(31));
        for (int minute = 0; minute < 20; minute++) {
            greenhouse.read(minute, "Set", number(30)).settle(minute).restart();
        }
        assertThat(greenhouse.chance()).isCloseTo(0.841, THREE_PLACES);
    }

    /** The whole error has a standard deviation of 1, and the reading must be above the highest setpoint so far. */
    @Test
    void aSetpointThatMovesJudgesTheSameReadingAgain() {
        Greenhouse greenhouse = new Greenhouse(
                        sensor("bias='0.6' sigma='0.8'") + rule("<state on='T > Set' for='2 min'/>"))
                .read(0, "Set", number(30))
                .read(0, "T", number(31))
                .settle(0);
        greenhouse.restart();

        assertThat(greenhouse.read(1, "Set", number(30.5)).settle(2).chance()).isCloseTo(0.691, SAMPLED);
        assertThat(greenhouse.read(3, "Set", number(29)).settle(4).chance()).isCloseTo(0.691, SAMPLED);
        assertThat(greenhouse.settle(5).chance()).isCloseTo(0.977, SAMPLED);
    }

    /** One reading that is not genuine leaves the value missing for three minutes, so all 241 must be: 0.999 to the 241st. */
    @ParameterizedTest
    @CsvSource({"T > 30, clear, 0.786", "T > Set, clear, 0.786", "T > 30, keep, 0.999"})
    void rareGlitchesAddUpWhereMaxageDoesNotBridgeThem(String on, String lost, double expected) {
        Greenhouse greenhouse = new Greenhouse(sensor("bias='1' sigma='0.5' confidence='0.999' maxage='7 min'")
                        + rule("<state on='%s' for='1203 min' lost='%s'/>".formatted(on, lost)))
                .read(0, "Set", number(30));
        for (int minute = 0; minute <= 1200; minute += 5) {
            greenhouse.read(minute, "T", number(45));
        }

        assertThat(greenhouse.settle(1203).chance()).isCloseTo(expected, SAMPLED);
    }

    @Test
    void aRepeatedReadingIsNewEvidenceThroughAValue() {
        Greenhouse greenhouse = anHourAt31(sensor("sigma='1'") + "<values><value id='Same'>T</value></values>"
                + rule("<state on='Same > 30' for='55 minutes'/>"));
        assertThat(greenhouse.chance()).isCloseTo(0.126, SAMPLED);
    }

    @Test
    void aDoubtfulContactIsExact() {
        Greenhouse greenhouse = new Greenhouse(
                        sensor("confidence='0.8' reliability='0.9'") + rule("<state on='T = \"OPEN\"'/>"))
                .read(0, "T", new Value.Text("OPEN"))
                .read(1, "T", new Value.Text("OPEN"))
                .settle(1);
        assertThat(greenhouse.chance()).isCloseTo(0.9 * 0.96, within(1e-9));
        assertThat(greenhouse.last().explain().influence())
                .extracting(Explanation.Influence::description)
                .anyMatch(text -> text.contains("T works"));
    }

    /** The noise of 3,000 readings has a standard deviation of 54.77, and the first are folded into totals. */
    @Test
    void aRangeWithoutEndKeepsTheErrorsOfAllItsReadings() {
        Greenhouse greenhouse =
                new Greenhouse(sensor("sigma='1'") + rule("<state on='sum(T[since 01-01]) > 2945.23'/>"));
        for (int minute = 0; minute < 3000; minute++) {
            greenhouse.read(minute, "T", number(1));
            if (minute == 2500) {
                greenhouse.restart();
            }
        }
        assertThat(greenhouse.settle(2999).chance()).isCloseTo(0.841, SAMPLED);
    }

    @Test
    void aParentKnowsThatTwoStatesShareABias() {
        Greenhouse greenhouse = new Greenhouse(sensor("bias='1' sigma='0.05'") + """
                <ceset>
                  <ce><id>Warm</id><state on="T > 30"/></ce>
                  <ce><id>Hot</id><state on="T * 2 > 61"/></ce>
                  <ce><id>Both</id><query>EVENT AND(Warm w, Hot h) WITHIN 1 hour</query></ce>
                </ceset>""")
                .read(0, "T", number(31))
                .settle(0);
        assertThat(greenhouse.last().id()).isEqualTo("Both");
        assertThat(greenhouse.last().confidence()).isCloseTo(0.691, SAMPLED);
    }

    @Test
    void explanationsRankTheBiasBesideReadingsAndHealth() {
        String sensor = sensor("bias='1' sigma='0.2' reliability='0.9'") + atom("A", "T", "<when>value > 30</when>");
        for (String rule : List.of(
                TWICE,
                rule("<state from='A' until='!A'/>"),
                rule("<state on='T > 30'/>"),
                rule("<state on='T + 1 > 31'/>"))) {
            Greenhouse greenhouse = new Greenhouse(sensor + rule)
                    .read(0, "T", number(30.5))
                    .read(1, "T", number(30.5))
                    .settle(1);
            List<Explanation.Influence> influences = greenhouse.last().explain().influence();
            assertThat(influences)
                    .as(rule)
                    .extracting(Explanation.Influence::description)
                    .contains("the bias of the sensor T", "whether the sensor T works")
                    .anyMatch(text -> text.startsWith("the reading"));
            assertThat(influences).isSortedAccordingTo(Comparator.comparingDouble(each -> -each.influence()));
        }
    }
}
