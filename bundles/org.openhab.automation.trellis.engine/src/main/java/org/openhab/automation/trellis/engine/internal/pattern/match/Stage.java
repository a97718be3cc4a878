package org.openhab.automation.trellis.engine.internal.pattern.match;

import java.util.List;
import org.openhab.automation.trellis.engine.internal.pattern.query.Check;
import org.openhab.automation.trellis.engine.internal.pattern.query.KleeneAggregate;
import org.openhab.automation.trellis.engine.internal.pattern.query.Repetitions;

/**
 * One positive step of a sequence, with what happens as a partial match takes an instance of it and as it moves on. The
 * step is closed once it has all its instances. A negated step is deferred if its conditions read a later step, so that
 * its instances cannot be tested as they go by.
 *
 * @param onTake the conditions to test with each instance that the step takes
 * @param onClose the conditions to test when it closes
 * @param keepsAll whether a later test reads all its instances, and not just the last
 * @param keepsLast whether the next instance is compared with the one before
 * @param barring the negated steps just before it that are not deferred
 * @param spanned the mask of the deferred negated steps just before it; its first instance is kept as their end
 * @param spanning the mask of those just after it; its last instance is kept as their start
 * @param settling the deferred negated steps that can be tested once it is closed
 * @param keeps the mask of the steps that are still read after it is closed
 */
record Stage(
        int step,
        boolean kleene,
        Repetitions times,
        List<Check> onTake,
        List<Check> onClose,
        List<KleeneAggregate> running,
        boolean keepsAll,
        boolean keepsLast,
        List<Negation> barring,
        int spanned,
        int spanning,
        List<Negation> settling,
        int keeps) {

    /** A negated step, and what its instance must meet beyond its own filters. */
    record Negation(int step, List<Check> checks) {
        int mentioned() {
            return checks.stream().mapToInt(Check::mentioned).reduce(1 << step, (a, b) -> a | b);
        }
    }
}
