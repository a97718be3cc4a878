package org.openhab.automation.trellis.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.cli.text.BadInput;
import org.openhab.automation.trellis.cli.text.Terminal;
import org.openhab.automation.trellis.cli.text.Words;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.recording.Needs;
import org.openhab.automation.trellis.recording.Recording;
import org.openhab.automation.trellis.recording.learn.Learner;
import org.openhab.automation.trellis.recording.learn.Lesson;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "learn",
        description = {
            "Learn the errors of sensors from their recorded readings.",
            "It prints a <sensors> element for a rule file, and on standard error what each figure rests on."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  trellis learn greenhouse.csv --sensor Bench_Temp --reference Aspirated_Temp",
            "  trellis learn probes.csv --source-column probe --sensor moisture",
            "  trellis learn collars.csv --source-column id_collar --sensor AV781"
        })
final class LearnCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(
            names = "--sensor",
            required = true,
            paramLabel = "NAME",
            description = "A sensor, or a group. It may repeat. Three or more are compared with their median.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--reference",
            paramLabel = "NAME",
            description = "A source beside them that is taken as the truth.")
    private @Nullable String reference;

    @Mixin
    private final RecordingArguments recordings = new RecordingArguments();

    LearnCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        List<Lesson> lessons;
        try (Recording recording = read()) {
            Learner learner = new Learner(recordings.timezone());
            Set<String> heard = new TreeSet<>();
            recording.forEach(reading -> {
                heard.add(reading.source());
                learner.add(reading);
            });
            // Each name was asked for as a source and as a group, so one of the two is always missing.
            List<String> missing =
                    recording.summary().missing().stream().map(Object::toString).toList();
            recording.summary().lines().stream()
                    .filter(line -> !missing.contains(line))
                    .forEach(terminal::remark);
            if (reference != null && !heard.contains(reference)) {
                throw lacking(reference, recording);
            }
            lessons = learner.learn(
                    names.stream()
                            .flatMap(name -> sensors(name, heard, recording))
                            .toList(),
                    reference);
        } catch (IllegalArgumentException tooMany) {
            throw new BadInput(String.valueOf(tooMany.getMessage()));
        }
        for (Lesson lesson : lessons) {
            terminal.remark(lesson.sensor() + ":");
            lesson.notes().forEach(note -> terminal.remark("  " + note));
        }
        terminal.print("<sensors>");
        lessons.forEach(lesson -> terminal.print("  " + element(lesson)));
        terminal.print("</sensors>");
        return Trellis.SUCCESS;
    }

    private Recording read() throws IOException {
        Set<String> groups = Set.copyOf(names);
        Set<String> sources =
                Stream.concat(names.stream(), Stream.ofNullable(reference)).collect(Collectors.toSet());
        return Recording.read(
                recordings.inputs(terminal), new Needs(sources, groups, groups, Set.of()), recordings.options());
    }

    /** The source of this name, or else the members of the group. */
    private static Stream<String> sensors(String name, Set<String> heard, Recording recording) {
        List<String> members = recording.sensors().stream()
                .filter(sensor -> sensor.groups().contains(name) && heard.contains(sensor.id()))
                .map(Sensor::id)
                .toList();
        if (members.isEmpty() && !heard.contains(name)) {
            throw lacking(name, recording);
        }
        return heard.contains(name) ? Stream.of(name) : members.stream();
    }

    private static BadInput lacking(String name, Recording recording) {
        String hint = recording.summary().missing().stream()
                .filter(missing -> missing.name().equals(name))
                .flatMap(missing -> missing.nearest().stream())
                .filter(nearest -> !nearest.equals(name))
                .findFirst()
                .map(nearest -> " Did you mean '" + nearest + "'?")
                .orElse("");
        return new BadInput("The recording has no reading of '" + name + "'." + hint);
    }

    private static String element(Lesson lesson) {
        return lesson.keys().entrySet().stream()
                .map(key -> " " + key.getKey() + "=\"" + key.getValue() + "\"")
                .collect(Collectors.joining("", "<sensor id=\"" + Words.escaped(lesson.sensor()) + "\"", "/>"));
    }
}
