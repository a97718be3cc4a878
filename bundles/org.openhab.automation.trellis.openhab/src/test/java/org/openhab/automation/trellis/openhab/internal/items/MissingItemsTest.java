package org.openhab.automation.trellis.openhab.internal.items;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.runtime.host.Clock;
import org.openhab.automation.trellis.runtime.host.RuleSet;
import org.openhab.automation.trellis.standin.MemoryRegistry;
import org.openhab.core.library.items.NumberItem;

class MissingItemsTest {
    private static final String XML = """
            <cepl>
              <sensors><sensor id="Soil" group="Probes" zone="North"/></sensors>
              <atomset>
                <atom><id>Any</id><sources><src>Bay_Tmep</src><src>Camera</src><group>Probes</group></sources></atom>
              </atomset>
              <ceset>
                <ce>
                  <id>Seen</id><groupby>zone</groupby><eventset><event><evn>Any</evn></event></eventset>
                  <action item="Fan" command="ON"/><action item="Valve_${zone}" command="ON"/>
                </ce>
              </ceset>
            </cepl>
            """;

    @Test
    void onlyNamesThatNothingExplainsAreReported(@TempDir Path folder) {
        MemoryRegistry.OfItems items = new MemoryRegistry.OfItems();
        items.add(new NumberItem("Bay_Temp"));
        try (RuleRuntime runtime = new RuleRuntime(new Site(ZoneOffset.UTC), folder, Clock.system(), command -> {})) {
            runtime.put(new RuleSet("bay", "Bay", RuleSet.Origin.FILE, XML, false))
                    .orThrow();
            runtime.start();
            new ReportedReadings(runtime::offer).report("Camera", 1, Map.of());
            runtime.flush();

            assertThat(new MissingItems(items, runtime).problems())
                    .containsExactly(
                            "Rule set bay names Bay_Tmep, but there is no such Item. Did you mean 'Bay_Temp'?",
                            "Rule set bay names Fan, but there is no such Item.");
        }
    }
}
