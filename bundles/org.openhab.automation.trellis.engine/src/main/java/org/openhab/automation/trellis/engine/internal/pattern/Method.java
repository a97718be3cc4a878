package org.openhab.automation.trellis.engine.internal.pattern;

import static org.openhab.automation.trellis.engine.internal.pattern.query.Feature.ANY_ORDER;
import static org.openhab.automation.trellis.engine.internal.pattern.query.Feature.COMPLEX_MEMBER;
import static org.openhab.automation.trellis.engine.internal.pattern.query.Feature.FINAL_NEGATION;
import static org.openhab.automation.trellis.engine.internal.pattern.query.Feature.JOIN;
import static org.openhab.automation.trellis.engine.internal.pattern.query.Feature.KLEENE;
import static org.openhab.automation.trellis.engine.internal.pattern.query.Feature.NEGATION;
import static org.openhab.automation.trellis.engine.internal.pattern.query.Feature.NEXT;
import static org.openhab.automation.trellis.engine.internal.pattern.query.Feature.OPTIONAL;
import static org.openhab.automation.trellis.engine.internal.pattern.query.Feature.PRUNING;
import static org.openhab.automation.trellis.engine.internal.pattern.query.Feature.SEQUENCE;
import static org.openhab.automation.trellis.engine.internal.pattern.query.Feature.STRICT;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.openhab.automation.trellis.engine.internal.pattern.evaluator.AnyOrderEvaluator;
import org.openhab.automation.trellis.engine.internal.pattern.evaluator.BackwardEvaluator;
import org.openhab.automation.trellis.engine.internal.pattern.evaluator.Evaluator;
import org.openhab.automation.trellis.engine.internal.pattern.evaluator.LineageEvaluator;
import org.openhab.automation.trellis.engine.internal.pattern.evaluator.SlidingEvaluator;
import org.openhab.automation.trellis.engine.internal.pattern.evaluator.TrendEvaluator;
import org.openhab.automation.trellis.engine.internal.pattern.match.Matchers;
import org.openhab.automation.trellis.engine.internal.pattern.query.Feature;
import org.openhab.automation.trellis.engine.internal.pattern.window.Dependence;

/**
 * The evaluators, quickest first, each with what it declares that it can do: the features of a query, and how far the
 * instances of a window may depend on each other.
 */
public enum Method {
    /** The fast path. */
    SLIDING(Dependence.SENSORS, EnumSet.of(SEQUENCE, NEGATION, KLEENE, OPTIONAL, NEXT, STRICT)),
    BACKWARD(Dependence.INDEPENDENT, EnumSet.of(SEQUENCE, NEGATION, NEXT, STRICT, JOIN, COMPLEX_MEMBER)),
    TREND(Dependence.CERTAIN, EnumSet.of(SEQUENCE, KLEENE, OPTIONAL, JOIN, COMPLEX_MEMBER)),
    UNORDERED(Dependence.INDEPENDENT, EnumSet.of(ANY_ORDER, JOIN, COMPLEX_MEMBER)),
    LINEAGE(
            Dependence.EVENTS,
            EnumSet.of(
                    SEQUENCE,
                    ANY_ORDER,
                    PRUNING,
                    FINAL_NEGATION,
                    NEGATION,
                    KLEENE,
                    OPTIONAL,
                    NEXT,
                    STRICT,
                    JOIN,
                    COMPLEX_MEMBER));

    private final Dependence tolerated;

    @SuppressWarnings("ImmutableEnumChecker") // It is never changed or handed out.
    private final Set<Feature> known;

    Method(Dependence tolerated, Set<Feature> known) {
        this.tolerated = tolerated;
        this.known = known;
    }

    public boolean knows(Feature feature) {
        return known.contains(feature);
    }

    boolean tolerates(Dependence dependence) {
        return !dependence.exceeds(tolerated);
    }

    /**
     * This method's evaluator for a query. Empty if the query uses a feature that the method does not declare, or has a
     * shape or size that the evaluator refuses.
     */
    public Optional<Evaluator> evaluator(Set<Feature> used, Matchers matchers) {
        if (!known.containsAll(used)) {
            return Optional.empty();
        }
        return switch (this) {
            case SLIDING -> SlidingEvaluator.of(matchers.steps());
            case BACKWARD -> BackwardEvaluator.of(matchers.steps());
            case TREND -> TrendEvaluator.of(matchers);
            case UNORDERED -> AnyOrderEvaluator.of(matchers.steps());
            case LINEAGE -> Optional.of(new LineageEvaluator(matchers));
        };
    }
}
