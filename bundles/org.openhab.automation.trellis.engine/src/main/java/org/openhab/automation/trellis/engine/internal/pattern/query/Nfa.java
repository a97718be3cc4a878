package org.openhab.automation.trellis.engine.internal.pattern.query;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * The nondeterministic automaton of a SEQ, without its joins. Each match is one path from the start. A set of states is
 * a mask.
 *
 * <p>State 0 is the start, which is always live. Any other state waits for an instance of one step. No edge leads to a
 * lower state.
 */
public final class Nfa {
    private static final int MOST_STATES = Long.SIZE - 1;

    private static final Comparator<State> FORWARDS = Comparator.comparingInt(State::step)
            .thenComparingInt(State::taken)
            .thenComparingInt(state -> -state.negated());

    /**
     * Taking an instance of a step.
     *
     * @param targets the states that this leads to, one for each way to go on
     * @param accepts whether a match can end with the instance
     */
    public record Edge(int from, int step, long targets, boolean accepts) {}

    /**
     * @param taken how many instances the step has, up to the count past which it makes no difference
     * @param negated the negated steps between the last instance and the one that it waits for
     */
    private record State(int step, int taken, int negated) {}

    private final Steps steps;
    private final int collapsed;
    private final List<State> states = new ArrayList<>();
    private final List<Edge> edges = new ArrayList<>();

    private Nfa(Steps steps, int collapsed) {
        this.steps = steps;
        this.collapsed = collapsed;
    }

    /**
     * Empty if it would have too many states.
     *
     * @param collapsed the Kleene steps to take as plain ones
     */
    public static Optional<Nfa> of(Steps steps, int collapsed) {
        Nfa nfa = new Nfa(steps, collapsed);
        return nfa.build() ? Optional.of(nfa) : Optional.empty();
    }

    private boolean build() {
        List<State> openers = Steps.indices(steps.opening)
                .mapToObj(step -> new State(step, 0, 0))
                .toList();
        Deque<State> unvisited = new ArrayDeque<>(openers);
        Set<State> found = new TreeSet<>(FORWARDS);
        while (!unvisited.isEmpty()) {
            successors(unvisited.pop()).stream().filter(found::add).forEach(unvisited::push);
            if (found.size() >= MOST_STATES) {
                return false;
            }
        }
        states.add(new State(-1, 0, 0));
        states.addAll(found);
        openers.forEach(opener -> addEdge(0, opener));
        IntStream.range(1, size()).forEach(state -> addEdge(state, states.get(state)));
        return true;
    }

    private Repetitions times(int step) {
        return Steps.has(collapsed, step) ? Repetitions.ONCE : steps.times(step);
    }

    private boolean mayClose(State state) {
        return state.taken() + 1 >= times(state.step()).least();
    }

    private List<State> successors(State state) {
        int step = state.step();
        List<State> next = new ArrayList<>();
        if (state.taken() + 1 < times(step).most()) {
            next.add(new State(step, Math.min(state.taken() + 1, times(step).cap() - 1), 0));
        }
        Steps.indices(mayClose(state) ? steps.reachableAfter(step) : 0)
                .forEach(later ->
                        next.add(new State(later, 0, steps.negated & Steps.below(later) & ~Steps.below(step))));
        return next;
    }

    private void addEdge(int from, State state) {
        long targets = successors(state).stream()
                .mapToLong(target -> 1L << states.indexOf(target))
                .sum();
        edges.add(new Edge(from, state.step(), targets, mayClose(state) && Steps.has(steps.closing, state.step())));
    }

    public int size() {
        return states.size();
    }

    /** In the order of the states that they leave. */
    public List<Edge> edges() {
        return edges;
    }

    /** The step that a state waits for. */
    public int step(int state) {
        return states.get(state).step();
    }

    /** The states in which a partial match cannot skip a tick whose instances fit these steps, or none of them. */
    public long blockedBy(int stepMask) {
        long blocked = 0;
        for (int index = 1; index < size(); index++) {
            State state = states.get(index);
            boolean byStrategy =
                    switch (steps.strategy()) {
                        case ANY -> false;
                        case NEXT -> Steps.has(stepMask, state.step());
                        case STRICT -> true;
                    };
            blocked |= byStrategy || (state.negated() & stepMask) != 0 ? 1L << index : 0;
        }
        return blocked;
    }
}
