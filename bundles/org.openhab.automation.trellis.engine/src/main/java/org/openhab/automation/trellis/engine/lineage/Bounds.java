package org.openhab.automation.trellis.engine.lineage;

/**
 * What is proven of a probability.
 *
 * @param numerical whether they come from sampled worlds, and so hold only to within 0.01
 */
public record Bounds(double lower, double upper, boolean numerical) {
    public static final Bounds UNKNOWN = new Bounds(0, 1);

    /** Bounds this close count as one exact value. */
    private static final double EXACT = 1e-10;

    /** Covers the rounding of a sum of products, so that a threshold is met by an equal value. */
    private static final double ROUNDING = 1e-12;

    public Bounds(double lower, double upper) {
        this(lower, upper, false);
    }

    public static Bounds numerically(double probability) {
        double clamped = Math.min(1, probability);
        return new Bounds(clamped, clamped, true);
    }

    public static Bounds exactly(double probability) {
        double clamped = Math.min(1, probability);
        return new Bounds(clamped, clamped);
    }

    public static boolean reaches(double probability, double threshold) {
        return probability >= threshold - ROUNDING;
    }

    /** A lower bound of 0 is exact only with an upper one of 0, since any chance above 0 makes an event. */
    public boolean exact() {
        return upper - lower <= EXACT && (lower > 0 || upper <= 0);
    }

    public Bounds complement() {
        return new Bounds(Math.max(0, 1 - upper), Math.max(0, 1 - lower), numerical);
    }

    Bounds narrowedBy(Bounds other) {
        return new Bounds(Math.max(lower, other.lower), Math.min(upper, other.upper), numerical || other.numerical);
    }

    boolean certain() {
        return lower >= 1;
    }
}
