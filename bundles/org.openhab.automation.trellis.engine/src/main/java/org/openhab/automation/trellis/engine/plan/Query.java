package org.openhab.automation.trellis.engine.plan;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * PUCEP's pattern. A condition mentions at most one negated step, and a final negated step has a time window.
 *
 * @param from the group that FROM names
 * @param ordered SEQ rather than AND
 * @param where the operands of WHERE's outermost ANDs
 * @param returnAll whether RETURN has a {@code *}
 * @param consume whether an event of at least {@link #CONSUMING} empties its group's window
 */
public record Query(
        @Nullable String from,
        boolean ordered,
        List<Step> steps,
        List<Condition> where,
        Within within,
        @Nullable Condition having,
        boolean returnAll,
        Strategy strategy,
        boolean consume)
        implements Body {

    public static final int MAX_STEPS = 16;

    /** The most steps that a match may lack. Each one can double the work of the general path. */
    public static final int MAX_OPTIONAL_STEPS = 8;

    /** The least confidence of an event that consumes. */
    public static final double CONSUMING = 0.5;

    /** A query with no STRATEGY and no CONSUME. */
    public Query(
            @Nullable String from,
            boolean ordered,
            List<Step> steps,
            List<Condition> where,
            Within within,
            @Nullable Condition having,
            boolean returnAll) {
        this(from, ordered, steps, where, within, having, returnAll, Strategy.ANY, false);
    }

    /**
     * A step. The variable of a Kleene step ends in {@code []}.
     *
     * @param least the fewest instances that it takes; 0 if a match may lack it
     * @param most the most that it takes, or {@link #UNBOUNDED}
     */
    public record Step(String variable, EventType type, Kind kind, int least, int most) {
        public static final int UNBOUNDED = Integer.MAX_VALUE;

        /** A step of one instance or, for a Kleene step, of one or more. */
        public Step(String variable, EventType type, Kind kind) {
            this(variable, type, kind, 1, kind == Kind.KLEENE ? UNBOUNDED : 1);
        }
    }

    public enum Kind {
        PLAIN,
        KLEENE,
        NEGATED
    }

    /** The selection strategy: what may lie between neighbouring instances of a match, in each possible world. */
    public enum Strategy {
        /** Skip till any match: anything. */
        ANY,
        /** Skip till next match: nothing that would have fitted the later one's step. */
        NEXT,
        /** Strict contiguity: no instance of a type that the pattern names. */
        STRICT
    }

    /** Milliseconds or, if counted, ticks that brought the rule an instance. */
    public record Within(long size, boolean counted) {}

    @Override
    public List<EventType> memberTypes() {
        return steps.stream().map(Step::type).toList();
    }

    @Override
    public List<Condition> conditions() {
        return Stream.concat(where.stream(), Stream.ofNullable(having)).toList();
    }
}
