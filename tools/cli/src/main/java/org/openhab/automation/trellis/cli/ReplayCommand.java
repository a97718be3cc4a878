package org.openhab.automation.trellis.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.cli.replay.Changes;
import org.openhab.automation.trellis.cli.replay.CsvPrinter;
import org.openhab.automation.trellis.cli.replay.JsonPrinter;
import org.openhab.automation.trellis.cli.replay.Observer;
import org.openhab.automation.trellis.cli.replay.Outcome;
import org.openhab.automation.trellis.cli.replay.Replay;
import org.openhab.automation.trellis.cli.replay.RuleFile;
import org.openhab.automation.trellis.cli.replay.TablePrinter;
import org.openhab.automation.trellis.cli.report.Report;
import org.openhab.automation.trellis.cli.score.Score;
import org.openhab.automation.trellis.cli.score.Scoring;
import org.openhab.automation.trellis.cli.text.BadInput;
import org.openhab.automation.trellis.cli.text.Terminal;
import org.openhab.automation.trellis.cli.text.Words;
import org.openhab.automation.trellis.engine.Engine;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.language.text.Suggestions;
import org.openhab.automation.trellis.recording.Input;
import org.openhab.automation.trellis.recording.Needs;
import org.openhab.automation.trellis.recording.ReadOptions;
import org.openhab.automation.trellis.recording.Recording;
import org.openhab.automation.trellis.recording.Summary;
import org.openhab.automation.trellis.runtime.output.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

@Command(
        name = "replay",
        description = {
            "Run rules over recorded readings, and show the events and commands.",
            "It reads loggers' tables and workbooks, GPX and KML, and the exports of openHAB, Home Assistant and"
                    + " InfluxDB, in any order of time. 'trellis inspect' shows how."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  trellis replay frost.xml weather.csv greenhouse.csv --explain",
            "  trellis replay fence.xml collars.csv --source-column id_collar --report fence.html",
            "  cat events.log* | trellis replay fans.xml - --format jsonl"
        })
final class ReplayCommand implements Callable<Integer> {
    private static final int WHY_NOT_GROUPS = 20;

