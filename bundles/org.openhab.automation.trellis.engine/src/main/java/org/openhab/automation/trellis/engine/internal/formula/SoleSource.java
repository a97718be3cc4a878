package org.openhab.automation.trellis.engine.internal.formula;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.expression.Scope;
import org.openhab.automation.trellis.engine.internal.error.Measurement;
import org.openhab.automation.trellis.engine.internal.error.Thresholds;
import org.openhab.automation.trellis.engine.internal.error.TrueValue;
import org.openhab.automation.trellis.engine.internal.sampling.Normal;
import org.openhab.automation.trellis.engine.internal.state.ReadingStep;
import org.openhab.automation.trellis.engine.lineage.Ranges;
import org.openhab.automation.trellis.engine.plan.Condition;
import org.openhab.automation.trellis.engine.plan.State;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * Conditions that only compare one source with thresholds, while all else that they read is certain. Each of its readings
 * is then one step of a Markov chain, as it is for a state on atoms, which is far quicker than sampling.
 */
final class SoleSource {
    /**
     * The least probability of being genuine at which a reading needs no sampling. A value is missing in the worlds
     * where no reading within its maxage is genuine. A Markov chain does not record which worlds those are. The
     * resulting error is at most the probability that one reading is not genuine, so that must be small.
     */
    private static final double GENUINE_ENOUGH = 0.997;

    private final Thresholds ending;
    private final Thresholds deciding;

    /** The thresholds that are not constants; null if there is none. */
    private final @Nullable Thresholds moving;

    private SoleSource(Expr on, Expr off, Input source, boolean moves) {
        Predicate<Expr> varies = other -> !(other instanceof Expr.Constant);
        ending = new Thresholds(off, source, varies.or(Thresholds::isNumber));
        deciding = new Thresholds(new Expr.Or(on, off), source, varies.or(Thresholds::isNumber));
        moving = moves ? new Thresholds(new Expr.Or(on, off), source, varies) : null;
    }

    /** Null unless the conditions do nothing but compare this source with thresholds. */
    static @Nullable SoleSource of(State.OnOff conditions, Input source) {
        Expr on = conditions.on().expr();
        Condition stated = conditions.off();
        Expr off = stated == null ? new Expr.Not(on) : stated.expr();
        Expr both = new Expr.Or(on, off);
        if (!(source instanceof Input.Item)
                || !compares(both, source, other -> other.parts().noneMatch(source::equals))) {
            return null;
        }
        return new SoleSource(on, off, source, !compares(both, source, Expr.Constant.class::isInstance));
    }

    /** Whether each part of a condition is the source, or compares it with such a threshold. */
    private static boolean compares(Expr expr, Input source, Predicate<Expr> threshold) {
        if (Thresholds.isConnective(expr)) {
            return expr.operands().stream().allMatch(operand -> compares(operand, source, threshold));
        }
        return expr.equals(source)
                || (expr instanceof Expr.Compare compare
                        && (compare.left().equals(source)
                                ? threshold.test(compare.right())
                                : compare.right().equals(source) && threshold.test(compare.left())));
    }

    /**
     * A hash of the thresholds' present values, or 0 if they are constants. When a threshold moves, the same reading
     * has to be judged again. Only a biased sensor's model can do that, and only for its newest reading, so for other
     * readings the result is empty and the caller samples.
     */
    OptionalLong fingerprint(TrueValue truth, Scope scope) {
        if (moving == null) {
            return OptionalLong.of(0);
        }
        Measurement reading = truth.newest();
        return reading.value() instanceof Value.Quantity number
                        && reading.bias() > 0
                        && !oftenNotGenuine(truth.candidates())
                ? moving.fingerprint(number.unit(), scope)
                : OptionalLong.empty();
    }

    /**
     * The step for the source's newest reading. Far from every threshold, the reported verdict holds whatever the
     * error.
     */
    ReadingStep step(Current source, Verdict reported, Scope scope) {
        Measurement reading = source.truth().newest();
        double error = reading.error();
        if (reading.value() instanceof Value.Quantity number && deciding.within(number, Normal.REACH * error, scope)) {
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

    /** Whether the worlds in which these readings are not genuine must be followed one by one. */
    static boolean oftenNotGenuine(List<Measurement> readings) {
        for (Measurement reading : readings) {
            if (reading.genuine() < GENUINE_ENOUGH) {
                return true;
            }
        }
        return false;
    }
}
