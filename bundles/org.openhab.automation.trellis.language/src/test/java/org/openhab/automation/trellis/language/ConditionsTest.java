package org.openhab.automation.trellis.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openhab.automation.trellis.language.Greenhouse.rule;
import static org.openhab.automation.trellis.language.Greenhouse.state;
import static org.openhab.automation.trellis.language.Greenhouse.time;
import static org.openhab.automation.trellis.language.Greenhouse.value;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openhab.automation.trellis.engine.Engine;
import org.openhab.automation.trellis.engine.event.Explanation;
import org.openhab.automation.trellis.engine.value.Values;

/** States on conditions: what they make of missing values, restarts and edits, and how they explain themselves. */
class ConditionsTest {
    private static final String AGED = "<sensors><sensor id='Air' maxage='1 hour'/></sensors>";
    private static final String HEAT = state("Heat", "on='Air lt Set - 1' off='Air > Set'");

    @Test
    void aRestoredSetpointCountsAtOnceAndSurvivesAnEdit() {
        Greenhouse house = new Greenhouse(HEAT).present("Set", "20").at("01:00", "Air=18");
        assertThat(house.until("02:00")).containsExactly("01:00 Heat raised");

        house.edit(state("Heat", "on='Air lt Set - 3' off='Air > Set + 1'"))
                .at("03:00", "Air=20.5")
                .at("04:00", "Air=22");
        assertThat(house.until("05:00")).containsExactly("04:00 Heat cleared");
    }

    @Test
    void anEditIsEvaluatedWithNoNewReading() {
        Greenhouse house = new Greenhouse(HEAT).at("01:00", "Air=18", "Set=20");
        house.until("02:00");

        assertThat(house.edit(state("Heat", "on='Air lt 10'")).until("03:00")).containsExactly("02:00 Heat cleared");
    }

    @Test
    void aStateOnEventsStaysRaisedWhenItIsRewrittenOnConditions() {
        Greenhouse house = new Greenhouse(
                "<atomset><atom><id>Cold</id><sources><src>Air</src></sources><when>value lt 5</when></atom></atomset>"
                        + state("Heat", "from='Cold' until='!Cold'"));
        house.at("01:00", "Air=3").until("02:00");

        house.edit(state("Heat", "on='Air lt 2' off='Air > 6'")).present("Air", "3");
        assertThat(house.at("03:00", "Air=7").until("04:00")).containsExactly("03:00 Heat cleared");
    }

    @ParameterizedTest
    @CsvSource({"clear, 18, 02:00 Heat cleared", "keep, 18, ", "keep, 25, ", "raise, 25, 02:00 Heat raised"})
    void lostDecidesWhenASensorDies(String lost, String air, String expected) {
        Greenhouse house = new Greenhouse(AGED + state("Heat", "on='Air lt 20' lost='" + lost + "'"));
        house.at("00:00", "Air=" + air).at("01:00", "Air=" + air).until("01:30");

        assertThat(house.until("03:00"))
                .containsExactlyElementsOf(Stream.ofNullable(expected).toList());
        assertThat(house.engine.missing("Heat", 5)).containsExactly("Air has sent no reading for its maxage of 1 hour");
        assertThat(house.notices)
                .singleElement()
                .asString()
                .startsWith("Heat cannot be judged, because Air has sent no reading");
    }

    @Test
    void maxageBridgesUndefAndLeavesOutDowntimeAndEdits() {
        Greenhouse house =
                new Greenhouse(AGED + HEAT).at("00:00", "Air=15", "Set=20").at("00:10", "Air=UNDEF");
        assertThat(house.until("00:20")).containsExactly("00:00 Heat raised");

        house.restart(Duration.ofHours(5)).until("05:40");
        house.edit(AGED + HEAT + value("Other", "1 + Set")).present("Air", "15").until("05:50");
        assertThat(house.until("07:00")).containsExactly("06:00 Heat cleared");
        assertThat(house.edit(AGED + HEAT).present("Air", "15").until("08:00")).isEmpty();
    }

    @Test
    void aPresentStateLastsForItsMaxageFromTheFirstStart() {
        assertThat(new Greenhouse(AGED + HEAT)
                        .present("Air", "15")
                        .present("Set", "20")
                        .until("02:00"))
                .containsExactly("00:00 Heat raised", "01:00 Heat cleared");
    }

