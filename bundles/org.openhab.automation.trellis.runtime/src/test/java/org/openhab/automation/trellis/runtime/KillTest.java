package org.openhab.automation.trellis.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openhab.automation.trellis.runtime.host.Clock;
import org.openhab.automation.trellis.runtime.host.ManualClock;
import org.openhab.automation.trellis.runtime.host.RuleSet;

/** Kills a real process at random moments. {@code -Dtrellis.kills=100} runs the long version. */
class KillTest {
    private static final int SENSORS = 6;
    private static final RuleSet RULES = new RuleSet(
            "house",
            "House",
            RuleSet.Origin.FILE,
            """
            <cepl>
              <sensors>%s</sensors>
              <atomset><atom><id>High</id><sources><group>All</group></sources><when>value > 30</when></atom></atomset>
              <ceset>%s %s</ceset>
            </cepl>
            """.formatted(
                    IntStream.range(0, SENSORS)
                            .mapToObj("<sensor id='S%d' group='All'/>"::formatted)
                            .collect(Collectors.joining()),
                    Rules.state("Hot", "High", "item='Fan_${source}' command='ON' cleared='OFF'"),
                    Rules.each("Water", "High", "item='Valve_${source}' command='ON' cleared='OFF' maxon='20 s'")),
            false);

    @Test
    void noKillLeavesAnActuatorOn(@TempDir Path folder) throws IOException, InterruptedException {
        Random random = new Random(9);
        int leftOn = 0;
        for (int kill = 0; kill < Integer.getInteger("trellis.kills", 4); kill++) {
            long start = Rules.NOON + kill * TimeUnit.DAYS.toMillis(1);
            Map<String, String> items = new HashMap<>();
            for (String line : runAndKill(folder, start, 1 + random.nextInt(150), random.nextInt(8))) {
                items.put(line.split(" ")[0], line.split(" ")[1]);
            }
            leftOn += Collections.frequency(items.values(), "ON");

            ManualClock clock = new ManualClock(start + TimeUnit.HOURS.toMillis(12));
            try (RuleRuntime runtime =
                    new RuleRuntime(Rules.SITE, folder, clock, sent -> items.put(sent.item(), sent.text()))) {
                runtime.put(RULES);
                runtime.start();
                IntStream.range(0, SENSORS).forEach(i -> runtime.offer(Rules.reading(0, "S" + i, 20)));
                runtime.flush();
                assertThat(items).as("after kill %d", kill).isNotEmpty().doesNotContainValue("ON");
                assertThat(runtime.status().notices()).isEmpty();
            }
        }
        assertThat(leftOn).as("actuators that were on at a kill").isPositive();
    }

    /** Returns every command that the process sent. */
    private static List<String> runAndKill(Path folder, long start, int commands, int millis)
            throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Victim.class.getName(),
                        folder.toString(),
                        Long.toString(start))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (BufferedReader output = process.inputReader()) {
            List<String> lines = new ArrayList<>();
            while (lines.size() < commands) {
                lines.add(Objects.requireNonNull(output.readLine(), "The process ended by itself"));
            }
            Thread.sleep(millis);
            // Through the handle, which unlike the process leaves the pipe open to be read to its end.
            process.toHandle().destroyForcibly();
            process.waitFor();
            output.lines().forEach(lines::add);
            return lines;
        } finally {
            process.destroyForcibly();
        }
    }

    /** Switches actuators as fast as it can, and prints each command. It gives up after a minute. */
    static final class Victim {
        public static void main(String[] arguments) throws InterruptedException {
            long start = Long.parseLong(arguments[1]);
            RuleRuntime runtime = new RuleRuntime(
                    Rules.SITE,
                    Path.of(arguments[0]),
                    Clock.simulated(start, 200),
                    command -> System.out.print(command.item() + " " + command.text() + "\n"));
            runtime.put(RULES);
            runtime.start();
            Random random = new Random(start);
            for (int i = 0; i < 30_000; i++) {
                runtime.offer(Rules.reading(0, "S" + random.nextInt(SENSORS), random.nextBoolean() ? 35 : 20));
                if (random.nextInt(20) == 0) {
                    // So that kills also fall within edits.
                    runtime.put(new RuleSet(
                            RULES.id(), RULES.label(), RULES.origin(), RULES.xml() + "<!-- " + i + " -->", false));
                }
                Thread.sleep(2);
            }
        }
    }
}
