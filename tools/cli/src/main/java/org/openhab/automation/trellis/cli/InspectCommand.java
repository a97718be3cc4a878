package org.openhab.automation.trellis.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openhab.automation.trellis.cli.text.BadInput;
import org.openhab.automation.trellis.cli.text.Terminal;
import org.openhab.automation.trellis.cli.text.Words;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.recording.Inspection;
import org.openhab.automation.trellis.recording.ReadOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "inspect",
        description = {
            "Show what Trellis makes of recordings, with no rule.",
            "It lists each source's name, unit, count, range and span, and every assumption with the option that"
                    + " changes it."
        },
        footerHeading = "%nExamples:%n",
        footer = {"  trellis inspect logger.dat", "  trellis inspect collars.csv --source-column id_collar"})
final class InspectCommand implements Callable<Integer> {
    private static final int MAX_EXAMPLE = 40;

    private final Terminal terminal;

    @Mixin
    private final RecordingArguments recordings = new RecordingArguments();

    InspectCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        ReadOptions options = recordings.options();
        options.progress(rows -> terminal.progress(() -> "Reading: " + Words.count(rows, "row")));
        Inspection inspection = Inspection.of(recordings.inputs(terminal), options);
        if (inspection.sources().isEmpty()) {
            inspection.summary().lines().forEach(terminal::remark);
            throw new BadInput("There is no reading.");
        }
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Source", "Unit", "Count", "Range", "From (" + Words.zone(recordings.timezone()) + ")", "To"));
        inspection.sources().forEach(source -> rows.add(row(source)));
        printAligned(rows);
        inspection.summary().lines().forEach(terminal::print);
        return Trellis.SUCCESS;
    }

    private List<String> row(Inspection.Source source) {
        Stream<String> numbers = source.min().stream()
                .mapToObj(min -> number(min) + " to " + number(source.max().orElseThrow()));
        Stream<String> text = source.example().stream()
                .map(example -> example.length() > MAX_EXAMPLE ? example.substring(0, MAX_EXAMPLE) + "…" : example)
                .map(example -> "such as " + example);
        return List.of(
                Words.harmless(source.name()),
                source.unit().isBare() ? "-" : source.unit().symbol(),
                String.format(Locale.ROOT, "%,d", source.count()),
                Words.harmless(Stream.concat(numbers, text).collect(Collectors.joining(", and "))),
                Words.time(source.first(), recordings.timezone()),
                Words.time(source.last(), recordings.timezone()));
    }

    private void printAligned(List<List<String>> rows) {
        String format = IntStream.range(0, rows.get(0).size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElseThrow())
                .mapToObj(width -> "%-" + width + "s")
                .collect(Collectors.joining("  "));
        rows.forEach(row -> terminal.print(format.formatted(row.toArray()).stripTrailing()));
    }

    private static String number(double amount) {
        return Words.value(new Value.Quantity(amount, Unit.NONE));
    }
}
