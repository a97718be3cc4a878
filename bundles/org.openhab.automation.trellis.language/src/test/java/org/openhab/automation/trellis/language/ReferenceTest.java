package org.openhab.automation.trellis.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openhab.automation.trellis.engine.Engine;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.text.Vocabulary;

/** Runs the examples of the language reference through the engine, as that page describes. */
class ReferenceTest {
    private static final Path PAGE = Samples.ROOT.resolve("docs/language.md");
    private static final Path VALUES = Samples.ROOT.resolve("docs/values.md");
    private static final Pattern CODE = Pattern.compile("`([^`]+)`");

    static List<String> operatorExamples() {
        return rows("## Operators", "## Warnings")
                .flatMap(ReferenceTest::codeInLastCell)
                .toList();
    }

    static List<String> formulaExamples() {
        return Samples.read(VALUES)
                .lines()
                .dropWhile(line -> !line.equals("## Functions"))
                .filter(line -> line.startsWith("|"))
                .flatMap(ReferenceTest::codeInLastCell)
                .toList();
    }

    static List<String> constants() {
        return rows("| Constant |", "## Operators")
                .flatMap(ReferenceTest::codeInLastCell)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("operatorExamples")
    void anExampleHoldsAndItsOppositeDoesNot(String example) {
        assertThat(timesFired(example)).isEqualTo(1);
        assertThat(timesFired("not (" + example + ")")).isZero();
    }

    @ParameterizedTest
    @MethodSource("constants")
    void aConstantIsRead(String constant) {
        ComplexEvent event = Samples.event("<query>EVENT SEQ(Hot h) RETURN " + constant + " AS value</query>");

        assertThat(event.assignments().get(0).expr())
                .isInstanceOfSatisfying(
                        Expr.Constant.class, read -> assertThat(read.value()).isNotEqualTo(Value.MISSING));
    }

    @ParameterizedTest
    @MethodSource("formulaExamples")
    void anExampleOfAFormulaIsTrue(String example) {
        List<Samples.Sample> blocks = Samples.blocks(VALUES);
        String xml = blocks.get(blocks.size() - 1)
                .xml()
                .replaceFirst(">now.*?<", Matcher.quoteReplacement(">" + example + "<"));
        // Brussels is two hours ahead of UTC.
        Greenhouse house = new Greenhouse(xml)
                .at("08:00", "Rain=2 mm", "Meter=7", "Vane=350")
                .at("08:30", "Meter=9")
                .at("09:00", "Rain=1 mm", "Meter=1", "Vane=10");
        house.until("10:00");

        assertThat(house.engine.value("Example", List.of())).isEqualTo(Value.TRUE);
    }

    @Test
    void everyFunctionHasAnExample() {
        String examples = " " + String.join(" ", operatorExamples()) + " " + String.join(" ", formulaExamples());
        assertThat(Vocabulary.functions())
                .filteredOn(name ->
                        !Pattern.compile("\\W" + name + "\\(").matcher(examples).find())
                .as("CONF belongs to queries, and is shown there")
                .containsExactly("CONF");
    }

    private static long timesFired(String condition) {
        List<Samples.Sample> blocks = Samples.blocks(PAGE);
        String xml = blocks.get(blocks.size() - 1)
                .xml()
                .replaceFirst("<func>.*</func>", Matcher.quoteReplacement("<func>" + condition + "</func>"));
        long start = Instant.parse("2025-06-01T10:00:00Z").toEpochMilli();
        List<String> fired = new ArrayList<>();
        Engine engine = new Engine(
                RuleCompiler.compile(xml).orThrow(), new Site(ZoneOffset.UTC), start, event -> fired.add(event.id()));
        List<String> sources = List.of("P1", "P2", "P3", "P1");
        List<Integer> degrees = List.of(20, 26, 23, 23);
        for (int i = 0; i < sources.size(); i++) {
            engine.accept(new Reading(
                    start + Duration.ofMinutes(30L * i).toMillis(),
                    sources.get(i),
                    new Value.Quantity(degrees.get(i), Unit.CELSIUS)));
        }
        return Collections.frequency(fired, "Example");
    }

    private static Stream<String> rows(String from, String to) {
        String page = Samples.read(PAGE);
        return page.substring(page.indexOf(from), page.indexOf(to)).lines().filter(line -> line.startsWith("|"));
    }

    private static Stream<String> codeInLastCell(String row) {
        return CODE.matcher(row.substring(row.lastIndexOf('|', row.length() - 2)))
                .results()
                .map(code -> code.group(1));
    }
}
