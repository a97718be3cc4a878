package org.openhab.automation.trellis.engine.internal.pattern;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.internal.pattern.evaluator.Evaluator;
import org.openhab.automation.trellis.engine.internal.pattern.match.Matchers;
import org.openhab.automation.trellis.engine.internal.pattern.query.Feature;
import org.openhab.automation.trellis.engine.internal.pattern.window.Dependence;
import org.openhab.automation.trellis.engine.internal.pattern.window.PatternWindow;
import org.openhab.automation.trellis.engine.plan.Plan;

/** The evaluators that can take one query, and the one place where a window is given to one of them. */
public final class Evaluators {
    private record Candidate(Method method, Evaluator evaluator) {}

    private final Matchers matchers;
    private final Candidate[] candidates;

    public Evaluators(Plan plan, Matchers matchers) {
        this.matchers = matchers;
        Set<Feature> used = Feature.of(plan, matchers.steps()).keySet();
        candidates = Stream.of(Method.values())
                .flatMap(method ->
                        method.evaluator(used, matchers).map(evaluator -> new Candidate(method, evaluator)).stream())
                .toArray(Candidate[]::new);
    }

    /** The quickest method that suits the query. A window that it cannot take goes to a slower one. */
    public Method preferred() {
        return candidates[0].method();
    }

    /** The event of the window's matches, from the first evaluator that answers. Its confidence may be 0. */
    public PatternEvent evaluate(PatternWindow window, Occasion occasion, long budget) {
        Dependence dependence = window.dependence();
        for (Candidate candidate : candidates) {
            Optional<Evaluator.Answer> answer = candidate.method().tolerates(dependence)
                    ? candidate.evaluator().evaluate(window, occasion, budget)
                    : Optional.empty();
            if (answer.isPresent()) {
                return new PatternEvent(
                        occasion,
                        answer.get().confidence(),
                        matchers,
                        window.log().slice(),
                        dependence,
                        answer.get().count(),
                        candidate.method());
            }
        }
        throw new IllegalStateException("No evaluator declares all that this query uses");
    }
}
