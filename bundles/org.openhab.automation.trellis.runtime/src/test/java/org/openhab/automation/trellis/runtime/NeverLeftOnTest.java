package org.openhab.automation.trellis.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.language.SensorKeys;
import org.openhab.automation.trellis.runtime.host.RuleSet;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.status.RuleSetStatus;
import org.openhab.automation.trellis.runtime.status.RuleStatus;

/**
 * Whatever happens to the rules, the sensors, the devices, the clock and the process, an Item that nothing demands any
 * more goes off. {@code -Dtrellis.seeds=500} runs the long version.
 */
class NeverLeftOnTest {
    private static final List<String> RULE_SETS = List.of("house", "field");
    private static final List<String> SOURCES = List.of("S0", "S1", "S2");
    private static final List<String> ITEMS = List.of("Fan", "Pump", "Valve_S0", "Valve_S1", "Valve_S2");
    private static final List<String> GUARDS =
            List.of("minon='3 minutes'", "maxon='8 minutes'", "cooldown='4 minutes'", "override='5 minutes'");

    @Test
    void everyCommandIsUndoneOnceNothingDemandsIt(@TempDir Path folder) throws IOException {
        int switchedOn = 0;
        for (int seed = 0; seed < Integer.getInteger("trellis.seeds", 8); seed++) {
            try (World world = new World(folder.resolve("seed" + seed), new Random(seed))) {
                for (int round = 0; round < 4; round++) {
                    for (int step = 0; step < 30; step++) {
                        world.step();
                    }
                    world.calmDown();
                    assertThat(world.on)
                            .as("seed %d after %s", seed, world.story)
                            .isSubsetOf(world.demanded());
                }
                SOURCES.forEach(source -> world.farm.read(source, 10));
                world.calmDown();
                assertThat(world.on).as("seed %d after %s", seed, world.story).isEmpty();
                switchedOn += world.switchedOn.get();
            }
        }
        assertThat(switchedOn).isGreaterThan(20);
    }

    /** A farm whose devices lose what they are sent while they are offline. */
    private static final class World implements AutoCloseable {
        final Set<String> on = ConcurrentHashMap.newKeySet();
        final AtomicInteger switchedOn = new AtomicInteger();
        final List<String> story = new ArrayList<>();
        final Farm farm;
        private final Set<String> offline = ConcurrentHashMap.newKeySet();
        private final Set<String> refusing = ConcurrentHashMap.newKeySet();
        private final Map<String, Sensor> sensors = new TreeMap<>();
        private final Map<String, RuleSet> ruleSets = new TreeMap<>();
        private final Random random;

        World(Path folder, Random random) {
            this.random = random;
            farm = new Farm(folder);
            farm.gate = this::receive;
            SOURCES.forEach(source -> sensors.put(source, sensor(source, "All", "East")));
            RULE_SETS.forEach(id -> ruleSets.put(id, ruleSet(id)));
            boot();
        }

        void step() throws IOException {
            String source = any(SOURCES);
            String item = any(ITEMS);
            String id = any(RULE_SETS);
            int kind = random.nextInt(30);
            story.add(kind + "@" + farm.clock.elapsed() / 1_000);
            switch (kind) {
                case 0, 1 -> put(ruleSet(id));
                case 2 -> {
                    ruleSets.remove(id);
                    farm.runtime.remove(id);
                }
                case 3 -> {
                    ruleSets.remove(id);
                    farm.runtime.disable(id);
                }
                case 4 -> describe(sensor(source, any(List.of("All", "Other")), any(List.of("East", "West"))));
                case 5 -> {
                    sensors.remove(source);
                    farm.runtime.removed(source);
                }
                case 6, 7 -> online(item, offline.contains(item));
                case 8, 9 -> refusing.add(item);
                case 10 -> farm.clock.jump((random.nextInt(2_000) - 1_000) * Rules.MINUTE);
                case 11 -> {
                    farm.crash();
                    boot();
                }
                case 12 -> {
                    farm.restartAfter(random.nextInt(20));
                    boot();
                }
                case 13 -> farm.runtime.commanded(item, any(List.of("ON", "OFF")));
                case 14, 15, 16, 17, 18 -> farm.clock.pass(random.nextInt(300_000));
                default -> farm.runtime.offer(Rules.reading(0, source, any(List.of(10, 25, 35, 35))));
            }
            if (random.nextBoolean()) {
                farm.runtime.flush();
            }
        }

