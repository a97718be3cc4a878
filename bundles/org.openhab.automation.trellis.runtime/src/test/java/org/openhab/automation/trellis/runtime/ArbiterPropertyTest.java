package org.openhab.automation.trellis.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.Command.Reason;

/**
 * Runs random rule sets over valves on a pump, a roof and a heater, with lost and refused commands, offline spells, edits
 * and kills. What is checked is where the devices really stand. {@code -Dtrellis.seeds=N} runs more.
 */
class ArbiterPropertyTest {
    private static final List<String> VALVES = List.of("V0", "V1", "V2", "V3", "V4");
    private static final List<String> ITEMS =
            Stream.concat(VALVES.stream(), Stream.of("Pump", "Roof", "Heater")).toList();

    /** Longer than any guard, gap or retry in these rule sets. */
    private static final int CALM = 45;

    /** Seeds in which the host dies between sending a valve's OFF and saving it. */
    private static final int[] CRASH_AFTER_OFF = {139, 165, 278};

    @Test
    void actuatorsKeepTheirInvariants() {
        Map<String, Integer> checked = new TreeMap<>();
        IntStream usual = IntStream.range(0, Integer.getInteger("trellis.seeds", 20));
        for (int seed : IntStream.concat(usual, IntStream.of(CRASH_AFTER_OFF)).toArray()) {
            Season season = new Season(seed, checked);
            try {
                season.run();
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError(
                        "Seed " + seed + ":\n" + season.xml() + "\n" + String.join("\n", season.plant.sent), e);
            }
        }
        assertThat(checked)
                .containsOnlyKeys("full", "outranked", "pumping")
                .allSatisfy((what, times) -> assertThat(times).isGreaterThan(5));
    }

    /** @param guards empty for a state that demands its command whenever it is raised */
    private record Rule(String source, String item, String command, int priority, String guards) {
        String action() {
            String cleared = item.equals("Roof") ? "0" : "OFF";
            return "item='%s' command='%s' cleared='%s' priority='%d' %s"
                    .formatted(item, command, cleared, priority, guards);
        }
    }

    private static final class Season {
        final Plant plant = new Plant();
        private final Random random;
        private final Map<String, Integer> checked;
        private final int capacity;
        private final Set<String> confirmed;
        private final String actuators;
        private final List<Rule> rules = new ArrayList<>();
        private final Set<String> raised = new HashSet<>();
        private final Set<String> offline = new HashSet<>();
        private boolean faulty;
        private boolean pumpWanted;
        private long lastPulse = -CALM;

        Season(int seed, Map<String, Integer> checked) {
            this.checked = checked;
            random = new Random(seed * 7919L);
            capacity = 1 + random.nextInt(3);
            confirmed = ITEMS.stream()
                    .filter(item -> random.nextInt(3) == 0)
                    .collect(Collectors.toCollection(TreeSet::new));
            actuators = confirmed.stream()
                            .map("<actuator item='%s' confirm='4 s'/>"::formatted)
                            .collect(Collectors.joining())
                    + "<resource id='Main' items='%s' capacity='%d' master='Pump' masterdelay='%d' gap='%d' wait='20 s'/>"
                            .formatted(String.join(" ", VALVES), capacity, random.nextInt(3), random.nextInt(2) * 2)
                    + "<resource id='HeatOrVent' items='Heater Roof'/>";
            for (int i = 0; i < 10; i++) {
                rules.add(rule(i));
            }
        }

        String xml() {
            return Plant.ruleSet(
                    actuators,
                    rules.stream()
                            .map(rule -> Plant.state(rule.source(), rule.action()))
                            .collect(Collectors.joining("\n")),
                    Plant.pulse("item='V4' command='ON' cleared='OFF' maxon='7 s'"));
        }

        void run() {
            plant.refuses = command -> watchPump(command) && faulty && random.nextInt(8) == 0;
            plant.loses = command -> faulty && confirmed.contains(command.item()) && random.nextInt(3) == 0;
            plant.watcher = this::checkCommand;
            plant.put("main", xml());
            for (int round = 0; round < 6; round++) {
                faulty = true;
                for (int step = 0; step < 25; step++) {
                    disturb();
                    pass(random.nextInt(4));
                }
                calm();
                checkCalm();
            }
            faulty = true;
            if (random.nextBoolean()) {
                plant.delete("main");
            }
            List.copyOf(raised).forEach(this::toggle);
            calm();
            assertThat(ITEMS).as("what is left on").noneMatch(this::on);
            assertThat(plant.arbiter.actuators())
                    .allMatch(status -> !status.on() && status.waiting().isEmpty());
        }

        /** Six rules are for four valves, one is for the heater, and three for the roof. Those of one Item differ in priority. */
        private Rule rule(int index) {
            String guards = List.of(
                            "", "", "", "minon='6 s'", "cooldown='5 s'", "maxon='9 s' cooldown='5 s'", "maxon='9 s'")
                    .get(random.nextInt(7));
            if (index < 7) {
                String item = index == 6 ? "Heater" : VALVES.get(index % 4);
                return new Rule("S" + index, item, "ON", index == 4 || index == 5 ? 2 : random.nextInt(2), guards);
            }
            return new Rule("S" + index, "Roof", List.of("0", "40", "100").get(random.nextInt(3)), index - 7, guards);
        }

