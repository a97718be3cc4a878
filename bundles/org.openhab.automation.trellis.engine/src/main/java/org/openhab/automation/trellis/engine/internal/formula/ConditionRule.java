package org.openhab.automation.trellis.engine.internal.formula;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.openhab.automation.trellis.engine.instance.Detection;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.internal.state.StateEvent;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.plan.EventType;
import org.openhab.automation.trellis.engine.plan.State;
import org.openhab.automation.trellis.engine.rule.Loader;
import org.openhab.automation.trellis.engine.rule.Outlet;
import org.openhab.automation.trellis.engine.rule.Saver;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;
import org.openhab.automation.trellis.engine.snapshot.Tables;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** A rule with a {@code <state on="…">}. */
final class ConditionRule extends FormulaRule {
    final State state;
    final State.OnOff conditions;
    final Outlet cleared;

    /**
     * For each input: the {@link SoleSource} shortcut for when only that input is uncertain, if the conditions allow
     * it.
     */
    final List<Optional<SoleSource>> soleSources;

    private final Map<List<Value>, Supplier<Instance>> raised = new LinkedHashMap<>();

    ConditionRule(ComplexEvent plan, State state, State.OnOff conditions, Formulas formulas) {
        super(plan, formulas);
        this.state = state;
        this.conditions = conditions;
        soleSources = triggers.stream()
                .map(input -> Optional.ofNullable(SoleSource.of(conditions, input)))
                .toList();
        cleared = flow.outlet(new EventType(plan.id(), true));
        cleared.fedBy(this);
    }

    @Override
    Cell newCell(List<Value> key) {
        return new ConditionCell(this, key);
    }

    @Override
    public Map<List<Value>, Supplier<Instance>> raised() {
        return raised;
    }

    @Override
    public double chance(List<Value> key) {
        return cells.get(key) instanceof ConditionCell cell ? cell.chance() : 0;
    }

    @Override
    public Collection<List<Value>> keys() {
        return cells.keySet();
    }

    /** A state whose id survives an edit stays raised, whatever else has changed. */
    @Override
    public boolean resumes(Snapshot.RuleMemory memory) {
        return memory.groups().stream()
                .allMatch(group -> group.state() != null
                        && group.key().size() == plan.groupBy().size());
    }

    @Override
    public Snapshot.RuleMemory save(Saver saver) {
        return new Snapshot.RuleMemory(
                id(),
                plan.fingerprint(),
                cells.values().stream()
                        .map(cell -> ((ConditionCell) cell).save(saver))
                        .toList());
    }

    @Override
    public void load(Snapshot.RuleMemory memory, Loader loader) {
        for (Snapshot.GroupMemory group : memory.groups()) {
            ((ConditionCell) cell(group.key().stream().map(Values::decode).toList()))
                    .load(Objects.requireNonNull(group.state()), loader);
        }
    }

    @Override
    public Tables.Basis save(Detection event, Saver saver) {
        return ((StateEvent) event).turn().save(saver);
    }

    @Override
    public Detection load(Occasion occasion, Bounds bounds, Tables.Basis basis, Loader loader) {
        return new ConditionEvent(occasion, bounds, StateEvent.Turn.load(basis, loader), List.of(), List::of);
    }
}
