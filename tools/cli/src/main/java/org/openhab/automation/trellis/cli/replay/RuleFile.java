package org.openhab.automation.trellis.cli.replay;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.openhab.automation.trellis.cli.text.BadInput;
import org.openhab.automation.trellis.cli.text.Words;
import org.openhab.automation.trellis.engine.plan.Actuators;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.language.Compilation;
import org.openhab.automation.trellis.language.RuleCompiler;
import org.openhab.automation.trellis.language.text.Diagnostic;

/**
 * A rule file that has compiled.
 *
 * @param zone the one that it names, else the host's
 * @param diagnostics its warnings and notes
 */
public record RuleFile(String name, Plan plan, ZoneId zone, List<Diagnostic> diagnostics) {
    /** Throws {@link BadInput} with all the diagnostics, if the file has an error. */
    public static RuleFile read(Path file, ZoneId hostZone, InputStream standardInput) {
        return read(file, hostZone, standardInput, Actuators.NONE);
    }

    /** @param beside what the rule sets that it is to run with say of actuators */
    public static RuleFile read(Path file, ZoneId hostZone, InputStream standardInput, Actuators beside) {
        boolean piped = isStandardInput(file);
        String name = piped ? "standard input" : file.toString();
        Compilation compilation;
        try (InputStream xml = piped ? standardInput : Files.newInputStream(file)) {
            compilation = RuleCompiler.compile(xml, hostZone, beside);
        } catch (IOException e) {
            throw new BadInput(file, e);
        }
        Plan plan = compilation
                .plan()
                .orElseThrow(() -> new BadInput(compilation.render(name) + name + ": "
                        + Words.count(compilation.errors().size(), "error") + "."));
        return new RuleFile(
                name,
                plan,
                Objects.requireNonNullElse(plan.settings().timezone(), hostZone),
                compilation.diagnostics());
    }

    public List<Diagnostic> of(Diagnostic.Severity severity) {
        return diagnostics.stream().filter(each -> each.severity() == severity).toList();
    }

    /** The warnings, each with its line of the file and a caret. */
    public Stream<String> warningLines() {
        return of(Diagnostic.Severity.WARNING).stream()
                .flatMap(each -> each.render(name).lines());
    }

    public static boolean isStandardInput(Path file) {
        return file.toString().equals("-");
    }
}
