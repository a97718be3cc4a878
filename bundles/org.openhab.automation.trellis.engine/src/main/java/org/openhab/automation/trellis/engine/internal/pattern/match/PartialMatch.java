package org.openhab.automation.trellis.engine.internal.pattern.match;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.internal.pattern.query.StepMemory;

/**
 * The state of a partial match: all that decides how it can go on. Partial matches with equal states are summed as one.
 *
 * @param stage the stage whose instance comes next; after the last, the match is complete
 * @param taken how many instances that stage has already, up to the count past which it makes no difference
 * @param kept by step, what later conditions will read of it; null where they read nothing
 */
record PartialMatch(int stage, int taken, List<@Nullable StepMemory> kept, JointProbability joint) {
    /** Whether it is inside a Kleene step. */
    boolean open() {
        return taken > 0;
    }
}
