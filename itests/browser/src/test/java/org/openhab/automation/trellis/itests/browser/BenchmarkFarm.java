package org.openhab.automation.trellis.itests.browser;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.SensorKeys;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.runtime.host.ManualClock;
import org.openhab.automation.trellis.runtime.host.RuleSet;
import org.openhab.automation.trellis.web.Api;
import org.openhab.automation.trellis.web.host.Host;
import org.openhab.automation.trellis.web.host.ItemSummary;
import org.openhab.automation.trellis.web.host.Persistence;
import org.openhab.automation.trellis.web.host.RuleSetStore;
import org.openhab.automation.trellis.web.host.StoredRuleSet;
import org.openhab.automation.trellis.web.loopback.LoopbackServer;

/** A farm of 2,000 probes and 100 valves that has run for 90 days, served as the demo is. */
final class BenchmarkFarm implements Host, RuleSetStore, AutoCloseable {
    private static final int BEDS = 100;
    private static final int PROBES = 2000;
    private static final int DAYS = 90;
    private static final long STEP = TimeUnit.MINUTES.toMillis(5);
    private static final int STEPS_A_DAY = 288;

    /** Only in its last steps does every probe report, since readings that make no event leave no history. */
    private static final int FULL_STEPS = 48;

    private static final String RULES = """
            <cepl>
              <zones>%s</zones>
              <atomset><atom><id>Dry</id><sources><group>Probes</group></sources><when>value lt 20 %%</when></atom></atomset>
              <ceset>
                <ce>
                  <id>DryBed</id>
                  <groupby>zone</groupby>
                  <eventset><event><evn>Dry</evn></event></eventset>
                  <action item="Valve_${zone}" command="ON" cleared="OFF" maxon="10 minutes" cooldown="6 hours"/>
                </ce>
              </ceset>
            </cepl>
            """.formatted(IntStream.range(0, BEDS)
            .mapToObj(bed -> "<zone id=\"Bed%d\">((%2$d;%4$d);(%3$d;%4$d);(%3$d;%5$d);(%2$d;%5$d))</zone>"
                    .formatted(bed, bed % 10 * 20, bed % 10 * 20 + 20, bed / 10 * 20, bed / 10 * 20 + 20))
            .collect(Collectors.joining("\n")));

    private final ManualClock clock =
            new ManualClock(Instant.parse("2026-04-01T22:00:00Z").toEpochMilli());
    private final RuleRuntime runtime;
    private final Api api;
    private final LoopbackServer server;

    BenchmarkFarm(Path folder) throws IOException {
        List<Sensor> sensors =
                IntStream.range(0, PROBES).mapToObj(BenchmarkFarm::probe).toList();
        runtime = new RuleRuntime(new Site(ZoneOffset.UTC, null, sensors), folder, clock, command -> {});
        runtime.put(new RuleSet("beds", "Beds", RuleSet.Origin.PAGE, RULES, false));
        runtime.start();
        Random random = new Random(1);
        for (int left = DAYS * STEPS_A_DAY + 1; left > 0; left--) {
            clock.pass(STEP);
            for (int probe = 0; left <= FULL_STEPS && probe < PROBES; probe++) {
                report(probe, 25 + random.nextInt(10));
            }
            random.ints(7, 0, PROBES).forEach(probe -> report(probe, 15));
            if (left % 12 == 1 || left <= FULL_STEPS) {
                runtime.flush();
            }
        }
        api = new Api(runtime, this);
        server = LoopbackServer.start(api, 0);
    }

    private static Sensor probe(int number) {
        int bed = number % BEDS;
        int place = number / BEDS;
        return SensorKeys.read(
                        "Probe" + number,
                        Map.of(
                                "x",
                                bed % 10 * 20 + place % 5 * 4 + 2,
                                "y",
                                bed / 10 * 20 + place / 5 * 5 + 2,
                                "group",
                                "Probes",
                                "confidence",
                                0.9))
                .sensor();
    }

    private void report(int probe, double percent) {
        runtime.offer(new Reading(0, "Probe" + probe, new Value.Quantity(percent, Unit.PERCENT)));
    }

    String address() {
        return server.address().toString();
    }

    String describe() {
        long events = runtime.events(0, 1).get(0).id();
        long days = TimeUnit.MILLISECONDS.toDays(runtime.now() - runtime.historySince());
        return String.format(Locale.ROOT, "%,d sensors, %,d events, %d whole days of history", PROBES, events, days);
    }

    @Override
    public List<ItemSummary> items() {
        return Stream.concat(
                        IntStream.range(0, PROBES)
                                .mapToObj(probe -> new ItemSummary("Probe" + probe, "", "Number:Dimensionless")),
                        IntStream.range(0, BEDS).mapToObj(bed -> new ItemSummary("Valve_Bed" + bed, "", "Switch")))
                .toList();
    }

    @Override
    public RuleSetStore ruleSets() {
        return this;
    }

    @Override
    public List<StoredRuleSet> all() {
        return List.of(new StoredRuleSet("beds", "Beds", RULES, null, true, true));
    }

    @Override
    public Optional<Persistence> persistence() {
        return Optional.empty();
    }

    @Override
    public void describe(String item, Map<String, String> set, Set<String> remove) {
        throw readOnly();
    }

    @Override
    public String create(String name, String xml) {
        throw readOnly();
    }

    @Override
    public void update(String id, String name, String xml) {
        throw readOnly();
    }

    @Override
    public void enable(String id, boolean enabled) {
        throw readOnly();
    }

    @Override
    public void delete(String id) {
        throw readOnly();
    }

    private static IllegalArgumentException readOnly() {
        return new IllegalArgumentException("The benchmark's farm cannot be changed.");
    }

    @Override
    public void close() {
        server.close();
        api.close();
        runtime.close();
    }
}
