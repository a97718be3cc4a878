package org.openhab.automation.trellis.itests.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.Explanation;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.value.Values;

/** Hierarchies deeper than a stack. Only the top event is read, so nothing below has been computed for an output. */
class DepthTest {
    private static final int DEEP = 5000;

    /** E0 and F0 are the readings of a and b, and each further level is what the function gives for its number. */
    private static Farm farm(int levels, IntFunction<String> level, String atoms, String top) {
        return new Farm("""
                <cepl>
                  <sensors><sensor id="a" x="0" y="0" radius="1" zone="N"/><sensor id="b" x="4" y="0"/></sensors>
                  <atomset>
                    <atom><id>E0</id><sources><src>a</src></sources></atom>
                    <atom><id>F0</id><sources><src>b</src></sources></atom>
                    %s
                  </atomset>
                  <ceset>%s%s</ceset>
                </cepl>""".formatted(atoms, each(1, levels, level), top));
    }

    private static String each(int first, int last, IntFunction<String> text) {
        return IntStream.rangeClosed(first, last).mapToObj(text).collect(Collectors.joining());
    }

    private static String queue(String id, String member, String attribute, String function) {
        return """
                <ce><id>%s</id><eventset><event><evn as="m">%s</evn></event></eventset>
                <constructorfunction><cfunc><attr>%s</attr><func>%s</func></cfunc></constructorfunction></ce>""".formatted(id, member, attribute, function);
    }

    @Test
    void aChainIsReadExplainedAndRestoredAndItsReadingCountsOnce() {
        Farm farm = farm(
                DEEP,
                i -> i % 2 == 0
                        ? queue("E" + i, "E" + (i - 1), "value", "m.value + 1")
                        : Farm.query("E" + i, "EVENT SEQ(E" + (i - 1) + " m) RETURN m.value + 1 AS value"),
                "",
                Farm.query("Top", "EVENT AND(E" + DEEP + " e, E0 a, F0 b) RETURN e.value AS value"));

        Event top = farm.read(0, "a", 1, 0.8).restart(0, 0).read(1, "b", 0, 0.5).last();

        assertThat(top.id()).isEqualTo("Top");
        assertThat(top.confidence()).isCloseTo(0.4, within(1e-12));
        assertThat(Values.display(top.attribute(Field.VALUE))).isEqualTo("5001");
        assertThat(top.sources()).containsExactly("a", "b");
        assertThat(top.position().orElseThrow().x()).isCloseTo(4.0 / 3, within(1e-12));
        assertThat(top.area().size()).isCloseTo(Math.PI, within(1e-3));
        assertThat(top.explain().influence())
                .extracting(Explanation.Influence::source)
                .containsExactly("b", "a");
        assertThat(top.explain().notes()).anyMatch(note -> note.contains("too many others to list the readings"));
        assertThat(farm.notices).isEmpty();
    }

    @Test
    void longExpressionsAtEveryLevelDoNotAddUp() {
        Farm farm = farm(500, i -> queue("E" + i, "E" + (i - 1), "value", "m.value" + " + 1".repeat(90)), "", "");

        assertThat(Values.display(farm.read(0, "a", 0).last().attribute(Field.VALUE)))
                .isEqualTo("45000");
    }

    /** Two events at each level, each resting on both below: there are 2^levels ways down. */
    @Test
    void aLadderTakesNoTimeForEachWayDown() {
        IntFunction<String> rung = i -> Farm.query("E" + i, "EVENT AND(E%d e, F%1$d f)".formatted(i - 1))
                + Farm.query("F" + i, "EVENT AND(E%d e, F%1$d f)".formatted(i - 1));

        Event top = farm(100, rung, "", "")
                .read(0, "b", 1, 0.9)
                .read(1, "a", 1, 0.8)
                .last();

        assertThat(top.id()).isEqualTo("F100");
        assertThat(top.confidence()).isCloseTo(0.72, within(1e-12));
        assertThat(top.position()).contains(new Position(2, 0, 0));
        assertThat(top.explain().readings()).hasSize(2);
    }

    @Test
    void statesPassAZoneUpThroughComputedSensors() {
        int levels = 600;
        Farm farm = farm(
                levels,
                i -> "<ce><id>E%d</id><state from='A%1$d'/></ce>".formatted(i),
                "<atom><id>A1</id><sources><src>a</src></sources><when>value > 0</when></atom>"
                        + each(
                                2,
                                levels,
                                i -> "<atom><id>A%d</id><sources><evn>E%d</evn></sources><when>value > 0</when></atom>"
                                        .formatted(i, i - 1)),
                Farm.query("Top", "EVENT SEQ(E" + levels + " e) GROUP BY zone RETURN e.value AS value"));

        Event top = farm.read(0, "a", 7, 0.8).last();

        assertThat(top.id()).isEqualTo("Top");
        assertThat(top.group()).containsExactly("N");
        assertThat(top.confidence()).isCloseTo(0.8, within(1e-12));
        assertThat(Values.display(top.attribute(Field.VALUE))).isEqualTo("7");
    }

    @Test
    void anAreaNestedPastItsLimitIsReportedAndTheEventGoesOn() {
        IntFunction<String> coupled = i -> "areaunion(areadifference(%s, [(0;0;%d);1]), [(0;1;%2$d);1])"
                .formatted(i == 1 ? "[(0;0;0);999]" : "m.r", i);
        Farm farm = farm(501, i -> queue("E" + i, "E" + (i - 1), "area", coupled.apply(i)), "", "");

        farm.read(0, "a", 1);

        assertThat(farm.events).hasSize(501);
        assertThat(farm.events.get(499).area().isEmpty()).isFalse();
        assertThat(farm.last().area().isEmpty()).isTrue();
        assertThat(farm.said(Notice.Kind.FAILED))
                .singleElement()
                .asString()
                .contains("E501 left out an attribute", "nested at most 1000 deep");
    }
}
