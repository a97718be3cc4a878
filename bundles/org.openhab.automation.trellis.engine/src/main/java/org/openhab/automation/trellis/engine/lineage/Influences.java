package org.openhab.automation.trellis.engine.lineage;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.internal.sampling.Sampled;

/**
 * For each variable of a lineage, the probability that flipping it changes the outcome. A reading flips between being
 * as reported and not being genuine.
 *
 * @param all largest first; of equals, the newest
 * @param exact false if the work budget left part of the lineage out
 * @param biases for each sensor whose bias plays a part, how much the outcome hangs on that
 */
public record Influences(List<Entry> all, boolean exact, Map<String, Double> biases) {
    private static final int[] WIDENING = {256, 2048, 16_384};
    private static final int[] NARROWING = {32, 8, 2};
    private static final Comparator<Entry> LARGEST_FIRST =
            Comparator.comparingLong(entry -> -Math.round(entry.influence() * 1e12));

    /** @param variable a {@link Health}, or a {@link Leaf} that stands for its reading */
    public record Entry(Lineage variable, double influence) {}

    public Influences(List<Entry> all, boolean exact) {
        this(all, exact, Map.of());
    }

    public static Influences of(Lineage formula) {
        Influences best = null;
        for (int horizon : WIDENING) {
            Influences wider = attempt(formula, horizon);
            if (wider == null) {
                break;
            }
            best = wider;
            if (best.exact) {
                break;
            }
        }
        for (int i = 0; best == null && i < NARROWING.length; i++) {
            best = attempt(formula, NARROWING[i]);
        }
        return best != null ? best : new Influences(List.of(), false);
    }

    private static @Nullable Influences attempt(Lineage formula, int horizon) {
        Budget budget = new Budget(Budget.STEPS);
        try {
            Circuit circuit = new Circuit(new Expansion(horizon, budget, true), Map.of());
            int root = circuit.add(formula);
            if (circuit.sampled()) {
                return sample(new Sampler(circuit, root, budget));
            }
            Decision decision = Decision.of(circuit, root, budget);
            return new Influences(
                    measure(decision, circuit.monotone()), decision.bounds().exact());
        } catch (Budget.Spent e) {
            return null;
        }
    }

    private static Influences sample(Sampler sampler) {
        List<Entry> entries =
                sampler.influences().stream().sorted(LARGEST_FIRST).toList();
        Sampler.Outcome outcome = sampler.outcome();
        boolean whole = outcome.sure().size() == outcome.maybe().size();
        return new Influences(
                entries, whole, Sampled.of(sampler.biased(), outcome::sure).influenceOfBiases());
    }

    private static List<Entry> measure(Decision decision, boolean monotone) {
        Diagram diagram = decision.diagram;
        Decision.Encoding[] startingAt = new Decision.Encoding[diagram.levels()];
        decision.encodings.forEach(encoding -> startingAt[encoding.first()] = encoding);
        double[] influence = new double[diagram.levels()];
        double[] reach = new double[decision.root + 1];
        reach[decision.root] = 1;
        for (int node = decision.root; node > Circuit.UNKNOWN; node--) {
            if (reach[node] == 0) {
                continue;
            }
            int level = diagram.level(node);
            reach[diagram.high(node)] += reach[node] * diagram.chance(level);
            reach[diagram.low(node)] += reach[node] * (1 - diagram.chance(level));
            if (startingAt[level] != null) {
                int heads = node;
                while (diagram.level(heads) < startingAt[level].end()) {
                    heads = diagram.high(heads);
                }
                int tails = diagram.low(node);
                influence[level] += reach[node]
                        * (monotone
                                ? Math.max(0, diagram.lower(heads) - diagram.lower(tails))
                                : diagram.lower(diagram.apply(Diagram.Operation.XOR, heads, tails)));
            }
        }
        return decision.encodings.stream()
                .map(encoding -> new Entry(encoding.variable().standIn(), influence[encoding.first()]))
                .sorted(LARGEST_FIRST)
                .toList();
    }
}
