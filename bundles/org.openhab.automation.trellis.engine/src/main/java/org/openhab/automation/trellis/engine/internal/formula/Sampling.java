package org.openhab.automation.trellis.engine.internal.formula;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.internal.error.Spread;
import org.openhab.automation.trellis.engine.internal.error.SpreadEvaluator;
import org.openhab.automation.trellis.engine.internal.sampling.WorldSet;
import org.openhab.automation.trellis.engine.internal.state.Belief;
import org.openhab.automation.trellis.engine.plan.Condition;
import org.openhab.automation.trellis.engine.plan.State;
import org.openhab.automation.trellis.engine.value.Value;

/** One evaluation of a state's conditions in the sampled worlds, through the values that they use. */
final class Sampling {
    private final long now;
    private final Map<Signal, Spread> spreads = new HashMap<>();

    private Sampling(long now) {
        this.now = now;
    }

    /** Steps the belief by the verdict of each world. */
    static void step(Cell cell, State.OnOff conditions, State.Lost lost, Belief belief, long now) {
        Sampling sampling = new Sampling(now);
        Spread on = sampling.of(cell, conditions.on().expr());
        Condition stated = conditions.off();
        Spread off = stated == null ? on : sampling.of(cell, stated.expr());
        WorldSet begins = SpreadEvaluator.where(on, Value.TRUE);
        WorldSet ends = SpreadEvaluator.where(off, stated == null ? Value.FALSE : Value.TRUE);
        WorldSet unknown = SpreadEvaluator.where(on, Value.MISSING)
                .or(SpreadEvaluator.where(off, Value.MISSING))
                .without(begins)
                .without(ends);
        ends = lost == State.Lost.CLEAR ? ends.or(unknown) : ends;
        begins = lost == State.Lost.RAISE ? begins.or(unknown) : begins;
        boolean alike = (ends.isAll() || ends.isEmpty()) && (begins.isAll() || begins.isEmpty());
        belief.step(now, ends, begins, alike ? List.of() : Provenance.biased(cell));
    }

    private Spread of(Cell cell, Expr expr) {
        cell.rule.evaluatedFor = now;
        return new SpreadEvaluator(
                        cell, leaf -> leaf instanceof Input input ? of(cell.inputs[cell.rule.slot(input)]) : null)
                .of(expr);
    }

    private @Nullable Spread of(Signal signal) {
        if (!signal.doubtful()) {
            return null;
        }
        if (signal instanceof Current source) {
            return source.spread(now);
        }
        Spread spread = spreads.get(signal);
        if (spread == null) {
            spread = signal instanceof ValueCell value ? of(value, value.formula()) : signal.spread(now);
            spreads.put(signal, spread);
        }
        return spread;
    }
}
