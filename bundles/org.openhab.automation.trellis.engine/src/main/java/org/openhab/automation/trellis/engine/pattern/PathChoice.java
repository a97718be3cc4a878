package org.openhab.automation.trellis.engine.pattern;

import java.util.Map;
import org.openhab.automation.trellis.engine.internal.pattern.Evaluators;
import org.openhab.automation.trellis.engine.internal.pattern.Method;
import org.openhab.automation.trellis.engine.internal.pattern.match.Matchers;
import org.openhab.automation.trellis.engine.internal.pattern.query.Feature;
import org.openhab.automation.trellis.engine.internal.pattern.query.Steps;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.Query;

/** Which path computes a pattern's confidence, and why. */
public record PathChoice(boolean fast, String reason) {
    /** The choice for a rule whose body is a {@link Query}. */
    public static PathChoice of(Plan plan, ComplexEvent event) {
        Steps steps = new Steps((Query) event.body(), event.prune());
        if (new Evaluators(plan, Matchers.of(steps)).preferred() == Method.SLIDING) {
            return new PathChoice(
                    true,
                    steps.joins.isEmpty()
                            ? "each condition tests one step"
                            : "conditions between neighbours change the count of matches, not the confidence");
        }
        return new PathChoice(
                false,
                Feature.of(plan, steps).entrySet().stream()
                        .filter(use -> !Method.SLIDING.knows(use.getKey()))
                        .map(Map.Entry::getValue)
                        .findFirst()
                        .orElse("its automaton has too many states"));
    }
}
