package org.openhab.automation.trellis.openhab.internal.console;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.openhab.automation.trellis.openhab.internal.automation.EventName;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.core.io.console.Console;
import org.openhab.core.io.console.extensions.ConsoleCommandExtension;

/** Reads the arguments of {@code openhab:trellis}, and prints the report that they ask for. */
public final class TrellisCommand implements ConsoleCommandExtension {
    private static final int DEFAULT_COUNT = 20;

    private final RuleRuntime runtime;
    private final Supplier<List<String>> problems;

    /** @param problems those that the runtime does not know of */
    public TrellisCommand(RuleRuntime runtime, Supplier<List<String>> problems) {
        this.runtime = runtime;
        this.problems = problems;
    }

    @Override
    public String getCommand() {
        return "trellis";
    }

    @Override
    public String getDescription() {
        return "Shows what Trellis's rule sets are doing, and why.";
    }

    @Override
    public List<String> getUsages() {
        return List.of(
                "openhab:trellis status - counts readings and rule sets, and lists problems",
                "openhab:trellis rules - lists the rule sets and their rules, with counters and errors",
                "openhab:trellis actuators - lists the actuators, with who holds each, who waits, and trouble",
                "openhab:trellis events [<count>] - lists the latest events",
                "openhab:trellis commands [<count>] - lists the latest commands, those of dry runs too",
                "openhab:trellis explain <number> - explains an event of that list",
                "openhab:trellis explain <rule set>/<event> - tells how far a rule has got");
    }

    @Override
    public void execute(String[] arguments, Console console) {
        ConsoleReport report = new ConsoleReport(runtime);
        String argument = Arrays.stream(arguments).skip(1).collect(Collectors.joining(" "));
        try {
            List<String> lines =
                    switch (arguments.length == 0 ? "" : arguments[0]) {
                        case "status" -> report.status(problems.get());
                        case "rules" -> report.rules();
                        case "actuators" -> report.actuators();
                        case "events" -> report.events(count(argument));
                        case "commands" -> report.commands(count(argument));
                        case "explain" ->
                            argument.contains("/")
                                    ? report.whyNot(EventName.parse(argument))
                                    : report.explain(number(argument));
                        default -> List.of();
                    };
            // Names and values come from users, and must not steer the terminal.
            lines.forEach(line -> console.println(line.replaceAll("\\p{Cc}", " ")));
            if (lines.isEmpty()) {
                getUsages().forEach(console::printUsage);
            }
        } catch (IllegalArgumentException e) {
            console.println(String.valueOf(e.getMessage()));
            getUsages().forEach(console::printUsage);
        }
    }

    private static int count(String argument) {
        return argument.isEmpty() ? DEFAULT_COUNT : (int) Math.min(number(argument), Integer.MAX_VALUE);
    }

    private static long number(String argument) {
        if (!argument.matches("[1-9][0-9]{0,17}")) {
            throw new IllegalArgumentException("Expected a number above 0, but found \"" + argument + "\".");
        }
        return Long.parseLong(argument);
    }
}
