package org.openhab.automation.trellis.engine.internal.error;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import org.openhab.automation.trellis.engine.expression.Aggregation;
import org.openhab.automation.trellis.engine.internal.sampling.Draws;
import org.openhab.automation.trellis.engine.internal.sampling.WorldSet;
import org.openhab.automation.trellis.engine.snapshot.FormulaMemory;

/** For each sampled world, the weighted sum and the weight of some true values, or else the least or the greatest. */
final class Totals {
    private final Aggregation aggregation;

    /** Infinite for an extreme of nothing. */
    private final double[] amounts;

    private final double[] weights;

    Totals(Aggregation aggregation) {
        this(aggregation, new double[Draws.WORLDS], new double[Draws.WORLDS]);
        if (isExtreme(aggregation)) {
            Arrays.fill(amounts, ofNothing(aggregation));
        }
    }

    private Totals(Aggregation aggregation, double[] amounts, double[] weights) {
        this.aggregation = aggregation;
        this.amounts = amounts;
        this.weights = weights;
    }

    private static double ofNothing(Aggregation extreme) {
        return extreme == Aggregation.MAX ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    }

    static boolean isExtreme(Aggregation aggregation) {
        return aggregation == Aggregation.MIN || aggregation == Aggregation.MAX;
    }

    Totals copy() {
        return new Totals(aggregation, amounts.clone(), weights.clone());
    }

    /** Adds a value in the worlds in which it is present. A negative weight takes it out of a sum again. */
    void add(TrueValue value, double weight) {
        double[] own = value.amounts();
        WorldSet present = value.present();
        if (isExtreme(aggregation)) {
            double none = ofNothing(aggregation);
            present.not().forEach(world -> own[world] = none);
            boolean greatest = aggregation == Aggregation.MAX;
            for (int world = 0; world < Draws.WORLDS; world++) {
                amounts[world] = greatest ? Math.max(amounts[world], own[world]) : Math.min(amounts[world], own[world]);
            }
            return;
        }
        for (int world = 0; world < Draws.WORLDS; world++) {
            amounts[world] += weight * own[world];
            weights[world] += weight;
        }
        present.not().forEach(world -> {
            amounts[world] -= weight * own[world];
            weights[world] -= weight;
        });
    }

    /** Adds to the sum and to the weight of every world. */
    void addCertain(double amount, double weight) {
        for (int world = 0; world < Draws.WORLDS; world++) {
            amounts[world] += amount;
            weights[world] += weight;
        }
    }

    void addAll(Totals sums) {
        Arrays.setAll(amounts, world -> amounts[world] + sums.amounts[world]);
        Arrays.setAll(weights, world -> weights[world] + sums.weights[world]);
    }

    /** The aggregate in each world, NaN where it is missing. It overwrites the totals, so call it only once. */
    double[] results() {
        if (aggregation == Aggregation.AVG) {
            Arrays.setAll(amounts, world -> weights[world] < 0.5 ? Double.NaN : amounts[world] / weights[world]);
        } else if (isExtreme(aggregation)) {
            Arrays.setAll(amounts, world -> Double.isInfinite(amounts[world]) ? Double.NaN : amounts[world]);
        }
        return amounts;
    }

    FormulaMemory.TotalsRow save() {
        return new FormulaMemory.TotalsRow(encode(amounts), encode(weights));
    }

    static Totals load(Aggregation aggregation, FormulaMemory.TotalsRow row) {
        return new Totals(aggregation, decode(row.amounts()), decode(row.weights()));
    }

    private static String encode(double[] numbers) {
        ByteBuffer bytes = ByteBuffer.allocate(Draws.WORLDS * Double.BYTES);
        bytes.asDoubleBuffer().put(numbers);
        return Base64.getEncoder().encodeToString(bytes.array());
    }

    private static double[] decode(String text) {
        double[] numbers = new double[Draws.WORLDS];
        ByteBuffer.wrap(Base64.getDecoder().decode(text)).asDoubleBuffer().get(numbers);
        return numbers;
    }
}
