package org.openhab.automation.trellis.engine.internal.pattern.match;

import java.util.List;
import org.openhab.automation.trellis.engine.internal.pattern.query.Check;
import org.openhab.automation.trellis.engine.internal.pattern.query.KleeneAggregate;
import org.openhab.automation.trellis.engine.internal.pattern.query.Repetitions;

/**
 * One positive step of a sequence, with what happens as a partial match takes an instance of it and as it moves on.
 *
 * @param onTake tested with each instance that it takes
 * @param onClose tested when it has all its instances
 * @param keepsAll whether a later test reads all its instances, and not just the last
 * @param keepsLast whether the next instance is compared with the one before
 * @param barring the negated steps just before it that are tested as their instances go by
 * @param spanned the negated steps just before it that are tested only later, so their neighbours are kept
 * @param spanning the same for those just after it
 * @param settling the negated steps that can be tested once it is closed
 * @param keeps the steps that are still read after it is closed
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
