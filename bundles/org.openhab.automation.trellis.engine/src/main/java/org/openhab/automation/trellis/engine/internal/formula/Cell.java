package org.openhab.automation.trellis.engine.internal.formula;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Context;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.expression.Scope;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.rule.Loader;
import org.openhab.automation.trellis.engine.rule.Saver;
import org.openhab.automation.trellis.engine.rule.Timers;
import org.openhab.automation.trellis.engine.snapshot.FormulaMemory;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/**
 * One formula in one group, like a cell of a spreadsheet. It is the {@link Scope} in which its expressions are
 * evaluated, and the {@link Level} through which other cells read its last result.
 */
abstract class Cell extends Level implements Scope {
    static final Cell[] NONE = {};

    /** Sensor errors are propagated through nested values by recursion. This limits the depth, to protect the stack. */
    private static final int DEEPEST_DOUBT = 32;

    final FormulaRule rule;
    final List<Value> key;

    /** Its key as text. */
    final List<String> group;

    Place place;

    /** Its position among the cells of its rule, which are evaluated in the order of their groups' names. */
    int ordinal;

    /** The signal of each input, in the order of {@link FormulaRule#triggers}. Empty once the cell is retired. */
    Signal[] inputs = {};

    /** The cells that this one reads and, in {@link #users}, those that read it. */
    Cell[] used = NONE;

    Cell[] users = NONE;

    /**
     * Whether it waits for further inputs before it is evaluated, as a cell with several sources does; see
     * {@link Agenda}.
     */
    boolean gathers;

    /**
     * Whether its zone or group member has gone. Its value then goes missing, or its state clears, and it is dropped.
     */
    boolean retired;

    Agenda.Stage stage = Agenda.Stage.SETTLED;
    long due;

    /** The time of its latest input, for which it is evaluated. */
    private long stamp = Long.MIN_VALUE;

    private boolean stale;

    /** The length of the longest chain of values through which a sensor's uncertainty reaches it; 0 if none does. */
    private int doubtDepth;

    Cell(FormulaRule rule, List<Value> key) {
        this.rule = rule;
        this.key = key;
        place = Place.of(rule.plan.groupBy(), key);
        group = key.stream().map(Values::display).toList();
    }

    abstract void evaluate(long now);

    /** Sentences for the user on its present result and the reasons for it. */
    abstract List<String> whyNot();

    /** Whether its value is missing or, for a state, its conditions cannot be judged. */
    abstract boolean lost();

    final void changed(long time) {
        stale = true;
        stamp = Math.max(stamp, time);
    }

    final void refresh() {
        if (stale) {
            stale = false;
            findDoubt();
            evaluate(stamp);
        }
    }

    /** Updates {@link #doubtDepth}. The cells that this one uses must have updated theirs first. */
    final void findDoubt() {
        doubtDepth = 0;
        for (Signal input : inputs) {
            if (input.doubtful()) {
                doubtDepth = Math.max(doubtDepth, input instanceof Cell used ? used.doubtDepth + 1 : 1);
            }
        }
    }

    @Override
    final boolean doubtful() {
        return doubtDepth > 0 && doubtDepth <= DEEPEST_DOUBT;
    }

    /** See {@link Holding#judged}. */
    long judged() {
        return 0;
    }

    @Override
    final String name() {
        return rule.id();
    }

    @Override
    final List<Signal> below() {
        return Arrays.asList(inputs);
    }

    /** The occasion of one of its events, with all that the event reads as that stands now. */
    final Occasion occasion(long time) {
        Map<Input, Value> seen = new HashMap<>();
        for (Input input : rule.inputs()) {
            seen.put(
                    input,
                    rule.triggers.contains(input)
                            ? read(rule.triggers.indexOf(input), time)
                            : rule.formulas.level(input, place, time, Level::value));
        }
        return rule.occasion(key, time, seen);
    }

    private Value read(int slot, long time) {
        return slot < inputs.length ? inputs[slot].value(time) : Value.MISSING;
    }

    @Override
    public final Value input(Input input) {
        return read(rule.slot(input), rule.evaluatedFor);
    }

    /** Evaluates one of its rule's expressions, or a part of one, for a time. */
    final Value evaluate(Expr expr, long time) {
        rule.evaluatedFor = time;
        return expr.evaluate(this);
    }

    @Override
    public final boolean threeValued() {
        return true;
    }

    @Override
    public final Context context() {
        return rule.flow.surroundings();
    }

    @Override
    public final Value attribute(int member, boolean previous, Field field) {
        return place.get(field);
    }

    @Override
    public final Value zone(String name) {
        return rule.flow.surroundings().zone(name);
    }

    @Override
    public final Value aggregate(Expr.Aggregate aggregate) {
        return Value.MISSING;
    }

    @Override
    public final List<Value> each(int member, Expr each) {
        return List.of();
    }

    @Override
    public final boolean holds(String state) {
        return false;
    }

    @Override
    public final double confidence() {
        return Double.NaN;
    }

    /** The Item to which its value was last posted, or null. */
    @Nullable
    String postedTo() {
        return null;
    }

    final FormulaMemory.CellRow saveCell() {
        return new FormulaMemory.CellRow(
                rule.id(),
                Saver.encode(key),
                saveLevel(),
                postedTo(),
                stamp,
                stage == Agenda.Stage.SETTLED ? Timers.NEVER : due,
                stale,
                judged());
    }

    void loadCell(FormulaMemory.CellRow saved, Loader loader) {
        loadLevel(saved.level(), loader.clockJump());
        stamp = saved.stamp() == Long.MIN_VALUE ? Long.MIN_VALUE : saved.stamp() + loader.clockJump();
        stale = saved.stale();
    }
}
