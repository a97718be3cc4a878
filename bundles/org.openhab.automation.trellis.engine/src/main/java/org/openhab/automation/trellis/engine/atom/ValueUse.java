package org.openhab.automation.trellis.engine.atom;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Aggregation;
import org.openhab.automation.trellis.engine.expression.Comparison;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.operator.Definition;
import org.openhab.automation.trellis.engine.operator.Parameter;
import org.openhab.automation.trellis.engine.plan.Assignment;
import org.openhab.automation.trellis.engine.plan.Atom;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.plan.EventType;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.value.Value;

/** How a plan uses the value of one atom's readings, or of one name in its formulas: whether it takes it for a number, and which texts it tests for. */
final class ValueUse {
    private static final Set<Parameter> NUMERIC = Set.of(Parameter.NUMBER, Parameter.ORDERED, Parameter.TERM);

    private final List<Assignment> attributes;

    /** The names under which the value is taken for a number: its own, and those of attributes that copy it. */
    private final Set<String> numbers = new HashSet<>();

    private final List<Value> texts = new ArrayList<>();

    private ValueUse(List<Assignment> attributes) {
        this.attributes = attributes;
    }

    /** By the id of the atom. */
    static Map<String, ValueUse> in(Plan plan) {
        Map<String, ValueUse> uses = new HashMap<>();
        for (Atom atom : plan.atoms()) {
            ValueUse use = new ValueUse(atom.attributes());
            uses.put(atom.id(), use);
            if (atom.cause() instanceof Atom.When when && when.condition() != null) {
                visit(when.condition().expr(), false, part -> part instanceof Expr.Attribute ? use : null);
            }
            atom.attributes()
                    .forEach(attribute ->
                            visit(attribute.expr(), false, part -> part instanceof Expr.Attribute ? use : null));
        }
        for (ComplexEvent event : plan.events()) {
            List<EventType> members = event.body().memberTypes();
            Function<Expr, @Nullable ValueUse> useOf =
                    part -> part instanceof Expr.Attribute attribute && attribute.member() >= 0
                            ? uses.get(members.get(attribute.member()).id())
                            : null;
            event.expressions().forEach(expr -> visit(expr, false, useOf));
        }
        return uses;
    }

    /** By the name of a source or group whose current values or ranges are read. */
    static Map<String, ValueUse> ofInputs(Plan plan) {
        Map<String, ValueUse> uses = new HashMap<>();
        Function<Expr, @Nullable ValueUse> useOf = part -> {
            String name = part instanceof Input input ? input.readings() : null;
            return name == null ? null : uses.computeIfAbsent(name, key -> new ValueUse(List.of()));
        };
        plan.expressions().forEach(expr -> visit(expr, false, useOf));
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
    private static void visit(Expr expr, boolean numeric, Function<Expr, @Nullable ValueUse> useOf) {
        ValueUse use = useOf.apply(expr);
        if (use != null && (expr instanceof Input.Over over ? takesNumber(over.aggregation(), numeric) : numeric)) {
            Field field = expr instanceof Expr.Attribute attribute ? attribute.field() : Field.VALUE;
            if (use.isValue(field)) {
                use.numbers.add(field.name());
            }
        }
        if (expr instanceof Expr.Compare compare && compare.comparison() == Comparison.EQUAL) {
            noteText(compare.left(), compare.right(), useOf);
            noteText(compare.right(), compare.left(), useOf);
        }
        List<Expr> operands = expr.operands();
        for (int i = 0; i < operands.size(); i++) {
            visit(operands.get(i), takesNumber(expr, i, numeric), useOf);
        }
    }

    private static void noteText(Expr tested, Expr other, Function<Expr, @Nullable ValueUse> useOf) {
        if (other instanceof Expr.Constant constant && constant.value() instanceof Value.Text text) {
            tested.parts().forEach(part -> {
                ValueUse use = useOf.apply(part);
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
            return takesNumber(aggregate.aggregation(), numeric);
        }
        return expr instanceof Expr.Call call
                && call.operator() instanceof Definition definition
                && NUMERIC.contains(definition.parameter(operand));
    }

    private static boolean takesNumber(Aggregation aggregation, boolean numeric) {
        return switch (aggregation) {
            case COUNT, DISTINCT -> false;
            case FIRST, LAST -> numeric;
            default -> true;
        };
    }

    private boolean isValue(Field field) {
        return field.equals(Field.VALUE) || copies().anyMatch(field.name()::equals);
    }

    /** The attributes that are declared with no expression. */
    private Stream<String> copies() {
        return attributes.stream()
                .filter(own -> own.expr() instanceof Expr.Attribute copied
                        && copied.field().equals(own.field()))
                .map(own -> own.field().name());
    }
}
