package org.openhab.automation.trellis.properties;

import static org.openhab.automation.trellis.properties.RandomPatterns.Feature.ANY_ORDER;
import static org.openhab.automation.trellis.properties.RandomPatterns.Feature.CROSS_CONDITIONS;
import static org.openhab.automation.trellis.properties.RandomPatterns.Feature.NEGATION;
import static org.openhab.automation.trellis.properties.RandomPatterns.Feature.NEXT;
import static org.openhab.automation.trellis.properties.RandomPatterns.Feature.QUANTIFIERS;
import static org.openhab.automation.trellis.properties.RandomPatterns.Feature.STRICT;
import static org.openhab.automation.trellis.properties.RandomPatterns.Feature.TREND;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.engine.explanation.Report;
import org.openhab.automation.trellis.engine.internal.pattern.Method;
import org.openhab.automation.trellis.engine.internal.pattern.PatternEvent;

/** Each evaluator agrees with the possible worlds. Only the events that it answered count towards a test's quota. */
class EvaluatorsTest {
    @Test
    void sliding() {
        agree(Method.SLIDING, 40, dice -> Farm.small(dice)
                .scenario(draw(dice, dice.some(List.of(NEGATION, QUANTIFIERS, NEXT, STRICT), 0.4)), 15));
    }

    @Test
    void backward() {
        agree(Method.BACKWARD, 80, dice -> Farm.reliable(dice)
                .scenario(plain(dice, dice.pick(List.of(CROSS_CONDITIONS, NEGATION, NEXT, STRICT))), 15));
    }

    @Test
    void trend() {
        agree(Method.TREND, 30, dice -> Farm.exact(dice)
                .scenario(draw(dice, List.of(TREND, dice.pick(List.of(TREND, QUANTIFIERS)))), 14)
                .withoutGlitches());
    }

    @Test
    void unordered() {
        agree(Method.UNORDERED, 40, dice -> Farm.apart(dice).scenario(plain(dice, ANY_ORDER), 15));
    }

    @Test
    void lineage() {
        agree(Method.LINEAGE, 20, dice -> Farm.unreliable(dice, 4).scenario(plain(dice, NEXT), 13));
    }

    private static PatternRule draw(Dice dice, List<RandomPatterns.Feature> features) {
        return RandomPatterns.draw(dice, "X", Farm.ATOMS, features);
    }

    /** Has conditions between steps, and no Kleene step. */
    private static PatternRule plain(Dice dice, RandomPatterns.Feature feature) {
        return Stream.generate(() -> draw(dice, List.of(CROSS_CONDITIONS, feature)))
                .filter(drawn -> drawn.steps().size() > 2
                        && drawn.steps().stream().noneMatch(step -> step.kind() == PatternRule.Kind.KLEENE))
                .findFirst()
                .orElseThrow();
    }

    private static void agree(Method method, int seeds, Function<Dice, Scenario> draw) {
        Seeds.check(seeds, draw, scenario -> {
            Agreement.check(scenario);
            return (int) Replay.unbroken(scenario.compile(), scenario.samples()).stream()
                    .filter(event -> ((PatternEvent) ((Report) event).detection())
                            .method()
                            .equals(Optional.of(method)))
                    .count();
        });
    }
}
