package org.openhab.automation.trellis.engine.instance;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** A stretch of a {@link Log}, which later changes to the log do not affect. */
public final class Slice extends AbstractList<Instance> implements RandomAccess {
    /** Storage that a log only appends to, so that slices can share it. */
    public static final class Block {
        final Instance[] instances;
        final int[] masks;

        public Block(int capacity) {
            instances = new Instance[capacity];
            masks = new int[capacity];
        }

        public int capacity() {
            return instances.length;
        }

        public Instance instance(int index) {
            return instances[index];
        }

        public int marks(int index) {
            return masks[index];
        }

        /** Fills a place that no slice covers yet. */
        public void set(int index, Instance instance, int mask) {
            instances[index] = instance;
            masks[index] = mask;
        }
    }

    private final Block block;
    private final int from;
    private final int to;

    public Slice(Block block, int from, int to) {
        this.block = block;
        this.from = from;
        this.to = to;
    }

    /** The instances as a slice, with no masks. */
    public static Slice of(List<Instance> instances) {
        if (instances instanceof Slice slice) {
            return slice;
        }
        Block block = new Block(instances.size());
        instances.toArray(block.instances);
        return new Slice(block, 0, instances.size());
    }

    public Block block() {
        return block;
    }

    public int from() {
        return from;
    }

    @Override
    public int size() {
        return to - from;
    }

    @Override
    public Instance get(int index) {
        return block.instances[from + Objects.checkIndex(index, to - from)];
    }

    /** The members or steps, one bit each, that the instance can fill. */
    public int marks(int index) {
        return block.masks[from + index];
    }

    @Override
    public Slice subList(int first, int end) {
        return new Slice(block, from + first, from + end);
    }

    /** Its instances after a tick, with what they keep alive in turn, taking the newest as typical. */
    public long retainedAfter(long tick) {
        int count = size() - firstAfter(tick);
        if (count == 0) {
            return 0;
        }
        long before = count > 1 ? get(size() - 2).tick() : tick;
        return Math.min(Integer.MAX_VALUE, count * (1 + get(size() - 1).retainedAfter(before)));
    }

    /** The index of the first instance of a later tick than this. */
    public int firstAfter(long tick) {
        int low = 0;
        int high = size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (get(middle).tick() <= tick) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** The index after the last instance that shares a tick with the one at {@code index}. */
    public int endOfTick(int index) {
        long tick = get(index).tick();
        int end = index + 1;
        while (end < size() && get(end).tick() == tick) {
            end++;
        }
        return end;
    }

    /** The index of the first instance that shares a tick with the one at {@code index}. */
    public int startOfTick(int index) {
        long tick = get(index).tick();
        int start = index;
        while (start > 0 && get(start - 1).tick() == tick) {
            start--;
        }
        return start;
    }
}
