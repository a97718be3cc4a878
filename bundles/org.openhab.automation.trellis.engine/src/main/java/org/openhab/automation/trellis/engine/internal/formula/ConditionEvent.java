package org.openhab.automation.trellis.engine.internal.formula;

import java.util.List;
import java.util.function.Supplier;
import org.openhab.automation.trellis.engine.event.Explanation;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.internal.state.StateEvent;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.lineage.Lineage;
import org.openhab.automation.trellis.engine.value.Value;

/** The raising or clearing of a state on conditions. Its history is the current values that it was judged on. */
final class ConditionEvent extends StateEvent {
    /** The sentences on why the state was raised or cleared. They are built only when asked for. */
    private final List<Supplier<String>> reasons;

    private final Supplier<List<Explanation.Influence>> influences;

    ConditionEvent(
            Occasion occasion,
            Bounds bounds,
            Turn turn,
            List<Supplier<String>> reasons,
            Supplier<List<Explanation.Influence>> influences) {
        super(occasion, bounds, turn);
        this.reasons = reasons;
        this.influences = influences;
    }

    @Override
    public List<Explanation.Influence> otherInfluences() {
        return influences.get();
    }

    @Override
    public List<List<Instance>> members() {
        return List.of(Provenance.own(occasion(), turn().history()), List.of());
    }

    @Override
    public Lineage overReadings() {
        return Lineage.Constant.TRUE;
    }

    @Override
    public List<String> notes() {
        return reasons.stream().map(Supplier::get).toList();
    }

    @Override
    protected boolean inherits(Field field) {
        return false;
    }

    @Override
    protected Value unassigned(Field field) {
        return Provenance.unassigned(this, field);
    }
}
