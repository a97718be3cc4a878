package org.openhab.automation.trellis.engine.internal.pattern.evaluator;

import java.util.Optional;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.internal.pattern.match.Matchers;
import org.openhab.automation.trellis.engine.internal.pattern.match.Matches;
import org.openhab.automation.trellis.engine.internal.pattern.window.PatternWindow;

/** Solves the lineage of the matches. It always answers: exactly, or with proven bounds past the budget. */
public record LineageEvaluator(Matchers matchers) implements Evaluator {
    @Override
    public Optional<Answer> evaluate(PatternWindow window, Occasion occasion, long budget) {
        Matches matches = new Matches(matchers, window.log().slice(), window.dependence(), occasion);
        return Optional.of(new Answer(matches.solve(budget), Matches.UNCOUNTED));
    }
}
