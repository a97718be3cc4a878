package org.openhab.automation.trellis.recording;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.recording.internal.cell.Ranges;

/**
 * The numbers in one source that loggers write for a missing value, such as −9999. Whether one is a marker or a true
 * reading shows only beside all the other values.
 */
final class Markers {
    private static final Set<Double> USUAL = Set.of(
            -999.0, -999.9, -999.99, -888.88, -888.9, -6999.0, 6999.0, -7999.0, 7999.0, -9999.0, 9999.0, -9999.9,
            9999.9, -99_999.0, 99_999.0, -32_768.0, 32_767.0, -9990.0, -8888.0);
    /** Few services use these, so they count as usual only where they repeat. */
    private static final Set<Double> RARE = Set.of(-888.0, -995.0, -996.0, -998.0);
    /** These are also ordinary pressures, tensions and humidities, so they must be over twice as large as the rest. */
    private static final Set<Double> DOUBTFUL = Set.of(-99.0, -99.9, -99.99, 99.99, 999.9);
    /** These are as ordinary as any number, so only a unit or a long record speaks against them. */
    private static final Set<Double> ORDINARY = Set.of(99.0, 999.0);

    private static final int LONG_RECORD = 20;
    /** Temperatures and humidities stay below this. Beside larger values, one 999 may be a peak. */
    private static final double SMALL = 120;
    /** A wind direction stays within this. Concentrations of CO₂ lie above it. */
    private static final double FULL_CIRCLE = 360;
    /** Nearer to the others than this part of itself, a number belongs with them however narrow their range. */
    private static final double NEAR = 0.01;

    private final Map<Double, Suspect> byAmount = new LinkedHashMap<>();

    /** One such number: as written, where it first stands, and how often. */
    static final class Suspect {
        final double written;
        final Unit unit;
        final String file;
        final long line;
        long count;

        private Suspect(double written, Unit unit, String file, long line) {
            this.unit = unit;
            this.written = written;
            this.file = file;
            this.line = line;
        }
    }

    static boolean isSuspect(double written) {
        double size = Math.abs(written);
        // The arithmetic spares nearly all readings the look-up.
        return size >= 99
                && (size <= 99.99 || size >= 888)
                && (USUAL.contains(written)
                        || RARE.contains(written)
                        || DOUBTFUL.contains(written)
                        || ORDINARY.contains(written));
    }

    /** @param number the reading, which a legend may have scaled */
    void add(Value.Quantity number, double written, String file, long line) {
        byAmount.computeIfAbsent(number.amount(), absent -> new Suspect(written, number.unit(), file, line)).count++;
    }

    /**
     * Keeps those that lie far from the other values, and returns the rest, which are readings.
     *
     * @param min of the other values; above {@code max} if there are none
     * @param all the source's readings, these included
     */
    List<Double> settle(double min, double max, long all) {
        List<Double> readings = new ArrayList<>(release(true, min, max, all));
        // A true 99 or 999 is one of the other values for the rest.
        double low = readings.stream().reduce(min, Math::min);
        double high = readings.stream().reduce(max, Math::max);
        readings.addAll(release(false, low, high, all));
        return readings;
    }

    /** Takes out the readings among the {@link #ORDINARY} numbers, or among the others. */
    private List<Double> release(boolean ordinary, double min, double max, long all) {
        List<Double> readings = byAmount.entrySet().stream()
                .filter(entry -> ORDINARY.contains(entry.getValue().written) == ordinary)
                .filter(entry -> !isMarker(entry.getKey(), entry.getValue(), min, max, all))
                .map(Map.Entry::getKey)
                .toList();
        readings.forEach(byAmount::remove);
        return readings;
    }

    boolean contains(double amount) {
        return byAmount.containsKey(amount);
    }

    Collection<Suspect> all() {
        return byAmount.values();
    }

    private static boolean isMarker(double amount, Suspect suspect, double min, double max, long all) {
        // Where the other values are impossible too, it is the unit that is wrong.
        if (Ranges.exclude(amount, suspect.unit)
                && (min > max || !(Ranges.exclude(min, suspect.unit) || Ranges.exclude(max, suspect.unit)))) {
            return true;
        }
        if (ORDINARY.contains(suspect.written)) {
            // Light starts from zero, and may leap.
            boolean small = min != 0 && Math.max(-min, max) <= (suspect.count > 1 ? FULL_CIRCLE : SMALL);
            return amount == 999
                    && suspect.unit.isBare()
                    && all - suspect.count >= LONG_RECORD
                    && min <= max
                    && (small || max == FULL_CIRCLE);
        }
        boolean usual = USUAL.contains(suspect.written) || (RARE.contains(suspect.written) && suspect.count > 1);
        if (min > max) {
            return usual ? amount < 0 || suspect.count > 1 : amount < 0 && suspect.count > 1 && suspect.unit.isBare();
        }
        // Radiation spans so much that −999 lies near, yet no true reading stands alone so far below all others.
        if (usual && amount < 0 && (suspect.count > 1 ? min > amount / 10 : min >= 0)) {
            return true;
        }
        double distance = Math.max(min - amount, amount - max);
        return distance > Math.max(2 * (max - min), NEAR * Math.abs(amount))
                && (usual || Math.abs(amount) > 2 * Math.max(-min, max));
    }
}
