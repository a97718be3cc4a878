package org.openhab.automation.trellis.engine.pattern;

import java.util.Arrays;

/**
 * Two products of a sliding run of lower-triangular matrices, each applied to the vector (1, 0, …, 0): one of chances
 * and one of counts. They have one shape, so they are kept side by side, a chance and then its count.
 *
 * <p>Each factor changes one entry: {@code x[row] = stay * x[row] + gain * x[row - 1]}. Two stacks give the product in
 * constant amortised time, with no division and so no drift. The newer factors are kept with their product. When one of
 * those has to leave, all of them become the older stack, which holds for each the vector that it and the rest give.
 *
 * <p>Both stacks are stretches of one ring, and a vector overwrites its factor. So a step reads three places of one
 * array, which matters where a rule has more groups than the processor's cache holds.
 */
final class SlidingProduct {
    /** Adding this and taking it away makes a chance under 1e-140 zero, clear of slow subnormal numbers. */
    private static final double FLUSH = 1e-124;
    /** Counts stop here, clear of infinity times zero. */
    private static final double LARGEST = 1e30;

    private static final int CHANCE = 0;
    private static final int COUNT = 1;

    /**
     * The parts of a factor's slot. A vector's first entry is always 1, so its slot has the key there, and each later
     * entry at its own place.
     */
    private static final int KEY = 0;

    private static final int ROW = 1;
    private static final int STAY = 2;
    private static final int GAIN = 4;
    private static final int FACTOR = 6;

    /** The length of a row or vector: two numbers for each entry. */
    private final int width;

    private final int slot;
    private final int ring;

    /** The product of the newer factors, row by row, and from {@link #ring} on the slots, of which one is always free. */
    private double[] cells;

    /** Where the older stack begins, where the newer one does, and where that ends. */
    private int older;

    private int newer;
    private int end;

    SlidingProduct(int size) {
        width = 2 * size;
        slot = Math.max(FACTOR, width);
        ring = size * width;
        cells = new double[ring + 6 * slot];
        clear();
    }

    void clear() {
        older = ring;
        newer = ring;
        end = ring;
        identity();
    }

    private void identity() {
        Arrays.fill(cells, 0, ring, 0);
        for (int at = 0; at < ring; at += width + 2) {
            cells[at + CHANCE] = 1;
            cells[at + COUNT] = 1;
        }
    }

    private int after(int place) {
        return place + slot == cells.length ? ring : place + slot;
    }

    /** Keys must not fall, and must stay under 2^53. */
    void push(long key, int row, double stay, double gain, double countStay, double countGain) {
        if (after(end) == older) {
            grow();
        }
        cells[end + KEY] = (double) key;
        cells[end + ROW] = row;
        cells[end + STAY + CHANCE] = stay;
        cells[end + STAY + COUNT] = countStay;
        cells[end + GAIN + CHANCE] = gain;
        cells[end + GAIN + COUNT] = countGain;
        end = after(end);
        // Past the diagonal all is zero, but a loop of one length is quicker than one that stops there.
        for (int at = row * width, last = at + width; at < last; at += 2) {
            cells[at + CHANCE] = flush(stay * cells[at + CHANCE] + gain * cells[at - width + CHANCE]);
            cells[at + COUNT] = cap(countStay * cells[at + COUNT] + countGain * cells[at - width + COUNT]);
        }
    }

    /** Opens a gap behind the free slot. */
    private void grow() {
        int gap = (cells.length - ring) / slot / 3 * slot;
        double[] wider = new double[cells.length + gap];
        System.arraycopy(cells, 0, wider, 0, end);
        System.arraycopy(cells, end, wider, end + gap, cells.length - end);
        cells = wider;
        older += older > end ? gap : 0;
        newer += newer > end ? gap : 0;
    }

    void evictBefore(long key) {
        double first = (double) key;
        while (older != end && cells[older + KEY] < first) {
            if (older == newer) {
                flip();
            }
            older = after(older);
        }
    }

    /** Multiplies the newer factors from the other side, newest first, and notes the first column after each. */
    private void flip() {
        identity();
        for (int place = end; place != newer; ) {
            place = (place == ring ? cells.length : place) - slot;
            int column = 2 * (int) cells[place + ROW];
            double stay = cells[place + STAY + CHANCE];
            double countStay = cells[place + STAY + COUNT];
            double gain = cells[place + GAIN + CHANCE];
            double countGain = cells[place + GAIN + COUNT];
            for (int first = width, noted = place + 2; first < ring; first += width, noted += 2) {
                int at = first + column;
                cells[at - 2 + CHANCE] = flush(cells[at - 2 + CHANCE] + gain * cells[at + CHANCE]);
                cells[at - 2 + COUNT] = cap(cells[at - 2 + COUNT] + countGain * cells[at + COUNT]);
                cells[at + CHANCE] = flush(stay * cells[at + CHANCE]);
                cells[at + COUNT] = cap(countStay * cells[at + COUNT]);
                cells[noted + CHANCE] = cells[first + CHANCE];
                cells[noted + COUNT] = cells[first + COUNT];
            }
        }
        newer = end;
        identity();
    }

    double chance(int row) {
        return entry(row, CHANCE);
    }

    double count(int row) {
        return entry(row, COUNT);
    }

    private double entry(int row, int which) {
        double sum = cells[row * width + which];
        if (older != newer) {
            for (int column = which + 2; column < width; column += 2) {
                sum += cells[row * width + column] * cells[older + column];
            }
        }
        return sum;
    }

    private static double flush(double chance) {
        return chance + FLUSH - FLUSH;
    }

    private static double cap(double count) {
        return count > LARGEST ? LARGEST : count;
    }
}
