package org.openhab.automation.trellis.engine.instance;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The instances of a queue or window, oldest first, each with marks and a stamp that its owner chooses. A slice costs
 * nothing to take, and keeps at most twice the instances that the log then held.
 */
public final class Log {
    private static final Slice.Block EMPTY = new Slice.Block(0);
    private static final long[] NO_STAMPS = {};

    private Slice.Block block = EMPTY;

    /** For each place of the block its stamp and, if the stride is 2, the bits of its {@link #chance}. */
    private long[] stamps = NO_STAMPS;

    private final int stride;
    private long newestTick = -1;
    private int head;
    private int tail;
    private long removed;

    /** What each instance keeps alive beyond what the one before it does; null while none keeps anything. */
    private @Nullable Deque<Long> retained;

    private long retainedSum;

    /** Whether a slice may be looking at the block. */
    private boolean shared;

    public Log() {
        this(1);
    }

    private Log(int stride) {
        this.stride = stride;
    }

    /** A log that also notes each instance's {@link #chance}. */
    public static Log withChances() {
        return new Log(2);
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
        return block.marks[head + index];
    }

    public long stamp(int index) {
        return stamps[stride * (head + index)];
    }

    /** The chance that an instance occurs; NaN unless the log notes it, and it is independent of all before it. */
    public double chance(int index) {
        return stride == 2 ? Double.longBitsToDouble(stamps[2 * (head + index) + 1]) : Double.NaN;
    }

    public void add(Instance instance, int marks, long stamp) {
        if (retained != null || !(instance instanceof Sensed)) {
            weigh(instance);
        }
        if (tail == block.capacity()) {
            move(roomy());
        }
        stamps[stride * tail] = stamp;
        if (stride == 2) {
            double chance = instance instanceof Sensed sensed
                            && sensed.tick() != newestTick
                            && sensed.chance().health() == null
                    ? sensed.ifHealthy()
                    : Double.NaN;
            stamps[2 * tail + 1] = Double.doubleToRawLongBits(chance);
            newestTick = instance.tick();
        }
        block.set(tail++, instance, marks);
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
        if (stamps.length > stride * (4 * size() + 16)) {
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
        System.arraycopy(block.marks, at + 1, block.marks, at, after);
        System.arraycopy(stamps, stride * (at + 1), stamps, stride * at, stride * after);
    }

    /** The index of the first instance whose stamp is at least this. Stamps must not fall. */
    public int firstFrom(long stamp) {
        int low = head;
        int high = tail;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (stamps[stride * middle] < stamp) {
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
        System.arraycopy(block.marks, head, fresh.marks, 0, size);
        int needed = stride * capacity;
        long[] freshStamps = needed <= stamps.length && stamps.length <= 2 * needed ? stamps : new long[needed];
        System.arraycopy(stamps, stride * head, freshStamps, 0, stride * size);
        block = fresh;
        stamps = freshStamps;
        head = 0;
        tail = size;
        shared = false;
    }
}
