package org.openhab.automation.trellis.benchmarks;

import java.io.IOException;
import java.time.Duration;
import org.openhab.automation.trellis.benchmarks.measure.ErrorsBenchmark;
import org.openhab.automation.trellis.benchmarks.measure.Fork;
import org.openhab.automation.trellis.benchmarks.measure.Rate;
import org.openhab.automation.trellis.benchmarks.report.Figures;
import org.openhab.automation.trellis.benchmarks.report.Report;
import org.openhab.automation.trellis.benchmarks.report.Table;

/** The part that sets a sensor with {@code bias} and {@code sigma} beside a perfect one. */
record ErrorParts(Report report) {
    private static final int BATCH = 288;
    private static final int HEAP_MEGABYTES = 256;
    private static final double NEAR = 30;
    private static final double FAR = 45;
    private static final Duration WARM_UP = Duration.ofSeconds(3);
    private static final Duration TIMED = Duration.ofSeconds(2);

    void errors() throws IOException {
        Table table =
                new Table("state", "near the threshold", "far from it", "perfect sensor, far", "ratio of costs, far");
        for (ErrorsBenchmark.Form form : ErrorsBenchmark.Form.values()) {
            Rate far = measure(form, false, FAR);
            Rate perfect = measure(form, true, FAR);
            table.add(
                    "`" + form.attributes + "`",
                    Figures.rate(measure(form, false, NEAR)),
                    Figures.rate(far),
                    Figures.rate(perfect),
                    Figures.ratio(perfect, far));
        }
        report.add("A state on a sensor with bias and sigma: readings per second", table);
    }

    private static Rate measure(ErrorsBenchmark.Form form, boolean perfect, double level) {
        return new Fork(ErrorsBenchmark.class, BATCH, HEAP_MEGABYTES)
                .with("form", form)
                .with("perfect", perfect)
                .with("level", level)
                .measure(WARM_UP, TIMED);
    }
}
