package org.openhab.automation.trellis.engine.internal.error;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Comparison;
import org.openhab.automation.trellis.engine.internal.sampling.Draws;
import org.openhab.automation.trellis.engine.internal.sampling.WorldSet;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;

/** Applies a function of the language to values that differ from world to world. */
final class Propagation {
    /** Past this many combinations of its operands' parts, a function is applied world by world. */
    private static final int MOST_COMBINATIONS = 64;

    /** A function is linear if no probe is further off the line than this share of its reach. */
    private static final double LINEAR = 1e-6;

    private Propagation() {}

    /** Applies a function to one estimate of each operand, in the worlds where they meet. */
    private interface Rule {
        Spread apply(List<Estimate> operands, WorldSet worlds);
    }

    static Spread apply(List<Spread> operands, Function<List<Value>, Value> function) {
        return combine(operands, function, (estimates, worlds) -> apply(estimates, worlds, function));
    }

    /** @param function the comparison, with what it makes of a missing side */
    static Spread compare(Comparison comparison, Spread left, Spread right, Function<List<Value>, Value> function) {
        return combine(List.of(left, right), function, (sides, worlds) -> {
            boolean numbers = sides.get(0).centre() instanceof Value.Quantity
                    && sides.get(1).centre() instanceof Value.Quantity;
            if (numbers && sides.get(0) instanceof Estimate.Noisy noisy) {
                return compare(comparison, noisy, sides.get(1), 1);
            }
            return numbers && sides.get(1) instanceof Estimate.Noisy noisy
                    ? compare(comparison, noisy, sides.get(0), -1)
                    : apply(sides, worlds, function);
        });
    }

    /** @param side 1 if the noisy number is on the left, and -1 if it is on the right */
    private static Spread compare(Comparison comparison, Estimate.Noisy noisy, Estimate other, int side) {
        if (!noisy.touches(other)) {
            boolean holds = side > 0
                    ? comparison.test(noisy.centre(), other.centre())
                    : comparison.test(other.centre(), noisy.centre());
            return holds ? Spread.TRUE : Spread.FALSE;
        }
        Unit unit = noisy.centre().unit();
        double limit = Spread.amount(other.centre(), unit);
        double[] amounts = noisy.amounts();
        if (other instanceof Estimate.Noisy moving) {
            amounts = amounts.clone();
            addDeviations(amounts, moving, -moving.centre().unit().convertDifference(1, unit));
        }
        WorldSet less = WorldSet.below(amounts, limit - noisy.rounding());
        WorldSet notGreater = WorldSet.below(amounts, limit + noisy.rounding());
        WorldSet holds = (comparison.test(0, side) ? less : WorldSet.NONE)
                .or(comparison.test(0, 0) ? notGreater.without(less) : WorldSet.NONE)
                .or(comparison.test(side, 0) ? notGreater.not() : WorldSet.NONE);
        return Spread.TRUE.where(holds, Spread.FALSE);
    }

    private static Spread combine(List<Spread> operands, Function<List<Value>, Value> function, Rule rule) {
        double combinations = 1;
        List<Estimate> chosen = new ArrayList<>(operands.size());
        for (Spread operand : operands) {
            combinations *= operand.parts.size();
            chosen.add(operand.parts.get(0).estimate());
        }
        if (combinations == 1) {
            return rule.apply(chosen, WorldSet.ALL);
        }
        if (combinations > MOST_COMBINATIONS) {
            return Spread.eachWorld(
                    WorldSet.ALL,
                    world -> function.apply(
                            operands.stream().map(operand -> operand.in(world)).toList()));
        }
        List<Spread.Part> parts = new ArrayList<>();
        choose(operands, 0, chosen, WorldSet.ALL, (estimates, worlds) -> rule.apply(estimates, worlds)
                .addTo(parts, worlds));
        return Spread.of(parts);
    }

    /** Visits each combination of parts that has some world in common. */
    private static void choose(
            List<Spread> operands,
            int next,
            List<Estimate> chosen,
            WorldSet worlds,
            BiConsumer<List<Estimate>, WorldSet> visitor) {
        if (next == operands.size()) {
            visitor.accept(List.copyOf(chosen), worlds);
            return;
        }
        for (Spread.Part part : operands.get(next).parts) {
            WorldSet common = worlds.and(part.worlds());
            if (!common.isEmpty()) {
                chosen.set(next, part.estimate());
                choose(operands, next + 1, chosen, common, visitor);
            }
        }
    }

