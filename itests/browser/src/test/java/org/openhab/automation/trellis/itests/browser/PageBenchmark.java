package org.openhab.automation.trellis.itests.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Prints how long each screen takes from a fresh load until it shows its content. Only {@code -Dit.test} runs it. */
class PageBenchmark {
    private static final int LOADS = 3;

    /** Each screen's address, and what it shows last. */
    private static final List<Map.Entry<String, String>> SCREENS = List.of(
            Map.entry("map", "main:has(.actuators) .sightings .row"),
            Map.entry("events", "main:has(.gauge) .rows .row"),
            Map.entry("events?day=2026-04-05", "main:has(.gauge) .rows .row"),
            Map.entry("events?zone=Bed7", "main:has(.gauge) .rows .row"),
            Map.entry("events?item=Probe7", "main:has(.gauge) .rows .row"),
            Map.entry("events?search=valve+bed+7", "main:has(.gauge) .rows .row"),
            Map.entry("events?search=nothing", ".rows .aside"),
            Map.entry("events?tab=commands", ".command"),
            Map.entry("events?tab=commands&search=nothing", ".commands .aside"),
            Map.entry("events?tab=why-not", "main:has(.vertex) .progress li"),
            Map.entry("sensors", "main:has(.with-curve) .timeline .curve"),
            Map.entry("rules", ".verdict"),
            Map.entry("rules?id=beds&tab=form", ".slot"));

    private static final String TIME_UNTIL = """
            return new Promise((resolve) => {
              const look = () => document.querySelector(arguments[0]) ? resolve(Math.round(performance.now())) : setTimeout(look, 10);
              look();
            });""";

    @Test
    void timeEachScreen(@TempDir Path folder) throws IOException {
        try (BenchmarkFarm farm = new BenchmarkFarm(folder);
                Page page = new Page("127.0.0.1")) {
            page.resize(Screen.DESKTOP);
            System.out.println(farm.describe() + ". Milliseconds for each of " + LOADS + " loads:");
            for (Map.Entry<String, String> screen : SCREENS) {
                List<Object> times = new ArrayList<>();
                for (int i = 0; i < LOADS; i++) {
                    page.open(farm.address() + "#/" + screen.getKey());
                    times.add(page.run(TIME_UNTIL, screen.getValue()));
                }
                System.out.printf("%-40s %s%n", screen.getKey(), times);
            }
            assertThat(page.errors()).isEmpty();
        }
    }
}
