package org.openhab.automation.trellis.engine.pattern;

import java.util.Arrays;
import org.openhab.automation.trellis.engine.instance.Log;
import org.openhab.automation.trellis.engine.instance.Sensed;
import org.openhab.automation.trellis.engine.lineage.Ranges;

/**
 * The confidence and count of a sequence whose conditions each test one step.
 *
 * <p>Some match exists exactly when the greedy one does. Entry j of the probability vector is the chance that the
 * greedy match has filled j steps or more, so an instance of step j, occurring with chance p, is the factor {@code
 * x[j+1] = (1-p) x[j+1] + p x[j]}. Entry j of the count vector is the number of partial matches that have filled j
 * steps. The products catch up with the window only when an instance can end a match.
 */
final class FastPath {
    private static final double[] CERTAIN = {1};
    private static final SlidingProduct[] NO_PRODUCTS = {};

    private final Steps steps;

    private final Rows rows;

    private Worlds worlds = Worlds.ONE;
    private double[] weights = CERTAIN;
    /** For the last world, in which every sensor works. It gives the count. */
    private final SlidingProduct healthy;

    /** For each of the other worlds. */
    private SlidingProduct[] faulty = NO_PRODUCTS;

    /** Where in the log, counted from its very first instance, the products and the worlds have got to. */
    private long multiplied;

    private long admitted;

    /** Whether instances were multiplied in worlds that did not fit them. */
    private boolean stale;

    FastPath(Steps steps, Rows rows) {
        this.steps = steps;
        this.rows = rows;
        healthy = new SlidingProduct(rows.steps() + 1);
    }

    /** Makes it ready for another log. */
    void reset() {
        if (worlds != Worlds.ONE) {
            use(Worlds.ONE);
        }
        healthy.clear();
        multiplied = 0;
        admitted = 0;
        stale = false;
    }

    private void use(Worlds changed) {
        worlds = changed;
        weights = changed.weights();
        healthy.clear();
        faulty = new SlidingProduct[weights.length - 1];
        Arrays.setAll(faulty, world -> new SlidingProduct(rows.steps() + 1));
        multiplied = 0;
    }

    /**
     * Brings the products up to the instances before {@code end}, where the present tick begins.
     *
     * @param unreliable whether there has ever been an unreliable sensor
     * @return false if too many unreliable sensors are in the window, so that only the count is good
     */
    boolean catchUp(Log window, int end, boolean unreliable) {
        boolean conditioned = !unreliable || condition(window);
        long first = window.removed();
        healthy.evictBefore(first);
        for (SlidingProduct product : faulty) {
            product.evictBefore(first);
        }
        int start = (int) Math.max(0, multiplied - first);
        while (start < end) {
            int next = start + 1;
            while (next < end
                    && Double.isNaN(window.chance(next))
                    && window.get(next).tick() == window.get(start).tick()) {
                next++;
            }
            multiply(window, start, next);
            start = next;
        }
        multiplied = first + end;
        return conditioned;
    }

    /** Takes in the present tick after {@link #catchUp}, so that the next need not fetch its instances again. */
    void include(Log window, int start) {
        multiply(window, start, window.size());
        multiplied = window.removed() + window.size();
    }

    private boolean condition(Log window) {
        int index = (int) Math.max(0, admitted - window.removed());
        while (index < window.size()
                && worlds.admit(Worlds.health(window.get(index)), window.marks(index) & steps.positive)) {
            index++;
        }
        if (index < window.size()) {
            Worlds changed = Worlds.of(window, steps.positive, worlds);
            if (changed == null) {
                admitted = 0;
                stale = true;
                return false;
            }
            use(changed);
        } else if (stale) {
            use(worlds);
        }
        stale = false;
        admitted = window.removed() + window.size();
        return true;
    }

    /** The instances of one tick come from one reading. Later steps go first, so that it fills only one. */
    private void multiply(Log window, int start, int end) {
        // The tick stays in the products for as long as any of its instances is in the window.
        long key = window.removed() + end - 1;
        int bit = worlds == Worlds.ONE ? 0 : worlds.bit(Worlds.health(window.get(start)));
        if (steps.negated != 0) {
            // Between two steps, all that matters is whether a first instance has come since the last negated one.
            double opens = chance(window, start, end, 1);
            push(key, bit, 1, 1 - chance(window, start, end, 1 | steps.negated), opens, 1, 0);
            return;
        }
        int marks = 0;
        for (int i = start; i < end; i++) {
            marks |= window.marks(i);
        }
        marks &= (1 << rows.steps()) - 1;
        // A lone instance's chance is in the log, which spares a look at it.
        double noted = end == start + 1 ? window.chance(start) : Double.NaN;
        while (marks != 0) {
            int step = 31 - Integer.numberOfLeadingZeros(marks);
            marks ^= 1 << step;
            double chance = Double.isNaN(noted) ? chance(window, start, end, 1 << step) : noted;
            int ways = ways(window, start, end, step);
            push(key, bit, step + 1, 1 - chance, chance, 1 + (steps.kleene >> step & 1) * ways, ways);
        }
    }

    private void push(long key, int bit, int row, double stay, double gain, double countStay, double countGain) {
        healthy.push(key, row, stay, gain, countStay, countGain);
        for (int world = 0; world < faulty.length; world++) {
            if ((world & bit) == bit) {
                faulty[world].push(key, row, stay, gain, countStay, countGain);
            }
        }
    }

    /** The chance, where its sensor works, that a reading fills any of these steps. */
    private static double chance(Log window, int start, int end, int anyOf) {
        Ranges ranges = Ranges.NONE;
        for (int i = start; i < end; i++) {
            if ((window.marks(i) & anyOf) != 0) {
                ranges = ranges.union(((Sensed) window.get(i)).ranges());
            }
        }
        return ((Sensed) window.get(start)).chance().genuine() * ranges.share();
    }

    private static int ways(Log window, int start, int end, int step) {
        int ways = 0;
        for (int i = start; i < end; i++) {
            ways += window.marks(i) >> step & 1;
        }
        return ways;
    }

    /** The chance that a match ends at the tick that begins at {@code start}. */
    double confidence(Log window, int start) {
        int bit = worlds == Worlds.ONE ? 0 : worlds.bit(Worlds.health(window.get(start)));
        double sum = 0;
        for (int world = 0; world < faulty.length; world++) {
            if ((world & bit) == bit) {
                sum += weights[world] * faulty[world].chance(rows.ready());
            }
        }
        sum += weights[faulty.length] * healthy.chance(rows.ready());
        return sum * chance(window, start, window.size(), 1 << steps.last);
    }

    /** The number of matches that end there, exact up to 2^53; NaN if this path does not count them. */
    double count(Log window, int start) {
        if (!rows.counting()) {
            return Double.NaN;
        }
        double partial = healthy.count(rows.ready()) + (rows.steps() > rows.ready() ? healthy.count(rows.steps()) : 0);
        return partial * ways(window, start, window.size(), steps.last);
    }
}
