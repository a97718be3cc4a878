package org.openhab.automation.trellis.engine.internal.formula;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Explanation;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.internal.error.Measurement;
import org.openhab.automation.trellis.engine.internal.error.TrueValue;
import org.openhab.automation.trellis.engine.internal.sampling.WorldSet;
import org.openhab.automation.trellis.engine.internal.state.Belief;
import org.openhab.automation.trellis.engine.internal.state.ReadingStep;
import org.openhab.automation.trellis.engine.internal.state.StateEvent;
import org.openhab.automation.trellis.engine.plan.State;

/** The chance that a state on conditions has held for its {@code for}, in one group. */
final class Holding {
    final Belief belief = new Belief();

    /**
     * A hash of the last reading that a {@link SoleSource} judged, and of the conditions and thresholds that judged it.
     * It keeps one reading from counting twice as evidence. 0 if the last step was of another kind.
     */
    long judged;

    private final Cell cell;
    private final ConditionRule rule;

    /** What that reading did, for an explanation. */
    private @Nullable ReadingStep latest;

    Holding(Cell cell, ConditionRule rule) {
        this.cell = cell;
        this.rule = rule;
    }

    /**
     * Advances the belief by one instant. Repeating the call with the same inputs changes nothing.
     *
     * @param reported the verdict on the corrected readings, taken as exact
     */
    void step(Verdict reported, State.Lost lost, long now) {
        if (!cell.doubtful()) {
            Verdict verdict = reported.given(lost);
            belief.step(
                    now,
                    verdict == Verdict.ENDS ? WorldSet.ALL : WorldSet.NONE,
                    verdict == Verdict.BEGINS ? WorldSet.ALL : WorldSet.NONE,
                    List.of());
            judged = 0;
        } else if (!stepSole(reported, lost, now)) {
            latest = null;
            Sampling.step(cell, rule.conditions, lost, belief, now);
        }
        if (belief.ripen(now - rule.state.duration())) {
            rule.notice(Notice.Kind.LIMIT, Belief.MERGED);
        }
    }

    /** The slot of the only input that is in doubt, or -1. */
    private int soleDoubt() {
        int found = -1;
        for (int slot = 0; slot < cell.inputs.length; slot++) {
            if (cell.inputs[slot].doubtful()) {
                if (found >= 0) {
                    return -1;
                }
                found = slot;
            }
        }
        return found;
    }

    /**
     * Takes the step by the {@link SoleSource} shortcut. False if that does not apply, and the worlds must be sampled.
     */
    private boolean stepSole(Verdict reported, State.Lost lost, long now) {
        long before = judged;
        judged = 0;
        int slot = reported == Verdict.LOST ? -1 : soleDoubt();
        SoleSource sole = slot < 0 ? null : rule.soleSources.get(slot).orElse(null);
        if (sole == null
                || !(cell.inputs[slot] instanceof Current source)
                || (rule.conditions.lost() == State.Lost.RAISE && source.health() != null)) {
            return false;
        }
        TrueValue truth = source.truth();
        OptionalLong thresholds = sole.fingerprint(truth, cell);
        if (thresholds.isEmpty()) {
            return false;
        }
        long conditions = thresholds.getAsLong() ^ rule.plan.fingerprint().hashCode();
        List<Measurement> candidates = truth.candidates();
        judged = truth.newest().key() ^ conditions;
        if (judged != before && candidates.size() > 1 && !wasJudged(candidates.get(1), conditions, before)) {
            // Where the newest is not genuine an older reading counts, which these conditions have not yet judged.
            return false;
        }
        boolean lossMatters = source.sensor().maxAge() != null || rule.conditions.lost() == State.Lost.RAISE;
        boolean takesLoss = lossMatters && truth.mayLackReading() && changedBy(lost);
        if (judged != before) {
            if (lossMatters && SoleSource.oftenNotGenuine(candidates)) {
                belief.sample(now);
            }
            belief.endUnlessWorks(source.health(), now);
            latest = sole.step(source, reported, cell);
            belief.step(now, latest);
        }
        if (takesLoss) {
            WorldSet missing = truth.present().not();
            boolean raises = lost == State.Lost.RAISE;
            belief.step(now, raises ? WorldSet.NONE : missing, raises ? missing : WorldSet.NONE, List.of());
        }
        return true;
    }

    /** Whether there is a world in which a missing value would change the state. */
    private boolean changedBy(State.Lost lost) {
        return switch (lost) {
            case CLEAR -> belief.holding() > Belief.OFF;
            case KEEP -> false;
            case RAISE -> belief.holding() < 1 - Belief.OFF;
        };
    }

    /**
     * Whether an older reading is the one that was judged last. If no uncertain reading has been judged yet, a certain
     * one counts as judged.
     */
    private static boolean wasJudged(Measurement older, long conditions, long last) {
        return last == 0 ? older.certain() : (older.key() ^ conditions) == last;
    }

    /** What a raising or clearing that happens now hangs on, worked out when it is asked for. */
    Supplier<List<Explanation.Influence>> influences(StateEvent.Worlds worlds, long now) {
        if (!cell.doubtful()) {
            return List::of;
        }
        return new StateInfluences(
                worlds, Provenance.doubtful(cell), latest, belief.confidence().lower(), rule.flow.surroundings(), now);
    }
}
