package org.openhab.automation.trellis.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.openhab.automation.trellis.language.Greenhouse.rule;
import static org.openhab.automation.trellis.language.Greenhouse.state;
import static org.openhab.automation.trellis.language.Greenhouse.time;
import static org.openhab.automation.trellis.language.Greenhouse.value;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** Values: when they are evaluated, their groups and forecasts, and how events see them. */
class ValuesTest {
    private static final String BAYS = """
            <sensors>
              <sensor id='A1' zone='A' group='Probes'/><sensor id='A2' zone='A' group='Probes'/>
              <sensor id='B1' zone='B' group='Probes'/><sensor id='Roof' group='Weather'/>
            </sensors>""";

    private static String grouped(String id, String by, String formula) {
        return "<values><value id='" + id + "' groupby='" + by + "'>" + formula + "</value></values>";
    }

    private static Sensor probe(String id, String zone) {
        return SensorKeys.read(id, Map.of("zone", zone, "group", "Probes")).sensor();
    }

    @Test
    void updatesOfOneDeviceAreGatheredAndStampedWithTheLast() {
        Greenhouse house = new Greenhouse(value("Gap", "A - B")
                + state("Apart", "on='Gap > 5'")
                + rule("Alarm", "<query>EVENT SEQ(Apart a) WITHIN 1 s</query>"));
        house.at("00:00", "A=10", "B=10").until("00:30");

        house.at("01:00", "A=20").at("01:00:00.100", "B=19");
        assertThat(house.until("01:00:00.249")).isEmpty();
        assertThat(house.engine.gathering()).isEqualTo(time("01:00"));
        assertThat(house.restart(Duration.ZERO).until("01:00:00.250")).containsExactly("01:00:00.100 Gap=1");

        house.at("02:00", "A=30").engine.flush();
        assertThat(house.until("02:00")).containsExactly("02:00 Apart raised", "02:00 Alarm", "02:00 Gap=11");
    }

    @Test
    void aValueWithOneSourceDoesNotWait() {
        assertThat(new Greenhouse(value("Twice", "2 * A")).at("01:00", "A=2").until("01:00"))
                .containsExactly("01:00 Twice=4");
    }

    @Test
    void aConditionWaitsForAValueThatIsStillGathering() {
        Greenhouse house = new Greenhouse(value("Sum", "B + C") + state("Odd", "on='A > Sum'"));
        house.at("00:00", "A=1", "B=1", "C=1").until("00:30");

        house.at("01:00", "A=10").at("01:00:00.200", "B=5").at("01:00:00.300", "C=6");
        assertThat(house.until("02:00")).containsExactly("01:00:00.300 Sum=11");
    }

    @ParameterizedTest
    @CsvSource({"A1, false", "Probes, false", "A1, true", "Probes, true"})
    void aReadingThatComesWhileAStateGathersCountsSinceThatState(String name, boolean restarts) {
        Greenhouse house =
                new Greenhouse(BAYS + state("Open", "on='A > B'") + value("Used", "sum(" + name + "[since Open])"));
        house.at("00:30", "A=0", "B=1", "A1=1").until("00:45");

        house.at("01:00", "A=5", "A1=8").at("01:00:00.100", "A1=2");
        if (restarts) {
            house.restart(Duration.ZERO);
        }
        house.at("02:00", "A1=4");
        assertThat(house.until("03:00")).contains("01:00 Open raised").endsWith("02:00 Used=6");
    }

    @Test
    void aGroupStandsForItsMembersInTheZoneUnlessNoneHasOne() {
        Greenhouse house = new Greenhouse(BAYS + grouped("Lift", "zone", "avg(Probes[]) - avg(Weather[])"));

        assertThat(house.at("01:00", "B1=7", "A1=1", "A2=5", "Roof=1")
                        .at("02:00", "A1=UNDEF")
                        .until("03:00"))
                .containsExactly("01:00 Lift[A]=2", "01:00 Lift[B]=6", "02:00 Lift[A]=4");
    }

    @Test
    void bySourceAMemberMeetsTheValueOfItsZone() {
        Greenhouse house = new Greenhouse(BAYS
                + grouped("Mean", "zone", "avg(Probes[])")
                + rule("High", "<groupby>source</groupby><state on='Probes > Mean'/>"));

        assertThat(house.at("01:00", "B1=7", "A1=1", "A2=5").until("02:00"))
                .contains("01:00 High[A2] raised")
                .hasSize(3);
        assertThat(house.events.get(0).attribute(Field.ZONE)).isEqualTo(new Value.Text("A"));
        assertThat(house.events.get(0).sources()).containsExactly("A2");
    }

    @Test
    void groupsFollowTheHostAndOneThatGoesClears() {
        Greenhouse house = new Greenhouse(
                rule("Dry", "<groupby>zone</groupby><state on='min(Probes[]) lt 20' lost='keep'/>"), probe("P1", "A"));
        house.at("01:00", "P1=10").until("02:00");

        house.engine.describe(probe("P1", "B"));
        assertThat(house.until("03:00")).containsExactlyInAnyOrder("02:00 Dry[A] cleared", "02:00 Dry[B] raised");
        assertThat(house.notices).singleElement().asString().contains("no group that it mentions has A any more");

        house.engine.withdraw("P1");
        assertThat(house.until("04:00")).containsExactly("03:00 Dry[B] cleared");
        assertThat(house.engine.held()).isZero();
    }