        /** Every device works again, and more time passes than any guard lasts. */
        void calmDown() {
            refusing.clear();
            ITEMS.forEach(item -> online(item, true));
            farm.pass(2).pass(30);
        }

        /** The Items of the states that are raised. */
        Set<String> demanded() {
            Set<String> items = new HashSet<>();
            for (RuleSetStatus status : farm.runtime.ruleSets()) {
                for (RuleStatus rule : status.dryRun() ? List.<RuleStatus>of() : status.rules()) {
                    String item = rule.id().substring(rule.id().indexOf('_') + 1);
                    rule.raised().forEach(group -> items.add(item.equals("Valve") ? "Valve_" + group.get(0) : item));
                }
            }
            return items;
        }

        @Override
        public void close() {
            farm.close();
        }

        private void receive(Command command) {
            if (refusing.contains(command.item())) {
                if (command.time() % 2 == 0) {
                    throw new IllegalStateException("The Item refuses.");
                }
                throw new NoClassDefFoundError("The binding is broken.");
            }
            if (offline.contains(command.item())) {
                return;
            }
            if (command.text().equals("OFF")) {
                on.remove(command.item());
            } else if (on.add(command.item())) {
                switchedOn.incrementAndGet();
            }
        }

        private void boot() {
            sensors.values().forEach(farm.runtime::describe);
            offline.forEach(item -> farm.runtime.online(item, false));
            if (random.nextBoolean()) {
                farm.runtime.start();
            }
            ruleSets.values().forEach(farm.runtime::put);
            farm.runtime.start();
        }

        private void put(RuleSet ruleSet) {
            ruleSets.put(ruleSet.id(), ruleSet);
            farm.runtime.put(ruleSet).orThrow();
        }

        private void describe(Sensor sensor) {
            sensors.put(sensor.id(), sensor);
            farm.runtime.describe(sensor);
        }

        /** The runtime hears of an outage before the first command is lost to it, and of its end after the last. */
        private void online(String item, boolean online) {
            farm.runtime.flush();
            if (online) {
                offline.remove(item);
            } else {
                offline.add(item);
            }
            farm.runtime.online(item, online);
        }

        /** A rule's id ends in its Item. */
        private RuleSet ruleSet(String id) {
            StringBuilder rules = new StringBuilder();
            for (int i = random.nextInt(3); i >= 0; i--) {
                String target = any(List.of("Fan", "Pump", "Valve"));
                String guards =
                        GUARDS.stream().filter(guard -> random.nextInt(3) == 0).collect(Collectors.joining(" "));
                String body = any(List.of(
                        "<state from='High'/>",
                        "<state from='High' until='Low'/>",
                        "<state from='High' until='Low' for='2 minutes'/>",
                        "<eventset><event><evn>High</evn></event></eventset>"));
                if (body.startsWith("<eventset>")) {
                    guards = "maxon='6 minutes'" + (random.nextBoolean() ? " cooldown='2 minutes'" : "");
                }
                rules.append(
                        "<ce><id>R%d_%s</id><groupby>%s</groupby>%s<action item='%s' command='ON' cleared='OFF' %s/></ce>"
                                .formatted(
                                        i,
                                        target,
                                        target.equals("Valve") ? "source" : any(List.of("source", "zone")),
                                        body,
                                        target.equals("Valve") ? "Valve_${source}" : target,
                                        guards));
            }
            String xml = """
                    <cepl>
                      <atomset>
                        <atom><id>High</id><sources><group>All</group></sources><when>value > 30</when></atom>
                        <atom><id>Low</id><sources><group>All</group></sources><when>value lt 20</when></atom>
                      </atomset>
                      <ceset>%s</ceset>
                    </cepl>""".formatted(rules);
            return new RuleSet(id, id, RuleSet.Origin.FILE, xml, random.nextInt(10) == 0);
        }

        private static Sensor sensor(String id, String group, String zone) {
            return SensorKeys.read(id, Map.of("group", group, "zone", zone)).sensor();
        }

        private <T> T any(List<T> choices) {
            return choices.get(random.nextInt(choices.size()));
        }
    }
}
