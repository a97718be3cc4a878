package org.openhab.automation.trellis.engine.internal.pattern.match;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.internal.pattern.window.Dependence;
import org.openhab.automation.trellis.engine.lineage.Budget;

/** An automaton that sums a semiring over the matches in a window. */
public interface Matcher {
    /**
     * One pass over a window. The matches end at its last tick or, with a final negated step, begin at its first
     * instance.
     *
     * @param firstOpen limits the search to the newest instances, to save work: those before this index fill no
     *     positive step. With a final negated step, the window's first instance still begins the match.
     */
    record Search(Slice window, Dependence dependence, int firstOpen, Occasion occasion, Budget budget) {}

    /** The semiring's sum over all the matches of the search; null if there is no match. */
    <T> @Nullable T sum(Semiring<T> semiring, Search search);

    /** Whether the work grows no faster than the window. */
    boolean linear();

    /** The instances of one match, by step. */
    List<List<Instance>> bySteps(List<Trail.Link> match, Occasion occasion);
}