    @Test
    void theSemanticModelGivesGroupsAndZones() {
        Set<String> temperature = Set.of("Temperature");
        Greenhouse house = new Greenhouse(
                "<cepl zones='locations'><sensors><group id='Temps' in='House' tag='Temperature'/><sensor id='T2' zone='Own'/></sensors>"
                        + grouped("Warmth", "zone", "max(Temps[])") + "</cepl>",
                Sensor.named("T1").withGroups(Set.of("House")).inModel(temperature, "Bay"),
                Sensor.named("T2").withGroups(Set.of("House")).inModel(temperature, "Bay"),
                Sensor.named("Damp").withGroups(Set.of("House")).inModel(Set.of("Humidity"), "Bay"),
                Sensor.named("Outside").inModel(temperature, "Yard"));

        assertThat(house.engine.currentSources()).containsExactly("T1", "T2");
        assertThat(house.at("01:00", "T1=20", "T2=21", "Damp=80", "Outside=5").until("02:00"))
                .containsExactly("01:00 Warmth[Bay]=20", "01:00 Warmth[Own]=21");
    }

    @Test
    void futureStatesEnterLeaveAndAreReplaced() {
        Greenhouse house = new Greenhouse(value("Coming", "sum(Rain[next 6 hours])"));
        Map.of("03:00", 1, "08:00", 2, "10:00", 4)
                .forEach((clock, rain) -> house.engine.accept(
                        Reading.forecast(time("00:00"), "Rain", time(clock), Values.parse(rain + " mm"))));
        assertThat(house.until("03:30")).containsExactly("00:00 Coming=1 mm", "02:00 Coming=3 mm", "03:00 Coming=2 mm");

        house.restart(Duration.ZERO)
                .engine
                .accept(Reading.forecastWithdrawn(time("05:00"), "Rain", time("07:00"), time("08:00")));
        assertThat(house.until("12:00")).containsExactly("04:00 Coming=6 mm", "05:00 Coming=4 mm", "10:00 Coming=0");
    }

    @Test
    void anEventSeesAValueAsItStoodBeforeItsInstant() {
        Greenhouse house = new Greenhouse(value("Limit", "Set + 1")
                + "<atomset><atom><id>Over</id><sources><src>Air</src></sources><when>value > Limit and value > item(\"Set\")</when></atom></atomset>"
                + rule("Hot", "<query>EVENT SEQ(Over o) WITHIN 1 s RETURN o.value - Limit AS value</query>"));
        house.at("00:30", "Set=20").at("01:00", "Set=30", "Air=25").at("02:00", "Air=25");

        assertThat(house.until("03:00")).containsExactly("00:30 Limit=21", "01:00 Hot", "01:00 Limit=31");
        assertThat(house.events.get(0).attribute(Field.VALUE)).isEqualTo(Values.parse("4"));
    }

    @Test
    void aJoinOfStepsReadsTheValueOfItsOwnInstant() {
        Greenhouse house = new Greenhouse("<atomset><atom><id>T</id><sources><src>Air</src></sources></atom></atomset>"
                + rule(
                        "Rise",
                        "<query>EVENT SEQ(T a, T b) WHERE b.value > a.value + item(\"Step\") WITHIN 9 hours</query>"));
        house.at("00:30", "Step=10")
                .at("01:00", "Air=20")
                .at("02:00", "Air=25")
                .at("02:30", "Step=2")
                .at("03:00", "Air=24");

        assertThat(house.until("04:00")).containsExactly("03:00 Rise");
    }

    @Test
    void aValueIsASensorOfAnAtom() {
        Greenhouse house = new Greenhouse(BAYS + grouped("Mean", "zone", "avg(Probes[])")
                + "<atomset><atom><id>M</id><sources><evn>Mean</evn></sources></atom></atomset>"
                + rule(
                        "Jump",
                        "<query>EVENT SEQ(M a, M b) WHERE b.value > a.value + 5 WITHIN 2 hours GROUP BY zone</query>"));
        house.at("01:00", "A1=1", "B1=1").until("01:30");

        assertThat(house.restart(Duration.ZERO).at("02:00", "A1=2", "B1=9").until("03:00"))
                .containsExactly("02:00 Jump[B]", "02:00 Mean[B]=9", "02:00 Mean[A]=2");
    }

    @Test
    void aRangeSurvivesAnEditThatLeavesItsTextAlone() {
        Greenhouse house = new Greenhouse(value("V", "sum(Rain[24 hours])"))
                .present("Rain", "9")
                .at("01:00", "Rain=2")
                .at("02:00", "Rain=4");
        assertThat(house.until("03:00")).containsExactly("00:00 V=0", "01:00 V=2", "02:00 V=6");

        assertThat(house.edit(value("W", "avg(Rain[24 hours]) + count(Rain[12 hours])"))
                        .until("04:00"))
                .containsExactly("03:00 W=3");
    }

