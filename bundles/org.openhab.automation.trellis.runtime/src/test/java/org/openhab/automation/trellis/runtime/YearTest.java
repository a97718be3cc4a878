package org.openhab.automation.trellis.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.language.SensorKeys;
import org.openhab.automation.trellis.runtime.host.ManualClock;
import org.openhab.automation.trellis.runtime.host.RuleSet;
import org.openhab.automation.trellis.runtime.status.RuleSetStatus;

/**
 * A thousand sensors that report hourly hold no more at the end than after a week. {@code -Dtrellis.days=365} runs a
 * year, and also compares the heap.
 */
class YearTest {
    private static final int SENSORS = 1_000;
    private static final int DAYS = Integer.getInteger("trellis.days", 14);
    private static final String RULES = """
            <cepl>
              <atomset>
                <atom><id>High</id><sources><group>All</group></sources><when>value > 30</when></atom>
                <atom><id>Low</id><sources><group>All</group></sources><when>value lt 12</when></atom>
                <atom><id>Lost</id><sources><group>All</group></sources><silent>3 hours</silent></atom>
              </atomset>
              <ceset>
                <ce>
                  <id>Hot</id><groupby>source</groupby><state from="High" until="!High Lost" for="90 minutes"/>
                  <action item="Fan_${source}" command="ON" cleared="OFF" maxon="2 hours" cooldown="1 hour"/>
                </ce>
                <ce><id>Swing</id><query>EVENT SEQ(Low l, High+ h[]) WITHIN 9 hours GROUP BY source</query></ce>
                <ce><id>Rise</id><query>EVENT SEQ(Low l, High h) WHERE h.value > l.value + 20 WITHIN 9 hours GROUP BY source</query></ce>
                <ce>
                  <id>Cold</id><groupby>zone</groupby>
                  <eventset>
                    <event>
                      <evn>Low</evn><usestrategy>cumulative</usestrategy><consumestrategy>reserve</consumestrategy>
                      <timewindow>2 hours</timewindow><atleast distinct="source">2</atleast>
                    </event>
                  </eventset>
                  <action item="Heat_${zone}" command="ON" cleared="OFF" maxon="1 hour"/>
                </ce>
              </ceset>
            </cepl>
            """;

    private static final RuleSet FARM = new RuleSet("farm", "Farm", RuleSet.Origin.FILE, RULES, false);

    @Test
    void memoryDoesNotGrow(@TempDir Path folder) throws IOException {
        ManualClock clock = new ManualClock(Rules.NOON);
        List<Sensor> sensors = IntStream.range(0, SENSORS)
                .mapToObj(
                        i -> SensorKeys.read("S" + i, Map.of("group", "All", "zone", "Z" + i / 10, "confidence", 0.9)))
                .map(SensorKeys.Result::sensor)
                .toList();
        try (RuleRuntime runtime =
                new RuleRuntime(new Site(ZoneOffset.UTC, null, sensors), folder, clock, command -> {})) {
            runtime.put(FARM).orThrow();
            runtime.start();
            live(runtime, clock, sensors, 7);
            RuleSetStatus week = afterASave(runtime);
            long heap = heap();
            live(runtime, clock, sensors, DAYS - 7);
            RuleSetStatus end = afterASave(runtime);

            assertThat(end.readings()).isEqualTo(24L * DAYS * SENSORS);
            assertThat(end.rules()).allMatch(rule -> rule.events() > 1_000);
            assertThat(end.notices()).isEmpty();
            assertThat(end.held()).isPositive().isLessThanOrEqualTo(week.held());
            assertThat(runtime.events(0, 5_000)).hasSize(5_000);
            assertThat(runtime.commands(5_000)).hasSize(5_000);
            assertThat(runtime.recentReadings(0)).hasSize(100_000);
            if (DAYS > 14) {
                long last = heap();
                System.out.printf("Heap after a week: %d kB; after %d days: %d kB%n", heap / 1_000, DAYS, last / 1_000);
                assertThat(last).isLessThan(heap * 11 / 10);
            }
        }
    }

    /** Every day is the same, with each sensor's warmest hour at its own time. */
    private static void live(RuleRuntime runtime, ManualClock clock, List<Sensor> sensors, int days) {
        for (int hour = 0; hour < 24 * days; hour++) {
            for (int i = 0; i < SENSORS; i++) {
                double value = 21 + 11 * Math.sin((hour + i) % 24 * Math.PI / 12);
                runtime.offer(Rules.reading(0, sensors.get(i).id(), value));
            }
            clock.pass(60 * Rules.MINUTE);
            if (hour % 24 == 23) {
                runtime.flush();
            }
        }
    }

    /** A save empties expired windows, so counts compare only just after one. An edit saves. */
    private static RuleSetStatus afterASave(RuleRuntime runtime) {
        runtime.put(
                new RuleSet(FARM.id(), FARM.label(), FARM.origin(), RULES + "<!-- " + runtime.now() + " -->", false));
        runtime.flush();
        return runtime.ruleSet(FARM.id()).orElseThrow();
    }

    private static long heap() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
