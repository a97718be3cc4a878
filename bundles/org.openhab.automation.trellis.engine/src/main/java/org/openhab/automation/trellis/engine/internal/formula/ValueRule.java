package org.openhab.automation.trellis.engine.internal.formula;

import java.util.List;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.instance.Detection;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.plan.Assignment;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.plan.EventType;
import org.openhab.automation.trellis.engine.plan.NamedValue;
import org.openhab.automation.trellis.engine.rule.Loader;
import org.openhab.automation.trellis.engine.rule.Outlet;
import org.openhab.automation.trellis.engine.rule.Saver;
import org.openhab.automation.trellis.engine.snapshot.Tables;
import org.openhab.automation.trellis.engine.value.Value;

/** A running {@code <value>}. */
final class ValueRule extends FormulaRule {
    final NamedValue value;
    final Outlet changes;

    ValueRule(NamedValue value, Formulas formulas) {
        super(asRule(value), formulas);
        this.value = value;
        changes = flow.outlet(new EventType(value.id(), false));
    }

    /** To an atom that takes it as a sensor, a value is a rule whose events carry its result. */
    private static ComplexEvent asRule(NamedValue value) {
        List<Assignment> result = List.of(new Assignment(Field.VALUE, new Input.Named(value.id())));
        return new ComplexEvent(value.id(), value.groupBy(), value, result, 0, 0, List.of(), value.fingerprint());
    }

    @Override
    Cell newCell(List<Value> key) {
        return new ValueCell(this, key);
    }

    @Override
    public Tables.Basis save(Detection event, Saver saver) {
        return new Tables.Basis(List.of(saver.stretch(Slice.of(event.witnesses().toList()))), List.of(), null, null);
    }

    @Override
    public Detection load(Occasion occasion, Bounds bounds, Tables.Basis basis, Loader loader) {
        return new ValueEvent(occasion, loader.slice(basis.instances().get(0)));
    }
}
