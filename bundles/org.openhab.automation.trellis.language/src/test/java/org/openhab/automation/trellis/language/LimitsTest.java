package org.openhab.automation.trellis.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;

/** Each limit lets through what is at it, and refuses what is past it with one message. */
class LimitsTest {
    private static final int FAR = 20_000;

    static Stream<String> tooDeep() {
        return Stream.of(
                "(".repeat(FAR) + "changed" + ")".repeat(FAR),
                "value" + "+value".repeat(FAR) + " > 1",
                "changed" + " or true".repeat(FAR),
                "not ".repeat(FAR) + "changed",
                "-".repeat(FAR) + "value > 1",
                "2" + "^2".repeat(FAR) + " > 1",
                "abs(".repeat(FAR),
                "[".repeat(FAR),
                "p" + ".x".repeat(FAR));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("tooDeep")
    void depthOfAnExpression(String when) {
        assertRefused(Samples.atom(when), "deeper than the limit of 100");
    }

    @Test
    void expressionsAtTheLimitCompile() {
        assertThat(RuleCompiler.compile(Samples.atom("value" + "+value".repeat(99) + " > 1"))
                        .plan())
                .isPresent();
        assertThat(RuleCompiler.compile(Samples.atom("abs(".repeat(98) + "value" + ")".repeat(98) + " > 1"))
                        .plan())
                .isPresent();
    }

    @Test
    void sizeOfTheText() {
        String xml = "<cepl>" + " ".repeat(RuleCompiler.MAX_SIZE) + "</cepl>";

        assertRefused(xml, "limit of 16 MB");
        assertThat(RuleCompiler.compile(xml.getBytes(StandardCharsets.UTF_8))).isEqualTo(RuleCompiler.compile(xml));
    }

    @Test
    void lengthOfAnExpression() {
        assertRefused(Samples.atom("max(" + "1,".repeat(100_000) + "1) > 0"), "limit of 200000 characters");
    }

    @Test
    void numberOfOperands() {
        assertRefused(Samples.atom("max(" + "value,".repeat(1000) + "1) > 0"), "limit of 1000");
    }

    @Test
    void numberOfAttributes() {
        String items = IntStream.range(0, 257).mapToObj(i -> "1 AS a" + i).collect(Collectors.joining(","));

        assertRefused(Samples.rules("<query>EVENT SEQ(Hot h) RETURN " + items + "</query>"), "limit of 256");
    }

    @Test
    void depthOfElements() {
        assertThat(Samples.messages(
                        RuleCompiler.compile("<cepl>" + "<a>".repeat(FAR)).errors()))
                .hasSize(2)
                .last()
                .asString()
                .contains("limit of 32");
    }

    @Test
    void stepsOfAPattern() {
        assertThat(Samples.event(pattern(16)).body().memberTypes()).hasSize(16);
        assertRefused(Samples.rules(pattern(17)), "limit of 16");
    }

    @Test
    void membersOfAnEventSet() {
        String members = IntStream.range(0, 33)
                .mapToObj(i -> "<event><evn as='m" + i + "'>Hot</evn></event>")
                .collect(Collectors.joining());

        assertRefused(Samples.rules("<eventset>" + members + "</eventset>"), "from 1 to 32");
    }

    @Test
    void numberOfDefinitions() {
        assertRefused(
                Samples.rules(Collections.nCopies(10_000, "<state from='Hot'/>").toArray(String[]::new)),
                "limit of 10000");
    }

    @Test
    void numberOfErrors() {
        assertThat(Samples.messages(RuleCompiler.compile("<cepl>" + "<a/>".repeat(FAR) + "</cepl>")
                        .errors()))
                .hasSize(101)
                .last()
                .asString()
                .contains("more than 100 errors");
    }

    @Test
    void theHierarchyHasNoLimitOfItsOwn() {
        assertThat(RuleCompiler.compile(stack(9900)).orThrow().events())
                .map(ComplexEvent::id)
                .startsWith("E9899", "E9898")
                .endsWith("E0");
    }

    /** Written parent first. */
    private static String stack(int depth) {
        return Samples.rules(IntStream.range(0, depth)
                .mapToObj(i -> "<eventset><event><evn>" + (i + 1 == depth ? "Hot" : "E" + (i + 1))
                        + "</evn></event></eventset>")
                .toArray(String[]::new));
    }

    private static String pattern(int steps) {
        return IntStream.range(0, steps)
                .mapToObj(i -> "Hot s" + i)
                .collect(Collectors.joining(", ", "<query>EVENT SEQ(", ") WITHIN 60</query>"));
    }

    private static void assertRefused(String xml, String words) {
        Compilation compilation = RuleCompiler.compile(xml);

        assertThat(compilation.plan()).isEmpty();
        assertThat(Samples.messages(compilation.errors()))
                .singleElement()
                .asString()
                .contains(words);
    }
}
