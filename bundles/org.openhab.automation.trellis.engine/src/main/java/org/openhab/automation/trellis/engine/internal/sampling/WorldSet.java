package org.openhab.automation.trellis.engine.internal.sampling;

import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.LongStream;

/** Some of the sampled worlds, one bit each. Immutable; the full and the empty set are the two constants, and cost nothing. */
public final class WorldSet {
    public static final int WORDS = Draws.WORLDS / Long.SIZE;
    public static final WorldSet NONE = new WorldSet(new long[WORDS], 0);
    public static final WorldSet ALL =
            new WorldSet(LongStream.generate(() -> -1).limit(WORDS).toArray(), Draws.WORLDS);

    private final long[] words;
    private final int size;

    private WorldSet(long[] words, int size) {
        this.words = words;
        this.size = size;
    }

    /** Takes the array over. */
    public static WorldSet of(long[] words) {
        int size = 0;
        for (long word : words) {
            size += Long.bitCount(word);
        }
        return size == 0 ? NONE : size == Draws.WORLDS ? ALL : new WorldSet(words, size);
    }

    public static WorldSet where(IntPredicate holds) {
        long[] words = new long[WORDS];
        for (int world = 0; world < Draws.WORLDS; world++) {
            words[world >> 6] |= holds.test(world) ? 1L << world : 0;
        }
        return of(words);
    }

    /** The worlds whose amount is below a limit. It reads the difference's sign, since a branch would be a coin toss. */
    public static WorldSet below(double[] amounts, double limit) {
        if (Double.isInfinite(limit)) {
            return limit > 0 ? ALL : NONE;
        }
        long[] words = new long[WORDS];
        for (int i = 0; i < WORDS; i++) {
            long word = 0;
            for (int bit = 0; bit < Long.SIZE; bit++) {
                word |= Double.doubleToRawLongBits(amounts[i * Long.SIZE + bit] - limit) >>> 63 << bit;
            }
            words[i] = word;
        }
        return of(words);
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public boolean isAll() {
        return size == Draws.WORLDS;
    }

    public int size() {
        return size;
    }

    /** Its probability. */
    public double share() {
        return (double) size / Draws.WORLDS;
    }

    public boolean has(int world) {
        return (words[world >> 6] >>> world & 1) != 0;
    }

    public long word(int index) {
        return words[index];
    }

    public void forEach(IntConsumer action) {
        for (int i = 0; size > 0 && i < WORDS; i++) {
            for (long left = words[i]; left != 0; left &= left - 1) {
                action.accept(i * Long.SIZE + Long.numberOfTrailingZeros(left));
            }
        }
    }

    public WorldSet and(WorldSet other) {
        if (isAll() || other.isEmpty()) {
            return other;
        }
        if (isEmpty() || other.isAll() || this == other) {
            return this;
        }
        long[] both = new long[WORDS];
        Arrays.setAll(both, i -> words[i] & other.words[i]);
        return of(both);
    }

    public WorldSet not() {
        if (isAll() || isEmpty()) {
            return isAll() ? NONE : ALL;
        }
        long[] others = new long[WORDS];
        Arrays.setAll(others, i -> ~words[i]);
        return new WorldSet(others, Draws.WORLDS - size);
    }

    public WorldSet or(WorldSet other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        return not().and(other.not()).not();
    }

    public WorldSet without(WorldSet other) {
        return isEmpty() ? this : and(other.not());
    }

    /** The probability of this set where a condition holds, less that where it does not. */
    public double contrast(WorldSet condition) {
        int within = and(condition).size;
        return condition.isAll() || condition.isEmpty()
                ? 0
                : (double) within / condition.size - (double) (size - within) / (Draws.WORLDS - condition.size);
    }

    public String encode() {
        return Base64.getEncoder().encodeToString(BitSet.valueOf(words).toByteArray());
    }

    public static WorldSet decode(String text) {
        return of(Arrays.copyOf(BitSet.valueOf(Base64.getDecoder().decode(text)).toLongArray(), WORDS));
    }
}
