package org.openhab.automation.trellis.engine.internal.pattern.markov;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.internal.pattern.query.Nfa;
import org.openhab.automation.trellis.engine.internal.pattern.query.Steps;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.plan.Query;

/**
 * A sequence's {@link Nfa}, made deterministic by the subset construction. In one possible world the automaton is in one
 * set of live states, so over independent ticks the chances of the sets form a Markov chain.
 *
 * <p>A vector has the chance of each set and, for each state, the number of partial matches that wait there and have
 * a chance above 0. Both parts begin as (1, 0, …, 0): only the start is live.
 */
public final class MarkovChain {
    /** The cost of a tick grows with the square of this. */
    public static final int MOST_SETS = 32;

    private static final long START = 1;

    private final Nfa nfa;
    private final List<Long> sets;

    /** Whether every tick leads from a set to itself or a later one. The automaton's states always have that order. */
    private final boolean forward;

    /**
     * A cache of the matrices of ticks whose instances all occur or all fail, by step mask and by whether the tick is
     * certain.
     */
    private final TickMatrix.@Nullable Single[] factors;

    /** A cache of the matrices that count the matches for ticks with several outcomes; see {@link #mixed}. */
    private final Map<Counting, TickMatrix.Single> counting = new HashMap<>();

    private record Counting(int stepMask, long ended) {}

    private MarkovChain(Nfa nfa, List<Long> sets, boolean forward, int steps) {
        this.forward = forward;
        this.nfa = nfa;
        this.sets = sets;
        factors = new TickMatrix.Single[2 << steps];
    }

    /** Empty if it would have too many sets. */
    public static Optional<MarkovChain> of(Steps steps, Nfa nfa) {
        List<Long> sets = new ArrayList<>(List.of(START));
        boolean forward = true;
        for (int i = 0; i < sets.size(); i++) {
            long set = sets.get(i);
            // Only the steps that can change this set are tried, or a long sequence would have too many masks.
            int relevant = steps.negated;
            for (Nfa.Edge edge : nfa.edges()) {
                boolean matters =
                        steps.strategy() != Query.Strategy.ANY || (edge.targets() & ~(set & ~nfa.blockedBy(-1))) != 0;
                relevant |= has(set, edge.from()) && matters ? 1 << edge.step() : 0;
            }
            int stepMask = 0;
            do {
                long next = after(nfa, set, stepMask);
                if (!sets.contains(next) && sets.add(next) && sets.size() > MOST_SETS) {
                    return Optional.empty();
                }
                forward &= sets.indexOf(next) >= i;
                stepMask = (stepMask - relevant) & relevant;
            } while (stepMask != 0);
        }
        return Optional.of(new MarkovChain(nfa, List.copyOf(sets), forward, steps.size()));
    }

    private static boolean has(long states, int state) {
        return (states >> state & 1) != 0;
    }

    /** The live states after a tick whose instances occur and fit these steps. */
    private static long after(Nfa nfa, long set, int stepMask) {
        long next = set & ~nfa.blockedBy(stepMask);
        for (Nfa.Edge edge : nfa.edges()) {
            next |= has(set, edge.from()) && Steps.has(stepMask, edge.step()) ? edge.targets() : 0;
        }
        return next;
    }

    /** The shape of this chain's vectors. */
    public MatrixShape vector() {
        return new MatrixShape(Math.max(sets.size(), nfa.size()), 1);
    }

    /** The matrix of a tick whose instances all occur or all fail. */
    public TickMatrix together(int stepMask, boolean certain) {
        int index = 2 * stepMask + (certain ? 1 : 0);
        TickMatrix.Single factor = factors[index];
        if (factor == null) {
            factor = single(stepMask, certain ? nfa.blockedBy(stepMask) : 0);
            factors[index] = factor;
        }
        return factor;
    }

    /**
     * The matrix of a reading whose instances test different ranges of its true value, so that only some may occur.
     *
     * @param outcomes for each step mask that the instances which occur can add up to, its chance if the reading is genuine
     * @param stepMask that of all the instances
     * @param certain whether some instance is sure to occur
     */
    public TickMatrix mixed(Map<Integer, Double> outcomes, int stepMask, boolean certain) {
        long alwaysBlocked =
                outcomes.keySet().stream().mapToLong(nfa::blockedBy).reduce(-1, (a, b) -> a & b);
        Map<TickMatrix, Double> parts = new LinkedHashMap<>();
        outcomes.forEach((mask, share) -> parts.put(together(mask, false), share));
        double covered =
                outcomes.values().stream().mapToDouble(Double::doubleValue).sum();
        TickMatrix counts = counting.computeIfAbsent(
                new Counting(stepMask, certain ? alwaysBlocked : 0), key -> single(key.stepMask(), key.ended()));
        return new TickMatrix.Mixture(parts, Bounds.reaches(covered, 1) ? 0 : 1 - covered, counts);
    }

    /** @param ended the states whose partial matches are false in every world if they skip the tick */
    private TickMatrix.Single single(int stepMask, long ended) {
        List<Nfa.Edge> taken = nfa.edges().stream()
                .filter(edge -> Steps.has(stepMask, edge.step()))
                .toList();
        int[] acceptingStates = taken.stream()
                .filter(Nfa.Edge::accepts)
                .mapToInt(Nfa.Edge::from)
                .toArray();
        int[] acceptingSets = IntStream.range(0, sets.size())
                .filter(set -> Arrays.stream(acceptingStates).anyMatch(state -> has(sets.get(set), state)))
                .toArray();
        return new TickMatrix.Single(
                new CellMoves(chanceMoves(stepMask), MatrixShape.CHANCE, vector(), forward),
                new CellMoves(countMoves(taken, ended), MatrixShape.COUNT, vector(), true),
                acceptingSets,
                acceptingStates);
    }

    /**
     * The moves between sets, ordered so that they can be made in place: a set passes its own probability on before it
     * receives any. Such an order exists because no edge leads back, so repeating one step mask takes every set to a
     * fixed point.
     */
    private List<TickMatrix.Move> chanceMoves(int stepMask) {
        int[] next = sets.stream()
                .mapToInt(set -> sets.indexOf(after(nfa, set, stepMask)))
                .toArray();
        return IntStream.range(0, next.length)
                .filter(set -> next[set] != set)
                .boxed()
                .sorted(Comparator.comparingInt(set -> movesToRest(next, set)))
                .map(set -> new TickMatrix.Move(set, next[set], 0, 1))
                .toList();
    }

    private static int movesToRest(int[] next, int set) {
        return next[set] == set ? 0 : 1 + movesToRest(next, next[set]);
    }

    /** Later states go first, so that the tick fills only one step of a partial match. */
    private List<TickMatrix.Move> countMoves(List<Nfa.Edge> taken, long ended) {
        List<TickMatrix.Move> moves = new ArrayList<>();
        for (int state = nfa.size() - 1; state >= 0; state--) {
            int stays = has(ended, state) ? 0 : 1;
            List<Integer> targets = new ArrayList<>();
            for (Nfa.Edge edge : taken) {
                for (long left = edge.from() == state ? edge.targets() : 0; left != 0; left &= left - 1) {
                    targets.add(Long.numberOfTrailingZeros(left));
                }
            }
            stays += targets.remove((Integer) state) ? 1 : 0;
            if (targets.isEmpty() && stays != 1) {
                moves.add(new TickMatrix.Move(state, state, stays, 0));
            }
            for (int i = 0; i < targets.size(); i++) {
                moves.add(new TickMatrix.Move(state, targets.get(i), i == targets.size() - 1 ? stays : 1, 1));
            }
        }
        return moves;
    }
}