    /** Tries the function at each operand's probes, to see whether it is constant, linear or at least bounded. */
    private static Spread apply(List<Estimate> operands, WorldSet worlds, Function<List<Value>, Value> function) {
        List<Value> values = new ArrayList<>(operands.size());
        operands.forEach(operand -> values.add(operand.centre()));
        Value centre = function.apply(values);
        List<List<Value>> probed = new ArrayList<>(operands.size());
        boolean constant = true;
        for (int i = 0; i < operands.size(); i++) {
            List<Value> results = new ArrayList<>();
            for (Value probe : operands.get(i).probes()) {
                values.set(i, probe);
                results.add(function.apply(values));
                constant &= results.get(results.size() - 1).equals(centre);
            }
            values.set(i, operands.get(i).centre());
            probed.add(results);
        }
        IntFunction<Value> inWorld = world -> {
            List<Value> drawn = new ArrayList<>(operands.size());
            operands.forEach(operand -> drawn.add(operand.in(world)));
            return function.apply(drawn);
        };
        if (constant && !anyTouch(operands)) {
            return Spread.certain(centre);
        }
        Estimate.Noisy bounded = !constant && centre instanceof Value.Quantity number
                ? bounded(number, operands, probed, function, inWorld)
                : null;
        return bounded != null ? Spread.of(bounded) : Spread.eachWorld(worlds, inWorld);
    }

    private static boolean anyTouch(List<Estimate> operands) {
        for (int i = 0; i < operands.size(); i++) {
            Estimate operand = operands.get(i);
            if (operand instanceof Estimate.Moving moving && moving.extent() == null) {
                return true;
            }
            for (int j = 0; j < operands.size(); j++) {
                if (i != j && operand.touches(operands.get(j))) {
                    return true;
                }
            }
        }
        return false;
    }

    /**
     * The result as a noisy number, whose reach is the sum of how far each operand's probes moved it, plus their
     * interaction. Null if the result is missing at a probe, or an operand that varies has no probes.
     */
    private static Estimate.@Nullable Noisy bounded(
            Value.Quantity centre,
            List<Estimate> operands,
            List<List<Value>> probed,
            Function<List<Value>, Value> function,
            IntFunction<Value> inWorld) {
        double reach = 0;
        double offLine = 0;
        double[] moves = new double[operands.size()];
        for (int i = 0; i < operands.size(); i++) {
            double furthest = probed.get(i).isEmpty() && !(operands.get(i) instanceof Estimate.Exact) ? Double.NaN : 0;
            for (int probe = 0; probe < probed.get(i).size(); probe++) {
                double moved = Spread.amount(probed.get(i).get(probe), centre.unit()) - centre.amount();
                moves[i] = probe == 0 ? moved : moves[i];
                furthest = Math.max(furthest, Math.abs(moved));
                offLine += operands.get(i) instanceof Estimate.Noisy
                        ? Math.abs(moved - Estimate.Noisy.PROBES[probe] * moves[i])
                        : Double.POSITIVE_INFINITY;
            }
            reach += furthest;
        }
        // A product is linear in each operand, but not in all at once.
        Value corner = function.apply(operands.stream()
                .map(operand -> operand.probes().stream().findFirst().orElse(operand.centre()))
                .toList());
        double interaction = Math.abs(Spread.amount(corner, centre.unit())
                - centre.amount()
                - Arrays.stream(moves).sum());
        if (Double.isNaN(reach + interaction)) {
            return null;
        }
        boolean linear = offLine + interaction <= LINEAR * reach;
        return new Estimate.Noisy(centre, reach + interaction, () -> {
            double[] amounts = new double[Draws.WORLDS];
            if (!linear) {
                Arrays.setAll(amounts, world -> Spread.amount(inWorld.apply(world), centre.unit()));
                return amounts;
            }
            Arrays.fill(amounts, centre.amount());
            for (int i = 0; i < moves.length; i++) {
                if (operands.get(i) instanceof Estimate.Noisy noisy && moves[i] != 0) {
                    addDeviations(amounts, noisy, moves[i] / noisy.reach());
                }
            }
            return amounts;
        });
    }

    private static void addDeviations(double[] amounts, Estimate.Noisy operand, double factor) {
        double centre = operand.centre().amount();
        double[] own = operand.amounts();
        for (int world = 0; world < amounts.length; world++) {
            amounts[world] += factor * (own[world] - centre);
        }
    }
}
