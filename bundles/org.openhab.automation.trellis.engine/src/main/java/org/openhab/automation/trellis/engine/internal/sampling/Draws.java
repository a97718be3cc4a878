package org.openhab.automation.trellis.engine.internal.sampling;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.hipparchus.random.SobolSequenceGenerator;

/**
 * The values of random variables in the sampled worlds, as a Latin hypercube: each variable takes each of its quantiles
 * in exactly one world, in an order that its key chooses. Saved states depend on these orders, so they must not change.
 */
public final class Draws {
    /** With this many, a share of the worlds has a standard error of at most 0.004, and usually about 0.002. */
    public static final int WORLDS = 1 << 14;

    private static final char[] RANKS = shuffledRanks();
    private static final double[] NORMAL = IntStream.range(0, WORLDS)
            .mapToDouble(rank -> Normal.quantile((rank + 0.5) / WORLDS))
            .toArray();

    /** For each rank, the ranks in x and y of one point of Sobol's sequence, which covers the plane evenly. */
    private static final char[][] PLANE = sobolRanks();

    /** The kinds of variable, which keep apart those of one sensor or reading. Their order is part of each key. */
    public enum Kind {
        BIAS,
        HEALTH,
        GENUINE,
        NOISE,
        POSITION,
        STATE
    }

    private final int offset;
    private final int stride;

    private Draws(long key) {
        long hash = mix(key);
        offset = (int) hash;
        stride = (int) (hash >>> 32) | 1;
    }

    /** A variable that is drawn once for a sensor. */
    public static Draws of(Kind kind, String source) {
        return of(kind, key(source, 0, 0));
    }

    /** A variable of the reading with this {@link #key}. */
    public static Draws of(Kind kind, long key) {
        return new Draws(key + kind.ordinal());
    }

    /** Names a reading by what a restart leaves as it is. */
    public static long key(String source, long time, double amount) {
        long key = mix(time) + Double.doubleToLongBits(amount);
        for (int i = 0; i < source.length(); i++) {
            key = key * 0x100000001B3L + source.charAt(i);
        }
        return mix(key);
    }

    /** SplitMix64's finaliser. */
    private static long mix(long key) {
        long z = (key ^ key >>> 30) * 0xBF58476D1CE4E5B9L;
        z = (z ^ z >>> 27) * 0x94D049BB133111EBL;
        return z ^ z >>> 31;
    }

    /** The algorithms of {@link Random} and of the shuffle are fixed by their specifications. */
    private static char[] shuffledRanks() {
        List<Integer> order = new ArrayList<>(IntStream.range(0, WORLDS).boxed().toList());
        Collections.shuffle(order, new Random(1));
        char[] ranks = new char[WORLDS];
        IntStream.range(0, WORLDS).forEach(i -> ranks[i] = (char) order.get(i).intValue());
        return ranks;
    }

    private static char[][] sobolRanks() {
        SobolSequenceGenerator sequence = new SobolSequenceGenerator(2);
        char[][] ranks = new char[2][WORLDS];
        for (int i = 0; i < WORLDS; i++) {
            double[] point = sequence.nextVector();
            ranks[0][i] = (char) (point[0] * WORLDS);
            ranks[1][i] = (char) (point[1] * WORLDS);
        }
        return ranks;
    }

    private int rank(int world) {
        return RANKS[(world * stride + offset) & (WORLDS - 1)];
    }

    public double uniform(int world) {
        return (rank(world) + 0.5) / WORLDS;
    }

    public double normal(int world) {
        return NORMAL[rank(world)];
    }

    /** One coordinate, 0 or 1, of a standard normal error in the plane. */
    public double normal(int world, int axis) {
        return NORMAL[PLANE[axis][rank(world)]];
    }

    /** Adds a normal error of this standard deviation to the amount of each world. */
    public void addTo(double[] amounts, double deviation) {
        for (int world = 0; deviation != 0 && world < WORLDS; world++) {
            amounts[world] += deviation * normal(world);
        }
    }

    /** The worlds in which something of this probability happens. */
    public WorldSet happens(double probability) {
        long count = Math.round(probability * WORLDS);
        if (count <= 0 || count >= WORLDS) {
            return count <= 0 ? WorldSet.NONE : WorldSet.ALL;
        }
        long[] words = new long[WorldSet.WORDS];
        for (int world = 0; world < WORLDS; world++) {
            words[world >> 6] |= (rank(world) - count) >>> 63 << world;
        }
        return WorldSet.of(words);
    }
}
