package org.openhab.automation.trellis.engine.pattern;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Log;

/**
 * The factors of the {@link FastPath}, applied afresh to a short window of independent readings. That takes about as
 * long as sliding their product, and a group needs nothing but its log, so a thousand still fit the processor's cache.
 */
final class ShortPath {
    private static final int LONGEST = 48;

    private final Rows rows;
    private final int kleene;

    /** The vectors of chances and of counts, which all the rule's groups work in. */
    private final double[] filled;

    private final double[] partial;

    private ShortPath(Steps steps, Rows rows) {
        this.rows = rows;
        kleene = steps.kleene;
        filled = new double[rows.steps() + 2];
        filled[0] = 1;
        partial = filled.clone();
    }

    /** For a query on the fast path; null if it has a negated step. */
    static @Nullable ShortPath of(Steps steps, Rows rows) {
        return steps.negated == 0 ? new ShortPath(steps, rows) : null;
    }

    /** The matches that the last instance ends; null if the window is long, or its instances are not independent. */
    Shortcut.@Nullable Outcome solve(Log window) {
        int last = window.size() - 1;
        if (last >= LONGEST || Double.isNaN(window.chance(last))) {
            return null;
        }
        Arrays.fill(filled, 1, filled.length, 0);
        Arrays.fill(partial, 1, partial.length, 0);
        int later = (1 << rows.steps()) - 1 & ~1;
        // The first step's entries stay in registers, since most patterns have no others.
        double begun = 0;
        double starts = 0;
        for (int i = 0; i < last; i++) {
            double chance = window.chance(i);
            int marks = window.marks(i);
            for (int left = marks & later; left != 0; ) {
                int step = 31 - Integer.numberOfLeadingZeros(left);
                left ^= 1 << step;
                filled[step + 1] = (1 - chance) * filled[step + 1] + chance * filled[step];
                partial[step + 1] = (1 + (kleene >> step & 1)) * partial[step + 1] + partial[step];
            }
            double opens = chance * (marks & 1);
            begun = (1 - opens) * begun + opens;
            starts = (1 + (kleene & marks & 1)) * starts + (marks & 1);
            filled[1] = begun;
            partial[1] = starts;
        }
        if (Double.isNaN(begun)) {
            return null;
        }
        double count = partial[rows.ready()] + (rows.steps() > rows.ready() ? partial[rows.steps()] : 0);
        return new Shortcut.Outcome(filled[rows.ready()] * window.chance(last), rows.counting() ? count : Double.NaN);
    }
}
