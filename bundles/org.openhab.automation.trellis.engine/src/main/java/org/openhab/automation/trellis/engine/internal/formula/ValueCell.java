package org.openhab.automation.trellis.engine.internal.formula;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.ValueChange;
import org.openhab.automation.trellis.engine.expression.Comparison;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.instance.Wording;
import org.openhab.automation.trellis.engine.rule.Loader;
import org.openhab.automation.trellis.engine.snapshot.FormulaMemory;
import org.openhab.automation.trellis.engine.value.Value;

/** A value in one group. */
final class ValueCell extends Cell {
    private final ValueRule owner;
    private final @Nullable String item;
    private @Nullable String postedTo;
    private boolean wasDoubtful;

    ValueCell(ValueRule rule, List<Value> key) {
        super(rule, key);
        owner = rule;
        String template = rule.value.item();
        item = template == null || group.isEmpty()
                ? template
                : template.replace("${" + rule.plan.groupBy().get(0).name() + "}", group.get(0));
    }

    Expr formula() {
        return owner.value.formula().expr();
    }

    /** Its formula's result for a time, whether or not the agenda has got to it. */
    Value result(long time) {
        return retired ? Value.MISSING : evaluate(formula(), time);
    }

    @Override
    void evaluate(long now) {
        Value result = result(now);
        if (doubtful() || wasDoubtful) {
            // Its true value changes with each reading, even where its result does not.
            lapsed(now);
        }
        wasDoubtful = doubtful();
        boolean changed = !same(result, value());
        if (changed) {
            set(result, now, !(result instanceof Value.Missing));
            lapsed(now);
            if (owner.changes.isHeard() && !(result instanceof Value.Missing)) {
                rule.flow.backdate(now, () -> rule.pass(new ValueEvent(occasion(now), Provenance.readings(this))));
            }
        }
        if (changed || (item != null && !item.equals(postedTo) && !(result instanceof Value.Missing))) {
            postedTo = item;
            rule.agenda.announce(standing(now));
        }
        if (retired) {
            rule.drop(this);
        }
    }

    /** A sum may differ in its last digits with the order in which it was added up, and that is no change. */
    private static boolean same(Value a, Value b) {
        return a instanceof Value.Quantity && b instanceof Value.Quantity ? Comparison.EQUAL.test(a, b) : a.equals(b);
    }

    ValueChange standing(long time) {
        return new ValueChange(time, rule.id(), group, value(), item);
    }

    @Override
    boolean lost() {
        return value() instanceof Value.Missing;
    }

    @Override
    List<String> whyNot() {
        long now = rule.flow.time();
        List<String> missing = lost() ? Provenance.missing(this, now) : List.of();
        String outcome = Wording.outcome(
                owner.value.formula(), Wording.value(value(), rule.flow.surroundings(), now), occasion(now));
        return missing.isEmpty() ? List.of(outcome) : List.of(outcome, Provenance.join(missing) + ".");
    }

    @Override
    @Nullable
    String postedTo() {
        return postedTo;
    }

    /** An Item may have lost its state while the engine was down, so it is then posted to again. */
    @Override
    void loadCell(FormulaMemory.CellRow saved, Loader loader) {
        super.loadCell(saved, loader);
        postedTo = loader.waitShift() == loader.clockJump() ? saved.postedTo() : null;
    }
}
