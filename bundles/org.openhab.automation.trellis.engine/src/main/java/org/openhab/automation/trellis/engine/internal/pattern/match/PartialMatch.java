package org.openhab.automation.trellis.engine.internal.pattern.match;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.internal.pattern.query.StepMemory;

/**
 * All that the future of a partial match depends on. Partial matches that agree on it are summed as one.
 *
 * @param stage the stage whose instance comes next; after the last, the match is complete
 * @param taken how many instances that stage has already, up to the count past which it makes no difference
 * @param kept by step
 */
record PartialMatch(int stage, int taken, List<@Nullable StepMemory> kept, JointProbability joint) {
    /** Whether it is inside a Kleene step. */
    boolean open() {
        return taken > 0;
    }
}
