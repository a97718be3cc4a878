package org.openhab.automation.trellis.benchmarks;

import static org.openhab.automation.trellis.benchmarks.report.Figures.brief;
import static org.openhab.automation.trellis.benchmarks.report.Figures.rate;
import static org.openhab.automation.trellis.benchmarks.report.Figures.ratio;
import static org.openhab.automation.trellis.benchmarks.report.Figures.whole;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import org.openhab.automation.trellis.benchmarks.contender.Contender;
import org.openhab.automation.trellis.benchmarks.contender.TrellisRules;
import org.openhab.automation.trellis.benchmarks.measure.Checkout;
import org.openhab.automation.trellis.benchmarks.measure.Footprint;
import org.openhab.automation.trellis.benchmarks.measure.Rate;
import org.openhab.automation.trellis.benchmarks.measure.Throughput;
import org.openhab.automation.trellis.benchmarks.measure.Turns;
import org.openhab.automation.trellis.benchmarks.report.Chart;
import org.openhab.automation.trellis.benchmarks.report.Figures;
import org.openhab.automation.trellis.benchmarks.report.Report;
import org.openhab.automation.trellis.benchmarks.report.Table;
import org.openhab.automation.trellis.benchmarks.work.Samples;
import org.openhab.automation.trellis.benchmarks.work.Shape;
import org.openhab.automation.trellis.benchmarks.work.Work;

/** The parts that run one pattern at a time, beside other engines. */
record PatternParts(Throughput throughput, Report report) {
    private static final List<Integer> WINDOWS = List.of(20, 100, 1000, 10_000);
    private static final List<Double> THRESHOLDS = List.of(0.1, 0.5, 0.9);
    private static final List<Work> SIMPLE = List.of(new Work(Shape.FILTER, 2), new Work(Shape.KEYED, Samples.KEYS));
    private static final List<Shape> CONDITIONAL = List.of(
            Shape.RISE, Shape.LONG_RISE, Shape.EARLY_RISE, Shape.ABSENCE, Shape.LONG_ABSENCE, Shape.ABSENT_RISE);

    void sequences() throws IOException {
        List<Contender> all = List.of(Contender.values());
        Table rates = new Table(headings(all));
        Table ratios = new Table(
                "pattern, window", "÷ bare loop", "÷ fastest peer", "÷ Esper", "÷ SASE-style", "cost ÷ cost at 20");
        Chart chart = byWindow("Throughput by window", "readings per second");
        for (Work work : pucepByWindow()) {
            rates.add(row(work, all));
            Rate trellis = throughput.trellis(work);
            ratios.add(
                    label(work),
                    ratio(trellis, throughput.of(Contender.BARE_LOOP, work).orElseThrow()),
                    ratio(trellis, throughput.fastestPeer(work)),
                    ratio(trellis, throughput.of(Contender.ESPER, work).orElseThrow()),
                    ratio(trellis, throughput.of(Contender.SASE, work).orElseThrow()),
                    ratio(throughput.trellis(new Work(work.shape(), WINDOWS.get(0))), trellis));
            all.forEach(contender -> plot(chart, contender, work, whole(work.window())));
        }
        report.add("Sequences: readings per second", rates);
        report.add("Sequences: Trellis's ratios", ratios);
        report.add("throughput-by-window", chart);
    }

    void simple() throws IOException {
        report.add("A filter and a keyed pair: readings per second", besidePeers(SIMPLE));
    }

    void general() throws IOException {
        report.add(
                "Conditions between steps, and negation: readings per second",
                besidePeers(
                        CONDITIONAL.stream().map(shape -> new Work(shape, 100)).toList()));
    }

    void strategies() throws IOException {
        report.add(
                "Strategies: readings per second",
                besidePeers(List.of(new Work(Shape.NEXT, 100), new Work(Shape.STRICT, 100))));
    }

    void reliability() throws IOException, ReflectiveOperationException {
        List<Work> works = Stream.of(Shape.PUCEP, List.of(Shape.NEXT, Shape.STRICT), CONDITIONAL)
                .flatMap(List::stream)
                .map(shape -> new Work(shape, 100))
                .toList();
        Table table = new Table("pattern, window", "with reliability", "times slower", "widest bounds");
        for (Work work : works) {
            Work unreliable = new Work(work.shape(), work.window(), 0, true);
            Turns turns = Turns.take(unreliable, Checkout.root(), Contender.TRELLIS, work);
            table.add(
                    label(work),
                    brief(turns.here()),
                    brief(1 / turns.ratio()),
                    brief(Math.max(throughput.widestBounds(work), throughput.widestBounds(unreliable))));
        }
        report.add("Reliability on three sensors: readings per second", table);
    }

    void threshold() throws IOException {
        List<String> steps = THRESHOLDS.stream().map(String::valueOf).toList();
        Table table = new Table("pattern, threshold", "Trellis", Contender.SASE.label(), "ratio", "widest bounds");
        Chart chart = new Chart("Throughput by threshold, at a window of 20", "readings per second", steps);
        for (Shape shape : Shape.PUCEP) {
            for (double threshold : THRESHOLDS) {
                Work work = new Work(shape, WINDOWS.get(0), threshold, false);
                Rate trellis = throughput.trellis(work);
                Rate listing = throughput.of(Contender.SASE, work).orElseThrow();
                table.add(
                        shape.label() + ", " + threshold,
                        rate(trellis),
                        rate(listing),
                        ratio(trellis, listing),
                        brief(throughput.widestBounds(work)));
                plot(chart, Contender.TRELLIS, work, String.valueOf(threshold));
                plot(chart, Contender.SASE, work, String.valueOf(threshold));
            }
        }
        report.add("Pruning at a window of 20: readings per second", table);
        report.add("throughput-by-threshold", chart);
    }

