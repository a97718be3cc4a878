package org.openhab.automation.trellis.benchmarks.measure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.runtime.host.ManualClock;
import org.openhab.automation.trellis.runtime.host.RuleSet;

/**
 * One measure of the live runtime's saving, as a process of its own that prints numbers. It uses only what the first
 * release made public, so it runs on that release's classes too. It needs Linux, whose kernel counts the bytes.
 */
public final class Saving {
    private static final int DAY = 86_400;
    private static final int WATCHED_SECONDS = 60;
    private static final int SENSORS = 10;

    /** Each of the sensors has a window, and together they hold one instance for each second of it. */
    private static final String RULES = """
            <cepl>
              <sensors>%s</sensors>
              <atomset>
                <atom><id>Warm</id><sources><group>All</group></sources><when>value > 0</when></atom>
                <atom><id>Frost</id><sources><group>All</group></sources><when>value lt -50</when></atom>
                <atom><id>Lost</id><sources><group>All</group></sources><silent>1 hour</silent></atom>
                <atom><id>Hour</id><every>1 hour</every></atom>
              </atomset>
              <ceset>
                <ce><id>Fall</id><query>EVENT SEQ(Warm w, Frost f) WITHIN %d seconds GROUP BY source</query></ce>
                <ce><id>Dead</id><eventset><event><evn>Lost</evn></event></eventset></ce>
                <ce>
                  <id>Water</id><eventset><event><evn>Hour</evn></event></eventset>
                  <action item="Valve" command="ON" cleared="OFF" maxon="5 minutes"/>
                </ce>
                %s
              </ceset>
            </cepl>
            """;

    private static final String CHATTY = "<ce><id>Each</id><eventset><event><evn>Warm</evn></event></eventset></ce>";

    private final ManualClock clock = new ManualClock(1_780_315_200_000L);
    private final Random random = new Random(1);
    private final Path folder;
    private final RuleSet rules;

    public enum Task {
        /** Prints the bytes a day handed to the kernel, and those in the pages that they dirtied. */
        IDLE,
        READINGS,
        EVENTS,

        /** Fills a folder for the next. */
        FILL,

        /** Prints the seconds that a start took, and the instances then held. */
        START
    }

    private Saving(Path folder, int instances, boolean chatty) {
        this.folder = folder;
        String sensors = IntStream.range(0, SENSORS)
                .mapToObj("<sensor id='S%d' group='All' confidence='0.95'/>"::formatted)
                .collect(Collectors.joining());
        rules = new RuleSet(
                "farm", "Farm", RuleSet.Origin.FILE, RULES.formatted(sensors, instances, chatty ? CHATTY : ""), false);
    }

    /** Takes a task, a folder and a number of instances. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Task task = Task.valueOf(arguments[0]);
        int instances = Integer.parseInt(arguments[2]);
        Saving saving = new Saving(Path.of(arguments[1]), instances, task == Task.EVENTS);
        if (task == Task.START) {
            saving.clock.pass(instances * 1_000L);
        }
        long begin = System.nanoTime();
        try (RuleRuntime runtime = saving.start()) {
            if (task == Task.START) {
                long held = runtime.ruleSet("farm").orElseThrow().held();
                System.out.println((System.nanoTime() - begin) / 1e9 + " " + held);
                return;
            }
            saving.live(runtime, instances);
            if (task != Task.FILL) {
                saving.measure(runtime, task != Task.IDLE);
            }
        }
    }

    private RuleRuntime start() {
        RuleRuntime runtime = new RuleRuntime(new Site(ZoneOffset.UTC), folder, clock, command -> {});
        runtime.put(rules).orThrow();
        runtime.start();
        runtime.flush();
        return runtime;
    }

    /**
     * A minute in real time shows what the regular writes cost, and a whole day in about a minute what compaction does.
     * Their sum counts the journal and the history twice, so it errs on the high side.
     */
    private void measure(RuleRuntime runtime, boolean readings) throws IOException, InterruptedException {
        TimeUnit.SECONDS.sleep(20);
        long[] before = written();
        for (int second = 0; second < WATCHED_SECONDS; second++) {
            if (readings) {
                live(runtime, 1);
            } else {
                clock.pass(1_000);
            }
            TimeUnit.SECONDS.sleep(1);
        }
        long[] minute = written();
        for (int tenMinutes = 0; readings && tenMinutes < DAY / 600; tenMinutes++) {
            live(runtime, 600);
            TimeUnit.MILLISECONDS.sleep(300);
        }
        long[] day = written();
        System.out.println(IntStream.range(0, 2)
                .mapToObj(i -> Long.toString((minute[i] - before[i]) * (DAY / WATCHED_SECONDS) + day[i] - minute[i]))
                .collect(Collectors.joining(" ")));
    }

    private void live(RuleRuntime runtime, int seconds) {
        for (int second = 0; second < seconds; second++) {
            clock.pass(1_000);
            Value value = new Value.Quantity(Math.round(1_000 + 2_000 * random.nextDouble()) / 100.0, Unit.CELSIUS);
            runtime.offer(new Reading(0, "S" + random.nextInt(SENSORS), value));
            if (second % 1_000 == 999) {
                runtime.flush();
            }
        }
        runtime.flush();
    }

    private static long[] written() throws IOException {
        return Files.readAllLines(Path.of("/proc/self/io")).stream()
                .filter(line -> line.startsWith("wchar:") || line.startsWith("write_bytes:"))
                .mapToLong(line -> Long.parseLong(line.substring(line.indexOf(' ') + 1)))
                .toArray();
    }
}