    @Test
    void postingAValueElsewhereKeepsTheMemoryOfWhatRestsOnIt() {
        String rules = "<values><value id='V' item='Shown'>A</value></values>" + state("High", "on='V > 5'")
                + rule("Twice", "<query>EVENT SEQ(High a, High b) WITHIN 9 hours</query>");
        Greenhouse house = new Greenhouse(rules).at("01:00", "A=6").at("02:00", "A=1");
        house.until("03:00");

        house.edit(rules.replace("Shown", "Other"));
        assertThat(house.at("04:00", "A=7").until("05:00"))
                .containsExactly("03:00 V=1", "04:00 High raised", "04:00 Twice", "04:00 V=7");
    }

    @Test
    void aValueIsPostedAgainAfterDowntimeOnly() {
        Greenhouse house = new Greenhouse("<values><value id='V' item='Shown'>A</value></values>");
        house.at("01:00", "A=1").until("02:00");

        assertThat(house.restart(Duration.ZERO).until("03:00")).isEmpty();
        assertThat(house.restart(Duration.ofHours(1)).at("05:00", "A=UNDEF").until("06:00"))
                .containsExactly("04:00 V=1", "05:00 V=UNDEF");
    }

    @Test
    void aRangePastTheMemoryLimitSaysSoAndOneSinceATimeNeedsNone() {
        Greenhouse house = new Greenhouse(value("All", "count(A[30 days])") + value("Today", "count(A[since 00:00])"));
        Value one = Values.parse("1");
        for (int i = 0; i < 400_100; i++) {
            house.engine.accept(new Reading(time("01:00"), "A", one));
        }

        assertThat(house.until("02:00")).contains("01:00 Today=400100");
        assertThat(house.engine.held()).isLessThanOrEqualTo(400_000);
        assertThat(house.notices).first().asString().startsWith("count(A[30 days]) forgets its oldest readings");
    }

    @Test
    void valuesNestToAnyDepth() {
        String chain = IntStream.range(1, 3000)
                .mapToObj(i -> value("V" + i, "V" + (i - 1) + " + 1"))
                .collect(Collectors.joining());
        Greenhouse house = new Greenhouse(state("Top", "on='V2999 > 3000'") + chain + value("V0", "A + B"));

        assertThat(house.at("01:00", "A=1", "B=1").until("02:00"))
                .startsWith("01:00 Top raised")
                .hasSize(3001);
    }

    @Test
    void aSetpointLessTwoDegreesIsATemperatureOnAnyScale() {
        Greenhouse house = new Greenhouse(value("Low", "Set - 2 °C") + state("Cold", "on='Air lt Low'"));

        assertThat(house.at("01:00", "Set=20 °C", "Air=65 °F")
                        .at("02:00", "Air=64 °F")
                        .until("03:00"))
                .containsExactly("01:00 Low=18 °C", "02:00 Cold raised");
    }

    /**
     * FAO Irrigation and Drainage Paper 56, examples 18 (Uccle) and 17 (Bangkok). The latter gives 5.72 mm for a month in
     * which the soil takes up 0.14 MJ/m² a day. That heat would evaporate 0.04 mm, and a single day's formula has none.
     * Its vapour pressure of 2.85 kPa is 64.5 % of saturation.
     */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "50.8,4.35,100 | 12.3, 21.5, 63, 84, 2.078, 22.07, 2026-07-06,12:00 | 3.88",
                "13.73,100.5,2 | 25.6, 34.8, 64.5, 64.5, 2, 22.65, 2026-04-15,12:00 | 5.76",
                "13.73,100.5,2 | 78.08 °F, 94.64 °F, 64.5 %, 64.5 %, 7.2 km/h, 2265 J/cm², 2026-04-15,12:00 | 5.76"
            })
    void evapotranspirationAgreesWithTheFaosExamples(String origin, String operands, double millimetres) {
        Greenhouse house =
                new Greenhouse("<cepl origin='" + origin + "'>" + value("V", "et0(" + operands + ")") + "</cepl>");

        assertThat(((Value.Quantity) house.engine.value("V", List.of())).amount())
                .isCloseTo(millimetres, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({
        "daylight(), '78.2,15.6', ON",
        "daylight(), '-78.2,15.6', OFF",
        "sunrise(), '78.2,15.6', UNDEF",
        "'between(now(), sunset(), sunrise())', '52,4.5', ON",
        "daylight(), '-33.9,151.2', ON",
        "daylight(), '37.8,-122.4', ON"
    })
    void theSunAtMidnightInGreenwich(String formula, String origin, String expected) {
        Greenhouse house = new Greenhouse("<cepl origin='" + origin + "'>" + value("V", formula) + "</cepl>");

        assertThat(Values.display(house.engine.value("V", List.of()))).isEqualTo(expected);
    }
}
