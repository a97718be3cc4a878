package org.openhab.automation.trellis.engine.internal.pattern.evaluator;

import java.util.Optional;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.internal.pattern.match.MatchTable;
import org.openhab.automation.trellis.engine.internal.pattern.match.Matchers;
import org.openhab.automation.trellis.engine.internal.pattern.match.Matches;
import org.openhab.automation.trellis.engine.internal.pattern.window.PatternWindow;

/**
 * For a rising or falling Kleene step over certain instances. The event is then certain if there is a match at all, and
 * a {@link MatchTable} finds that out with no lineage and no budget.
 */
public final class TrendEvaluator implements Evaluator {
    /** A match among the newest instances is enough, so a long window is opened from there, by doubling. */
    private static final int FIRST_OPENED = 256;

    private final MatchTable.Form form;

    private TrendEvaluator(MatchTable.Form form) {
        this.form = form;
    }

    public static Optional<Evaluator> of(Matchers matchers) {
        return matchers.table()
                .filter(form -> !matchers.steps().joins.isEmpty())
                .map(TrendEvaluator::new);
    }

    @Override
    public Optional<Answer> evaluate(PatternWindow window, Occasion occasion, long budget) {
        Slice all = window.log().slice();
        for (int opened = FIRST_OPENED; ; opened *= 2) {
            Optional<MatchTable> table = form.fill(all.subList(Math.max(0, all.size() - opened), all.size()), occasion);
            if (table.isEmpty()) {
                return Optional.empty();
            }
            double count = table.get().count();
            if (opened >= all.size()) {
                return Answer.exactly(count > 0 ? 1 : 0, count);
            }
            if (count > 0) {
                return Answer.exactly(1, Matches.UNCOUNTED);
            }
        }
    }
}
