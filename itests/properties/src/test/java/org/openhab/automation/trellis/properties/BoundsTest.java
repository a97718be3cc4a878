package org.openhab.automation.trellis.properties;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.engine.event.Event;

/**
 * Hundreds of readings that are almost surely false change no confidence, but push the solver past its horizon and its
 * work budget. So the worlds of the short stream still give the true value, which must lie inside any bounds.
 */
class BoundsTest {
    private static final double ALMOST_NEVER = 1e-15;
    private static final int PADDING = 300;

    private static final List<RandomPatterns.Feature> FEATURES = List.of(
            RandomPatterns.Feature.ANY_ORDER,
            RandomPatterns.Feature.CROSS_CONDITIONS,
            RandomPatterns.Feature.NEGATION,
            RandomPatterns.Feature.FINAL_NEGATION,
            RandomPatterns.Feature.QUANTIFIERS,
            RandomPatterns.Feature.NEXT,
            RandomPatterns.Feature.STRICT);

    @Test
    void patterns() {
        Seeds.check(6, dice -> padded(dice, Farm.small(dice).scenario(pattern(dice), 10)), BoundsTest::check);
    }

    @Test
    void cumulativeMembers() {
        Seeds.check(6, dice -> padded(dice, Farm.small(dice).scenario(cumulative(dice), 10)), BoundsTest::check);
    }

    private static int check(Scenario padded) {
        Rule rule = padded.rules().get(0);
        List<Sample> real = padded.samples().stream()
                .filter(sample -> sample.confidence() != ALMOST_NEVER)
                .toList();
        List<Event> events = Replay.unbroken(padded.compile(), padded.samples());
        int checked = 0;
        for (Expected expected : padded.with(real).expected().get(rule)) {
            double truth = expected.confidence();
            for (Event event : events) {
                if (event.time() == expected.tick().time() * 1000) {
                    assertThat(truth)
                            .as(Agreement.label(event))
                            .isBetween(
                                    event.confidence() - Agreement.EXACT,
                                    event.upper().orElse(event.confidence()) + Agreement.EXACT);
                    checked++;
                }
            }
        }
        return checked;
    }

    /** Every reading gets a second of its own, so that an event is known by its time. */
    private static Scenario padded(Dice dice, Scenario scenario) {
        List<Sample> mixed = new ArrayList<>(scenario.samples());
        for (int i = dice.between(PADDING / 5, PADDING); i > 0; i--) {
            Sample padding = new Sample(0, 0, dice.pick(scenario.probes()), dice.between(1, 8), ALMOST_NEVER);
            mixed.add(dice.between(0, mixed.size() - 1), padding);
        }
        return scenario.with(IntStream.range(0, mixed.size())
                .mapToObj(i -> new Sample(
                        i,
                        i,
                        mixed.get(i).probe(),
                        mixed.get(i).value(),
                        mixed.get(i).confidence()))
                .toList());
    }

    private static Rule pattern(Dice dice) {
        PatternRule drawn = RandomPatterns.draw(dice, "X", Farm.ATOMS, dice.some(FEATURES, 0.35));
        int window = dice.between(PADDING / 2, PADDING);
        return new PatternRule(
                "X",
                drawn.ordered(),
                drawn.steps(),
                drawn.where(),
                window,
                false,
                Rule.Grouping.NONE,
                0,
                0,
                0,
                drawn.returns(),
                drawn.strategy(),
                false);
    }

    private static Rule cumulative(Dice dice) {
        List<QueueRule.Member> members = Stream.of("A", "B")
                .map(type -> new QueueRule.Member(
                        type,
                        "all" + type,
                        "cumulative",
                        "reserve",
                        dice.between(PADDING / 2, PADDING),
                        0,
                        dice.between(1, 2),
                        dice.chance(0.3),
                        false))
                .toList();
        return new QueueRule("X", members, false, List.of(), Rule.Grouping.NONE, 0, Map.of("extra", Term.constant(1)));
    }
}
