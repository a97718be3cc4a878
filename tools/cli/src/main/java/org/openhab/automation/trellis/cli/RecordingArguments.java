package org.openhab.automation.trellis.cli;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import org.openhab.automation.trellis.cli.text.Terminal;
import org.openhab.automation.trellis.recording.Input;
import org.openhab.automation.trellis.recording.ReadOptions;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The arguments of a command that reads recordings with no rule. */
final class RecordingArguments {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec = CommandSpec.create();

    @Parameters(arity = "1..*", paramLabel = "READINGS", description = "A recording, or - for standard input.")
    private List<Path> files = List.of();

    @Option(
            names = "--timezone",
            paramLabel = "ZONE",
            converter = ZoneConverter.class,
            description = "The zone of times that have no offset, and of those shown. Default: this computer's.")
    private ZoneId timezone = ZoneId.systemDefault();

    @Mixin
    private final RecordingOptions recordingOptions = new RecordingOptions();

    ZoneId timezone() {
        return timezone;
    }

    List<Input> inputs(Terminal terminal) {
        return RecordingOptions.inputs(files, terminal);
    }

    ReadOptions options() {
        try {
            return recordingOptions.in(timezone);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }
}
