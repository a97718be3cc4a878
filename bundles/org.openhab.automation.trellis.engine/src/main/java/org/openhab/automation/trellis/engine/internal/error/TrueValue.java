package org.openhab.automation.trellis.engine.internal.error;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.openhab.automation.trellis.engine.internal.sampling.Draws;
import org.openhab.automation.trellis.engine.internal.sampling.Normal;
import org.openhab.automation.trellis.engine.internal.sampling.WorldSet;
import org.openhab.automation.trellis.engine.snapshot.FormulaMemory;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * A source's true value at one moment. In each world it is that of the newest reading that is genuine there, and it is
 * missing where none is or the sensor is broken.
 *
 * @param candidates newest first
 * @param works the worlds in which the sensor works
 */
public record TrueValue(List<Measurement> candidates, WorldSet works) {
    /** Anything less likely than this is in none of the sampled worlds, as a rule. */
    static final double NEGLIGIBLE = 1e-5;

    private static final int MOST_CANDIDATES = 256;

    public static final TrueValue MISSING = new TrueValue(List.of(), WorldSet.ALL);

    public static TrueValue certain(String source, long time, Value value) {
        return new TrueValue(List.of(SensorErrors.NONE.measure(source, time, value, 1)), WorldSet.ALL);
    }

    /** With a newer reading, and without those that can no longer be the newest genuine one. */
    public TrueValue after(Measurement newest, WorldSet worksNow) {
        if (newest.genuine() == 1) {
            return new TrueValue(List.of(newest), worksNow);
        }
        List<Measurement> kept = new ArrayList<>(List.of(newest));
        double none = 1 - newest.genuine();
        for (int i = 0; i < candidates.size() && none > NEGLIGIBLE && kept.size() < MOST_CANDIDATES; i++) {
            kept.add(candidates.get(i));
            none *= 1 - candidates.get(i).genuine();
        }
        return new TrueValue(kept, worksNow);
    }

    /** Without the readings from this time or before. */
    public TrueValue since(long time) {
        return new TrueValue(
                candidates.stream().filter(candidate -> candidate.time() > time).toList(), works);
    }

    public Measurement newest() {
        return candidates.get(0);
    }

    public Measurement oldest() {
        return candidates.get(candidates.size() - 1);
    }

    /** With its numbers in another unit; empty if they do not convert. */
    Optional<TrueValue> in(Unit unit) {
        List<Measurement> converted = new ArrayList<>(candidates.size());
        for (Measurement candidate : candidates) {
            if (!(candidate.value() instanceof Value.Quantity number)
                    || !number.unit().convertsTo(unit)) {
                return Optional.empty();
            }
            converted.add(candidate.in(unit));
        }
        return candidates.isEmpty() ? Optional.empty() : Optional.of(new TrueValue(converted, works));
    }

    /** Whether there are worlds in which none of its readings is genuine. */
    public boolean mayLackReading() {
        double none = 1;
        for (Measurement candidate : candidates) {
            none *= 1 - candidate.genuine();
        }
        return none > NEGLIGIBLE;
    }

    /** The worlds in which it is not missing. */
    public WorldSet present() {
        return mayLackReading()
                ? works.and(candidates.stream().map(Measurement::genuineWorlds).reduce(WorldSet.NONE, WorldSet::or))
                : works;
    }

    public Spread spread() {
        if (candidates.isEmpty()) {
            return Spread.MISSING;
        }
        if (candidates.size() == 1) {
            return newest().spread().where(present(), Spread.MISSING);
        }
        if (newest().value() instanceof Value.Quantity number
                && in(number.unit()).isPresent()) {
            TrueValue numbers = in(number.unit()).orElseThrow();
            return Spread.between(numbers.low(), numbers.high(), number.unit(), numbers::amounts)
                    .where(present(), Spread.MISSING);
        }
        Spread spread = oldest().spread();
        for (int i = candidates.size() - 2; i >= 0; i--) {
            spread = candidates.get(i).spread().where(candidates.get(i).genuineWorlds(), spread);
        }
        return spread.where(present(), Spread.MISSING);
    }

    /** A lower bound on the amount in any world. This and the next two methods require numbers of one unit. */
    double low() {
        double low = Double.POSITIVE_INFINITY;
        for (Measurement candidate : candidates) {
            low = Math.min(low, candidate.amount() - Normal.REACH * candidate.error());
        }
        return low;
    }

    double high() {
        double high = Double.NEGATIVE_INFINITY;
        for (Measurement candidate : candidates) {
            high = Math.max(high, candidate.amount() + Normal.REACH * candidate.error());
        }
        return high;
    }

    /** Each world's amount, which means nothing where it is not {@link #present}. */
    double[] amounts() {
        double[] amounts = newest().amounts();
        WorldSet open = WorldSet.ALL;
        for (int i = 1; i < candidates.size(); i++) {
            open = open.without(candidates.get(i - 1).genuineWorlds());
            candidates.get(i).write(amounts, open);
        }
        return amounts;
    }

    public FormulaMemory.TruthRow save() {
        return new FormulaMemory.TruthRow(
                candidates.stream().map(Measurement::save).toList(), works.share());
    }

    /** @param shift is added to its times */
    public static TrueValue load(FormulaMemory.TruthRow row, long shift) {
        List<Measurement> candidates = row.candidates().stream()
                .map(saved -> Measurement.load(saved, shift))
                .toList();
        return new TrueValue(
                candidates,
                candidates.isEmpty()
                        ? WorldSet.ALL
                        : Draws.of(Draws.Kind.HEALTH, candidates.get(0).source())
                                .happens(row.reliability()));
    }
}
