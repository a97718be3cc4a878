package org.openhab.automation.trellis.engine.internal.error;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.openhab.automation.trellis.engine.internal.sampling.Draws;
import org.openhab.automation.trellis.engine.internal.sampling.WorldSet;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * The value of an expression in all the sampled worlds. The worlds are split into parts with one {@link Estimate} each:
 * for example, a number in some worlds, and missing in the rest.
 */
public final class Spread {
    static final Spread MISSING = certain(Value.MISSING);
    static final Spread TRUE = certain(Value.TRUE);
    static final Spread FALSE = certain(Value.FALSE);

    /** No two overlap, none is empty, and together they hold every world. */
    final List<Part> parts;

    record Part(WorldSet worlds, Estimate estimate) {}

    private Spread(List<Part> parts) {
        this.parts = parts;
    }

    public static Spread certain(Value value) {
        return of(new Estimate.Exact(value));
    }

    static Spread of(Estimate estimate) {
        return new Spread(List.of(new Part(WorldSet.ALL, estimate)));
    }

    /** Drops the empty parts, and joins those of equal value. */
    static Spread of(List<Part> parts) {
        Map<Estimate, WorldSet> joined = new LinkedHashMap<>();
        for (Part part : parts) {
            if (!part.worlds.isEmpty()) {
                joined.merge(part.estimate, part.worlds, WorldSet::or);
            }
        }
        List<Part> distinct = new ArrayList<>(joined.size());
        joined.forEach((estimate, worlds) -> distinct.add(new Part(worlds, estimate)));
        return new Spread(distinct);
    }

    /** A spread that equals this one in the given worlds, and {@code otherwise} in the rest. */
    Spread where(WorldSet worlds, Spread otherwise) {
        if (worlds.isAll() || worlds.isEmpty()) {
            return worlds.isAll() ? this : otherwise;
        }
        List<Part> both = new ArrayList<>();
        addTo(both, worlds);
        otherwise.addTo(both, worlds.not());
        return of(both);
    }

    void addTo(List<Part> others, WorldSet only) {
        parts.forEach(part -> others.add(new Part(part.worlds.and(only), part.estimate)));
    }

    Value in(int world) {
        for (Part part : parts) {
            if (part.worlds.has(world)) {
                return part.estimate.in(world);
            }
        }
        return Value.MISSING;
    }

    /** Finds the value of each of some worlds, one by one. In the other worlds it is missing. */
    static Spread eachWorld(WorldSet worlds, IntFunction<Value> function) {
        Value[] values = new Value[Draws.WORLDS];
        Arrays.fill(values, Value.MISSING);
        worlds.forEach(world -> values[world] = function.apply(world));
        Value example = Arrays.stream(values)
                .filter(value -> !(value instanceof Value.Missing))
                .findFirst()
                .orElse(Value.MISSING);
        if (example instanceof Value.Quantity number) {
            double[] amounts = new double[Draws.WORLDS];
            Arrays.setAll(amounts, world -> amount(values[world], number.unit()));
            return numbers(amounts, number.unit());
        }
        if (example instanceof Value.Point || example instanceof Value.Region) {
            return of(new Estimate.Moving(example, List.of(), world -> values[world], null));
        }
        Map<Value, long[]> words = new LinkedHashMap<>();
        for (int world = 0; world < Draws.WORLDS; world++) {
            words.computeIfAbsent(values[world], value -> new long[WorldSet.WORDS])[world >> 6] |= 1L << world;
        }
        return new Spread(words.entrySet().stream()
                .map(part -> new Part(WorldSet.of(part.getValue()), new Estimate.Exact(part.getKey())))
                .toList());
    }

    /** From each world's amount, which is NaN where it is missing. */
    static Spread numbers(double[] amounts, Unit unit) {
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (double amount : amounts) {
            low = amount < low ? amount : low;
            high = amount > high ? amount : high;
        }
        return between(low, high, unit, () -> amounts)
                .where(WorldSet.where(world -> !Double.isNaN(amounts[world])), MISSING);
    }

    /** A number that has these bounds, and whose amounts are found if they are needed. */
    static Spread between(double low, double high, Unit unit, Supplier<double[]> finder) {
        Value.Quantity middle = new Value.Quantity((low + high) / 2, unit);
        return low < high ? of(new Estimate.Noisy(middle, (high - low) / 2, finder)) : certain(middle);
    }

    /** NaN for anything but a number that converts. */
    static double amount(Value value, Unit unit) {
        return value instanceof Value.Quantity number ? number.unit().convert(number.amount(), unit) : Double.NaN;
    }
}
