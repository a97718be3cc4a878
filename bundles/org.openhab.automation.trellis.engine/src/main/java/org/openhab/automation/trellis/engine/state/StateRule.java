package org.openhab.automation.trellis.engine.state;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.instance.Computed;
import org.openhab.automation.trellis.engine.instance.Detection;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.internal.state.StateEvent;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.plan.EventType;
import org.openhab.automation.trellis.engine.plan.State;
import org.openhab.automation.trellis.engine.rule.Flow;
import org.openhab.automation.trellis.engine.rule.Group;
import org.openhab.automation.trellis.engine.rule.Loader;
import org.openhab.automation.trellis.engine.rule.Outlet;
import org.openhab.automation.trellis.engine.rule.Rule;
import org.openhab.automation.trellis.engine.rule.Saver;
import org.openhab.automation.trellis.engine.snapshot.Tables;
import org.openhab.automation.trellis.engine.value.Value;

/** A rule with a {@code <state>}. */
public final class StateRule extends Rule {
    final State state;
    final Outlet cleared;

    /** The members that begin it, one bit each; the others end it. */
    final int from;

    private final Map<List<Value>, Supplier<Instance>> raised = new LinkedHashMap<>();

    public StateRule(ComplexEvent plan, State state, Flow flow) {
        super(plan, flow);
        this.state = state;
        from = (1 << state.from().size()) - 1;
        cleared = flow.outlet(new EventType(plan.id(), true));
        cleared.fedBy(this);
    }

    @Override
    public Map<List<Value>, Supplier<Instance>> raised() {
        return raised;
    }

    @Override
    public double chance(List<Value> key) {
        return group(key).map(group -> ((StateGroup) group).chance()).orElse(0.0);
    }

    /** The keys of the groups in which it is raised or on its way to that, each with the group's latest instance. */
    public Map<List<Value>, Instance> begun() {
        Map<List<Value>, Instance> begun = new LinkedHashMap<>();
        for (Group group : groups()) {
            if (group instanceof StateGroup state && state.begun()) {
                begun.put(state.key(), state.latest());
            }
        }
        return begun;
    }

    /** Ends it in one group for a reason that is no instance, which is given as a clause. */
    public void abandon(List<Value> key, String reason) {
        group(key).ifPresent(group -> ((StateGroup) group).abandon(reason));
    }

    /** A state that is kept per source has whatever that source's instances have. */
    @Override
    public List<Outlet.Producer> donors() {
        return plan.groupBy().contains(Field.SOURCE) ? List.of(producer(0)) : List.of();
    }

    /** The Items behind a computed sensor come and go, and what one of its values raised another must clear. */
    @Override
    protected Value key(Instance instance, Field field) {
        return field.kind() == Field.Kind.SOURCE && instance instanceof Computed computed
                ? computed.sensor()
                : instance.key(field);
    }

    @Override
    protected boolean starts(int memberMask) {
        return (memberMask & from) != 0;
    }

    @Override
    protected Group newGroup(List<Value> key) {
        return new StateGroup(this, key);
    }

    @Override
    public Tables.Basis save(Detection event, Saver saver) {
        return ((StateEvent) event).turn().save(saver);
    }

    @Override
    public Detection load(Occasion occasion, Bounds bounds, Tables.Basis basis, Loader loader) {
        return new StateEvent(occasion, bounds, StateEvent.Turn.load(basis, loader));
    }
}
