package org.openhab.automation.trellis.engine.internal.pattern.markov;

import java.util.Arrays;

/**
 * The product of a sliding run of factors, each a {@link TickMatrix}, applied to a chain's first vector.
 *
 * <p>Two stacks give it in constant amortised time, with no division and so no drift. The newer factors are kept with
 * their product. When one of those has to leave, all of them become the older stack, which holds for each the vector that
 * it and the rest give. Both stacks are stretches of one ring of slots.
 */
public final class SlidingProduct {
    /**
     * The offset of a slot's key. At {@link #CONTENT} follows the probability of its factor or, once the slot is in the
     * older stack, its vector.
     */
    private static final int KEY = 0;

    private static final int CONTENT = 1;

    private final MatrixShape square;
    private final int slotLength;

    /**
     * The product of the newer factors, followed by the ring of slots. One slot is always free, so that a full ring
     * differs from an empty one.
     */
    private double[] cells;

    /** By slot. */
    private TickMatrix[] factors = new TickMatrix[6];

    /** The older stack is the slots from this one up to {@link #newer}, and the newer stack goes on to {@link #end}. */
    private int older;

    private int newer;
    private int end;

    public SlidingProduct(MatrixShape vector) {
        square = vector.square();
        slotLength = CONTENT + vector.length();
        cells = new double[place(factors.length)];
        square.identity(cells);
    }

    private int place(int slot) {
        return square.length() + slot * slotLength;
    }

    private int after(int slot) {
        return slot + 1 == factors.length ? 0 : slot + 1;
    }

    /** Appends a factor. Keys must not decrease, and must stay under 2^53 because they are stored as doubles. */
    public void push(long key, TickMatrix factor, double chance) {
        if (after(end) == older) {
            grow();
        }
        cells[place(end) + KEY] = (double) key;
        cells[place(end) + CONTENT] = chance;
        factors[end] = factor;
        end = after(end);
        factor.apply(cells, square, chance);
    }

    /** Opens a gap at the free slot. */
    private void grow() {
        int gap = factors.length / 3;
        int behind = factors.length - end;
        cells = Arrays.copyOf(cells, cells.length + gap * slotLength);
        factors = Arrays.copyOf(factors, factors.length + gap);
        System.arraycopy(cells, place(end), cells, place(end + gap), behind * slotLength);
        System.arraycopy(factors, end, factors, end + gap, behind);
        older += older > end ? gap : 0;
        newer += newer > end ? gap : 0;
    }

    public void evictBefore(long key) {
        double first = (double) key;
        while (older != end && cells[place(older) + KEY] < first) {
            if (older == newer) {
                flip();
            }
            older = after(older);
        }
    }

    /**
     * Turns the newer stack into the older one. It multiplies the factors again, transposed and newest first. After
     * each, the first row is the vector that this factor and all later ones give, and is stored in the factor's slot.
     */
    private void flip() {
        square.identity(cells);
        for (int slot = end; slot != newer; ) {
            slot = (slot == 0 ? factors.length : slot) - 1;
            int content = place(slot) + CONTENT;
            factors[slot].applyTransposed(cells, square, cells[content]);
            System.arraycopy(cells, 0, cells, content, square.width());
        }
        newer = end;
        square.identity(cells);
    }

    /** Writes the vector that all the factors give. Rows before {@code firstRow} are not computed. */
    public void read(double[] vector, int firstRow) {
        int width = square.width();
        int noted = place(older) + CONTENT;
        for (int row = firstRow; row < square.rows(); row++) {
            double chance = older == newer ? cells[row * width + MatrixShape.CHANCE] : 0;
            double count = older == newer ? cells[row * width + MatrixShape.COUNT] : 0;
            for (int at = 0; older != newer && at < width; at += 2) {
                chance += cells[row * width + at + MatrixShape.CHANCE] * cells[noted + at + MatrixShape.CHANCE];
                count += cells[row * width + at + MatrixShape.COUNT] * cells[noted + at + MatrixShape.COUNT];
            }
            vector[2 * row + MatrixShape.CHANCE] = chance;
            vector[2 * row + MatrixShape.COUNT] = count;
        }
    }
}
