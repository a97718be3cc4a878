package org.openhab.automation.trellis.engine.instance;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The instances of a queue or window, oldest first, each with a bit mask and a stamp that its owner chooses. A slice costs
 * nothing to take, and keeps at most twice the instances that the log then held.
 */
public final class Log {
    private static final Slice.Block EMPTY = new Slice.Block(0);
    private static final long[] NO_STAMPS = {};

    private Slice.Block block = EMPTY;

    /** For each place of the block. */
    private long[] stamps = NO_STAMPS;

    private final boolean withChances;
    private int head;
    private int tail;
    private long removed;

    /** For each instance, how many others it keeps alive that its predecessor does not; null while all keep none. */
    private @Nullable Deque<Long> retained;

    private long retainedSum;

    /** Whether a slice may be looking at the block. */
    private boolean shared;

    public Log() {
        this(false);
    }

    private Log(boolean withChances) {
        this.withChances = withChances;
    }

    /** A log that also tells each instance's {@link #chance}. */
    public static Log withChances() {
        return new Log(true);
    }

    public int size() {
        return tail - head;
    }

    /** Its instances, and about how many more they keep alive. */
    public int weight() {
        return (int) Math.min(1 << 24, size() + retainedSum);
    }

    public boolean isEmpty() {
        return head == tail;
    }

    /** How many instances have left at the old end. Added to an index, it names an instance for good. */
    public long removed() {
        return removed;
    }

    public Instance get(int index) {
        return block.instances[head + index];
    }

    public int marks(int index) {
        return block.masks[head + index];
    }

    public long stamp(int index) {
        return stamps[head + index];
    }

    /** The chance that an instance occurs; NaN unless the log tells it, and it is independent of all before it. */
    public double chance(int index) {
        boolean alone = index == 0 || get(index - 1).tick() != get(index).tick();
        return withChances
                        && alone
                        && get(index) instanceof Sensed sensed
                        && sensed.chance().health() == null
                ? sensed.ifHealthy()
                : Double.NaN;
    }

    public void add(Instance instance, int mask, long stamp) {
        if (retained != null || !(instance instanceof Sensed)) {
            weigh(instance);
        }
        if (tail == block.capacity()) {
            move(roomy());
        }
        stamps[tail] = stamp;
        block.set(tail++, instance, mask);
    }

    private void weigh(Instance instance) {
        if (retained == null) {
            retained = new ArrayDeque<>(Collections.nCopies(size(), 0L));
        }
        long more = instance.retainedAfter(
                isEmpty() ? instance.tick() - 1 : get(size() - 1).tick());
        retained.addLast(more);
        retainedSum += more;
    }

    /** Removes instances from the old end. */
    public void removeOldest(int count) {
        for (int i = 0; retained != null && i < count; i++) {
            retainedSum -= retained.removeFirst();
        }
        head += count;
        removed += count;
        if (head == tail && !shared) {
            Arrays.fill(block.instances, 0, tail, null);
            head = 0;
            tail = 0;
        }
        if (stamps.length > 4 * size() + 16) {
            move(roomy());
        }
    }

    public void remove(int index) {
        if (index == 0) {
            removeOldest(1);
            return;
        }
        if (retained != null) {
            retainedSum -= retained.removeLast();
        }
        if (shared) {
            move(block.capacity());
        }
        int at = head + index;
        int after = --tail - at;
        System.arraycopy(block.instances, at + 1, block.instances, at, after);
        System.arraycopy(block.masks, at + 1, block.masks, at, after);
        System.arraycopy(stamps, at + 1, stamps, at, after);
    }

    /** The index of the first instance whose stamp is at least this. Stamps must not fall. */
    public int firstFrom(long stamp) {
        int low = head;
        int high = tail;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (stamps[middle] < stamp) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low - head;
    }

    public Slice slice() {
        shared = true;
        return new Slice(block, head, tail);
    }

    public long[] stamps() {
        return IntStream.range(0, size()).mapToLong(this::stamp).toArray();
    }

    /** A block keeps what has left the log alive until the next move, so it should not be much larger. */
    private int roomy() {
        return size() + Math.min(size(), size() / 2 + 2) + 2;
    }

    private void move(int capacity) {
        int size = size();
        Slice.Block fresh = new Slice.Block(capacity);
        System.arraycopy(block.instances, head, fresh.instances, 0, size);
        System.arraycopy(block.masks, head, fresh.masks, 0, size);
        long[] freshStamps = capacity <= stamps.length && stamps.length <= 2 * capacity ? stamps : new long[capacity];
        System.arraycopy(stamps, head, freshStamps, 0, size);
        block = fresh;
        stamps = freshStamps;
        head = 0;
        tail = size;
        shared = false;
    }
}
