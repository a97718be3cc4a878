package org.openhab.automation.trellis.recording;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.plan.Atom;
import org.openhab.automation.trellis.engine.plan.Condition;
import org.openhab.automation.trellis.engine.plan.NamedValue;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.State;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;

/** Finds what a plan expects of the values of each source and group. */
final class Uses {
    private final Map<String, Needs.Use> byName = new HashMap<>();

    private Uses() {}

    static Map<String, Needs.Use> in(Plan plan) {
        Uses uses = new Uses();
        for (Atom atom : plan.atoms()) {
            atom.expressions()
                    .flatMap(Expr::parts)
                    .forEach(part -> uses.addComparison(
                            part,
                            Stream.concat(atom.items().stream(), atom.groups().stream())
                                    .toList()));
        }
        Stream<Condition> conditions = plan.events().stream()
                .flatMap(event -> event.body() instanceof State state
                        ? Stream.ofNullable(state.onOff())
                        : Stream.<State.OnOff>empty())
                .flatMap(onOff -> Stream.concat(Stream.of(onOff.on()), Stream.ofNullable(onOff.off())));
        Stream.concat(conditions, plan.values().stream().map(NamedValue::formula))
                .flatMap(condition -> condition.expr().parts())
                .forEach(part -> uses.addComparison(part, List.of()));
        for (Input input : plan.inputs()) {
            Needs.Use current = new Needs.Use(Value.MISSING, Unit.NONE, true);
            if (input instanceof Input.Item item) {
                uses.add(item.source(), current);
            } else if (input instanceof Input.Over over) {
                uses.add(over.series().name(), current);
            }
        }
        return uses.byName;
    }

    /** @param ofValue the sources and groups that {@code value} stands for */
    private void addComparison(Expr part, List<String> ofValue) {
        if (part instanceof Expr.Compare compare) {
            addSides(compare.left(), compare.right(), ofValue);
            addSides(compare.right(), compare.left(), ofValue);
        }
    }

    private void addSides(Expr subject, Expr other, List<String> ofValue) {
        if (!(other instanceof Expr.Constant constant)) {
            return;
        }
        Needs.Use use = new Needs.Use(constant.value(), Unit.NONE, false);
        if (subject instanceof Input.Item item) {
            add(item.source(), use);
        } else if (subject instanceof Expr.Attribute read && read.field().equals(Field.VALUE)) {
            ofValue.forEach(name -> add(name, use));
        }
    }

    private void add(String name, Needs.Use use) {
        byName.merge(name, use, Needs.Use::and);
    }
}
