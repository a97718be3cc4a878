package org.openhab.automation.trellis.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.benchmarks.measure.Checkout;
import org.openhab.automation.trellis.benchmarks.measure.Throughput;
import org.openhab.automation.trellis.benchmarks.report.Figures;
import org.openhab.automation.trellis.benchmarks.report.Report;
import org.openhab.automation.trellis.benchmarks.report.Table;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command that {@code tools/benchmarks/run} starts. It fails if any engine disagrees with Trellis. */
@Command(name = "tools/benchmarks/run", description = "Measures Trellis beside other event engines.")
public final class Benchmarks implements Callable<Integer> {
    @Parameters(paramLabel = "PART", description = "Any of ${COMPLETION-CANDIDATES}. Default: all.")
    private List<Part> parts = new ArrayList<>();

    @Option(names = "--out", paramLabel = "FOLDER", description = "Takes the results. Default: ${DEFAULT-VALUE}")
    private Path out = Checkout.root().resolve("tools/benchmarks/target/results");

    @Option(
            names = "--against",
            paramLabel = "CHECKOUT",
            description =
                    "Runs the patterns in turns with another checkout, whose benchmarks are built. No PART is then the default.")
    private @Nullable Path against;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    enum Part {
        /** First, since what other parts leave behind would be freed while the heap is being measured. */
        MEMORY,
        SEQUENCES,
        SIMPLE,
        RELIABILITY,
        GENERAL,
        STRATEGIES,
        TURNS,
        THRESHOLD,
        EVERYDAY,
        FARM,
        RANGES,
        ZONES,
        ACTUATORS,
        ERRORS,
        REPLAY;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static void main(String[] args) {
        System.exit(new CommandLine(new Benchmarks()).execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException, ReflectiveOperationException {
        Instant start = Instant.now();
        Report report = new Report(out);
        Throughput throughput = new Throughput();
        PatternParts patterns = new PatternParts(throughput, report);
        ScaleParts scales = new ScaleParts(report);
        for (Part part : parts.isEmpty() && against == null ? List.of(Part.values()) : parts) {
            switch (part) {
                case SEQUENCES -> patterns.sequences();
                case SIMPLE -> patterns.simple();
                case RELIABILITY -> patterns.reliability();
                case GENERAL -> patterns.general();
                case STRATEGIES -> patterns.strategies();
                case TURNS -> patterns.turns();
                case THRESHOLD -> patterns.threshold();
                case EVERYDAY -> new EverydayPart(report).everyday();
                case MEMORY -> patterns.memory();
                case FARM -> scales.farm();
                case RANGES -> scales.ranges();
                case ERRORS -> new ErrorParts(report).errors();
                case ZONES -> scales.zones();
                case ACTUATORS -> new ActuatorParts(report).actuators();
                case REPLAY -> scales.replay();
            }
        }
        if (against != null) {
            patterns.against(against);
        }
        report.add("This run", circumstances(start, throughput.spreads()));
        return 0;
    }

    private static Table circumstances(Instant start, double[] spreads) {
        Table table = new Table("what", "value");
        table.add("Java", System.getProperty("java.vm.name") + " " + Runtime.version());
        table.add("system", System.getProperty("os.name") + " " + System.getProperty("os.arch"));
        table.add("processors", Figures.whole(Runtime.getRuntime().availableProcessors()));
        table.add(
                "seconds", Figures.whole(Duration.between(start, Instant.now()).toSeconds()));
        if (spreads.length > 0) {
            table.add("median spread", Figures.brief(100 * spreads[spreads.length / 2]) + " %");
            table.add("widest spread", Figures.brief(100 * spreads[spreads.length - 1]) + " %");
        }
        return table;
    }
}
