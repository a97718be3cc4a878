package org.openhab.automation.trellis.engine.internal.formula;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.instance.Detection;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.value.Value;

/** Follows a cell's inputs down to the sources, for explanations. Values may nest to any depth, hence no recursion. */
final class Provenance {
    private static final int MOST_READINGS = 100;
    private static final int MOST_NAMED = 5;

    private Provenance() {}

    /** The current values that a cell rests on, oldest first. That of a cell's own source is always among them. */
    static Slice readings(Cell cell) {
        Set<Current> sources = new LinkedHashSet<>();
        if (cell.place.source() instanceof Value.Text own) {
            Stream.ofNullable(cell.rule.formulas.currents().get(own.text())).forEach(sources::add);
        }
        walk(cell, signal -> {
            if (signal instanceof Current current && sources.size() < MOST_READINGS && !isMissing(current, 0)) {
                sources.add(current);
            }
            return sources.size() < MOST_READINGS;
        });
        return Slice.of(sources.stream()
                .<Instance>map(Current::evidence)
                .sorted(Comparator.comparingLong(Instance::tick))
                .toList());
    }

    /** Of an event's readings, those that its attributes come from: where it is grouped by source, that source's. */
    static List<Instance> own(Occasion occasion, List<Instance> readings) {
        Value source = occasion.groupValue(Field.SOURCE);
        return source instanceof Value.Missing
                ? readings
                : readings.stream()
                        .filter(reading -> reading.key(Field.SOURCE).equals(source))
                        .toList();
    }

    /** An event that is grouped by source has that source's zone, and no other attribute that its rule does not set. */
    static Value unassigned(Detection event, Field field) {
        List<Instance> own = event.members().get(0);
        boolean bySource = event.occasion().groupValue(Field.SOURCE) instanceof Value.Text;
        return bySource && field.equals(Field.ZONE) && !own.isEmpty()
                ? own.get(0).attribute(field)
                : Value.MISSING;
    }

    /** The sources in doubt that a cell rests on, nearest first. */
    private static List<Current> inDoubt(Cell cell) {
        List<Current> sources = new ArrayList<>();
        walk(cell, signal -> {
            if (signal instanceof Current current && current.doubtful()) {
                sources.add(current);
            }
            return signal.doubtful();
        });
        return sources;
    }

    static List<StateInfluences.Sensor> doubtful(Cell cell) {
        return inDoubt(cell).stream()
                .limit(MOST_READINGS)
                .map(source -> new StateInfluences.Sensor(source.evidence(), source.truth()))
                .toList();
    }

    /** The names of the sources with a bias that a cell rests on. */
    static List<String> biased(Cell cell) {
        return inDoubt(cell).stream()
                .filter(source -> source.truth().newest().bias() > 0)
                .map(Current::name)
                .toList();
    }

    /** A clause for each missing input. Nested values are followed down, so that it names the cause. */
    static List<String> missing(Cell cell, long now) {
        Set<String> clauses = new LinkedHashSet<>();
        walk(cell, signal -> {
            if (signal instanceof Current current && current.value() instanceof Value.Missing) {
                clauses.add(current.absence());
            } else if (signal instanceof Cell formula) {
                for (int slot = 0; slot < formula.inputs.length; slot++) {
                    Signal input = formula.inputs[slot];
                    if (input.value(now) instanceof Value.Missing
                            && !(input instanceof Current)
                            && input.below().stream().noneMatch(below -> isMissing(below, now))) {
                        clauses.add(formula.rule.triggers.get(slot).text() + " has no value");
                    }
                }
            }
            return signal == cell || isMissing(signal, now);
        });
        return List.copyOf(clauses);
    }

    private static boolean isMissing(Signal signal, long now) {
        return signal.value(now) instanceof Value.Missing;
    }

    /** The first few clauses as one. */
    static String join(List<String> clauses) {
        String named = String.join(" and ", clauses.subList(0, Math.min(clauses.size(), MOST_NAMED)));
        return clauses.size() > MOST_NAMED ? named + " (and " + (clauses.size() - MOST_NAMED) + " more)" : named;
    }

    /** Visits each signal once, nearest first, and goes below those for which the visitor gives true. */
    private static void walk(Cell cell, Predicate<Signal> visitor) {
        Deque<Signal> open = new ArrayDeque<>(List.of(cell));
        Set<Signal> seen = new HashSet<>();
        while (!open.isEmpty()) {
            Signal signal = open.removeFirst();
            if (visitor.test(signal)) {
                signal.below().stream().filter(seen::add).forEach(open::addLast);
            }
        }
    }
}
