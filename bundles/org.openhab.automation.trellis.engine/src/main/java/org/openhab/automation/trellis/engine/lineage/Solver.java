package org.openhab.automation.trellis.engine.lineage;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.internal.sampling.Sampled;
import org.openhab.automation.trellis.engine.internal.sampling.WorldSet;

/** The probability of a lineage: exact, or proven bounds where that would pass the work budget; sampled if a leaf is. */
public final class Solver {
    /** Most windows fit inside this horizon, or have no doubt left beyond it. */
    private static final int USUAL_HORIZON = 64;

    private static final int WARY_HORIZON = 16;

    /** Where the first horizon is too much work, the search starts again from this one. */
    private static final int NEAR_HORIZON = 2;

    private static final int WIDEST_SAMPLED = 1024;

    /** What starting a solver costs, in steps. */
    private static final int SETTING_UP = 8;

    private final Function<Expansion, Lineage> formula;
    private final Map<Health, Lineage.Constant> given;
    private Bounds best = Bounds.UNKNOWN;
    private Lineage root = Lineage.Constant.UNKNOWN;
    private long left;
    private long lastCost;
    private boolean finished;

    private Solver(Function<Expansion, Lineage> formula, Map<Health, Lineage.Constant> given, long steps) {
        this.formula = formula;
        this.given = given;
        this.left = steps;
    }

    public static Bounds solve(Lineage formula) {
        return solve(formula, Map.of());
    }

    /** @param given sensors whose health is taken as true, false or unknown instead of random */
    public static Bounds solve(Lineage formula, Map<Health, Lineage.Constant> given) {
        return new Solver(expansion -> formula, given, Budget.STEPS).search();
    }

    /** Solves a formula as part of some larger work. */
    public static Bounds solve(Lineage formula, Budget budget) {
        Solver solver = new Solver(expansion -> formula, Map.of(), budget.left());
        Bounds bounds = solver.search();
        budget.spend(SETTING_UP + budget.left() - solver.left);
        return bounds;
    }

    /** The unreliable sensors that a formula rests on, as far as the usual horizon shows them. */
    public static List<Health> sensors(Lineage formula) {
        Circuit circuit = new Circuit(new Expansion(USUAL_HORIZON, new Budget(Budget.STEPS), true), Map.of());
        try {
            circuit.add(formula);
        } catch (Budget.Spent e) {
            // Those found so far are the answer.
        }
        return IntStream.range(0, circuit.size())
                .mapToObj(index -> circuit.node(index).variable())
                .flatMap(variable -> variable == null || variable.reading != null
                        ? Stream.empty()
                        : Stream.ofNullable(variable.health))
                .toList();
    }

    /** The sampled worlds in which a formula is true. Where the budget does not reach, it counts as {@code unknown}. */
    public static Sampled worlds(Lineage formula, boolean unknown) {
        for (int horizon = WIDEST_SAMPLED; horizon >= NEAR_HORIZON; horizon /= 8) {
            Budget budget = new Budget(Budget.STEPS);
            try {
                Circuit circuit = new Circuit(new Expansion(horizon, budget, false), Map.of());
                Sampler sampler = new Sampler(circuit, circuit.add(formula), budget);
                Sampler.Outcome outcome = sampler.outcome();
                return Sampled.of(sampler.biased(), unknown ? outcome::maybe : outcome::sure);
            } catch (Budget.Spent e) {
                // A nearer horizon may fit.
            }
        }
        return Sampled.of(List.of(), () -> unknown ? WorldSet.ALL : WorldSet.NONE);
    }

    /** Solves the formula of an event that is being detected, within so many steps. */
    public static Bounds solve(Function<Expansion, Lineage> formula, long steps) {
        return new Solver(formula, Map.of(), steps).search();
    }

    /** The same for a formula that may grow much faster than its window. */
    public static Bounds solveWarily(Function<Expansion, Lineage> formula, long steps) {
        return new Solver(formula, Map.of(), steps).search(WARY_HORIZON);
    }

    private Bounds search() {
        return search(USUAL_HORIZON);
    }

    private Bounds search(int firstHorizon) {
        boolean usual = attempt(firstHorizon, left / 3);
        int horizon = usual ? firstHorizon : NEAR_HORIZON;
        boolean affordable = usual || attempt(horizon, left);
        long growth = 2;
        while (affordable && !finished && lastCost * growth <= left) {
            long before = Math.max(1, lastCost);
            horizon *= 2;
            affordable = attempt(horizon, left);
            growth = Math.max(1, lastCost / before);
        }
        if (!best.exact() && given.isEmpty()) {
            best = best.narrowedBy(whateverTheCorrelation(root, 0));
        }
        return best.exact()
                ? (best.numerical() ? Bounds.numerically(best.lower()) : Bounds.exactly(best.lower()))
                : best;
    }

    private boolean attempt(int horizon, long steps) {
        Budget budget = new Budget(steps);
        Expansion expansion = new Expansion(horizon, budget, false);
        try {
            root = formula.apply(expansion);
            Bounds bounds = root instanceof Lineage.Derived child
                            && given.isEmpty()
                            && child.bounds().exact()
                    ? child.bounds()
                    : ReadOnce.solve(root, expansion, given);
            if (bounds == null) {
                Circuit circuit = new Circuit(expansion, given);
                int top = circuit.add(root);
                bounds = circuit.sampled()
                        ? new Sampler(circuit, top, budget).bounds()
                        : new Splitter(circuit, budget).solve(top, 0);
            }
            best = best.narrowedBy(bounds);
            finished = best.exact() || !expansion.cutOff();
            return true;
        } catch (Budget.Spent e) {
            return false;
        } finally {
            lastCost = budget.used();
            left -= lastCost;
        }
    }

    /** Fréchet's bounds, from what is known of the children alone. */
    private static Bounds whateverTheCorrelation(Lineage formula, int depth) {
        if (formula instanceof Leaf leaf) {
            return Bounds.exactly(leaf.probability());
        }
        if (formula instanceof Lineage.Derived event) {
            return event.bounds();
        }
        if (!(formula instanceof Gate gate) || depth > 3) {
            return Bounds.UNKNOWN;
        }
        List<Bounds> parts = gate.parts().stream()
                .map(part -> whateverTheCorrelation(part, depth + 1))
                .toList();
        double[] lowers = parts.stream().mapToDouble(Bounds::lower).sorted().toArray();
        double[] uppers = parts.stream().mapToDouble(Bounds::upper).sorted().toArray();
        int spare = parts.size() - gate.needed;
        double lower = Arrays.stream(lowers, spare, lowers.length).sum() - (gate.needed - 1);
        return new Bounds(
                Math.max(0, lower),
                Math.min(1, Arrays.stream(uppers, 0, spare + 1).sum()));
    }
}