    private final Terminal terminal;

    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Parameters(index = "0", paramLabel = "RULES", description = "The rule file.")
    private Path ruleFile = Path.of("");

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "READINGS",
            description = "A recording, or - for standard input.")
    private List<Path> files = List.of();

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (the default), jsonl or csv.")
    private Format format = Format.TABLE;

    @Option(names = "--explain", description = "Tell which readings each event rests on, and which mattered most.")
    private boolean explain;

    @Option(
            names = "--why-not",
            description = "At the end, tell how near each rule came that never fired, or each that --event names.")
    private boolean whyNot;

    @Option(names = "--event", paramLabel = "ID", split = ",", description = "Show only these rules and values.")
    private List<String> shownEvents = new ArrayList<>();

    @Option(names = "--until", paramLabel = "TIME", description = "Stop the clock here, not at the last reading.")
    private @Nullable String until;

    @Option(
            names = "--timezone",
            paramLabel = "ZONE",
            converter = ZoneConverter.class,
            description = "The zone of times that have no offset. Default: the rule file's, else this computer's.")
    private @Nullable ZoneId timezone;

    @Option(
            names = "--report",
            paramLabel = "FILE",
            description = "Also write one HTML page with the curves, events, map and explanations.")
    private @Nullable Path reportFile;

    @Option(
            names = "--truth",
            paramLabel = "SOURCE",
            description = "Score the state that --event names against this source of 0 and 1, or OFF and ON.")
    private @Nullable String truth;

    @Mixin
    private final RuleOptions ruleOptions = new RuleOptions();

    @Mixin
    private final RecordingOptions recordingOptions = new RecordingOptions();

    enum Format {
        TABLE,
        JSONL,
        CSV;

        static Format named(String name) {
            return Arrays.stream(values())
                    .filter(format -> format.name().equalsIgnoreCase(name))
                    .findFirst()
                    .orElseThrow(() -> new TypeConversionException("'" + name + "' is not table, jsonl or csv."));
        }
    }

    ReplayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        ZoneId hostZone = timezone != null ? timezone : ZoneId.systemDefault();
        RuleOptions.Rules rules = ruleOptions.read(ruleFile, hostZone, terminal);
        ReadOptions options;
        OptionalLong end;
        try {
            options = recordingOptions.in(
                    timezone != null ? timezone : rules.main().zone());
            end = until == null ? OptionalLong.empty() : OptionalLong.of(options.parseTime(until));
            checkArguments(rules);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
        options.progress(rows -> terminal.progress(() -> "Reading: " + Words.count(rows, "row")));
        List<Input> inputs = RecordingOptions.inputs(files, terminal);
        try (Recording recording = Recording.read(inputs, withTruth(rules.needs()), options)) {
            Summary summary = recording.summary();
            if (summary.isEmpty() || end.orElse(summary.last()) < summary.first()) {
                summary.lines().forEach(terminal::remark);
                throw new BadInput(
                        summary.isEmpty()
                                ? "There is no reading to replay."
                                : "--until is before the first reading, at " + Json.time(summary.first()) + ".");
            }
            replay(rules.over(recording, end.orElse(summary.last())), rules);
        }
        return Trellis.SUCCESS;
    }

    private Needs withTruth(Needs needs) {
        return truth == null ? needs : needs.and(new Needs(Set.of(truth), Set.of(), Set.of(), Set.of()));
    }

    private void checkArguments(RuleOptions.Rules rules) throws IOException {
        List<String> ids = rules.ids();
        for (String id : shownEvents) {
            if (!ids.contains(id)) {
                throw new IllegalArgumentException(
                        "--event: there is no rule '" + id + "'." + Suggestions.hint(id, ids));
            }
        }
        if (truth != null) {
            Scoring.check(rules.main().plan(), shownEvents);
        }
        List<Path> inputs = Stream.of(List.of(ruleFile), ruleOptions.files(), files, recordingOptions.files())
                .flatMap(List::stream)
                .toList();
        if (inputs.stream().filter(RuleFile::isStandardInput).count() > 1) {
            throw new IllegalArgumentException("Standard input can be read only once.");
        }
        if (reportFile != null) {
            checkReportFile(reportFile, inputs);
        }
    }

    /** Checked before the replay, which may be long. */
    private static void checkReportFile(Path report, List<Path> inputs) throws IOException {
        Path folder = report.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(report) || !Files.isDirectory(folder)) {
            throw new IllegalArgumentException("--report: " + report + " is not a file in a folder that exists.");
        }
        for (Path input : inputs) {
            if (Files.exists(report) && Files.exists(input) && Files.isSameFile(report, input)) {
                throw new IllegalArgumentException("--report would overwrite the input " + input + ".");
            }
        }
    }

    private void replay(Replay replay, RuleOptions.Rules rules) throws IOException {
        Predicate<String> isShown = id -> shownEvents.isEmpty() || shownEvents.contains(id);
        List<ComplexEvent> shown = rules.events().stream()
                .filter(event -> isShown.test(event.id()))
                .toList();
        Changes changes = rules.old() == null ? null : new Changes(replay, rules.old(), isShown);
        Score score = truth == null ? null : Scoring.of(replay, shownEvents.get(0), truth);
        Outcome outcome = new Outcome(shown);
        Report report = reportFile == null ? null : new Report(replay, outcome);
        List<Observer> observers = new ArrayList<>(List.of(outcome, progress(replay)));
        if (changes == null || format != Format.TABLE) {
            observers.add(printer(shown, replay.rules().zone()));
        }
        if (changes != null) {
            observers.add(changes);
        }
        if (report != null) {
            observers.add(report);
        }
        if (until == null && (whyNot || report != null)) {
            observers.add(new MissWatcher());
        }
        Engine engine = replay.run(Observer.all(observers, isShown));

        Consumer<String> lines = format == Format.TABLE ? terminal::print : terminal::remark;
        if (changes != null) {
            changes.lines().forEach(lines);
        }
        if (score != null) {
            score.lines().forEach(lines);
        }
        if (whyNot && shownEvents.isEmpty() && outcome.quietRules().isEmpty()) {
            terminal.flush();
            terminal.remark("Every rule fired. To ask how one stands at the end, name it with --event.");
        } else if (whyNot) {
            for (String id : shownEvents.isEmpty() ? outcome.quietRules() : shownEvents) {
                if (replay.rules().plan().event(id).isPresent()
                        || replay.rules().plan().value(id).isPresent()) {
                    Words.whyNot(id, engine.whyNot(id, WHY_NOT_GROUPS)).forEach(lines);
                }
            }
        }
        terminal.flush();
        replay.recording().summary().lines().forEach(terminal::remark);
        outcome.lines().forEach(terminal::remark);
        if (!whyNot && !outcome.quietRules().isEmpty()) {
            terminal.remark("Never fired: " + Words.some(outcome.quietRules()) + ". --why-not tells how far each got.");
        }
        if (report != null && reportFile != null) {
            report.write(reportFile, engine, score);
            terminal.remark("Wrote " + reportFile + ".");
        }
    }

    private Observer printer(List<ComplexEvent> shown, ZoneId zone) {
        return switch (format) {
            case TABLE -> new TablePrinter(terminal::print, shown, zone, explain);
            case JSONL -> new JsonPrinter(node -> terminal.print(node.toString()), explain);
            case CSV -> new CsvPrinter(terminal::print, shown, explain);
        };
    }

    private Observer progress(Replay replay) {
        long total = replay.recording().summary().readings();
        return new Observer() {
            private static final int STEP = 256;
            private long done;

            @Override
            public void reading(Reading reading) {
                if (++done % STEP == 0) {
                    terminal.progress(
                            () -> "Replaying: " + 100 * done / total + " % of " + Words.count(total, "reading"));
                }
            }
        };
    }
}
