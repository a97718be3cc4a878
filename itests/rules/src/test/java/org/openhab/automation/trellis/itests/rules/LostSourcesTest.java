package org.openhab.automation.trellis.itests.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** A state must not stay raised because its sensor is gone, or sends nothing but an error. */
class LostSourcesTest {
    private static final String PER_SOURCE = "<ce><id>S</id><state from='Dry'/></ce>";
    private static final String PER_ZONE =
            "<ce><id>S</id><groupby>zone</groupby><state from='Dry' until='Wet Lost'/></ce>";
    private static final String MEAN = """
            <ce><id>Mean</id><groupby>zone</groupby><eventset><event><evn>Any</evn></event></eventset>
              <constructorfunction><cfunc><attr>value</attr><func>Any.value</func></cfunc></constructorfunction></ce>""";

    private static String rules(String head, String atoms, String events) {
        return """
                <cepl>%s<atomset>
                  <atom><id>Dry</id><sources><group>Probes</group><src>named</src></sources><when>value lt 20</when></atom>
                  <atom><id>Wet</id><sources><group>Probes</group></sources><when>value > 30</when></atom>
                  <atom><id>Any</id><sources><group>Probes</group></sources></atom>
                  <atom><id>Lost</id><sources><group>Probes</group></sources><silent>10 minutes</silent></atom>%s
                </atomset><ceset>%s</ceset></cepl>""".formatted(head, atoms, events);
    }

    private static Map<String, String> probeIn(String zone) {
        return Map.of("group", "Probes", "zone", zone);
    }

    private static Farm dryInTheNorth(String atoms, String events) {
        return new Farm(rules("", atoms, events))
                .describe("a", probeIn("north"))
                .read(1, "a", 10);
    }

    @Test
    void aSourceThatLeavesItsGroupClearsItsStateAndSaysWhy() {
        Farm farm =
                dryInTheNorth("", PER_SOURCE).describe("b", probeIn("north")).read(2, "b", 10);

        farm.until(5).describe("a", Map.of()).until(6);

        assertThat(farm.seen()).containsExactly("S/a@1 RAISED", "S/b@2 RAISED", "S/a@5 CLEARED");
        assertThat(farm.last().confidence()).isEqualTo(1);
        assertThat(farm.last().explain().notes())
                .containsExactly("It was cleared because a is no longer a source of !Dry.");
        assertThat(farm.said(Notice.Kind.LEFT_OUT))
                .containsExactly("S was cleared for a, because a is no longer a source of !Dry.");
    }

    @Test
    void aDeletedSourceClearsItsStateAndMayComeBack() {
        Farm farm = new Farm(rules("", "", PER_SOURCE)).read(1, "named", 10);

        farm.engine.withdraw("named");
        farm.read(2, "named", 10).until(3);

        assertThat(farm.seen()).containsExactly("S/named@1 RAISED", "S/named@1 CLEARED", "S/named@2 RAISED");
    }

    @Test
    void aZoneIsClearedWhenItsLastSourceLeaves() {
        Farm farm = dryInTheNorth("", PER_ZONE).describe("b", probeIn("north"));

        farm.describe("a", probeIn("south"))
                .until(5)
                .describe("b", probeIn("south"))
                .until(6);

        assertThat(farm.seen()).containsExactly("S/north@1 RAISED", "S/north@5 CLEARED");
        assertThat(farm.said(Notice.Kind.LEFT_OUT))
                .containsExactly(
                        "S was cleared for north, because no source of Wet or Lost is left in the zone north.");
    }

    @Test
    void aSourceThatIsReplacedAtTheSameInstantLeavesItsZoneRaised() {
        Farm farm = dryInTheNorth("", PER_ZONE).describe("a", Map.of()).describe("b", probeIn("north"));

        assertThat(farm.until(5).seen()).containsExactly("S/north@1 RAISED");
    }

    @Test
    void aStateThatStillWaitsIsNotRaisedLater() {
        Farm farm = dryInTheNorth("", "<ce><id>S</id><state from='Dry' for='1 minute'/></ce>");

        assertThat(farm.describe("a", Map.of()).until(100).seen()).isEmpty();
    }

    @Test
    void anEditThatRenamesAZoneClearsIt() {
        String head = """
                <zones><zone id='%s'>POLYGON((0 0, 9 0, 9 9, 0 9, 0 0))</zone></zones>
                <sensors><sensor id='a' group='Probes' x='1' y='1'/></sensors>""";
        Farm farm = new Farm(rules(head.formatted("old"), "", PER_ZONE)).read(1, "a", 10);

        farm.restart(1, 0).reload(rules(head.formatted("new"), "", PER_ZONE)).read(3, "a", 10);

        assertThat(farm.seen()).containsExactly("S/old@1 RAISED", "S/old@2 CLEARED", "S/new@3 RAISED");
    }

