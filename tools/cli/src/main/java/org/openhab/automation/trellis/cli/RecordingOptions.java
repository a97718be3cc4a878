package org.openhab.automation.trellis.cli;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.cli.replay.RuleFile;
import org.openhab.automation.trellis.cli.text.Terminal;
import org.openhab.automation.trellis.language.text.Durations;
import org.openhab.automation.trellis.recording.Input;
import org.openhab.automation.trellis.recording.ReadOptions;
import picocli.CommandLine.Option;

/** The options that say how recordings are laid out. */
final class RecordingOptions {
    @Option(
            names = "--source-column",
            paramLabel = "NAME",
            description = "The column that names each row's device. The row's values belong to the sources"
                    + " <device>_<column>, and its coordinates to <device>. Of several, as in port,quantity, the cells are"
                    + " joined by _.")
    private @Nullable String sourceColumn;

    @Option(
            names = "--positions",
            paramLabel = "FILE",
            description = "A table of sensors or devices, with x and y or lat and lon.")
    private @Nullable Path positions;

    @Option(
            names = "--time-column",
            paramLabel = "NAME",
            description =
                    "The column with the time or the counter, if it is not found; or those with its parts, as in Year,Day,HHMM.")
    private @Nullable String timeColumn;

    @Option(
            names = "--columns",
            paramLabel = "NAME,…",
            description = "Names for a table's columns from the left, each perhaps with a unit: 'time,,Air (°F)'.")
    private @Nullable String columns;

    @Option(
            names = "--sheet",
            paramLabel = "NAME",
            description =
                    "The sheets of a workbook, between commas. Default: the first with times, and those that continue it.")
    private @Nullable String sheet;

    @Option(
            names = "--date-format",
            paramLabel = "FORMAT",
            description = "day-first, month-first, year-first, seconds, milliseconds, spreadsheet, or a pattern such as"
                    + " 'd/M/yyyy H:mm'.")
    private @Nullable String dateFormat;

    @Option(
            names = "--period",
            paramLabel = "DURATION",
            description = "The rows have a counter in place of a time, and a step of it takes this long, such as 5s.")
    private @Nullable String period;

    @Option(
            names = "--start",
            paramLabel = "TIME",
            description = "When the counter is at 1. Default: 1970-01-01T00:00Z.")
    private @Nullable String start;

    @Option(names = "--decimal-mark", paramLabel = "MARK", description = ". or , where a file does not show which.")
    private @Nullable Character decimalMark;

    @Option(names = "--encoding", paramLabel = "NAME", description = "Such as windows-1252. Default: UTF-8.")
    private @Nullable String encoding;

    /** The recordings with these names, of which - is standard input. */
    static List<Input> inputs(List<Path> files, Terminal terminal) {
        return files.stream()
                .map(file ->
                        RuleFile.isStandardInput(file) ? Input.of("standard input", terminal.in()) : Input.of(file))
                .toList();
    }

    /** The files that the options name. */
    List<Path> files() {
        return Stream.ofNullable(positions).toList();
    }

    /** Throws an {@link IllegalArgumentException} that names the option, if one is wrong. */
    ReadOptions in(ZoneId zone) {
        ReadOptions options = ReadOptions.in(zone);
        apply("--source-column", sourceColumn, options::sourceColumn);
        apply("--positions", positions, file -> options.positions(Input.of(file)));
        apply("--time-column", timeColumn, options::timeColumn);
        apply("--columns", columns, names -> options.columns(List.of(names.split(",", -1))));
        apply("--sheet", sheet, options::sheet);
        apply("--date-format", dateFormat, options::dateFormat);
        apply("--decimal-mark", decimalMark, options::decimalMark);
        apply("--encoding", encoding, name -> options.encoding(charset(name)));
        if (period == null ? start != null : dateFormat != null) {
            throw new IllegalArgumentException(
                    period == null ? "--start needs --period." : "--period and --date-format exclude each other.");
        }
        long first = start == null ? 0 : options.parseTime(start);
        apply("--period", period, text -> options.counter(duration(text), first));
        return options;
    }

    private static <T> void apply(String option, @Nullable T value, Consumer<T> setter) {
        try {
            if (value != null) {
                setter.accept(value);
            }
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(option + ": " + e.getMessage(), e);
        }
    }

    private static long duration(String text) {
        return Durations.parse(text)
                .orElseThrow(() -> new IllegalArgumentException("'" + text + "' is not a duration such as 5s."));
    }

    private static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("'" + name + "' is not an encoding such as windows-1252.", e);
        }
    }
}
