package org.openhab.automation.trellis.engine.internal.pattern.evaluator;

import java.util.Arrays;

/**
 * Computes the probability of a match among independent readings, by dynamic programming from the newest reading to the
 * oldest.
 *
 * <p>In one possible world, all that matters about the readings passed so far is which earlier instances would lead to
 * a match if they occurred. Those instances are called enabled, and are held as a set of bits. Worlds with equal sets
 * are merged, and their probabilities added. The caller decides which instances a bit stands for. One frontier is
 * reused for every event, so that nothing is allocated.
 */
final class Frontier {
    /** How many bits a caller may use. The one above them is {@link #MATCH}. */
    static final int BITS = 63;
    /** The bit that stands for a complete match. */
    static final long MATCH = 1L << BITS;

    private static final int MOST_SETS = 96;
    private static final int MOST_MOVES = 64;
    private static final int SLACK = 6;
    /**
     * The share of the confidence that may be left undecided. It is far below the 1e-9 to which a confidence is exact.
     */
    private static final double NEGLIGIBLE = 1e-13;

    private final long[] sets = new long[2 * MOST_SETS];
    private final double[] chances = new double[2 * MOST_SETS];
    private int size;

    /**
     * Equal sets are merged only once there are more sets than this, since a merge costs more than carrying a few
     * duplicates.
     */
    private int mergeAbove;

    private double matched;
    /** For counting matches. By bit: the number of ways to complete a match from it that no certain reading bars. */
    private final double[] ways = new double[BITS + 1];

    /**
     * The moves of the present reading: if it is genuine, a set that has the bit {@code needs[i]} gains the bits
     * {@code enables[i]}.
     */
    private final long[] needs = new long[MOST_MOVES];

    private final long[] enables = new long[MOST_MOVES];
    private final double[] moveWays = new double[MOST_MOVES];
    private int moves;
    private long barred;

    /**
     * Begins a pass at the instance that ends the matches.
     *
     * @param enabled the bits of the instances that may come directly before it in a match
     * @param chance the probability that it occurs
     */
    void start(long enabled, double chance) {
        Arrays.fill(ways, 0);
        addWays(enabled, 1);
        sets[0] = enabled;
        chances[0] = chance;
        size = 1;
        mergeAbove = SLACK;
        matched = 0;
        moves = 0;
        barred = 0;
    }

    /** Whether anything has enabled the bit. If not, its instance need not be looked at. */
    boolean reached(int bit) {
        return ways[bit] > 0;
    }

    /**
     * Adds a move to the present reading: in the worlds where {@code bit} is enabled and the reading is genuine, the
     * bits {@code enabled} become so too. False if the reading has too many moves.
     */
    boolean move(int bit, long enabled) {
        if (moves == MOST_MOVES) {
            return false;
        }
        needs[moves] = 1L << bit;
        enables[moves] = enabled;
        moveWays[moves++] = ways[bit];
        return true;
    }

    /**
     * Disables these bits in the worlds where the present reading is genuine: a match may not skip the reading, and it
     * lies between their instances and the later ones that enabled them.
     */
    void bar(long bits) {
        barred |= bits;
    }

    /**
     * Applies the present reading's moves and bars. False if too many distinct sets are left.
     *
     * @param chance the probability that the reading is genuine
     * @param ahead the bits of the instances that the pass has yet to reach; the others no longer matter
     */
    boolean pass(double chance, long ahead) {
        if (moves == 0 && barred == 0) {
            return true;
        }
        if (moves == 1 && barred == 0 && enables[0] == MATCH) {
            complete(chance, ahead);
        } else {
            split(chance, ahead);
        }
        if (size > mergeAbove) {
            merge();
            mergeAbove = Math.min(MOST_SETS, size + SLACK);
        }
        for (long left = chance >= 1 ? barred : 0; left != 0; left &= left - 1) {
            ways[Long.numberOfTrailingZeros(left)] = 0;
        }
        for (int move = 0; move < moves; move++) {
            addWays(enables[move], moveWays[move]);
        }
        moves = 0;
        barred = 0;
        return size <= MOST_SETS;
    }

    /** A shortcut for a reading whose only move completes a match, as is usual for a first step. It adds no set. */
    private void complete(double chance, long ahead) {
        int bit = Long.numberOfTrailingZeros(needs[0]);
        double completed = 0;
        for (int i = 0; i < size; i++) {
            double moved = chances[i] * chance * (int) (sets[i] >>> bit & 1);
            chances[i] -= moved;
            completed += moved;
            sets[i] &= ahead;
        }
        matched += completed;
    }

    /** Splits each world into one where the reading is genuine and one where it is not. */
    private void split(double chance, long ahead) {
        int before = size;
        for (int i = 0; i < before; i++) {
            long set = sets[i];
            long genuine = set & ~barred;
            for (int move = 0; move < moves; move++) {
                genuine |= (set & needs[move]) != 0 ? enables[move] : 0;
            }
            sets[i] = set & ahead;
            if (genuine != set) {
                double moved = chances[i] * chance;
                chances[i] -= moved;
                if ((genuine & MATCH) != 0) {
                    matched += moved;
                } else if (size > before && sets[size - 1] == (genuine & ahead)) {
                    chances[size - 1] += moved;
                } else {
                    sets[size] = genuine & ahead;
                    chances[size++] = moved;
                }
            }
        }
    }

    private void merge() {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            long set = sets[i];
            double chance = chances[i];
            if (set != 0 && chance > 0) {
                int same = 0;
                while (same < kept && sets[same] != set) {
                    same++;
                }
                chances[same] = same < kept ? chances[same] + chance : chance;
                sets[same] = set;
                kept = Math.max(kept, same + 1);
            }
        }
        size = kept;
    }

    private void addWays(long bits, double more) {
        for (long left = bits; left != 0; left &= left - 1) {
            ways[Long.numberOfTrailingZeros(left)] += more;
        }
    }

    /** Whether no earlier reading can change the confidence. */
    boolean settled() {
        double open = 0;
        for (int i = 0; i < size; i++) {
            open += sets[i] == 0 ? 0 : chances[i];
        }
        return open <= matched * NEGLIGIBLE;
    }

    double confidence() {
        return matched;
    }

    double count() {
        return ways[BITS];
    }
}
