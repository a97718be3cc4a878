package org.openhab.automation.trellis.engine.internal.formula;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.openhab.automation.trellis.engine.expression.Aggregation;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.plan.EventType;
import org.openhab.automation.trellis.engine.snapshot.FormulaMemory;

/** The ranges over the past that cells read, and the events that feed or restart them. */
final class RangeRegistry {
    private final Formulas formulas;
    private final Map<Identity, Range> ranges = new LinkedHashMap<>();
    private final Set<Range> bound = new HashSet<>();
    private final Map<String, Audience<Consumer<Instance>>> audiences = new HashMap<>();

    /** The saved ranges by key, kept until the first binding has claimed them. */
    private final Map<String, FormulaMemory.RangeRow> saved = new HashMap<>();

    private long jump;

    private record Identity(Aggregation aggregation, String key) {}

    RangeRegistry(Formulas formulas) {
        this.formulas = formulas;
    }

    static EventType type(String event) {
        boolean cleared = event.endsWith(".cleared");
        return new EventType(cleared ? event.substring(0, event.lastIndexOf('.')) : event, cleared);
    }

    int size() {
        return ranges.size();
    }

    void beginBinding() {
        ranges.values().forEach(Range::unbind);
        audiences.values().forEach(Audience::clear);
    }

    /**
     * The range of an aggregate at a place, created or loaded if need be. {@code connect} runs once in each binding, to
     * attach the range to what feeds it.
     */
    Range bind(Input.Over over, Place place, Consumer<Range> connect) {
        Range range = ranges.computeIfAbsent(new Identity(over.aggregation(), Range.key(over, place)), identity -> {
            Range fresh = new Range(over, place, formulas);
            FormulaMemory.RangeRow row = saved.get(fresh.key);
            if (row != null) {
                fresh.load(row, jump);
            }
            return fresh;
        });
        if (bound.add(range)) {
            connect.accept(range);
        }
        return range;
    }

    /** Passes on the instances of an event that occur at a place. */
    void listen(String event, Place place, Consumer<Instance> listener) {
        audiences
                .computeIfAbsent(event, name -> {
                    Audience<Consumer<Instance>> audience = new Audience<>();
                    formulas.flow
                            .outlet(type(name))
                            .watch(instance -> audience.tell(Place.of(instance::key), each -> each.accept(instance)));
                    return audience;
                })
                .add(place, listener);
    }

    /** Drops the ranges that no cell has asked for. */
    void endBinding() {
        ranges.values().stream().filter(range -> !bound.contains(range)).forEach(Range::discard);
        ranges.values().retainAll(bound);
        bound.clear();
        saved.clear();
    }

    List<FormulaMemory.RangeRow> save() {
        Map<String, FormulaMemory.RangeRow> rows = new TreeMap<>();
        ranges.values().forEach(range -> rows.merge(range.key, range.save(), RangeRegistry::withErrorsOfBoth));
        return List.copyOf(rows.values());
    }

    private static FormulaMemory.RangeRow withErrorsOfBoth(FormulaMemory.RangeRow one, FormulaMemory.RangeRow other) {
        Map<String, FormulaMemory.ErrorsRow> errors = new TreeMap<>(one.errors());
        errors.putAll(other.errors());
        return new FormulaMemory.RangeRow(one.key(), one.window(), one.latest(), errors, one.unsettled());
    }

    /** Call before the first binding. */
    void load(List<FormulaMemory.RangeRow> rows, long clockJump) {
        rows.forEach(row -> saved.put(row.key(), row));
        jump = clockJump;
    }
}
