package org.openhab.automation.trellis.engine.internal.formula;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.WhyNot;
import org.openhab.automation.trellis.engine.expression.Aggregation;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.plan.Condition;
import org.openhab.automation.trellis.engine.plan.NamedValue;
import org.openhab.automation.trellis.engine.rule.Group;
import org.openhab.automation.trellis.engine.rule.Rule;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * A running value or state on conditions, with one cell for each group. Unlike other rules it takes no instances: the
 * {@link Agenda} evaluates its cells.
 */
abstract class FormulaRule extends Rule {
    final Formulas formulas;
    final Agenda agenda;

    /** The inputs of its formulas, whose changes make it evaluate them. */
    final List<Input> triggers;

    /** Whether it is evaluated each minute. */
    final boolean clocked;

    final Map<List<Value>, Cell> cells = new LinkedHashMap<>();

    /** The cells that the agenda is about to evaluate. */
    final List<Cell> ready = new ArrayList<>();

    /** The time that one of its cells is being evaluated for. */
    long evaluatedFor;

    /** Each mention of an input, with its index among the triggers. */
    private final Map<Expr, Integer> slots = new IdentityHashMap<>();

    FormulaRule(ComplexEvent plan, Formulas formulas) {
        super(plan, formulas.flow);
        this.formulas = formulas;
        agenda = formulas.agenda;
        List<Expr> expressions =
                plan.body().conditions().stream().map(Condition::expr).toList();
        triggers = Input.in(expressions.stream());
        expressions.stream()
                .flatMap(Expr::parts)
                .filter(Input.class::isInstance)
                .forEach(input -> slots.put(input, triggers.indexOf(input)));
        clocked = triggers.stream()
                .anyMatch(input -> input instanceof Input.Now
                        || (input instanceof Input.Over over && over.aggregation() == Aggregation.INTEGRAL));
    }

    abstract Cell newCell(List<Value> key);

    /**
     * Whether this is a hidden value that stands for an expression in an action. If it mentions no group, one cell
     * serves all the groups of the action's rule.
     */
    final boolean followed() {
        return plan.body() instanceof NamedValue value && !value.listed();
    }

    final int slot(Input input) {
        return Objects.requireNonNull(slots.get(input));
    }

    final Cell cell(List<Value> key) {
        Cell cell = cells.get(key);
        if (cell == null) {
            cell = newCell(key);
            cells.put(key, cell);
            flow.hold(1);
        }
        return cell;
    }

    /** The cell of this rule that a reader at this place sees; null if the place does not single one out. */
    final @Nullable Cell cellAt(Place place) {
        return cells.get(place.key(plan.groupBy()));
    }

    final void drop(Cell cell) {
        if (cells.remove(cell.key, cell)) {
            flow.hold(-1);
        }
    }

    /** A rule that is grouped by source carries that source's zone. */
    @Override
    public final boolean offersItself(Field field) {
        return super.offersItself(field)
                || (field.equals(Field.ZONE) && plan.groupBy().contains(Field.SOURCE) && formulas.hasZones());
    }

    @Override
    protected final Group newGroup(List<Value> key) {
        throw new IllegalStateException(id() + " takes no instances");
    }

    @Override
    protected final List<WhyNot> standings(int limit) {
        formulas.currents().settle();
        if (cells.isEmpty()) {
            String lacking = plan.groupBy().contains(Field.ZONE) ? "a member with a zone" : "a member";
            return List.of(new WhyNot(
                    "", List.of("It has no groups, because no group that it mentions has " + lacking + ".")));
        }
        return cells.values().stream()
                .limit(limit)
                .map(cell -> new WhyNot(String.join("/", cell.group), cell.whyNot()))
                .toList();
    }
}
