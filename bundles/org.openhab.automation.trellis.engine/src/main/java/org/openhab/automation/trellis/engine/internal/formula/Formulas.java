package org.openhab.automation.trellis.engine.internal.formula;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.event.ValueChange;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.plan.NamedValue;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.State;
import org.openhab.automation.trellis.engine.rule.Flow;
import org.openhab.automation.trellis.engine.rule.Limits;
import org.openhab.automation.trellis.engine.rule.Loader;
import org.openhab.automation.trellis.engine.rule.Rule;
import org.openhab.automation.trellis.engine.rule.Timers;
import org.openhab.automation.trellis.engine.snapshot.FormulaMemory;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** The values and the states on conditions of one engine, and the current values that all its expressions read. */
public final class Formulas {
    private static final long MINUTE = 60_000;

    final Flow flow;
    final Agenda agenda;

    private final Currents currents;
    private final RangeRegistry ranges = new RangeRegistry(this);
    private final Binder binder;
    private final List<FormulaRule> rules = new ArrayList<>();
    private final Timers.Timer minute;
    private final Timers.Timer grace;
    private long graceUntil = Long.MIN_VALUE;
    private boolean zones;

    /**
     * Whether a new binding evaluates every cell. It is false during the first binding, so that loading unchanged
     * memory causes no evaluations.
     */
    private boolean started;

    public Formulas(Plan plan, Flow flow, Consumer<ValueChange> listener) {
        this.flow = flow;
        agenda = new Agenda(flow, listener);
        currents = new Currents(plan, flow, agenda, this::bind);
        binder = new Binder(plan, currents, ranges);
        minute = agenda.timer("values", this::tick);
        grace = agenda.timer(
                "values", () -> cells().filter(Cell::lost).forEach(cell -> agenda.wake(cell, flow.time())));
        flow.readInputsFrom((input, attributes) ->
                level(input, Place.of(attributes), flow.time(), level -> level.before(flow.time())));
    }

    public Currents currents() {
        return currents;
    }

    /** The rule of a value. Rules must be made children first, and each added to the flow before the next. */
    public Rule rule(NamedValue value) {
        return keep(new ValueRule(value, this));
    }

    /** The rule of a state on conditions. */
    public Rule rule(ComplexEvent event, State state, State.OnOff conditions) {
        return keep(new ConditionRule(event, state, conditions, this));
    }

    private Rule keep(FormulaRule rule) {
        rules.add(rule);
        return rule;
    }

    /** Evaluates everything for the first time, once the readings of this instant are in. */
    public void start() {
        currents.settle();
        started = true;
        evaluateAll();
        armClock(flow.time());
    }

    private void bind() {
        agenda.release();
        zones = currents.all().stream().anyMatch(current -> current.zone() instanceof Value.Text);
        binder.bind(rules);
        if (started) {
            evaluateAll();
        }
    }

    private void evaluateAll() {
        cells().forEach(cell -> agenda.gather(cell, flow.time()));
    }

    private Stream<Cell> cells() {
        return rules.stream().flatMap(rule -> rule.cells.values().stream());
    }

    private void tick() {
        for (FormulaRule rule : rules) {
            if (rule.clocked) {
                rule.cells.values().forEach(cell -> agenda.wake(cell, flow.time()));
            }
        }
        if ((flow.target() - flow.time()) / MINUTE > Limits.CLOCK_TICKS) {
            flow.notice(
                    Notice.Kind.LIMIT,
                    "values",
                    "The values skipped a gap of more than " + Limits.CLOCK_TICKS + " minutes.");
            armClock(flow.target());
        } else {
            armClock(flow.time() + 1);
        }
    }

    /** Sets the clock's timer for the first whole minute from this time on. */
    private void armClock(long from) {
        if (rules.stream().anyMatch(rule -> rule.clocked)) {
            minute.set(from + Math.floorMod(-from, MINUTE));
        }
    }

    public void graceUntil(long time) {
        graceUntil = time;
        grace.set(time > flow.time() ? time : Timers.NEVER);
    }

    boolean inGrace() {
        return flow.time() < graceUntil;
    }

    boolean hasZones() {
        return zones;
    }

    /** How many values one range may keep once the rule set's memory is full. */
    int shareOfRange() {
        return Math.max(2, Limits.HELD / (ranges.size() + flow.rules().size()));
    }

