package org.openhab.automation.trellis.engine.internal.pattern.evaluator;

import java.util.Optional;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.internal.pattern.match.Matches;
import org.openhab.automation.trellis.engine.internal.pattern.window.PatternWindow;
import org.openhab.automation.trellis.engine.lineage.Bounds;

/**
 * One way to find the confidence of a pattern. An evaluator belongs to one rule, and is handed only the queries and
 * windows that its {@code Method} declares.
 */
public interface Evaluator {
    /**
     * Judges the matches that end at the window's last tick or, with a final negated step, begin at its first instance.
     *
     * @param budget the steps of work that a lineage may take
     * @return empty if this window is too much for it, so that the next evaluator is asked
     */
    Optional<Answer> evaluate(PatternWindow window, Occasion occasion, long budget);

    /** @param count the number of matches, or {@link Matches#UNCOUNTED} if it did not come with the confidence */
    record Answer(Bounds confidence, double count) {
        /** A sum of chances that falls short of 1 by rounding alone is 1, so that a certain event stays certain. */
        static Optional<Answer> exactly(double confidence, double count) {
            return Optional.of(new Answer(Bounds.exactly(confidence > 1 - 1e-14 ? 1 : confidence), count));
        }
    }
}
