package org.openhab.automation.trellis.engine.lineage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.internal.sampling.WorldSet;

/**
 * Evaluates a circuit in the sampled worlds, 64 at a time, where some of its leaves are not independent. It keeps what
 * is true for certain apart from what may be true, so a window that is only partly open still gives bounds.
 */
final class Sampler {
    /** What one word of one edge costs is about this fraction of a step. */
    private static final int WORDS_IN_A_STEP = 64;

    /** Bounds closer than this are lost in the error of sampling. */
    private static final double CLOSE = 0.001;

    /** Influences are taken from this many words of worlds, which makes them good to about 0.01. */
    private static final int INFLUENCE_WORDS = 32;

    private final Circuit circuit;
    private final int root;
    private final Budget budget;

    /** The nodes below the root, parts first. */
    private final int[] order;

    /** For each node that asks about a variable, where the answer is yes. */
    private final @Nullable WorldSet[] answers;

    private final long[] sure;
    private final long[] maybe;
    private final long edges;

    Sampler(Circuit circuit, int root, Budget budget) {
        this.circuit = circuit;
        this.root = root;
        this.budget = budget;
        order = circuit.below(root).stream().toArray();
        answers = new WorldSet[circuit.size()];
        sure = new long[circuit.size()];
        maybe = new long[circuit.size()];
        sure[Circuit.TRUE] = -1;
        maybe[Circuit.TRUE] = -1;
        maybe[Circuit.UNKNOWN] = -1;
        edges = Arrays.stream(order)
                .mapToObj(circuit::node)
                .mapToLong(node -> 1 + (long) node.parts().length * (all(node) ? 1 : Math.max(1, node.needed())))
                .sum();
    }

    private static boolean all(Circuit.Node gate) {
        return gate.needed() == gate.parts().length;
    }

    /** One leaf alone keeps its own probability. */
    Bounds bounds() {
        Variable only = circuit.node(root).variable();
        if (only != null && !only.leaves.isEmpty()) {
            Leaf leaf = only.leaves.get(circuit.node(root).needed());
            return Bounds.numerically(leaf.ifHealthy());
        }
        Outcome outcome = outcome();
        double lower = outcome.sure().share();
        double upper = outcome.maybe().share();
        return new Bounds(lower, upper - lower < CLOSE ? lower : upper, true);
    }

    record Outcome(WorldSet sure, WorldSet maybe) {}

    Outcome outcome() {
        budget.spend(edges * WorldSet.WORDS / WORDS_IN_A_STEP);
        long[] surely = new long[WorldSet.WORDS];
        long[] perhaps = new long[WorldSet.WORDS];
        for (int word = 0; word < WorldSet.WORDS; word++) {
            evaluate(word, null, 0);
            surely[word] = sure[root];
            perhaps[word] = maybe[root];
        }
        return new Outcome(WorldSet.of(surely), WorldSet.of(perhaps));
    }

    /** For each variable, in how many worlds the outcome differs between all its answers being yes and no. */
    List<Influences.Entry> influences() {
        List<Variable> variables = Arrays.stream(order)
                .mapToObj(index -> circuit.node(index).variable())
                .filter(Objects::nonNull)
                .distinct()
                .sorted(Comparator.comparingLong(Variable::tick).reversed())
                .toList();
        budget.spend(2 * variables.size() * edges * INFLUENCE_WORDS / WORDS_IN_A_STEP);
        List<Influences.Entry> entries = new ArrayList<>();
        for (Variable variable : variables) {
            int flips = 0;
            for (int word = 0; word < INFLUENCE_WORDS; word++) {
                evaluate(word, variable, -1);
                long ifYes = sure[root];
                evaluate(word, variable, 0);
                flips += Long.bitCount(ifYes ^ sure[root]);
            }
            entries.add(new Influences.Entry(variable.standIn(), (double) flips / (INFLUENCE_WORDS * Long.SIZE)));
        }
        return entries;
    }

    /** The sensors whose bias some leaf depends on. */
    List<String> biased() {
        return Arrays.stream(order)
                .mapToObj(circuit::node)
                .flatMap(node -> Stream.ofNullable(node.variable()))
                .flatMap(variable -> variable.leaves.stream())
                .flatMap(leaf -> Stream.ofNullable(leaf.sampled()))
                .flatMap(sampled -> sampled.biased().stream())
                .distinct()
                .toList();
    }

    /** @param forced a variable whose answers are {@code answer} instead of their own */
    private void evaluate(int word, @Nullable Variable forced, long answer) {
        for (int index : order) {
            Circuit.Node node = circuit.node(index);
            Variable variable = node.variable();
            if (variable != null) {
                sure[index] =
                        variable == forced ? answer : answer(index, variable).word(word);
                maybe[index] = sure[index];
            } else if (node.needed() == Circuit.NEGATION) {
                sure[index] = ~maybe[node.parts()[0]];
                maybe[index] = ~sure[node.parts()[0]];
            } else {
                sure[index] = gate(node, sure);
                maybe[index] = gate(node, maybe);
            }
        }
    }

    private WorldSet answer(int index, Variable variable) {
        WorldSet answer = answers[index];
        if (answer == null) {
            answer = variable.reading == null
                    ? Objects.requireNonNull(variable.health).worlds()
                    : variable.leaves.get(circuit.node(index).needed()).worldsIfHealthy();
            answers[index] = answer;
        }
        return answer;
    }

    private static long gate(Circuit.Node gate, long[] values) {
        if (all(gate) || gate.needed() == 1) {
            long every = -1;
            long some = 0;
            for (int part : gate.parts()) {
                every &= values[part];
                some |= values[part];
            }
            return gate.needed() == 1 ? some : every;
        }
        // Entry i has the worlds in which more than i parts are true so far.
        long[] above = new long[gate.needed()];
        for (int part : gate.parts()) {
            for (int i = above.length - 1; i >= 0; i--) {
                above[i] |= values[part] & (i == 0 ? -1 : above[i - 1]);
            }
        }
        return above[above.length - 1];
    }
}
