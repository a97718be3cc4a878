package org.openhab.automation.trellis.cli;

import java.io.IOException;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.Callable;
import org.openhab.automation.trellis.cli.text.BadInput;
import org.openhab.automation.trellis.cli.text.Terminal;
import org.openhab.automation.trellis.language.text.Suggestions;
import org.openhab.automation.trellis.recording.RecordingException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** The entry point. Further commands on the class path, such as the demo, are found as services. */
@Command(
        name = "trellis",
        description = "Finds patterns in time and space among uncertain sensor readings.",
        synopsisSubcommandLabel = "COMMAND",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Trellis.Version.class,
        sortOptions = false,
        abbreviateSynopsis = true,
        parameterListHeading = "%n",
        commandListHeading = "%nCommands:%n",
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {
            "0:Success. There may be warnings.",
            "1:A mistake in a rule file or a recording, or a case that failed.",
            "2:Wrong usage.",
            "3:Trellis could not do its work, for lack of memory or disk, say."
        })
public final class Trellis {
    static final int SUCCESS = 0;
    static final int BAD_INPUT = 1;
    static final int BAD_USAGE = 2;
    static final int BROKEN = 3;

    private static final int HELP_WIDTH = 100;

    private Trellis() {}

    public static void main(String[] arguments) {
        System.exit(run(Terminal.system(), arguments));
    }

    /** Runs one command line and returns its exit code. */
    public static int run(Terminal terminal, String... arguments) {
        CommandLine commands = new CommandLine(new Trellis())
                .addSubcommand(new CheckCommand(terminal))
                .addSubcommand(new InspectCommand(terminal))
                .addSubcommand(new ReplayCommand(terminal))
                .addSubcommand(new LearnCommand(terminal))
                .addSubcommand(new TestCommand(terminal));
        for (Callable<?> further : ServiceLoader.load(Callable.class)) {
            commands.addSubcommand(further);
        }
        if (!commands.getSubcommands().containsKey("demo")) {
            commands.addSubcommand(new AbsentDemo());
        }
        commands.addSubcommand(new CommandLine.HelpCommand())
                .setOut(terminal.rawOut())
                .setErr(terminal.rawErr())
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                .setUsageHelpWidth(HELP_WIDTH)
                .setUsageHelpLongOptionsMaxWidth(HELP_WIDTH / 4)
                .setExpandAtFiles(false)
                .registerConverter(ReplayCommand.Format.class, ReplayCommand.Format::named)
                .setParameterExceptionHandler((e, ignored) -> wrongUsage(e, terminal))
                .setExecutionExceptionHandler((e, command, parsed) -> failed(e, terminal));
        try {
            int code = commands.execute(arguments.length == 0 ? new String[] {"--help"} : arguments);
            if (code == SUCCESS) {
                terminal.flush();
            }
            return code;
        } catch (Terminal.OutputFailure | VirtualMachineError e) {
            return failed(e, terminal);
        }
    }

    private static int wrongUsage(ParameterException mistake, Terminal terminal) {
        terminal.remark("trellis: " + mistake.getMessage());
        CommandSpec command = mistake.getCommandLine().getCommandSpec();
        String hint = "";
        if (mistake instanceof CommandLine.UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            Set<String> names = unmatched.isUnknownOption()
                    ? command.optionsMap().keySet()
                    : command.subcommands().keySet();
            hint = Suggestions.hint(unmatched.getUnmatched().get(0), names);
        }
        terminal.remark((hint + " See '" + command.qualifiedName() + " --help'.").strip());
        return BAD_USAGE;
    }

    private static int failed(Throwable cause, Terminal terminal) {
        if (cause instanceof Terminal.OutputFailure failure && failure.isClosedPipe()) {
            return SUCCESS;
        }
        if (cause instanceof BadInput || cause instanceof RecordingException) {
            String.valueOf(cause.getMessage()).lines().forEach(terminal::remark);
            return BAD_INPUT;
        }
        if (cause instanceof OutOfMemoryError) {
            terminal.remark("trellis: out of memory. Allow more, for example with JAVA_OPTS=-Xmx2g.");
        } else if (cause instanceof IOException || cause instanceof Terminal.OutputFailure) {
            terminal.remark("trellis: " + cause.getMessage());
        } else {
            StackTraceElement[] trace = cause.getStackTrace();
            terminal.remark("trellis: this is a fault in Trellis; please report it: " + cause
                    + (trace.length == 0 ? "" : " at " + trace[0]));
        }
        return BROKEN;
    }

    /** Keeps the demo in the help where the launcher has left it off the class path, to save building it. */
    @Command(name = "demo", description = "Run a simulated greenhouse, with the Trellis page.")
    private static final class AbsentDemo implements Callable<Integer> {
        @Override
        public Integer call() throws IOException {
            throw new IOException("the demo is not part of this installation");
        }
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Trellis.class.getPackage().getImplementationVersion();
            return new String[] {"Trellis " + Objects.requireNonNullElse(version, "(unpackaged)")};
        }
    }
}
