package org.openhab.automation.trellis.properties;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.pattern.PathChoice;
import org.openhab.automation.trellis.engine.plan.Plan;

/** The fast path and the general one give the same events, on streams along which windows slide many times. */
class PathsTest {
    @Test
    void withFewSensors() {
        Seeds.check(12, dice -> Farm.small(dice).longScenario(fast(dice), 150), PathsTest::check);
    }

    @Test
    void whileUnreliableSensorsComeAndGo() {
        Seeds.check(12, dice -> Farm.unreliable(dice, 10).longScenario(fast(dice), 150), PathsTest::check);
    }

    private static int check(Scenario scenario) {
        Plan fast = scenario.compile();
        Plan general =
                scenario.with(((PatternRule) scenario.rules().get(0)).general()).compile();
        assertThat(PathChoice.of(fast, fast.events().get(0)).fast()).isTrue();
        assertThat(PathChoice.of(general, general.events().get(0)).fast()).isFalse();

        List<Event> events = Replay.unbroken(fast, scenario.samples());
        Agreement.checkSame(events, Replay.unbroken(general, scenario.samples()));
        return events.size();
    }

    private static PatternRule fast(Dice dice) {
        List<RandomPatterns.Feature> features = dice.some(
                List.of(
                        RandomPatterns.Feature.NEGATION,
                        RandomPatterns.Feature.GROUPS,
                        RandomPatterns.Feature.QUANTIFIERS,
                        RandomPatterns.Feature.NEXT,
                        RandomPatterns.Feature.STRICT),
                0.2);
        return Stream.generate(() -> RandomPatterns.draw(dice, "X", Farm.ATOMS, features))
                .filter(rule -> rule.steps().size() > 1 && rule.steps().size() < 4)
                .findFirst()
                .orElseThrow()
                .within(dice.between(4, 24));
    }
}
