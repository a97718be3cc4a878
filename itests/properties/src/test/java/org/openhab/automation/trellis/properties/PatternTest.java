package org.openhab.automation.trellis.properties;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PatternTest {
    @Test
    void sequencesWithConditionsOnSingleSteps() {
        agree(90);
    }

    @Test
    void sequencesWithConditionsBetweenSteps() {
        agree(90, RandomPatterns.Feature.CROSS_CONDITIONS);
    }

    @Test
    void stepsInAnyOrder() {
        agree(30, RandomPatterns.Feature.ANY_ORDER);
        agree(30, RandomPatterns.Feature.ANY_ORDER, RandomPatterns.Feature.CROSS_CONDITIONS);
    }

    @Test
    void negatedSteps() {
        agree(30, RandomPatterns.Feature.NEGATION);
        agree(50, RandomPatterns.Feature.NEGATION, RandomPatterns.Feature.CROSS_CONDITIONS);
    }

    @Test
    void finalNegatedSteps() {
        agree(30, RandomPatterns.Feature.FINAL_NEGATION);
        agree(40, RandomPatterns.Feature.FINAL_NEGATION, RandomPatterns.Feature.CROSS_CONDITIONS);
    }

    @Test
    void groupsWithASharedMember() {
        agree(40, RandomPatterns.Feature.GROUPS);
    }

    @Test
    void pruning() {
        agree(40, RandomPatterns.Feature.PRUNE);
    }

    @Test
    void sufficientLineage() {
        agree(40, RandomPatterns.Feature.EPSILON);
    }

    @Test
    void quantifiers() {
        agree(30, RandomPatterns.Feature.QUANTIFIERS);
        agree(
                40,
                RandomPatterns.Feature.QUANTIFIERS,
                RandomPatterns.Feature.CROSS_CONDITIONS,
                RandomPatterns.Feature.NEGATION);
        agree(
                20,
                RandomPatterns.Feature.QUANTIFIERS,
                RandomPatterns.Feature.CROSS_CONDITIONS,
                RandomPatterns.Feature.FINAL_NEGATION);
    }

    @ParameterizedTest
    @EnumSource(names = {"NEXT", "STRICT"})
    void strategies(RandomPatterns.Feature strategy) {
        agree(30, strategy, RandomPatterns.Feature.QUANTIFIERS);
        agree(40, strategy, RandomPatterns.Feature.CROSS_CONDITIONS);
        agree(20, strategy, RandomPatterns.Feature.TREND, RandomPatterns.Feature.NEGATION);
    }

    @Test
    void consuming() {
        agree(30, RandomPatterns.Feature.CONSUME);
        agree(20, RandomPatterns.Feature.CONSUME, RandomPatterns.Feature.FINAL_NEGATION, RandomPatterns.Feature.GROUPS);
    }

    /** A match that takes one such reading and skips another of the same sensor has no chance. */
    @Test
    void genuineReadingsOfUnreliableSensors() {
        Seeds.agree(
                50, dice -> Farm.unreliable(dice, 4).scenario(anyMix(dice), 14).withoutGlitches());
    }

    @Test
    void anyMixOfFeatures() {
        Seeds.agree(140, dice -> Farm.small(dice).scenario(anyMix(dice), 14));
    }

    @Test
    void manyUnreliableSensors() {
        Seeds.agree(20, dice -> Farm.unreliable(dice, 9)
                .scenario(RandomPatterns.draw(dice, "X", Farm.ATOMS, Set.of()), 16));
        Seeds.agree(20, dice -> Farm.unreliable(dice, 9).scenario(anyMix(dice), 16));
    }

    private static Rule anyMix(Dice dice) {
        return RandomPatterns.draw(dice, "X", Farm.ATOMS, dice.some(List.of(RandomPatterns.Feature.values()), 0.3));
    }

    private static void agree(int seeds, RandomPatterns.Feature... features) {
        Seeds.agree(seeds, dice -> Farm.small(dice)
                .scenario(RandomPatterns.draw(dice, "X", Farm.ATOMS, List.of(features)), 13));
    }
}
