package org.openhab.automation.trellis.language.internal.rules;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.expression.Scope;
import org.openhab.automation.trellis.engine.plan.Atom;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.plan.Condition;
import org.openhab.automation.trellis.engine.plan.ItemType;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.language.internal.check.Contradictions;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Problems;
import org.openhab.automation.trellis.language.internal.xml.Node;

/** Warns of comparisons that are sound as written, and yet do not do what they seem to. */
final class ComparisonAdvice {
    private static final Expr VALUE = new Expr.Attribute(Scope.SELF, false, Field.VALUE);
    private static final Set<Value> SWITCHED = Set.of(new Value.Text("ON"), new Value.Text("OFF"));

    private final HostItems host;
    private final KnownSources sources;
    private final Problems problems;

    private ComparisonAdvice(HostItems host, Workspace workspace) {
        this.host = host;
        sources = workspace.sources();
        problems = workspace.problems();
    }

    static void give(Plan plan, Dependencies hierarchy, HostItems host, Workspace workspace) {
        ComparisonAdvice advice = new ComparisonAdvice(host, workspace);
        for (Atom atom : plan.atoms()) {
            if (atom.cause() instanceof Atom.When when && when.condition() != null) {
                Condition condition = when.condition();
                hierarchy
                        .entry(atom.id())
                        .flatMap(entry -> entry.node().child("when"))
                        .ifPresent(node -> advice.onAtom(atom, condition, node.content()));
            }
        }
        plan.events().forEach(rule -> hierarchy.entry(rule.id()).ifPresent(entry -> advice.onRule(rule, entry.node())));
    }

    private void onAtom(Atom atom, Condition condition, Fragment place) {
        List<String> items = Stream.concat(
                        atom.items().stream(),
                        atom.groups().stream()
                                .flatMap(group -> sources.members(group).stream())
                                .map(Sensor::id))
                .toList();
        withConstants(condition).filter(compare -> compare.left().equals(VALUE)).forEach(compare -> {
            onSwitching(items, compare, "value", place);
            onUnits(items, constant(compare), place);
        });
    }

    private void onRule(ComplexEvent rule, Node node) {
        Optional<Node> state = node.child("state");
        for (Condition condition : rule.body().conditions()) {
            withConstants(condition).forEach(compare -> {
                if (state.isPresent() && compare.left() instanceof Input.Item item) {
                    onSwitching(
                            List.of(item.source()),
                            compare,
                            item.source(),
                            state.get().tag());
                }
            });
        }
    }

    private void onSwitching(List<String> items, Expr.Compare compare, String subject, Fragment place) {
        if (!SWITCHED.contains(constant(compare))) {
            return;
        }
        for (String item : items) {
            ItemType type = host.types().get(item);
            if (type != null && type.numbers() == ItemType.Numbers.PERCENT) {
                problems.warn(
                        place,
                        item + " is a " + type.name() + " Item, whose state is a number and never ON or OFF. Write "
                                + subject + " > 0 for on, and " + subject + " = 0 for off.");
                return;
            }
        }
    }

    /** A bare number takes the unit of whatever it meets, so it means one thing for one member and another for the next. */
    private void onUnits(List<String> items, Value constant, Fragment place) {
        if (!(constant instanceof Value.Quantity limit)) {
            return;
        }
        Map<Unit, String> firstIn = new LinkedHashMap<>();
        items.forEach(item -> unitOf(item).ifPresent(unit -> firstIn.putIfAbsent(unit, item)));
        if (firstIn.size() < 2) {
            return;
        }
        String bare = firstIn.get(Unit.NONE);
        if (limit.unit().isBare() && limit.amount() != 0) {
            List<String> two = firstIn.entrySet().stream()
                    .limit(2)
                    .map(each -> each.getValue()
                            + (each.getKey().isBare()
                                    ? " has no unit"
                                    : " is in " + each.getKey().label()))
                    .toList();
            problems.warn(
                    place,
                    String.join(" and ", two) + ", so the bare " + Values.display(limit)
                            + " means something else for each. Give it a unit.");
        } else if (bare != null && !limit.unit().isBare()) {
            problems.warn(
                    place,
                    bare + " has no unit, unlike other sources here, so its number is taken for "
                            + limit.unit().label() + ". Give it a unit, or take it out of them.");
        }
    }

    /** Nothing if it is not known whether the Item has one. */
    private Optional<Unit> unitOf(String item) {
        ItemType type = host.types().get(item);
        boolean number = type == null
                ? host.items().filter(all -> all.contains(item)).isPresent()
                : type.numbers() != ItemType.Numbers.NONE;
        return sources.sensor(item)
                .map(Sensor::unit)
                .or(() -> Optional.ofNullable(type).map(ItemType::unit))
                .or(() -> number ? Optional.of(Unit.NONE) : Optional.empty());
    }

    private static Stream<Expr.Compare> withConstants(Condition condition) {
        return condition.expr().parts().flatMap(part -> Contradictions.withConstant(part).stream());
    }

    private static Value constant(Expr.Compare compare) {
        return ((Expr.Constant) compare.right()).value();
    }
}
