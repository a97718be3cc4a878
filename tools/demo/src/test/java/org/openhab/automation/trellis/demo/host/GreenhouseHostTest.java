package org.openhab.automation.trellis.demo.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openhab.automation.trellis.demo.api.DemoOptions;
import org.openhab.automation.trellis.demo.greenhouse.Greenhouse;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.runtime.host.ManualClock;
import org.openhab.automation.trellis.web.host.Host;
import org.openhab.automation.trellis.web.host.StoredRuleSet;

class GreenhouseHostTest {
    private static final String ALARM_WHEN_MILD = """
            <cepl>
              <atomset><atom><id>Mild</id><sources><src>Air_Bay1_North</src></sources><when>value lt 27 °C</when></atom></atomset>
              <ceset>
                <ce><id>Seen</id><state from="Mild"/><action item="Alarm" command="ON" cleared="OFF" maxon="1 hour"/></ce>
              </ceset>
            </cepl>
            """;

    private final Greenhouse greenhouse = new Greenhouse(1, DemoOptions.FEWEST_SENSORS);
    private final ManualClock clock = new ManualClock(0);
    private final Queue<String> sent = new ConcurrentLinkedQueue<>();

    @Test
    void thePageCanAddARuleAndCarryASensorOutside(@TempDir Path folder) throws IOException {
        Site site = new Site(ZoneId.of("UTC"), null, GreenhouseHost.sensors(greenhouse));
        try (RuleRuntime runtime =
                new RuleRuntime(site, folder, clock, command -> sent.add(command.item() + " " + command.text()))) {
            Host host = new GreenhouseHost(greenhouse, runtime);
            runtime.start();
            String id = host.ruleSets().create("Mine", ALARM_WHEN_MILD);
            passTwoMinutes(runtime);
            assertThat(sent).doesNotContain("Alarm ON");

            host.describe("Air_Bay1_North", Map.of("x", "95", "y", "30"), Set.of());
            passTwoMinutes(runtime);
            assertThat(sent).contains("Alarm ON").doesNotContain("Alarm OFF");

            host.ruleSets().enable(id, false);
            passTwoMinutes(runtime);
            assertThat(sent).contains("Alarm OFF");

            host.ruleSets().delete(id);
            assertThat(host.ruleSets().all())
                    .extracting(StoredRuleSet::name)
                    .containsExactly("Greenhouse", "Humidity", "Sprinklers", "Roof");
            assertThatThrownBy(() -> host.describe("Nobody", Map.of(), Set.of()))
                    .hasMessageContaining("no device");
        }
    }

    private void passTwoMinutes(RuleRuntime runtime) {
        for (int second = 0; second < 120; second += Greenhouse.STEP) {
            clock.pass(Greenhouse.STEP * 1000L);
            greenhouse.step(clock.now()).forEach(runtime::offer);
            runtime.flush();
        }
    }
}
