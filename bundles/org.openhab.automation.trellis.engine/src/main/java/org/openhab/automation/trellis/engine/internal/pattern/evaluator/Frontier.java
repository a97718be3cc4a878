package org.openhab.automation.trellis.engine.internal.pattern.evaluator;

import java.util.Arrays;

/**
 * The chance of a match among independent readings, taken newest first. All that matters of the readings passed so far
 * is which earlier instances would now lead to a match. That is a set of bits, and worlds with equal sets are merged.
 * The caller says what the bits stand for. It is used again for each event, so that nothing is allocated.
 */
final class Frontier {
    /** The bits that a caller may use. */
    static final int BITS = 63;
    /** Enabling this is a match. */
    static final long MATCH = 1L << BITS;

    private static final int MOST_SETS = 96;
    private static final int MOST_MOVES = 64;
    private static final int SLACK = 6;
    /** Far below the 1e-9 to which a confidence is exact. */
    private static final double NEGLIGIBLE = 1e-13;

    private final long[] sets = new long[2 * MOST_SETS];
    private final double[] chances = new double[2 * MOST_SETS];
    private int size;

    /** Equal sets are merged when there are more than this, since merging takes longer than a few sets too many. */
    private int mergeAbove;

    private double matched;
    /** By bit, the number of ways in which it leads to a match and that no certain reading bars. */
    private final double[] ways = new double[BITS + 1];

    /** What the present reading does where it is genuine. */
    private final long[] needs = new long[MOST_MOVES];

    private final long[] enables = new long[MOST_MOVES];
    private final double[] moveWays = new double[MOST_MOVES];
    private int moves;
    private long barred;

    /** Begins with the instances that the last one of a match, which occurs with this chance, can follow. */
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

    /** Where the bit is enabled, the present reading enables these too. False if it has too many moves. */
    boolean move(int bit, long enabled) {
        if (moves == MOST_MOVES) {
            return false;
        }
        needs[moves] = 1L << bit;
        enables[moves] = enabled;
        moveWays[moves++] = ways[bit];
        return true;
    }

    /** The present reading comes between these instances and all that has enabled them. */
    void bar(long bits) {
        barred |= bits;
    }

    /**
     * Passes the present reading. False if the worlds have become too many.
     *
     * @param ahead the bits that stand for instances still to come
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

    /** The usual reading of a first step only completes matches, which needs no new set and no branch. */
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
