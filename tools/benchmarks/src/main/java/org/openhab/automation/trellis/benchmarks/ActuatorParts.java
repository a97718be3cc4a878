package org.openhab.automation.trellis.benchmarks;

import static org.openhab.automation.trellis.benchmarks.report.Figures.brief;
import static org.openhab.automation.trellis.benchmarks.report.Figures.rate;
import static org.openhab.automation.trellis.benchmarks.report.Figures.ratio;
import static org.openhab.automation.trellis.benchmarks.report.Figures.whole;

import java.io.IOException;
import java.time.Duration;
import org.openhab.automation.trellis.benchmarks.measure.ActuatorsBenchmark;
import org.openhab.automation.trellis.benchmarks.measure.ActuatorsBenchmark.Load;
import org.openhab.automation.trellis.benchmarks.measure.Fork;
import org.openhab.automation.trellis.benchmarks.measure.Rate;
import org.openhab.automation.trellis.benchmarks.report.Report;
import org.openhab.automation.trellis.benchmarks.report.Table;

/** The part that sets the arbiter beside itself, with few beds and with many. */
record ActuatorParts(Report report) {
    private static final int BATCH = 1000;
    private static final int HEAP = 256;

    void actuators() throws IOException {
        Table table =
                new Table("load", "few beds", "per second", "many beds", "per second", "ratio of costs", "of medians");
        add(table, "commands, two valves at a time", Load.TWO_AT_A_TIME, 10, 1000);
        add(table, "commands, half of the valves at a time", Load.HALF_AT_A_TIME, 10, 1000);
        add(table, "events of states that share one Item", Load.ONE_ITEM, 500, 50_000);
        report.add("Actuators", table);
    }

    private static void add(Table table, String label, Load load, int few, int many) {
        Rate small = measure(load, few);
        Rate large = measure(load, many);
        table.add(
                label,
                whole(few),
                rate(small),
                whole(many),
                rate(large),
                ratio(small, large),
                brief(small.median() / large.median()));
    }

    private static Rate measure(Load load, int beds) {
        return new Fork(ActuatorsBenchmark.class, BATCH, HEAP)
                .with("load", load)
                .with("beds", beds)
                .measure(Duration.ofSeconds(6), Duration.ofSeconds(4));
    }
}