    @Test
    void withNoMaxageUndefCountsAtOnceAndTextIsDropped() {
        Greenhouse house = new Greenhouse(HEAT)
                .at("00:00", "Air=15", "Set=20")
                .at("00:30", "Air=ERR")
                .at("01:00", "Air=NULL");

        assertThat(house.until("02:00")).containsExactly("00:00 Heat raised", "01:00 Heat cleared");
        assertThat(house.notices.get(0)).isEqualTo("Dropped a reading of Air: ERR is not a number.");
    }

    @Test
    void whileBindingsConnectLostActsAsKeep() {
        Greenhouse house = new Greenhouse(HEAT).at("00:00", "Air=15", "Set=20");
        house.until("01:00");
        house.restart(Duration.ofHours(1)).engine.graceUntil(time("02:00") + Engine.START_UP_GRACE);

        assertThat(house.at("02:00:05", "Air=UNDEF").until("03:00")).containsExactly("02:02 Heat cleared");
    }

    @ParameterizedTest
    @CsvSource({
        "Wind > 12 or Rain > 0, ON",
        "Wind lt 12 or Rain > 0, UNDEF",
        "Wind lt 12 and Rain > 0, OFF",
        "Wind > 12 and Rain > 0, UNDEF",
        "not Rain > 0, UNDEF",
        "Rain != 0, UNDEF",
        "'between(Rain, 0, 1)', UNDEF",
        "Switch and Wind > 12, ON",
        "missing(Rain), ON"
    })
    void logicIsThreeValued(String formula, String expected) {
        Greenhouse house = new Greenhouse(value("V", formula)).at("00:00", "Wind=15", "Switch=ON");

        assertThat(Values.display(house.engine.value("V", List.of()))).isEqualTo(expected);
    }

    @Test
    void forWaitsWithoutReadingsAndAReadingAtItsEndWins() {
        Greenhouse house = new Greenhouse(state("Hot", "on='Air > 30' for='10 minutes'"));
        house.at("01:00", "Air=31").at("01:10", "Air=29").at("02:00", "Air=31").until("02:04");

        assertThat(house.whyNot("Hot"))
                .isEqualTo("It has held for 4 minutes of the 10 minutes that it needs. Air is 31, above 30.");
        assertThat(house.restart(Duration.ofHours(1)).until("04:00")).containsExactly("03:10 Hot raised");
    }

    @Test
    void aStateReadsAnotherOfTheSameInstant() {
        Greenhouse house = new Greenhouse(
                state("Pad", "on='Fan and Air > 30'") + state("Fan", "on='Air > 25'") + value("Sure", "chance(Pad)"));

        assertThat(house.at("01:00", "Air=31").until("02:00"))
                .containsExactly("00:00 Sure=0", "01:00 Fan raised", "01:00 Pad raised", "01:00 Sure=1");
    }

    @Test
    void itExplainsItselfAndNamesWhatIsMissingBehindAValue() {
        Greenhouse house = new Greenhouse(value("Set", "Day_Set + 1") + HEAT).at("00:00", "Air=15");
        house.until("00:30");
        assertThat(house.whyNot("Heat"))
                .isEqualTo("It cannot be judged, because Day_Set has no value. Meanwhile it is off.");

        house.at("01:00", "Day_Set=19").until("02:00");
        Explanation why = house.events.get(0).explain();
        assertThat(why.notes()).containsExactly("Air is 15, below Set - 1 (19).");
        assertThat(why.readings()).extracting(Explanation.Evidence::source).containsExactly("Air", "Day_Set");
        assertThat(house.events.get(0).sources()).containsExactly("Air", "Day_Set");
    }

    @Test
    void aPatternKeepsItsRaisingThroughARestart() {
        Greenhouse house =
                new Greenhouse(HEAT + rule("Short", "<query>EVENT SEQ(Heat h, Heat.cleared c) WITHIN 2 hours</query>"));
        house.at("00:00", "Air=15", "Set=20").until("00:30");

        assertThat(house.restart(Duration.ZERO).at("01:00", "Air=25").until("02:00"))
                .containsExactly("01:00 Heat cleared", "01:00 Short");
        assertThat(house.events.get(2).explain().readings()).isNotEmpty();
    }

    @Test
    void aStateCanCountItsOwnRaisings() {
        Greenhouse house = new Greenhouse(state("Water", "on='Dry and count(Water[24 hours]) lt 2' off='not Dry'"));
        for (int hour = 1; hour < 5; hour++) {
            house.at("0" + hour + ":00", "Dry=ON").at("0" + hour + ":30", "Dry=OFF");
        }

        assertThat(house.until("09:00"))
                .filteredOn(line -> line.endsWith("raised"))
                .containsExactly("01:00 Water raised", "02:00 Water raised");
    }
}