    /** The closest rows again, by a method that a busy machine disturbs less. */
    void turns() throws IOException, ReflectiveOperationException {
        Table peers = new Table("pattern, window", "peer", "Trellis", "the peer", "ratio");
        List<Work> works = List.of(
                new Work(Shape.PLAIN, 20),
                new Work(Shape.KLEENE, 20),
                new Work(Shape.RISE, 100),
                new Work(Shape.ABSENT_RISE, 100),
                new Work(Shape.NEXT, 100),
                new Work(Shape.STRICT, 100));
        for (Work work : works) {
            for (Contender peer : List.of(Contender.ESPER, Contender.SIDDHI, Contender.SASE)) {
                if (peer.expresses(work)) {
                    Turns turns = Turns.take(work, Checkout.root(), peer, work);
                    peers.add(
                            label(work), peer.label(), brief(turns.here()), brief(turns.there()), brief(turns.ratio()));
                }
            }
        }
        report.add("In turns with a peer: readings per second", peers);
    }

    /** The work that the first release could express, beside another checkout. */
    void against(Path other) throws IOException, ReflectiveOperationException {
        List<Work> works = new ArrayList<>(pucepByWindow());
        works.addAll(SIMPLE);
        CONDITIONAL.forEach(shape -> works.add(new Work(shape, 100)));
        Stream.of(Shape.KLEENE, Shape.RISE).forEach(shape -> works.add(new Work(shape, 100, 0, true)));
        works.add(new Work(Shape.KLEENE, WINDOWS.get(0), 0.5, false));
        Table table = new Table("pattern, window", "here", "there", "ratio");
        for (Work work : works) {
            Turns turns = Turns.take(work, other, Contender.TRELLIS, work);
            String setting = work.unreliable()
                    ? ", with reliability"
                    : work.threshold() > 0 ? ", pruned at " + work.threshold() : "";
            table.add(label(work) + setting, brief(turns.here()), brief(turns.there()), brief(turns.ratio()));
        }
        report.add("In turns with another checkout: readings per second", table);
    }

    void memory() throws IOException {
        List<Contender> contenders = List.of(Contender.TRELLIS, Contender.ESPER, Contender.SASE);
        Table table = new Table(headings(contenders));
        Chart chart = byWindow("Memory by window", "bytes per instance in the window");
        Set<List<?>> stalled = new HashSet<>();
        for (Work work : pucepByWindow()) {
            List<String> cells = new ArrayList<>(List.of(label(work)));
            for (Contender contender : contenders) {
                List<?> line = List.of(contender, work.shape());
                OptionalDouble bytes =
                        stalled.contains(line) ? OptionalDouble.empty() : Footprint.bytesPerInstance(contender, work);
                bytes.ifPresentOrElse(
                        value -> chart.add(work.shape().label(), contender, whole(work.window()), value),
                        () -> stalled.add(line));
                cells.add(bytes.isPresent() ? brief(bytes.getAsDouble()) : Figures.STALLED);
            }
            table.add(cells);
        }
        report.add("Memory: bytes per instance in the window", table);
        report.add("memory-by-window", chart);
    }

    private Table besidePeers(List<Work> works) {
        List<Contender> contenders = new ArrayList<>(List.of(Contender.TRELLIS));
        contenders.addAll(Contender.PEERS);
        contenders.add(Contender.SASE);
        List<String> headings = headings(contenders);
        headings.addAll(List.of("÷ fastest peer", "path", "widest bounds"));
        Table table = new Table(headings);
        for (Work work : works) {
            List<String> cells = row(work, contenders);
            cells.add(ratio(throughput.trellis(work), throughput.fastestPeer(work)));
            cells.add(TrellisRules.path(work).fast() ? "fast" : "general");
            cells.add(brief(throughput.widestBounds(work)));
            table.add(cells);
        }
        return table;
    }

    private static List<String> headings(List<Contender> contenders) {
        List<String> headings = new ArrayList<>(List.of("pattern, window"));
        contenders.forEach(contender -> headings.add(contender.label()));
        return headings;
    }

    private List<String> row(Work work, List<Contender> contenders) {
        List<String> cells = new ArrayList<>(List.of(label(work)));
        contenders.forEach(contender ->
                cells.add(throughput.of(contender, work).map(Figures::rate).orElse("")));
        return cells;
    }

    private void plot(Chart chart, Contender contender, Work work, String step) {
        throughput
                .of(contender, work)
                .filter(Rate::steady)
                .ifPresent(rate -> chart.add(work.shape().label(), contender, step, rate.perSecond()));
    }

    private static Chart byWindow(String title, String scale) {
        return new Chart(title, scale, WINDOWS.stream().map(Figures::whole).toList());
    }

    private static List<Work> pucepByWindow() {
        return Shape.PUCEP.stream()
                .flatMap(shape -> WINDOWS.stream().map(window -> new Work(shape, window)))
                .toList();
    }

    private static String label(Work work) {
        return work.shape().label() + (work.steps().size() > 1 ? ", " + whole(work.window()) : "");
    }
}
