package org.openhab.automation.trellis.properties;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Draws queries. */
final class RandomPatterns {
    private static final List<String> IN_WHERE = List.of("count", "min", "max", "first", "last");

    /** What a query may use besides Kleene steps, windows and conditions on one step. */
    enum Feature {
        ANY_ORDER,
        CROSS_CONDITIONS,
        NEGATION,
        FINAL_NEGATION,
        GROUPS,
        PRUNE,
        EPSILON,
        QUANTIFIERS,
        NEXT,
        STRICT,
        CONSUME,
        /** A Kleene step whose values must rise or fall. */
        TREND
    }

    private final Dice dice;
    private final Set<Feature> features;
    private final List<PatternRule.Step> steps = new ArrayList<>();

    private RandomPatterns(Dice dice, Set<Feature> features) {
        this.dice = dice;
        this.features = features;
    }

    /** Has all the given features, as far as they go together. */
    static PatternRule draw(Dice dice, String id, List<String> types, Collection<Feature> features) {
        return new RandomPatterns(dice, Set.copyOf(features)).draw(id, types);
    }

    private PatternRule draw(String id, List<String> types) {
        boolean ordered = !features.contains(Feature.ANY_ORDER);
        boolean grouped = features.contains(Feature.GROUPS);
        boolean waits = ordered && features.contains(Feature.FINAL_NEGATION);
        int length = dice.pick(ordered ? List.of(1, 2, 2, 3, 3, 3, 4) : List.of(2, 2, 3, 3, 4));
        int own = dice.between(0, length - 1);
        for (int i = 0; i < length; i++) {
            if (hasRequiredStep() && ordered && features.contains(Feature.NEGATION) && dice.chance(0.6)) {
                negate(types);
            }
            boolean shared = grouped && i != own && dice.chance(0.3);
            boolean kleene = ordered && (dice.chance(0.35) || (i == own && features.contains(Feature.TREND)));
            add(shared ? Farm.WEATHER : dice.pick(types), kleene, ordered, i == own && (grouped || waits));
        }
        if (waits) {
            negate(types);
        }
        List<Condition> where = Stream.concat(
                        Stream.generate(this::condition)
                                .limit(dice.between(0, 2) + (features.contains(Feature.CROSS_CONDITIONS) ? 1 : 0)),
                        positive().stream()
                                .filter(step ->
                                        features.contains(Feature.TREND) && step.kind() == PatternRule.Kind.KLEENE)
                                .flatMap(this::trend))
                .toList();
        PatternRule.Strategy strategy = ordered ? strategy() : PatternRule.Strategy.ANY;
        boolean excludes = positive().size() < steps.size() || strategy != PatternRule.Strategy.ANY;
        double having = dice.chance(0.2) ? dice.fraction(0.001, 0.5) : 0;
        double prune = having > 0 && dice.chance(0.3) ? having : dice.fraction(0.001, 0.5);
        return new PatternRule(
                id,
                ordered,
                steps,
                where,
                dice.between(Math.max(2, length), 9),
                !waits && dice.chance(0.4),
                grouped ? Rule.Grouping.ZONE : Rule.Grouping.NONE,
                having,
                features.contains(Feature.PRUNE) ? prune : 0,
                features.contains(Feature.EPSILON) && !excludes ? dice.fraction(0.001, 0.2) : 0,
                new TreeMap<>(Map.of(
                        "value", term(dice.pick(positive()), IN_WHERE),
                        "extra", term(dice.pick(positive()), List.of("sum", "avg", "median", "stddev")))),
                strategy,
                features.contains(Feature.CONSUME));
    }

    private PatternRule.Strategy strategy() {
        boolean next = features.contains(Feature.NEXT);
        if (features.contains(Feature.STRICT) && (!next || dice.chance(0.5))) {
            return PatternRule.Strategy.STRICT;
        }
        return next ? PatternRule.Strategy.NEXT : PatternRule.Strategy.ANY;
    }

    private Stream<Condition> trend(PatternRule.Step step) {
        Condition neighbours = Condition.neighbours(step.name(), dice.pick(List.of("lt", "le", ">", ">=")));
        Term count = Term.aggregate("count", step.name(), step.name() + "[]");
        return dice.chance(0.5)
                ? Stream.of(neighbours)
                : Stream.of(
                        neighbours,
                        Condition.compare(count, dice.pick(List.of(">=", ">", "le", "=")), Term.constant(2)));
    }

    private boolean hasRequiredStep() {
        return steps.stream().anyMatch(step -> step.least() > 0);
    }

    private void negate(List<String> types) {
        for (int i = dice.chance(0.25) ? 2 : 1; i > 0; i--) {
            String type = dice.chance(0.2) ? Farm.WEATHER : dice.pick(types);
            steps.add(new PatternRule.Step(type, "v" + steps.size(), PatternRule.Kind.NEGATED));
        }
    }

    private void add(String type, boolean kleene, boolean ordered, boolean required) {
        int least = 1;
        int most = kleene ? PatternRule.MANY : 1;
        if (ordered && features.contains(Feature.QUANTIFIERS)) {
            least = !required && dice.chance(0.4) ? 0 : kleene ? dice.pick(List.of(1, 2, 2, 3)) : 1;
            most = kleene && dice.chance(0.5) ? Math.max(1, least + dice.between(0, 2)) : most;
        }
        PatternRule.Kind kind = kleene ? PatternRule.Kind.KLEENE : PatternRule.Kind.PLAIN;
        steps.add(new PatternRule.Step(type, "v" + steps.size(), kind, least, most));
    }

    private List<PatternRule.Step> positive() {
        return steps.stream()
                .filter(step -> step.kind() != PatternRule.Kind.NEGATED)
                .toList();
    }

    private Condition condition() {
        PatternRule.Step step = dice.pick(steps);
        boolean kleene = step.kind() == PatternRule.Kind.KLEENE;
        String sign = dice.pick(Condition.SIGNS);
        Term constant = Term.constant(dice.between(2, 6));
        if (!features.contains(Feature.CROSS_CONDITIONS) || dice.chance(0.15)) {
            return kleene
                    ? Condition.each(step.name(), sign, constant)
                    : Condition.compare(Term.value(step.name()), sign, constant);
        }
        PatternRule.Step other = dice.pick(positive());
        if (kleene && dice.chance(0.3)) {
            return Condition.neighbours(step.name(), sign);
        }
        if (kleene && dice.chance(0.35)) {
            return Condition.each(step.name(), sign, term(other, IN_WHERE));
        }
        if (!kleene && other != step && other.kind() == PatternRule.Kind.PLAIN && dice.chance(0.2)) {
            return Condition.sameSource(step.name(), other.name());
        }
        Condition compared = Condition.compare(
                term(step, IN_WHERE), sign, other == step && dice.chance(0.7) ? constant : term(other, IN_WHERE));
        return dice.chance(0.2)
                ? compared.or(Condition.compare(term(dice.pick(positive()), IN_WHERE), ">", constant))
                : compared;
    }

    private Term term(PatternRule.Step step, List<String> aggregates) {
        return step.kind() == PatternRule.Kind.KLEENE
                ? Term.aggregate(dice.pick(aggregates), step.name(), step.name() + "[]")
                : Term.value(step.name());
    }
}