    /**
     * The value of an input that is the clock, a source or a named value, as seen from a place. For the last two,
     * {@code reading} chooses which of the level's values to take, such as the one before this instant.
     */
    Value level(Input input, Place place, long time, Function<Level, Value> reading) {
        Level level = null;
        if (input instanceof Input.Item item) {
            level = currents.get(item.source());
        } else if (input instanceof Input.Named named && flow.rules().get(named.id()) instanceof FormulaRule rule) {
            Current own = place.source() instanceof Value.Text name ? currents.get(name.text()) : null;
            level = rule.cellAt(own == null ? place : place.and(new Place(Value.MISSING, own.zone())));
        } else if (input instanceof Input.Now) {
            return new Value.Time(time);
        }
        return level == null ? Value.MISSING : reading.apply(level);
    }

    /** A value in a group, evaluated afresh. One that is not grouped is the same in all. */
    public Value value(String id, List<String> group) {
        if (!(flow.rules().get(id) instanceof ValueRule rule)) {
            return Value.MISSING;
        }
        List<Value> key = rule.cells.containsKey(List.<Value>of())
                ? List.of()
                : group.stream().<Value>map(Value.Text::new).toList();
        return rule.cells.get(key) instanceof ValueCell cell ? cell.result(flow.time()) : Value.MISSING;
    }

    public List<ValueChange> values() {
        return cells().filter(cell -> cell instanceof ValueCell && !cell.rule.followed())
                .map(cell -> ((ValueCell) cell)
                        .standing(cell.changedAt() == Long.MIN_VALUE ? flow.time() : cell.changedAt()))
                .toList();
    }

    /** A clause for each thing that a value or state lacks in any of its groups. */
    public List<String> missing(String id, int limit) {
        return flow.rules().get(id) instanceof FormulaRule rule
                ? rule.cells.values().stream()
                        .filter(Cell::lost)
                        .flatMap(cell -> Provenance.missing(cell, flow.time()).stream())
                        .distinct()
                        .limit(limit)
                        .toList()
                : List.of();
    }

    public long earliestStamp() {
        return agenda.earliestStamp();
    }

    public void drain() {
        agenda.drain();
    }

    /** Null for a plan that has no formulas and reads no current value. */
    public @Nullable FormulaMemory save() {
        if (rules.isEmpty() && currents.all().isEmpty()) {
            return null;
        }
        currents.settle();
        return new FormulaMemory(
                setup(),
                graceUntil,
                minute.due(),
                flow.lastRun(),
                currents.all().stream().map(Current::save).toList(),
                cells().map(Cell::saveCell).toList(),
                ranges.save());
    }

    /** Goes on from saved memory, in place of {@link #start}. The sources and the states must have been loaded. */
    public void load(FormulaMemory saved, Loader loader) {
        for (FormulaMemory.CurrentRow row : saved.currents()) {
            Current current = currents.get(row.source());
            if (current != null) {
                current.load(row, loader);
            }
        }
        Map<Cell, Long> due = new LinkedHashMap<>();
        for (FormulaMemory.CellRow row : saved.cells()) {
            if (flow.rules().get(row.id()) instanceof FormulaRule rule
                    && (rule.followed()
                            || rule.plan.groupBy().size() == row.group().size())) {
                Cell cell = rule.cell(row.group().stream().map(Values::decode).toList());
                cell.loadCell(row, loader);
                due.put(cell, row.due());
            }
        }
        ranges.load(saved.ranges(), loader.clockJump());
        flow.lastRun(saved.lastRun() == Long.MIN_VALUE ? Long.MIN_VALUE : saved.lastRun() + loader.clockJump());
        graceUntil(saved.graceUntil() == Long.MIN_VALUE ? Long.MIN_VALUE : saved.graceUntil() + loader.clockJump());
        if (saved.setup() != setup() || loader.clockJump() != 0 || loader.waitShift() != 0) {
            start();
            return;
        }
        currents.settle();
        started = true;
        due.entrySet().stream()
                .filter(cell -> cell.getValue() != Timers.NEVER)
                .sorted(Map.Entry.comparingByValue())
                .forEach(cell -> agenda.schedule(cell.getKey(), cell.getValue()));
        minute.set(saved.nextMinute());
    }

    /**
     * A hash of the formulas, sources and site, by which a load tells whether anything changed. It is made from
     * strings, since their hash codes are the same in every run.
     */
    private int setup() {
        Stream<String> formulas = rules.stream()
                .map(rule -> rule.plan.fingerprint() + (rule instanceof ValueRule value ? value.value.item() : ""));
        Stream<String> sources = currents.all().stream()
                .map(current -> current.name()
                        + new TreeSet<>(current.sensor().groups())
                        + Values.encode(current.zone())
                        + current.sensor().maxAge());
        return Stream.of(
                        formulas,
                        sources,
                        Stream.of(flow.surroundings().timezone().getId()
                                + flow.surroundings().origin()))
                .flatMap(Function.identity())
                .toList()
                .hashCode();
    }
}
