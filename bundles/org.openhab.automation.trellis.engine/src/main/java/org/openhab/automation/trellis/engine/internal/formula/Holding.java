package org.openhab.automation.trellis.engine.internal.formula;

import java.util.List;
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

    /** Names the reading of a sole source that was judged last, and the conditions that judged it. */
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
     * Takes the verdict of one instant. Taking it again changes nothing.
     *
     * @param reported that of the corrected readings
     */
    void step(Verdict reported, State.Lost lost, long now) {
        SoleSource sole = rule.sole;
        if (!cell.doubtful()) {
            Verdict verdict = reported.given(lost);
            belief.step(
                    now,
                    verdict == Verdict.ENDS ? WorldSet.ALL : WorldSet.NONE,
                    verdict == Verdict.BEGINS ? WorldSet.ALL : WorldSet.NONE,
                    List.of());
            judged = 0;
        } else if (sole == null
                || reported == Verdict.LOST
                || !stepSole(sole, (Current) cell.inputs[0], reported, lost, now)) {
            latest = null;
            Sampling.step(cell, rule.conditions, lost, belief, now);
        }
        if (belief.ripen(now - rule.state.duration())) {
            rule.notice(Notice.Kind.LIMIT, Belief.MERGED);
        }
    }

    /** Gives false if several readings have come at once, of which any may be the one that counts. */
    private boolean stepSole(SoleSource sole, Current source, Verdict reported, State.Lost lost, long now) {
        TrueValue truth = source.truth();
        List<Measurement> candidates = truth.candidates();
        long before = judged;
        judged = name(truth.newest());
        if (judged != before && candidates.size() > 1 && !wasJudged(candidates.get(1), before)) {
            return false;
        }
        boolean uneven = SoleSource.expiresUnevenly(source);
        if (judged != before) {
            if (uneven) {
                belief.sample(now);
            }
            belief.endUnlessWorks(source.health(), now);
            latest = sole.step(source, reported, cell);
            belief.step(now, latest);
        }
        if (uneven && lost == State.Lost.CLEAR) {
            belief.step(now, truth.present().not(), WorldSet.NONE, List.of());
        }
        return true;
    }

    /** Before the first doubtful reading, the verdicts were those of a certain one. */
    private boolean wasJudged(Measurement older, long last) {
        return last == 0 ? older.certain() : name(older) == last;
    }

    private long name(Measurement reading) {
        return reading.key() ^ rule.plan.fingerprint().hashCode();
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
