package org.openhab.automation.trellis.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the {@code console} blocks of docs/replay.md and docs/public-data.md. The lines shown below a command must come in its output, in that
 * order; a line "…" stands for others.
 */
class ManualTest {
    private static final Pattern BLOCK =
            Pattern.compile("```console\n\\$ \\./trellis (.*?[^\\\\])\n(.*?)```", Pattern.DOTALL);

    @TempDir
    private Path folder;

    @TestFactory
    Stream<DynamicTest> commandsPrintWhatIsShown() throws IOException {
        String manual = manual();
        assertThat(BLOCK.matcher(manual).results()).hasSize(manual.split("\\$ \\./trellis", -1).length - 1);
        return BLOCK.matcher(manual)
                .results()
                .map(block -> DynamicTest.dynamicTest(block.group(1), () -> {
                    assumeTrue(
                            Files.exists(Invocation.DATA) || !block.group(1).contains("$DATA"),
                            "the data sets are absent");
                    Invocation run = Invocation.of(Arrays.stream(block.group(1).split("[\\s\\\\]+"))
                            .map(this::resolve)
                            .toArray());
                    String printed = (run.out() + run.err())
                            .replace(Invocation.DATA + "/", "$DATA/")
                            .replace(Invocation.ROOT + "/", "")
                            .replace(folder + "/", "");
                    assertThat(run.code()).as(printed).isZero();
                    assertThat(printed.lines())
                            .containsSubsequence(block.group(2)
                                    .lines()
                                    .filter(line -> !line.equals("…"))
                                    .toList());
                }));
    }

    @Test
    void everyOptionIsInTheManual() throws IOException {
        String help = Invocation.of("replay", "--help").out()
                + Invocation.of("check", "-h").out();
        assertThat(manual())
                .contains(Pattern.compile("--[a-z-]+")
                        .matcher(help)
                        .results()
                        .map(MatchResult::group)
                        .toList());
    }

    private Object resolve(String word) {
        if (word.startsWith("$DATA/")) {
            return Invocation.DATA.resolve(word.substring("$DATA/".length()));
        }
        return word.startsWith("examples")
                ? Invocation.ROOT.resolve(word)
                : word.endsWith(".html") ? folder.resolve(word) : word;
    }

    private static String manual() throws IOException {
        return Files.readString(Invocation.ROOT.resolve("docs/replay.md"))
                + Files.readString(Invocation.ROOT.resolve("docs/public-data.md"));
    }
}
