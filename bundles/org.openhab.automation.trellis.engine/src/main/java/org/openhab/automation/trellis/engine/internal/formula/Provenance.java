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
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.value.Value;

/** Follows a cell's inputs down to the sources, for explanations. Values may nest to any depth, hence no recursion. */
final class Provenance {
    private static final int MOST_READINGS = 100;
    private static final int MOST_NAMED = 5;

    private Provenance() {}

    /** The current values that a cell rests on, oldest first. */
    static List<Instance> readings(Cell cell) {
        List<Instance> readings = new ArrayList<>();
        walk(cell, signal -> {
            if (signal instanceof Current current && !(current.value() instanceof Value.Missing)) {
                readings.add(current.evidence());
            }
            return readings.size() < MOST_READINGS;
        });
        readings.sort(Comparator.comparingLong(Instance::tick));
        return List.copyOf(readings.subList(Math.max(0, readings.size() - MOST_READINGS), readings.size()));
    }

    /** A clause for each input that is missing, taken as near to its source as it can be. */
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
