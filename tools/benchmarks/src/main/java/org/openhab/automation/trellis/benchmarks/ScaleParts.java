package org.openhab.automation.trellis.benchmarks;

import static org.openhab.automation.trellis.benchmarks.report.Figures.brief;
import static org.openhab.automation.trellis.benchmarks.report.Figures.rate;
import static org.openhab.automation.trellis.benchmarks.report.Figures.ratio;
import static org.openhab.automation.trellis.benchmarks.report.Figures.whole;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.openhab.automation.trellis.benchmarks.farm.Farm;
import org.openhab.automation.trellis.benchmarks.farm.Fields;
import org.openhab.automation.trellis.benchmarks.measure.FarmBenchmark;
import org.openhab.automation.trellis.benchmarks.measure.Fork;
import org.openhab.automation.trellis.benchmarks.measure.RangeBenchmark;
import org.openhab.automation.trellis.benchmarks.measure.Rate;
import org.openhab.automation.trellis.benchmarks.measure.Replay;
import org.openhab.automation.trellis.benchmarks.measure.ZonesBenchmark;
import org.openhab.automation.trellis.benchmarks.report.Report;
import org.openhab.automation.trellis.benchmarks.report.Table;

/** The parts that set Trellis beside itself, at different sizes. */
record ScaleParts(Report report) {
    private static final int BATCH = 1000;
    private static final int TURNS = 3;
    private static final int SMALL_HEAP = 256;
    private static final Duration WARM_UP = Duration.ofSeconds(3);
    private static final List<Integer> REPLAYED_ROWS = List.of(2_500_000, 5_000_000, 10_000_000);

    void farm() throws IOException {
        Table table = new Table("recipes", "sensors", "zones", "heap", "readings per second", "median");
        farm(table, "on events alone", "compatibility", 1);
        farm(table, "of the cookbook", "cookbook", 1);
        farm(table, "of the cookbook", "cookbook", 10);
        report.add("A farm under the cookbook's rules", table);
    }

    private static void farm(Table table, String label, String recipes, int scale) {
        int zones = 100 * scale;
        Rate rate = new Fork(FarmBenchmark.class, BATCH, SMALL_HEAP * scale)
                .with("recipes", recipes)
                .with("zones", zones)
                .measure(WARM_UP, Duration.ofSeconds(12));
        table.add(
                label,
                whole((long) zones * Farm.SENSORS_IN_ZONE),
                whole(zones),
                whole((long) SMALL_HEAP * scale) + " MB",
                rate(rate),
                brief(rate.median()));
    }

    void ranges() throws IOException {
        Table table = new Table("aggregate", "1 hour", "30 days", "ratio of costs", "of medians");
        for (String aggregate : List.of("avg", "max", "slope", "integral", "increase", "median")) {
            Rate hour = range(aggregate, "1 hour");
            Rate month = range(aggregate, "30 days");
            table.add(aggregate, rate(hour), rate(month), ratio(hour, month), brief(hour.median() / month.median()));
        }
        report.add("Ranges: readings per second", table);
    }

    private static Rate range(String aggregate, String range) {
        return new Fork(RangeBenchmark.class, BATCH, SMALL_HEAP)
                .with("aggregate", aggregate)
                .with("range", range)
                .measure(WARM_UP, Duration.ofSeconds(3));
    }

    /** The sizes take turns, so that both meet the machine's good and bad moments. */
    void zones() throws IOException {
        Table table = new Table("sensors", "100 in 10 zones", "10,000 in 1,000 zones", "ratio of costs", "of medians");
        for (Fields.Sensors sensors : Fields.Sensors.values()) {
            List<Rate> smalls = new ArrayList<>();
            List<Rate> larges = new ArrayList<>();
            for (int turn = 0; turn < TURNS; turn++) {
                smalls.add(zones(10, sensors));
                larges.add(zones(1000, sensors));
            }
            Rate small = Rate.of(smalls);
            Rate large = Rate.of(larges);
            table.add(
                    sensors.name().toLowerCase(Locale.ROOT),
                    rate(small),
                    rate(large),
                    ratio(small, large),
                    brief(small.median() / large.median()));
        }
        report.add("Sensors and zones: readings per second", table);
    }

    private static Rate zones(int zones, Fields.Sensors sensors) {
        return new Fork(ZonesBenchmark.class, BATCH, SMALL_HEAP)
                .with("zones", zones)
                .with("sensors", sensors)
                .measure(WARM_UP, Duration.ofSeconds(3));
    }

    void replay() throws IOException, InterruptedException {
        Path folder = Files.createDirectories(report.folder().resolve("replay"));
        Table table = new Table("rows", "in time order", "per million", "shuffled", "per million");
        // The launcher builds on first use, which must not be timed.
        Replay.run(folder, 100, false);
        for (int rows : REPLAYED_ROWS) {
            Replay ordered = Replay.run(folder, rows, false);
            Replay shuffled = Replay.run(folder, rows, true);
            if (Files.size(ordered.output()) == 0 || Files.mismatch(ordered.output(), shuffled.output()) >= 0) {
                throw new IllegalStateException("The replays in " + folder + " must give the same events, and some.");
            }
            double millions = rows / 1e6;
            table.add(
                    whole(rows),
                    brief(ordered.seconds()),
                    brief(ordered.seconds() / millions),
                    brief(shuffled.seconds()),
                    brief(shuffled.seconds() / millions));
        }
        report.add("Replay in a 256 MB heap: seconds", table);
    }
}
