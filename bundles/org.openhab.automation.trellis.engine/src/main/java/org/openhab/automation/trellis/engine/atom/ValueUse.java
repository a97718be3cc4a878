package org.openhab.automation.trellis.engine.atom;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Comparison;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.operator.Definition;
import org.openhab.automation.trellis.engine.operator.Parameter;
import org.openhab.automation.trellis.engine.plan.Atom;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.plan.EventType;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.value.Value;

/** How a plan uses the value of one atom's readings: whether it takes it for a number, and which texts it tests for. */
final class ValueUse {
    private static final Set<Parameter> NUMERIC = Set.of(Parameter.NUMBER, Parameter.ORDERED, Parameter.TERM);

    private final Atom atom;

    /** The names under which the value is taken for a number: its own, and those of attributes that copy it. */
    private final Set<String> numbers = new HashSet<>();

    private final List<Value> texts = new ArrayList<>();

    private ValueUse(Atom atom) {
        this.atom = atom;
    }

    /** By the id of the atom. */
    static Map<String, ValueUse> in(Plan plan) {
        Map<String, ValueUse> uses = new HashMap<>();
        for (Atom atom : plan.atoms()) {
            ValueUse use = new ValueUse(atom);
            uses.put(atom.id(), use);
            if (atom.cause() instanceof Atom.When when && when.condition() != null) {
                visit(when.condition().expr(), false, member -> use);
            }
            atom.attributes().forEach(attribute -> visit(attribute.expr(), false, member -> use));
        }
        for (ComplexEvent event : plan.events()) {
            List<EventType> members = event.body().memberTypes();
            IntFunction<@Nullable ValueUse> ofMember =
                    member -> member < 0 ? null : uses.get(members.get(member).id());
            event.expressions().forEach(expr -> visit(expr, false, ofMember));
        }
        return uses;
    }

    /** @param fields those of the reading; an attribute copies the value only where there is no field of its name */
    boolean needsNumber(Map<String, Value> fields) {
        return numbers.contains(Field.VALUE.name()) || !fields.keySet().containsAll(numbers);
    }

    /** Whether a condition tests for this text, or an attribute that is no number copies it. */
    boolean wants(Value text, Map<String, Value> fields) {
        return texts.stream().anyMatch(known -> Comparison.EQUAL.test(known, text))
                || copies().anyMatch(name -> !numbers.contains(name) && !fields.containsKey(name));
    }

    /** @param numeric whether the expression stands where text makes no sense */
    private static void visit(Expr expr, boolean numeric, IntFunction<@Nullable ValueUse> ofMember) {
        if (numeric && expr instanceof Expr.Attribute attribute) {
            ValueUse use = ofMember.apply(attribute.member());
            if (use != null && use.isValue(attribute.field())) {
                use.numbers.add(attribute.field().name());
            }
        }
        if (expr instanceof Expr.Compare compare && compare.comparison() == Comparison.EQUAL) {
            noteText(compare.left(), compare.right(), ofMember);
            noteText(compare.right(), compare.left(), ofMember);
        }
        List<Expr> operands = expr.operands();
        for (int i = 0; i < operands.size(); i++) {
            visit(operands.get(i), takesNumber(expr, i, numeric), ofMember);
        }
    }

    private static void noteText(Expr tested, Expr other, IntFunction<@Nullable ValueUse> ofMember) {
        if (other instanceof Expr.Constant constant && constant.value() instanceof Value.Text text) {
            tested.parts().forEach(part -> {
                ValueUse use = part instanceof Expr.Attribute attribute ? ofMember.apply(attribute.member()) : null;
                if (use != null) {
                    use.texts.add(text);
                }
            });
        }
    }

    private static boolean takesNumber(Expr expr, int operand, boolean numeric) {
        if (expr instanceof Expr.Compare compare) {
            return (compare.comparison() != Comparison.EQUAL && compare.comparison() != Comparison.NOT_EQUAL)
                    || (expr.operands().get(1 - operand) instanceof Expr.Constant other
                            && other.value() instanceof Value.Quantity);
        }
        if (expr instanceof Expr.Aggregate aggregate) {
            return switch (aggregate.aggregation()) {
                case COUNT, DISTINCT -> false;
                case FIRST, LAST -> numeric;
                default -> true;
            };
        }
        return expr instanceof Expr.Call call
                && call.operator() instanceof Definition definition
                && NUMERIC.contains(definition.parameter(operand));
    }

    private boolean isValue(Field field) {
        return field.equals(Field.VALUE) || copies().anyMatch(field.name()::equals);
    }

    /** The attributes that are declared with no expression. */
    private Stream<String> copies() {
        return atom.attributes().stream()
                .filter(own -> own.expr() instanceof Expr.Attribute copied
                        && copied.field().equals(own.field()))
                .map(own -> own.field().name());
    }
}
