package org.openhab.automation.trellis.engine.expression;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * Folds a sliding series with two stacks: each value is merged twice in its life, and nothing is ever subtracted, so no
 * rounding error outlives the values that caused it.
 *
 * @param <S> the summary of a run of values
 */
final class SlidingFold<S> implements Accumulator {
    /** Summarises a run of one value. */
    interface Start<S> {
        S of(long time, Value value);
    }

    /** Reads the result from the summary of the whole series. */
    interface Finish<S> {
        Value of(S summary, long now);
    }

    private final Start<S> start;
    private final BinaryOperator<S> merge;
    private final Finish<S> finish;
    private final Value ofNothing;

    /** For each older value, oldest first, the summary from it to the last of them. */
    private final Deque<S> older = new ArrayDeque<>();

    /** The newer values, one summary each. */
    private final Deque<S> newer = new ArrayDeque<>();

    private @Nullable S allNewer;

    /** {@code merge} must be associative; its left side is the older run. */
    SlidingFold(Start<S> start, BinaryOperator<S> merge, Finish<S> finish, Value ofNothing) {
        this.start = start;
        this.merge = merge;
        this.finish = finish;
        this.ofNothing = ofNothing;
    }

    @Override
    public void add(long time, Value value) {
        addRun(start.of(time, value));
    }

    /** Appends a run of values that will leave as one. */
    void addRun(S run) {
        newer.addLast(run);
        allNewer = join(allNewer, run);
    }

    @Override
    public void removeOldest() {
        if (older.isEmpty()) {
            while (!newer.isEmpty()) {
                S one = newer.removeLast();
                older.addFirst(older.isEmpty() ? one : merge.apply(one, older.getFirst()));
            }
            allNewer = null;
        }
        older.removeFirst();
    }

    @Override
    public Value result(long now) {
        S all = summary();
        return all == null ? ofNothing : finish.of(all, now);
    }

    /** Null for no values. */
    @Nullable
    S summary() {
        return join(older.peekFirst(), allNewer);
    }

    /** Merges two summaries, of which null is that of no values. */
    @Nullable
    S join(@Nullable S first, @Nullable S second) {
        if (first == null) {
            return second;
        }
        return second == null ? first : merge.apply(first, second);
    }
}
