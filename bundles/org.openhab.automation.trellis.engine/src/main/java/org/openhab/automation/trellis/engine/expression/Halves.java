package org.openhab.automation.trellis.engine.expression;

/**
 * Numbers in numbered slots, split at their median into two binary heaps. Any of them can be removed in logarithmic
 * time. All lies in arrays, so that a long series gives the garbage collector nothing to copy.
 */
final class Halves {
    /** For each slot in use, its index in the heap that has it. */
    private final int[] indices;

    /** Holds its numbers negated, so that its greatest is on top. It has as many as {@link #upper}, or one more. */
    private final Heap lower;

    private final Heap upper;

    Halves(int slots) {
        indices = new int[slots];
        lower = new Heap(slots / 2 + 2);
        upper = new Heap(slots / 2 + 2);
    }

    /** The number must not be NaN. */
    void add(int slot, double number) {
        if (lower.size == 0 || number < -lower.keys[0]) {
            lower.add(slot, -number);
        } else {
            upper.add(slot, number);
        }
        balance();
    }

    void remove(int slot) {
        int index = indices[slot];
        (index < lower.size && lower.slots[index] == slot ? lower : upper).remove(index);
        balance();
    }

    /** The slot of the middle number, or of the lesser of the middle two. */
    int lowerMiddle() {
        return lower.slots[0];
    }

    /** The slot of the middle number, or of the greater of the middle two. */
    int upperMiddle() {
        return (lower.size > upper.size ? lower : upper).slots[0];
    }

    private void balance() {
        if (lower.size > upper.size + 1) {
            lower.moveTopTo(upper);
        } else if (upper.size > lower.size) {
            upper.moveTopTo(lower);
        }
    }

    /** The least key is on top. */
    private final class Heap {
        final double[] keys;
        final int[] slots;
        int size;

        Heap(int capacity) {
            keys = new double[capacity];
            slots = new int[capacity];
        }

        void add(int slot, double key) {
            sift(size++, slot, key);
        }

        void remove(int index) {
            if (index < --size) {
                sift(index, slots[size], keys[size]);
            }
        }

        void moveTopTo(Heap other) {
            other.add(slots[0], -keys[0]);
            remove(0);
        }

        /** Fills the hole at an index, after moving it up or down to where the key belongs. */
        private void sift(int index, int slot, double key) {
            int hole = index;
            while (hole > 0 && key < keys[(hole - 1) / 2]) {
                hole = fill(hole, (hole - 1) / 2);
            }
            for (int child = 2 * hole + 1; child < size; child = 2 * hole + 1) {
                int least = child + 1 < size && keys[child + 1] < keys[child] ? child + 1 : child;
                if (key <= keys[least]) {
                    break;
                }
                hole = fill(hole, least);
            }
            put(hole, slot, key);
        }

        /** Moves an entry into a hole, and gives the hole that this leaves. */
        private int fill(int hole, int from) {
            put(hole, slots[from], keys[from]);
            return from;
        }

        private void put(int index, int slot, double key) {
            keys[index] = key;
            slots[index] = slot;
            indices[slot] = index;
        }
    }
}