        private void disturb() {
            int kind = random.nextInt(20);
            if (kind < 13) {
                toggle("S" + random.nextInt(rules.size()));
            } else if (kind < 16) {
                String item = ITEMS.get(random.nextInt(ITEMS.size()));
                boolean back = offline.remove(item) || !offline.add(item);
                plant.sent.add("-- " + item + (back ? " online" : " offline"));
                plant.online(item, back);
            } else if (kind == 16) {
                lastPulse = plant.second();
                plant.read("Pulse", 1);
            } else if (kind == 17) {
                int index = random.nextInt(rules.size());
                rules.set(index, rule(index));
                plant.sent.add("-- edit " + rules.get(index));
                plant.put("main", xml());
            } else {
                // Some commands are decided, and die with the host.
                plant.stalled = random.nextBoolean();
                toggle("S" + random.nextInt(rules.size()));
                plant.stalled = false;
                plant.sent.add("-- kill");
                plant.kill(random.nextInt(3) * 6L);
            }
        }

        private void toggle(String source) {
            boolean up = !raised.remove(source) && raised.add(source);
            plant.sent.add("-- " + source + (up ? " raised" : " cleared"));
            plant.read(source, up ? 1 : 0);
        }

        private void calm() {
            faulty = false;
            List<String> back = offline.stream().sorted().toList();
            offline.clear();
            plant.sent.add("-- calm");
            back.forEach(item -> plant.online(item, true));
            pass(CALM);
        }

        private void pass(int seconds) {
            for (int i = 0; i < seconds; i++) {
                plant.until(plant.second() + 1);
                if (pumpWanted) {
                    checked.merge("pumping", 1, Integer::sum);
                    assertThat(VALVES).as("the pump is told to run alone").anyMatch(this::on);
                }
            }
        }

        /** Notes the pump's last command, whether or not it arrives. */
        private boolean watchPump(Command command) {
            if (command.item().equals("Pump")) {
                pumpWanted = !command.clears();
            }
            return true;
        }

        private void checkCommand(Command command) {
            assertThat(valvesOn()).as("valves that are on").isLessThanOrEqualTo(capacity);
            assertThat(on("Heater") && on("Roof"))
                    .as("heating with the roof open")
                    .isFalse();
            if (pumpWanted && valvesOn() == 0) {
                assertThat(valveMayTakeOver())
                        .as("the last valve shuts before the pump is told to stop")
                        .isTrue();
            }
            rules.stream()
                    .filter(rule ->
                            command.reason() == Reason.DEMAND && command.event().equals(rule.source() + "State"))
                    .forEach(sender -> assertThat(demanding(sender.item()))
                            .as("higher than " + sender)
                            .noneMatch(rule -> rule.priority() > sender.priority()));
        }

        private void checkCalm() {
            long waiting = VALVES.stream()
                    .filter(valve -> demanding(valve).findAny().isPresent())
                    .count();
            boolean pulsing = rules.stream()
                    .anyMatch(rule ->
                            raised.contains(rule.source()) && rule.guards().matches("maxon.*cooldown.*"));
            if (pulsing) {
                return;
            }
            assertThat(valvesOn())
                    .as("valves that are on, of " + waiting + " that are demanded")
                    .isEqualTo(Math.min(capacity, waiting));
            assertThat(on("Pump")).as("the pump").isEqualTo(waiting > 0);
            checked.merge("full", waiting > capacity ? 1 : 0, Integer::sum);
            Optional<Rule> winner = demanding("Roof").max(Comparator.comparingInt(Rule::priority));
            if (!on("Heater")
                    || winner.filter(rule -> rule.command().equals("0")).isPresent()) {
                assertThat(plant.devices.getOrDefault("Roof", "0"))
                        .isEqualTo(winner.map(Rule::command).orElse("0"));
            }
            checked.merge("outranked", demanding("Roof").count() > 1 ? 1 : 0, Integer::sum);
        }

        /** The raised rules that no {@code maxon} can have suspended. */
        private Stream<Rule> demanding(String item) {
            return rules.stream()
                    .filter(rule -> rule.item().equals(item)
                            && raised.contains(rule.source())
                            && !rule.guards().contains("maxon"));
        }

        private boolean valveMayTakeOver() {
            return plant.second() <= lastPulse + CALM
                    || rules.stream().anyMatch(rule -> VALVES.contains(rule.item()) && raised.contains(rule.source()));
        }

        private long valvesOn() {
            return VALVES.stream().filter(this::on).count();
        }

        private boolean on(String item) {
            return !Set.of("OFF", "0").contains(plant.devices.getOrDefault(item, "OFF"));
        }
    }
}
