package org.openhab.automation.trellis.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openhab.automation.trellis.language.text.Diagnostic;

/** Compares errors and warnings with those kept in files. To rewrite the files, run with {@code -Dtrellis.accept=true}. */
class DiagnosticsTest {
    static List<Path> files() {
        return Samples.faulty();
    }

    @ParameterizedTest
    @MethodSource("files")
    void saysWhatTheFileBesideItSays(Path file) throws IOException {
        String name = file.getFileName().toString();
        Path expected = file.resolveSibling(name.replace(".xml", ".txt"));
        Compilation compilation = RuleCompiler.compile(Files.readAllBytes(file));
        String said = compilation.diagnostics().stream()
                .filter(diagnostic -> diagnostic.severity() != Diagnostic.Severity.NOTE)
                .map(diagnostic -> diagnostic.render(name) + "\n")
                .collect(Collectors.joining());
        if (Boolean.getBoolean("trellis.accept")) {
            Files.writeString(expected, said);
        }

        assertThat(said).isNotEmpty().isEqualTo(Files.readString(expected));
        assertThat(compilation.plan().isPresent())
                .isEqualTo(compilation.errors().isEmpty());
    }

    @ParameterizedTest
    @MethodSource("files")
    void lineEndsAndAByteOrderMarkMoveNothing(Path file) {
        String xml = Samples.read(file);

        assertThat(RuleCompiler.compile("\uFEFF" + xml.replace("\n", "\r\n")).diagnostics())
                .isEqualTo(RuleCompiler.compile(xml).diagnostics());
    }

    @Test
    void theSharedCasesDrawNoWarningButThatOfMaxage() {
        assertThat(Samples.examples())
                .filteredOn(sample -> sample.name().contains("cases"))
                .isNotEmpty()
                .allSatisfy(
                        sample -> assertThat(RuleCompiler.compile(sample.xml()).warnings())
                                .allMatch(warning -> warning.message().contains("Give that sensor a maxage")));
    }

    @Test
    void eachQueryGetsANoteOnItsPath() {
        Compilation compilation = RuleCompiler.compile(Samples.rules(
                "<query>EVENT SEQ(Hot a, Dry b) WITHIN 60</query>",
                "<query>EVENT SEQ(Hot a, Hot b) WHERE b.value > a.value WITHIN 60</query>"));

        assertThat(Samples.messages(compilation.diagnostics()))
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("E0 runs on the fast path"),
                        second -> assertThat(second).startsWith("E1 runs on the general path"));
    }

    @Test
    void aLongLineIsCutRoundTheCaret() {
        String rendered = RuleCompiler.compile(Samples.atom("value > 1 and ".repeat(40) + "valeu > 1"))
                .render("f");

        List<String> lines = rendered.lines().toList();
        assertThat(lines.get(1)).hasSizeLessThan(160).startsWith("    …");
        assertThat(lines.get(2).indexOf("^^^^^")).isEqualTo(lines.get(1).indexOf("valeu"));
    }
}
