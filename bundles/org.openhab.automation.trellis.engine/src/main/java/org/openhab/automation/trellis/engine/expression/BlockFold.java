package org.openhab.automation.trellis.engine.expression;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * Folds a long sliding series whose values its owner keeps. Only the oldest block has a summary for each value, and any
 * other has one in all. So few objects live long, and the garbage collector has as little to copy for a month as for an
 * hour.
 *
 * @param <S> the summary of a run of values
 */
final class BlockFold<S> implements Accumulator {
    private static final int BLOCK = 64;

    private final Fold<S> fold;
    private final TimedValues series;

    /** For each value of the oldest block, the summary from it to the block's end. */
    private final Deque<S> oldest = new ArrayDeque<>(1);

    /** The full blocks after that. */
    private final SlidingFold<S> blocks;

    private int blockCount;

    /** The block that is being filled. */
    private @Nullable S newest;

    private int newestSize;

    BlockFold(Fold<S> fold, TimedValues series) {
        this.fold = fold;
        this.series = series;
        blocks = fold.sliding();
    }

    @Override
    public void add(long time, Value value) {
        S one = fold.start().of(time, value);
        newest = newest == null ? one : fold.merge().apply(newest, one);
        if (++newestSize == BLOCK) {
            blocks.addRun(newest);
            blockCount++;
            newest = null;
            newestSize = 0;
        }
    }

    /** The value must still be in the series. */
    @Override
    public void removeOldest() {
        if (oldest.isEmpty() && blockCount > 0) {
            blocks.removeOldest();
            blockCount--;
            open(BLOCK);
        } else if (oldest.isEmpty()) {
            open(newestSize);
            newest = null;
            newestSize = 0;
        }
        oldest.removeFirst();
    }

    private void open(int size) {
        for (int i = size - 1; i >= 0; i--) {
            S one = fold.start().of(series.time(i), series.value(i));
            oldest.addFirst(oldest.isEmpty() ? one : fold.merge().apply(one, oldest.getFirst()));
        }
    }

    @Override
    public Value result(long now) {
        S all = blocks.join(blocks.join(oldest.peekFirst(), blocks.summary()), newest);
        return all == null ? fold.ofNothing() : fold.finish().of(all, now);
    }
}
