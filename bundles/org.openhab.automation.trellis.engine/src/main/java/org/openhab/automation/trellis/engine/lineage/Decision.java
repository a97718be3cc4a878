package org.openhab.automation.trellis.engine.lineage;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One node of a circuit, compiled to a decision diagram. */
final class Decision {
    /** With more unreliable sensors than this, the order of the variables decides whether the diagram stays small. */
    private static final int FEW_SENSORS = 4;

    private static final Comparator<Variable> NEWEST_FIRST =
            Comparator.comparingLong(Variable::tick).reversed();

    /** A random variable and the decision variables that encode it, from level {@code first} up to {@code end}. */
    record Encoding(Variable variable, int first, int end) {}

    final Diagram diagram;
    final List<Encoding> encodings = new ArrayList<>();
    final int root;

    private Decision(Circuit circuit, int top, BitSet used, List<Variable> order, Budget budget) {
        diagram = new Diagram(budget);
        int[] compiled = new int[circuit.size()];
        compiled[Circuit.TRUE] = Circuit.TRUE;
        compiled[Circuit.UNKNOWN] = Circuit.UNKNOWN;
        for (Variable variable : order) {
            int first = diagram.levels();
            encode(variable, compiled);
            encodings.add(new Encoding(variable, first, diagram.levels()));
        }
        for (int index = used.nextSetBit(0); index >= 0; index = used.nextSetBit(index + 1)) {
            Circuit.Node node = circuit.node(index);
            if (node.variable() != null) {
                continue;
            }
            int[] parts = new int[node.parts().length];
            for (int i = 0; i < parts.length; i++) {
                parts[i] = compiled[node.parts()[i]];
            }
            compiled[index] = node.needed() == Circuit.NEGATION
                    ? diagram.apply(Diagram.Operation.XOR, parts[0], Circuit.TRUE)
                    : diagram.atLeast(node.needed(), parts);
        }
        root = compiled[top];
    }

    /**
     * Patterns suit stream order, newest first, under the sensors' health. Counts over many unreliable sensors suit an
     * order that finishes one sensor before the next.
     */
    static Decision of(Circuit circuit, int top, Budget budget) {
        BitSet used = circuit.below(top);
        List<Variable> order = new ArrayList<>();
        Set<Variable> seen = new HashSet<>();
        for (int index = used.nextSetBit(0); index >= 0; index = used.nextSetBit(index + 1)) {
            Variable variable = circuit.node(index).variable();
            if (variable != null && (variable.nodes.size() == 1 || seen.add(variable))) {
                order.add(variable);
            }
        }
        order.sort(NEWEST_FIRST);
        if (order.size() <= FEW_SENSORS || order.get(FEW_SENSORS).reading != null) {
            return new Decision(circuit, top, used, order, budget);
        }
        Budget part = new Budget(budget.left() / 3);
        try {
            Decision bySensor = new Decision(circuit, top, used, bySensor(order), part);
            budget.spend(part.used());
            return bySensor;
        } catch (Budget.Spent e) {
            budget.spend(part.used());
            return new Decision(circuit, top, used, healthWhenNeeded(order), budget);
        }
    }

    private static List<Variable> bySensor(List<Variable> newestFirst) {
        Map<Object, List<Variable>> sensors = new LinkedHashMap<>();
        for (Variable variable : healthWhenNeeded(newestFirst)) {
            Object sensor = variable.health != null ? variable.health : variable;
            sensors.computeIfAbsent(sensor, key -> new ArrayList<>()).add(variable);
        }
        return sensors.values().stream().flatMap(List::stream).toList();
    }

    /** Moves each health down to just above the newest reading of its sensor. */
    private static List<Variable> healthWhenNeeded(List<Variable> newestFirst) {
        Map<@Nullable Health, Variable> waiting = new LinkedHashMap<>();
        List<Variable> order = new ArrayList<>();
        for (Variable variable : newestFirst) {
            if (variable.reading == null) {
                waiting.put(variable.health, variable);
            } else {
                Optional.ofNullable(waiting.remove(variable.health)).ifPresent(order::add);
                order.add(variable);
            }
        }
        order.addAll(0, waiting.values());
        return order;
    }

    /**
     * A variable that is asked one question is one decision variable. A reading that is asked several has one for being
     * genuine, and then a chain that picks the cell of its true value. The first cell is the one in which every answer
     * is yes, so setting them all true means "as reported".
     */
    private void encode(Variable variable, int[] compiled) {
        List<Ranges> asked = variable.asked;
        if (asked.size() <= 1) {
            double share = asked.isEmpty() ? 1 : asked.get(0).share();
            int level = diagram.addLevel(variable.probability() * share);
            compiled[variable.nodes.get(0)] = diagram.node(level, Circuit.FALSE, Circuit.TRUE);
            return;
        }
        Map<BitSet, Double> cells = cells(asked);
        List<BitSet> answers = List.copyOf(cells.keySet());
        int genuine = diagram.addLevel(variable.probability());
        double left = 1;
        for (double share : List.copyOf(cells.values()).subList(0, cells.size() - 1)) {
            diagram.addLevel(left > share ? share / left : 1);
            left -= share;
        }
        for (int question = 0; question < asked.size(); question++) {
            int node = answer(answers.get(answers.size() - 1), question);
            for (int cell = answers.size() - 2; cell >= 0; cell--) {
                node = diagram.node(genuine + 1 + cell, node, answer(answers.get(cell), question));
            }
            compiled[variable.nodes.get(question)] = diagram.node(genuine, Circuit.FALSE, node);
        }
    }

    private static int answer(BitSet answers, int question) {
        return answers.get(question) ? Circuit.TRUE : Circuit.FALSE;
    }

    /** The probability of each combination of answers. */
    private static Map<BitSet, Double> cells(List<Ranges> asked) {
        Map<BitSet, Double> cells = new LinkedHashMap<>();
        BitSet allYes = new BitSet();
        allYes.set(0, asked.size());
        cells.put(allYes, 0.0);
        double[] cuts = Ranges.cuts(asked);
        for (int i = 1; i < cuts.length; i++) {
            BitSet answers = new BitSet();
            for (int question = 0; question < asked.size(); question++) {
                answers.set(question, asked.get(question).holdsFrom(cuts[i - 1]));
            }
            cells.merge(answers, cuts[i] - cuts[i - 1], Double::sum);
        }
        return cells;
    }

    Bounds bounds() {
        return diagram.bounds(root);
    }
}
