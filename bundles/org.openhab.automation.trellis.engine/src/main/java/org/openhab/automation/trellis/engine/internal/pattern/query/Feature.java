package org.openhab.automation.trellis.engine.internal.pattern.query;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.Query;

/**
 * Something that a query can use and an evaluator must know of. A new form of the language gets a constant here, and is
 * then refused by every evaluator that does not declare it.
 */
public enum Feature {
    SEQUENCE,
    ANY_ORDER,
    PRUNING,
    FINAL_NEGATION,
    NEGATION,
    /** A Kleene step that cannot be taken as a plain one. */
    KLEENE,
    OPTIONAL,
    NEXT,
    STRICT,
    /** A condition on more than one instance, which bears on the confidence. */
    JOIN,
    /** A step whose instances are complex events, or come from them. */
    COMPLEX_MEMBER;

    /** The features of a query, each with a clause that tells a grower where the query uses it. */
    public static Map<Feature, String> of(Plan plan, Steps steps) {
        Map<Feature, String> used = new EnumMap<>(Feature.class);
        for (Feature feature : values()) {
            feature.use(plan, steps).ifPresent(clause -> used.put(feature, clause));
        }
        return used;
    }

    private Optional<String> use(Plan plan, Steps steps) {
        return switch (this) {
            case SEQUENCE -> when(steps.query.ordered(), "SEQ takes its steps in order");
            case ANY_ORDER -> when(!steps.query.ordered(), "AND takes its steps in any order");
            case PRUNING -> when(steps.prune > 0, "pruning weighs each match");
            case FINAL_NEGATION -> when(steps.waits, "its last step is negated");
            case NEGATION -> when(steps.negated != 0, "it has a negated step");
            case KLEENE -> when(steps.kleene != steps.collapsible, "it has a Kleene step");
            case OPTIONAL -> when(steps.optional != 0, "it has an optional step");
            case NEXT -> when(steps.strategy() == Query.Strategy.NEXT, "its strategy is next");
            case STRICT -> when(steps.strategy() == Query.Strategy.STRICT, "its strategy is strict");
            case JOIN ->
                steps.joinsWithout(steps.collapsible).stream()
                        .map(check -> "\"" + check.condition().text() + "\" reads more than one instance")
                        .findFirst();
            case COMPLEX_MEMBER ->
                steps.query.memberTypes().stream()
                        .filter(type -> plan.atom(type.id())
                                .map(atom -> !atom.events().isEmpty())
                                .orElse(true))
                        .map(type -> "instances of " + type + " can rest on the same readings")
                        .findFirst();
        };
    }

    private static Optional<String> when(boolean used, String clause) {
        return used ? Optional.of(clause) : Optional.empty();
    }
}
