package org.openhab.automation.trellis.itests.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.Explanation;

class ExplanationTest {
    private static final String X6 = """
            <cepl><atomset>
              <atom><id>Hot</id><sources><src>Temp</src></sources><when>value > 30</when></atom>
              <atom><id>Shade</id><sources><src>Screen</src></sources></atom>
              <atom><id>Fan</id><sources><src>Relay</src></sources></atom>
            </atomset><ceset><ce><id>X6</id>
              <eventset><event><evn>Hot</evn></event><event><evn>Shade</evn></event><event><evn>Fan</evn></event></eventset>
              <judgefunction logic="disjunction">
                <jfunc><func>occurred(Hot, Shade)</func></jfunc><jfunc><func>occurred(Hot, Fan)</func></jfunc>
              </judgefunction>
            </ce></ceset></cepl>""";

    @Test
    void x6HasThePublishedFigures() {
        Farm farm = new Farm(X6)
                .read(0, "Screen", "CLOSED", 0.9)
                .read(10, "Relay", "ON", 0.89)
                .read(70, "Temp", 33, 0.8);
        Explanation why = farm.last().explain();
        assertThat(why.sufficient().confidence()).isCloseTo(0.72, within(1e-12));
        assertThat(why.sufficient().error()).isCloseTo(0.0712, within(1e-12));
        assertThat(why.sufficient().terms())
                .containsExactly("Hot (Temp 33 at 12:01:10) and Shade (Screen CLOSED at 12:00:00)");
        assertThat(why.influence())
                .extracting(Explanation.Influence::source, entry -> Math.round(entry.influence() * 1e9))
                .containsExactly(
                        tuple("Temp", 989_000_000L), tuple("Screen", 88_000_000L), tuple("Relay", 80_000_000L));
        assertThat(why.summary())
                .isEqualTo("X6 at 12:01:10 has a confidence of 79.1 %. It rests on 3 readings from Relay, Screen, Temp."
                        + " What mattered most is the reading Temp 33 at 12:01:10: the chance that the outcome hangs on"
                        + " it is 98.9 %. To be surer, check Temp first.");
    }

    @Test
    void aSensorsHealthIsAVariableOfItsOwn() {
        Farm farm = new Farm(Farm.abc(Farm.query("E", "EVENT SEQ(A x, A y)")))
                .describe("a", Map.of("reliability", "0.9"))
                .read(0, "a", 1, 0.5)
                .read(1, "a", 1, 0.8);
        assertThat(farm.last().explain().influence())
                .extracting(Explanation.Influence::time, entry -> Math.round(entry.influence() * 100))
                .containsExactly(tuple(farm.at(0), 72L), tuple(farm.at(1), 45L), tuple(null, 40L));
    }

    @Test
    void aStateSaysThatItIsSummarisedAndListsItsLastHundredInstances() {
        Farm farm = new Farm(Farm.abc("<ce><id>S</id><state from='A' until='B' for='150 s'/></ce>"));
        for (int second = 0; second <= 150; second++) {
            farm.read(second, second == 120 ? "b" : "a", 1, second == 120 ? 0.2 : 1);
        }
        Explanation why = farm.last().explain();
        assertThat(farm.last().confidence()).isCloseTo(0.8, within(1e-12));
        assertThat(why.readings()).hasSize(100);
        assertThat(why.notes()).singleElement().asString().contains("summarised");
        assertThat(why.influence().get(0).source()).isEqualTo("b");
    }

    @Test
    void aPageOfMatchesIsReadWithoutListingTheRest() {
        Farm farm = new Farm(Farm.abc(Farm.query("E", "EVENT SEQ(A+ a[], B b)")));
        IntStream.range(0, 50).forEach(second -> farm.read(second, "a", second));
        Event event = farm.read(50, "b", 1).last();
        long count = (1L << 50) - 1;
        assertThat(event.matches()).hasValue(count);
        assertThat(event.listMatches(count - 3, 10)).hasSize(3).doesNotHaveDuplicates();
    }

    @Test
    void matchesAreLeftOutAboveTwoToTheFiftyThird() {
        Farm farm = new Farm(Farm.abc(Farm.query("E", "EVENT SEQ(A+ a[], B b)")));
        IntStream.range(0, 3000).forEach(second -> farm.read(second, "a", second, 0.001));
        Event event = farm.read(3000, "b", 1).last();
        assertThat(event.matches()).isEmpty();
        assertThat(event.confidence()).isCloseTo(1 - Math.pow(0.999, 3000), within(1e-9));
        assertThat(event.explain().influence().get(1).influence()).isCloseTo(Math.pow(0.999, 2999), within(1e-9));
    }

    @Test
    void whyNotNamesTheEmptyQueueAndTheReadingThatFellShort() {
        Farm farm = new Farm(X6).read(0, "Screen", "CLOSED").read(5, "Temp", 24);
        assertThat(farm.whyNot("X6"))
                .containsExactly(
                        "It waits for Hot. The latest reading is Temp 24 at 12:00:05, and Hot needs a value above 30.",
                        "It waits for Fan. No source of Fan has sent a reading yet.");
    }

    @Test
    void whyNotGivesTheValuesOfAFailedCondition() {
        Farm farm =
                new Farm(Farm.abc(Farm.query("E", "EVENT SEQ(A a, B b, C c) WHERE b.value > a.value AND c.value > 5")));
        farm.read(0, "a", 7).read(1, "b", 3).read(2, "c", 4);
        assertThat(farm.whyNot("E"))
                .containsExactly(
                        "It has 2 of its 3 steps, and waits for C.",
                        "The one at 12:00:02 was passed over, because c at 12:00:02 is 4, not above 5.",
                        "b at 12:00:01 is 3, not above a at 12:00 (7).");
    }

    @Test
    void whyNotTellsOfAConfidenceBelowHavingAndOfAStateThatIsStillWaiting() {
        Farm farm = new Farm(Farm.abc(Farm.query("E", "EVENT SEQ(A a) HAVING CONF(*) > 0.7")
                + "<ce><id>S</id><state from='A' until='B' for='10 minutes'/></ce>"));
        farm.read(0, "a", 1, 0.6).until(240);
        assertThat(farm.whyNot("E")).anyMatch(reason -> reason.endsWith("its confidence is 60 %, not above 70 %."));
        assertThat(farm.whyNot("S")).containsExactly("It has held for 4 minutes of the 10 minutes that it needs.");
    }
}
