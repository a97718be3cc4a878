package org.openhab.automation.trellis.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.cli.replay.Replay;
import org.openhab.automation.trellis.cli.replay.RuleFile;
import org.openhab.automation.trellis.cli.text.Terminal;
import org.openhab.automation.trellis.engine.plan.Actuators;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.plan.NamedValue;
import org.openhab.automation.trellis.recording.Needs;
import org.openhab.automation.trellis.recording.Recording;
import picocli.CommandLine.Option;

/** The options that bring further rule sets into a replay, and close its loop. */
final class RuleOptions {
    @Option(
            names = "--with",
            paramLabel = "FILE",
            description = "Another rule file, which runs beside the first and shares its actuators. May be repeated.")
    private List<Path> with = new ArrayList<>();

    @Option(
            names = "--echo",
            description = "Commands and updates come back as readings of the Items that the recording lacks.")
    private boolean echo;

    @Option(
            names = "--against",
            paramLabel = "OLD",
            description = "Show what the edit from this rule file to RULES would have changed.")
    private @Nullable Path against;

    /**
     * The rule files of a replay.
     *
     * @param old the one that {@code main} is compared with
     */
    record Rules(
            RuleFile main, List<RuleFile> beside, @Nullable RuleFile old, boolean echo) {
        Needs needs() {
            return Stream.concat(beside.stream(), Stream.ofNullable(old))
                    .map(file -> Needs.of(file.plan(), List.of()))
                    .reduce(Needs.of(main.plan(), List.of()), Needs::and);
        }

        /** The rules of the files that run. */
        List<ComplexEvent> events() {
            return Stream.concat(Stream.of(main), beside.stream())
                    .flatMap(file -> file.plan().events().stream())
                    .toList();
        }

        /** The ids of their rules and values. */
        List<String> ids() {
            Stream<String> values = Stream.concat(Stream.of(main), beside.stream())
                    .flatMap(file -> file.plan().values().stream())
                    .filter(NamedValue::listed)
                    .map(NamedValue::id);
            return Stream.concat(events().stream().map(ComplexEvent::id), values)
                    .toList();
        }

        Replay over(Recording recording, long end) throws IOException {
            Set<String> recorded = new HashSet<>();
            if (echo) {
                recording.forEach(reading -> recorded.add(reading.source()));
            }
            return new Replay(main, recording, end, beside, item -> echo && !recorded.contains(item));
        }
    }

    /** The files that the options name. */
    List<Path> files() {
        return Stream.concat(with.stream(), Stream.ofNullable(against)).toList();
    }

    /** Reads the rule files, and shows the warnings of those that run. Each must agree with those before it. */
    Rules read(Path main, ZoneId hostZone, Terminal terminal) {
        List<RuleFile> running = new ArrayList<>();
        for (Path file : Stream.concat(Stream.of(main), with.stream()).toList()) {
            Actuators earlier = Actuators.of(
                    running.stream().map(each -> each.plan().actuators()).toList());
            RuleFile rules = RuleFile.read(
                    file, running.isEmpty() ? hostZone : running.get(0).zone(), terminal.in(), earlier);
            rules.warningLines().forEach(terminal::remark);
            running.add(rules);
        }
        RuleFile old = against == null ? null : RuleFile.read(against, hostZone, terminal.in());
        return new Rules(running.get(0), running.subList(1, running.size()), old, echo);
    }
}
