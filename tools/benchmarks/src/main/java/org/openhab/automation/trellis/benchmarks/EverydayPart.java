package org.openhab.automation.trellis.benchmarks;

import static org.openhab.automation.trellis.benchmarks.report.Figures.brief;
import static org.openhab.automation.trellis.benchmarks.report.Figures.whole;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openhab.automation.trellis.benchmarks.measure.Replay;
import org.openhab.automation.trellis.benchmarks.report.Report;
import org.openhab.automation.trellis.benchmarks.report.Table;

/** The part that sets the replays of everyday rules beside that of a moving average, on certain readings. */
record EverydayPart(Report report) {
    private static final int READINGS = 5000;
    private static final int SENSORS = 4;
    private static final long START = 1_780_000_000;

    private static final String AVERAGE = """
            <eventset><event>
              <evn>Temp</evn><usestrategy>cumulative</usestrategy><consumestrategy>reserve</consumestrategy>
              <timewindow>%d s</timewindow>
            </event></eventset>
            <constructorfunction><cfunc><attr>value</attr><func>avg(Temp.value)</func></cfunc></constructorfunction>
            """;
    private static final String RISING = """
            <query>
              EVENT SEQ(Low v, Temp+ a[]) WHERE a[i].value > a[i-1].value AND count(a[]) >= 3
              WITHIN %d s RETURN max(a[].value) AS peak
            </query>
            """;

    /** The first is the one that the others are compared with. */
    private static final List<Rule> RULES = List.of(
            new Rule("a moving average", AVERAGE, ""),
            new Rule("the same with a radius", AVERAGE, "radius='2'"),
            new Rule("a rising run", RISING, ""));

    private record Rule(String label, String body, String sensorKeys) {
        String xml(int window) {
            String sensors = IntStream.range(0, SENSORS)
                    .mapToObj(i -> "<sensor id='S%d' group='All' x='%d' y='%d' %s/>"
                            .formatted(i, 3 * i, 3 * (i % 2), sensorKeys))
                    .collect(Collectors.joining());
            return """
                    <cepl timezone="UTC">
                      <sensors>%s</sensors>
                      <atomset>
                        <atom><id>Temp</id><sources><group>All</group></sources></atom>
                        <atom><id>Low</id><sources><group>All</group></sources><when>value lt 15</when></atom>
                      </atomset>
                      <ceset><ce><id>Found</id>%s</ce></ceset>
                    </cepl>
                    """.formatted(sensors, body.formatted(window));
        }
    }

    void everyday() throws IOException, InterruptedException {
        Path folder = Files.createDirectories(report.folder().resolve("everyday"));
        // The launcher builds on first use, which must not be timed.
        Replay.run(folder, 100, false);
        Path readings = Files.write(folder.resolve("readings.csv"), readings());
        Table table = new Table("rule", "in the window", "format", "seconds", "ratio", "bytes an event");
        for (int window : List.of(100, 1000)) {
            for (String format : List.of("csv", "jsonl")) {
                List<Double> seconds = new ArrayList<>();
                for (Rule rule : RULES) {
                    Path rules = Files.writeString(folder.resolve("rules.xml"), rule.xml(window));
                    Replay replay = Replay.run(rules, readings, format, folder.resolve("events." + format));
                    seconds.add(replay.seconds());
                    table.add(
                            rule.label(),
                            whole(window),
                            format,
                            brief(replay.seconds()),
                            brief(replay.seconds() / seconds.get(0)),
                            whole(Files.size(replay.output())
                                    / Files.readAllLines(replay.output()).size()));
                }
            }
        }
        report.add("Everyday rules", table);
    }

    /** A reading a second from the sensors in turn, with values between 10 and 30. */
    private static List<String> readings() {
        SplittableRandom random = new SplittableRandom(1);
        List<String> rows = new ArrayList<>(List.of("time,source,value"));
        for (int i = 0; i < READINGS; i++) {
            rows.add(String.format(Locale.ROOT, "%d,S%d,%.2f", START + i, i % SENSORS, random.nextDouble(10, 30)));
        }
        return rows;
    }
}
