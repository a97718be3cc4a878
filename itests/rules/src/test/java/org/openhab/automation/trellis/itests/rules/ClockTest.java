package org.openhab.automation.trellis.itests.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Timers, local days, downtime and clock jumps. */
class ClockTest {
    private static final long HOUR = 3600;

    private static final String WAITS = """
            <cepl><atomset>
              <atom><id>A</id><sources><src>a</src></sources><when>value > 0</when></atom>
              <atom><id>B</id><sources><src>b</src></sources></atom>
              <atom><id>Lost</id><sources><src>a</src></sources><silent>300 s</silent></atom>
            </atomset><ceset>
              <ce><id>Held</id><state from="A" for="100 s"/></ce>
              <ce><id>NoB</id><query>EVENT SEQ(A a, !B b) WITHIN 200 s</query></ce>
              <ce><id>Quiet</id><query>EVENT SEQ(Lost l)</query></ce>
              <ce><id>Pair</id><query>EVENT SEQ(A a, B b) WITHIN 500 s</query></ce>
            </ceset></cepl>""";

    private static Farm every(String start, String period) {
        return new Farm(start, """
                <cepl timezone="Europe/Amsterdam"><atomset><atom><id>Tick</id><every>%s</every></atom></atomset>
                <ceset><ce><id>E</id><query>EVENT SEQ(Tick t)</query></ce></ceset></cepl>""".formatted(period));
    }

    @ParameterizedTest
    @CsvSource({"2026-03-28T23:00:00Z, 23", "2026-10-24T22:00:00Z, 25"})
    void aDailyTickFallsOnLocalMidnightAndAnHourlyOneMissesNoHour(String midnight, int hours) {
        assertThat(every(midnight, "1 day").until(30 * HOUR).seen()).containsExactly("E@0", "E@" + hours * HOUR);
        assertThat(every(midnight, "1 hour").until(hours * HOUR - 1).events).hasSize(hours);
    }

    @ParameterizedTest
    @CsvSource({
        "2026-03-28T23:00:00Z, 30 minutes, 02:30, 150",
        "2026-10-24T22:00:00Z, 30 minutes, 02:30, 150",
        "2026-03-28T23:00:00Z, 150 minutes, 02:30, 150",
        "2026-10-24T22:00:00Z, 150 minutes, 02:30, 150",
        "2026-03-28T23:00:00Z, 6 hours, 06:00, 300",
        "2026-10-24T22:00:00Z, 6 hours, 06:00, 420"
    })
    void aTimeOfDayComesOnceOnTheDaysOfDaylightSaving(String midnight, String period, String time, long minutes) {
        Farm farm = new Farm(midnight, """
                <cepl timezone="Europe/Amsterdam"><atomset><atom><id>Tick</id><every>%s</every></atom></atomset>
                <ceset><ce><id>E</id><query>EVENT SEQ(Tick k) WHERE timeofday(k.t) = %s</query></ce></ceset></cepl>""".formatted(period, time));
        assertThat(farm.until(22 * HOUR).seen()).containsExactly("E@" + minutes * 60);
    }

    @Test
    void aTickIsNeitherRepeatedByAReloadNorMadeUpForAfterDowntime() {
        Farm farm = every("2026-06-01T12:00:30Z", "1 minute")
                .until(30)
                .restart(0, 0)
                .until(30);
        assertThat(farm.restart(150, 0).until(210).seen()).containsExactly("E@30", "E@210");
    }

    @Test
    void sinceFollowsTheLocalClock() {
        Farm farm = new Farm("2026-03-28T02:00:00Z", """
                <cepl timezone="Europe/Amsterdam"><atomset><atom><id>A</id><sources><src>a</src></sources></atom></atomset>
                <ceset><ce><id>E</id><eventset><event><evn>A</evn><usestrategy>cumulative</usestrategy>
                  <consumestrategy>reserve</consumestrategy><timewindow>since 04:00</timewindow></event></eventset>
                  <constructorfunction><cfunc><attr>value</attr><func>sum(A.value)</func></cfunc></constructorfunction>
                </ce></ceset></cepl>""");
        farm.read(0, "a", 1).read(HOUR, "a", 2).read(24 * HOUR - 1, "a", 4).read(24 * HOUR, "a", 8);
        assertThat(farm.values()).containsExactly("1", "2", "6", "8");
    }

    @Test
    void aTimerFiresAfterTheReadingsOfItsTimeAndSilenceRearms() {
        Farm farm = new Farm(WAITS).read(300, "a", 0).read(700, "a", 0).until(2000);
        assertThat(farm.seen()).containsExactly("Quiet@600", "Quiet@1000");
    }

    @Test
    void downtimeCountsTowardsWindowsButNotTowardsWaits() {
        Farm farm = new Farm(WAITS)
                .read(0, "a", 1)
                .until(50)
                .restart(1000, 0)
                .until(1400)
                .read(1400, "b", 1);
        assertThat(farm.seen()).containsExactly("Held/a@1100 RAISED", "NoB@1200", "Quiet@1300");
    }

    @ParameterizedTest
    @ValueSource(longs = {-86_400, 86_400})
    void aClockJumpMovesEverythingWithIt(long jump) {
        Farm farm = new Farm(WAITS).read(0, "a", 1).until(50).restart(0, jump).read(jump + 400, "b", 1);
        assertThat(farm.seen())
                .containsExactly(
                        "Held/a@" + (jump + 100) + " RAISED",
                        "NoB@" + (jump + 200),
                        "Quiet@" + (jump + 300),
                        "Pair@" + (jump + 400));
    }

    @Test
    void anUnchangedRuleKeepsItsMemoryWhenItsNeighbourChanges() {
        Farm farm = new Farm(WAITS).read(0, "a", 1).until(50);
        farm.reload(WAITS.replace("200 s", "201 s")).until(400);
        assertThat(farm.seen()).containsExactly("Held/a@100 RAISED", "Quiet@300");
    }
}
