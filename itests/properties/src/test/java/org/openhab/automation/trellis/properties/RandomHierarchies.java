package org.openhab.automation.trellis.properties;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws rules over rules, where one reading reaches a parent along several paths. The topmost rule comes last. */
final class RandomHierarchies {
    private static final List<RandomPatterns.Feature> UNGROUPED = Stream.of(RandomPatterns.Feature.values())
            .filter(feature -> feature != RandomPatterns.Feature.GROUPS)
            .toList();

    private RandomHierarchies() {}

    /** The chances are those of a child, and of the topmost rule, being a pattern. */
    static Scenario draw(Dice dice, double childPattern, double topPattern, Rule.Grouping grouping) {
        Farm farm = Farm.small(dice);
        List<String> types = new ArrayList<>(Farm.ATOMS);
        List<Rule> rules = new ArrayList<>();
        List<Computed> computed = new ArrayList<>();
        for (int i = dice.between(1, 2); i > 0; i--) {
            String id = "Child" + i;
            rules.add(rule(dice, id, types, childPattern, grouping));
            types.addAll(List.of(id, id));
            if (dice.chance(0.4)) {
                computed.add(new Computed("Sensed" + i, id, farm.when()));
                types.add("Sensed" + i);
            }
            types.remove(0);
        }
        rules.add(rule(dice, "X", types, topPattern, grouping));
        return farm.scenario(rules, computed, 9);
    }

    /** The parent reads no attribute of the state's events. */
    static Scenario overState(Dice dice) {
        Farm farm = Farm.small(dice);
        Rule.Grouping grouping = dice.chance(0.3) ? Rule.Grouping.ZONE : Rule.Grouping.NONE;
        Rule state = RandomStates.withUntil(dice, "S", farm.conditional(), grouping);
        List<String> types = Stream.generate(() -> dice.pick(List.of("S", "S", "S.cleared", "A", "B")))
                .limit(dice.between(2, 3))
                .toList();
        List<PatternRule.Step> steps = IntStream.range(0, types.size())
                .mapToObj(i -> new PatternRule.Step(
                        types.get(i),
                        "v" + i,
                        i == 0 ? PatternRule.Kind.PLAIN : dice.pick(List.of(PatternRule.Kind.values()))))
                .toList();
        Map<String, Term> sets = Map.of("extra", Term.constant(1));
        Rule parent = dice.chance(0.5)
                ? new PatternRule(
                        "X",
                        true,
                        steps,
                        List.of(),
                        7,
                        false,
                        grouping,
                        0,
                        0,
                        0,
                        sets,
                        dice.pick(List.of(PatternRule.Strategy.values())),
                        false)
                : new QueueRule("X", RandomQueues.members(dice, types), false, List.of(), grouping, 0, sets);
        return farm.scenario(List.of(state, parent), List.of(), 10);
    }

    /** It has few members, so that it fires. */
    private static Rule rule(Dice dice, String id, List<String> types, double pattern, Rule.Grouping grouping) {
        if (dice.chance(pattern)) {
            List<RandomPatterns.Feature> features =
                    new ArrayList<>(dice.chance(0.3) ? List.of() : dice.some(UNGROUPED, 0.2));
            if (grouping == Rule.Grouping.ZONE) {
                features.add(RandomPatterns.Feature.GROUPS);
            }
            return Stream.generate(() -> RandomPatterns.draw(dice, id, types, features))
                    .filter(rule -> rule.steps().size() <= 3)
                    .findFirst()
                    .orElseThrow();
        }
        List<String> taken = Stream.generate(() -> dice.pick(types))
                .limit(dice.between(1, 2))
                .toList();
        List<QueueRule.Member> members = RandomQueues.members(dice, taken);
        return dice.chance(0.3)
                ? RandomQueues.disjunction(dice, id, members, grouping)
                : RandomQueues.conjunction(dice, id, members, grouping);
    }
}