    @Test
    void aSensorThatMovesMayComeBackToItsZone() {
        String head = """
                <zones><zone id='bed'>POLYGON((0 0, 9 0, 9 9, 0 9, 0 0))</zone></zones>
                <sensors><sensor id='a' group='Probes' positionitem='gps'/></sensors>""";
        Farm farm = new Farm(rules(head, "", PER_ZONE).replace("<cepl>", "<cepl origin='52,4'>"))
                .read(1, "gps", "52.00001,4.00001")
                .read(2, "a", 10);

        farm.read(3, "gps", "52.01,4.01").read(4, "a", 10).restart(0, 0).until(5);

        assertThat(farm.seen()).containsExactly("S/bed@2 RAISED");
    }

    @Test
    void aSensorThatReportsPlacesAwayFromItsOwnStillDoesAfterARestart() {
        Farm farm = new Farm(rules("""
                <zones><zone id='bed'>POLYGON((0 0, 9 0, 9 9, 0 9, 0 0))</zone></zones>
                <sensors><sensor id='a' group='Probes' x='50' y='50'/></sensors>""", "", PER_ZONE));
        Value inTheBed = new Value.Point(new Position(1, 1, 0));

        farm.engine.accept(new Reading(farm.at(1), "a", Values.parse("10"), 1, inTheBed, Map.of(), false));

        assertThat(farm.restart(0, 0).until(5).seen()).containsExactly("S/bed@1 RAISED");
    }

    @Test
    void anEditThatMovesOnlyTheSourceOfItsEndClearsAZone() {
        String head = "<sensors><sensor id='named' zone='north'/><sensor id='a' group='Probes' zone='%s'/></sensors>";
        Farm farm = new Farm(rules(head.formatted("north"), "", PER_ZONE)).read(1, "named", 10);

        farm.reload(rules(head.formatted("south"), "", PER_ZONE)).until(2);

        assertThat(farm.seen()).containsExactly("S/north@1 RAISED", "S/north@1 CLEARED");
    }

    @Test
    void aSourceThatIsGoneAtARestartClearsItsState() {
        Farm farm = dryInTheNorth("", PER_SOURCE).restart(9, 0).until(10);

        assertThat(farm.seen()).containsExactly("S/a@1 RAISED", "S/a@10 CLEARED");
    }

    @Test
    void theLossIsFollowedThroughAComputedSensor() {
        Farm farm = dryInTheNorth(
                "<atom><id>Low</id><sources><evn>Mean</evn></sources><when>value lt 20</when></atom>",
                MEAN + "<ce><id>S</id><state from='Low'/></ce>");

        farm.describe("b", probeIn("east"))
                .read(2, "b", 10)
                .describe("a", probeIn("east"))
                .until(3);

        assertThat(farm.seen())
                .filteredOn(event -> event.startsWith("S/"))
                .containsExactly("S/north@1 RAISED", "S/east@2 RAISED", "S/north@2 CLEARED");
    }

    @Test
    void aStateOnAStateEndsWithIt() {
        Farm farm = dryInTheNorth("", PER_SOURCE + "<ce><id>T</id><state from='S' until='S.cleared'/></ce>");

        farm.describe("a", Map.of()).until(2);

        assertThat(farm.seen()).containsExactly("S/a@1 RAISED", "T@1 RAISED", "S/a@1 CLEARED", "T@1 CLEARED");
    }

    @Test
    void textFromANumericSourceIsDroppedAndDoesNotBreakItsSilence() {
        Farm farm = dryInTheNorth("", PER_ZONE)
                .read(300, "a", "ERR")
                .read(600, "a", "ERR")
                .until(700);

        assertThat(farm.seen()).containsExactly("S/north@1 RAISED", "S/north@601 CLEARED");
        assertThat(farm.said(Notice.Kind.DROPPED)).containsExactly("Dropped a reading of a: ERR is not a number.");
    }

    @Test
    void textThatARuleTestsForIsAReading() {
        Farm farm = dryInTheNorth(
                "<atom><id>Fault</id><sources><src>a</src></sources><when>value = \"ERR\"</when></atom>",
                Farm.query("F", "EVENT SEQ(Fault f)"));

        farm.read(2, "a", "ERR").read(3, "a", "busy");

        assertThat(farm.seen()).containsExactly("F@2");
        assertThat(farm.said(Notice.Kind.DROPPED)).containsExactly("Dropped a reading of a: busy is not a number.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x > 3", "x.value = 3", "x.value > y.value", "abs(x.value) = y.value"})
    void aComparisonInARuleMakesItsSourceNumeric(String condition) {
        Farm farm = new Farm(Farm.abc(Farm.query("Q", "EVENT SEQ(A x, B y) WHERE " + condition)));

        assertThat(farm.read(1, "a", "ERR").said(Notice.Kind.DROPPED)).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"y > 3", "x.value = y.value", "x.value != \"OK\""})
    void otherSourcesKeepTheirText(String condition) {
        Farm farm = new Farm(Farm.abc(Farm.query("Q", "EVENT SEQ(A x, B y) WHERE " + condition)));

        assertThat(farm.read(1, "a", "ERR").said(Notice.Kind.DROPPED)).isEmpty();
    }
}
