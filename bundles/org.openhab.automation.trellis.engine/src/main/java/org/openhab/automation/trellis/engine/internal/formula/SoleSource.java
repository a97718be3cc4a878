package org.openhab.automation.trellis.engine.internal.formula;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.expression.Scope;
import org.openhab.automation.trellis.engine.internal.error.Measurement;
import org.openhab.automation.trellis.engine.internal.error.Thresholds;
import org.openhab.automation.trellis.engine.internal.sampling.Normal;
import org.openhab.automation.trellis.engine.internal.state.ReadingStep;
import org.openhab.automation.trellis.engine.lineage.Ranges;
import org.openhab.automation.trellis.engine.plan.Condition;
import org.openhab.automation.trellis.engine.plan.State;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * Conditions that compare one source with constants, and read nothing else. Judging a reading again then changes
 * nothing, so each is one step of a Markov chain, as it is for a state on atoms: exact, and far quicker than sampling.
 */
final class SoleSource {
    /**
     * Where a reading is not genuine, the one before it passes its maxage sooner than the reported one does. Chains
     * cannot follow that, so they are only used while it is this rare.
     */
    private static final double GENUINE_ENOUGH = 0.999;

    private final Thresholds ending;
    private final Thresholds deciding;

    private SoleSource(Expr on, Expr off, Input source) {
        ending = new Thresholds(off, source);
        deciding = new Thresholds(new Expr.Or(on, off), source);
    }

    /** Null for other conditions, and where a missing value raises the state. */
    static @Nullable SoleSource of(State.OnOff conditions, List<Input> inputs) {
        Expr on = conditions.on().expr();
        Condition stated = conditions.off();
        Expr off = stated == null ? new Expr.Not(on) : stated.expr();
        boolean suits =
                inputs.size() == 1 && inputs.get(0) instanceof Input.Item && conditions.lost() != State.Lost.RAISE;
        return suits && simple(on) && simple(off) ? new SoleSource(on, off, inputs.get(0)) : null;
    }

    private static boolean simple(Expr expr) {
        if (Thresholds.isConnective(expr)) {
            return expr.operands().stream().allMatch(SoleSource::simple);
        }
        return expr instanceof Input
                || (expr instanceof Expr.Compare compare
                        && (compare.left() instanceof Input
                                ? compare.right() instanceof Expr.Constant
                                : compare.left() instanceof Expr.Constant && compare.right() instanceof Input));
    }

    /** What the source's newest reading does, given what it does as reported. */
    ReadingStep step(Current source, Verdict reported, Scope scope) {
        Measurement reading = source.truth().newest();
        double error = reading.error();
        if (reading.value() instanceof Value.Quantity number && deciding.within(number, Normal.REACH * error)) {
            return new ReadingStep(
                    reading.source(),
                    reading.key(),
                    source.health(),
                    reading.genuine(),
                    ending.ranges(number, error, scope),
                    deciding.ranges(number, error, scope),
                    reading.bias() / error);
        }
        return new ReadingStep(
                reading.source(),
                reading.key(),
                source.health(),
                reading.genuine(),
                reported == Verdict.ENDS ? Ranges.ALL : Ranges.NONE,
                reported == Verdict.STAYS ? Ranges.NONE : Ranges.ALL,
                0);
    }

    /** Whether the worlds in which its value has passed its maxage must be followed one by one. */
    static boolean expiresUnevenly(Current source) {
        if (source.sensor().maxAge() != null) {
            for (Measurement candidate : source.truth().candidates()) {
                if (candidate.genuine() < GENUINE_ENOUGH) {
                    return true;
                }
            }
        }
        return false;
    }
}
