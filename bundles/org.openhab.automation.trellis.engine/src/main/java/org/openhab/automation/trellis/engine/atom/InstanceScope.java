package org.openhab.automation.trellis.engine.atom;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Context;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.expression.Scope;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.rule.Flow;
import org.openhab.automation.trellis.engine.value.Value;

/** What an atom's condition and attributes see: one instance, and the zones. It is reused from one to the next. */
final class InstanceScope implements Scope {
    private final Flow flow;
    private @Nullable Instance instance;
    private Value value = Value.MISSING;

    InstanceScope(Flow flow) {
        this.flow = flow;
    }

    InstanceScope of(Instance current) {
        instance = current;
        return this;
    }

    /** For an expression that reads no attribute but {@code value}. */
    InstanceScope of(Value current) {
        instance = null;
        value = current;
        return this;
    }

    @Override
    public Context context() {
        return flow.surroundings();
    }

    @Override
    public Value attribute(int member, boolean previous, Field field) {
        return instance == null ? value : instance.attribute(field);
    }

    @Override
    public Value input(Input input) {
        Instance own = instance;
        return flow.input(input, field -> own == null ? Value.MISSING : own.key(field));
    }

    @Override
    public Value zone(String name) {
        return flow.surroundings().zone(name);
    }

    @Override
    public Value aggregate(Expr.Aggregate aggregate) {
        return Value.MISSING;
    }

    @Override
    public List<Value> each(int member, Expr each) {
        return List.of();
    }

    @Override
    public boolean holds(String state) {
        return false;
    }

    @Override
    public double confidence() {
        return instance == null ? Double.NaN : instance.confidence();
    }
}
