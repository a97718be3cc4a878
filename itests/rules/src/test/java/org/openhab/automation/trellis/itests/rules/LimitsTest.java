package org.openhab.automation.trellis.itests.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.rule.Limits;

/** Rules and streams that would take the engine's time or memory if it let them. These run in a 256 MB heap. */
class LimitsTest {
    private static final String NEIGHBOUR = Farm.query("Neighbour", "EVENT SEQ(C c)");

    @Test
    void threeKleeneStepsWithNeighbourConditionsOverAWindowOfTenThousandAreExact() {
        Farm farm = new Farm(Farm.abc(Farm.query("E", """
                EVENT SEQ(A+ a[], B+ b[], A+ c[])
                WHERE a[i].value > a[i-1].value AND b[i].value > b[i-1].value AND c[i].value > c[i-1].value
                WITHIN 10000 events""")));
        Random random = new Random(1);
        for (int second = 0; second < 25_000; second++) {
            farm.read(second, random.nextBoolean() ? "a" : "b", random.nextInt(1000), 0.9);
        }
        assertThat(farm.events).hasSizeGreaterThan(12_000).allMatch(event -> event.upper()
                .isEmpty());
        assertThat(farm.last().confidence()).isCloseTo(0.9, within(1e-9));
        assertThat(farm.last().matches()).isEmpty();
        assertThat(farm.last().sources()).containsExactly("a", "b");
        assertThat(farm.last().explain().notes()).noneMatch(note -> note.contains("longest match"));
    }

    @Test
    void pastTheWorkBudgetTheLongestMatchIsOneAmongTheNewestInstances() {
        Farm farm = new Farm(Farm.abc(
                Farm.query("E", "EVENT SEQ(A+ a[], B b) WHERE a[i].value != a[i-1].value WITHIN 2000 events")));
        IntStream.range(0, 1500).forEach(second -> farm.read(second, "a", second, 0.9));
        farm.read(1500, "b", 1);
        assertThat(farm.last().matches()).isEmpty();
        assertThat(farm.last().explain().notes()).anyMatch(note -> note.contains("longest match"));
        assertThat(farm.said(Notice.Kind.LIMIT)).singleElement().asString().contains("compares too many instances");
    }

    @Test
    void pastTheWorkBudgetAnEventHasBoundsAndAThresholdBetweenThemIsUndecided() {
        String query = "EVENT SEQ(A a, A b, A c, A d, B e) WHERE b.value > a.value AND c.value > a.value"
                + " AND d.value lt b.value AND d.value > c.value WITHIN 1 hour";
        Farm farm = new Farm(Farm.abc(Farm.query("E", query) + Farm.query("Sure", query + " HAVING CONF(*) > 0.999")));
        Random random = new Random(2);
        IntStream.range(0, 400).forEach(second -> farm.read(second, "a", random.nextInt(1000), 0.05));
        farm.read(400, "b", 1);
        assertThat(farm.seen()).containsExactly("E@400");
        assertThat(farm.last().upper().orElseThrow()).isGreaterThan(farm.last().confidence());
        assertThat(farm.said(Notice.Kind.LIMIT)).anyMatch(message -> message.startsWith("E passed its work budget"));
        assertThat(farm.said(Notice.Kind.UNDECIDED)).singleElement().asString().startsWith("Sure is undecided");
    }

    @Test
    void aJoinOfTooManyCombinationsIsReportedAndItsNeighbourGoesOn() {
        String member = "<event><evn>%s</evn><usestrategy>continuous</usestrategy><consumestrategy>reserve"
                + "</consumestrategy><lengthwindow>1000</lengthwindow></event>";
        String join = Stream.of("A", "B", "C").map(member::formatted).collect(Collectors.joining());
        Farm farm = new Farm(Farm.abc("<ce><id>Join</id><eventset>" + join + "</eventset></ce>" + NEIGHBOUR));
        IntStream.range(0, 1000).forEach(second -> farm.read(second, "a", 1).read(second, "b", 1));
        farm.read(1000, "c", 1);
        assertThat(farm.events).hasSizeBetween(Limits.COMBINATIONS / 2, Limits.COMBINATIONS + 1);
        assertThat(farm.last().id()).isEqualTo("Neighbour");
        assertThat(farm.said(Notice.Kind.LIMIT)).singleElement().asString().startsWith("Join would form more than");
    }

    @Test
    void windowsThatNeverCloseStayWithinTheirShareOfMemory() {
        String hoarders = IntStream.range(0, 8)
                .mapToObj(i -> Farm.query("H" + i, "EVENT SEQ(A a, B b) WITHIN " + (1000 + i) + " days"))
                .collect(Collectors.joining());
        Farm farm = new Farm(Farm.abc(hoarders + NEIGHBOUR));
        IntStream.range(0, 250_000).forEach(second -> farm.read(second, "a", 1));
        assertThat(farm.engine.held()).isLessThan(2L * Limits.HELD);
        assertThat(farm.said(Notice.Kind.LIMIT)).anyMatch(message -> message.startsWith("H0 forgets its oldest"));
        assertThat(farm.read(250_000, "c", 1).seen()).containsExactly("Neighbour@250000");
    }

    @Test
    void aParentIsChargedForTheWindowsThatItsEventsKeepAlive() {
        Farm farm = new Farm(Farm.abc(Farm.query("Child", "EVENT SEQ(A+ a[], B b) WITHIN 10000 events")
                        + Farm.query("Parent", "EVENT SEQ(Child x, C c) WITHIN 1000 days")))
                .onEvent(event -> {});
        IntStream.range(0, 4_000_000).forEach(second -> farm.read(second, second % 10_000 == 9_999 ? "b" : "a", 1));
        assertThat(farm.engine.held()).isLessThan(2L * Limits.HELD);
        assertThat(farm.said(Notice.Kind.LIMIT)).singleElement().asString().startsWith("Parent forgets its oldest");
    }

    @Test
    void idleGroupsAreDroppedAndEndlessOnesRefused() {
        String byValue = "EVENT SEQ(A a, B b) WITHIN %s GROUP BY value";
        Farm brief = new Farm(Farm.abc(Farm.query("E", byValue.formatted("10 s"))));
        Farm endless = new Farm(Farm.abc(Farm.query("E", byValue.formatted("1000 days"))));
        for (int second = 0; second < 300_000; second++) {
            brief.read(second, "a", second);
            endless.read(second, "a", second);
        }
        assertThat(brief.engine.held()).isLessThan(3000);
        assertThat(brief.notices).isEmpty();
        assertThat(endless.engine.held()).isLessThan(2L * Limits.HELD);
        assertThat(endless.said(Notice.Kind.LIMIT)).anyMatch(message -> message.contains("as many groups as"));
    }

    @Test
    void aClockAtomSkipsAGapOfDecades() {
        Farm farm = new Farm("""
                <cepl><atomset><atom><id>Tick</id><every>1 s</every></atom></atomset>
                <ceset><ce><id>E</id><query>EVENT SEQ(Tick t)</query></ce></ceset></cepl>""").until(1_000_000_000);
        assertThat(farm.seen()).containsExactly("E@0", "E@1000000000");
        assertThat(farm.said(Notice.Kind.LIMIT)).hasSize(1);
    }
}
