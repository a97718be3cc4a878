package org.openhab.automation.trellis.engine.internal.pattern.markov;

import static org.openhab.automation.trellis.engine.internal.pattern.markov.MatrixShape.CHANCE;
import static org.openhab.automation.trellis.engine.internal.pattern.markov.MatrixShape.COUNT;

import java.util.Arrays;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** What one tick does to the vector of a {@link MarkovChain}: a matrix that depends on the tick's chance of occurring. */
public sealed interface TickMatrix {
    /** Multiplies the matrices or vectors in the cells by this, from the left. */
    void apply(double[] cells, MatrixShape layout, double chance);

    /** The same with this factor's transpose. */
    void applyTransposed(double[] cells, MatrixShape layout, double chance);

    /** The chance that the tick ends a match if it occurs, from the vector before it. */
    double ending(double[] vector);

    /** The number of matches that the tick ends, from the vector before it. */
    double matches(double[] vector);

    /** No row of the vector before this one bears on {@link #ending} or {@link #matches}. */
    int firstAccepting();

    boolean changesNothing();

    /** An elementary matrix: {@code x[to] += gain * x[from]}, while {@code x[from] *= keep}. */
    record Move(int from, int to, double keep, double gain) {}

    /** A tick whose instances all occur or all fail. It is a few moves, made in place. */
    final class Single implements TickMatrix {
        /**
         * Adding and then subtracting this rounds a probability under 1e-140 to zero. That avoids subnormal numbers,
         * which are slow.
         */
        private static final double FLUSH = 1e-124;

        /** Counts are capped at this, so that none becomes infinite and gives NaN when multiplied by zero. */
        private static final double LARGEST = 1e30;

        /**
         * The moves of probability. Their own {@code keep} and {@code gain} are ignored: each moves the share that is
         * the tick's chance, and keeps the rest.
         */
        private final CellMoves chanceMoves;

        private final CellMoves countMoves;
        private final int[] acceptingSets;
        private final int[] acceptingStates;
        private final int firstAccepting;

        Single(CellMoves chanceMoves, CellMoves countMoves, int[] acceptingSets, int[] acceptingStates) {
            this.chanceMoves = chanceMoves;
            this.countMoves = countMoves;
            this.acceptingSets = acceptingSets;
            this.acceptingStates = acceptingStates;
            firstAccepting = IntStream.concat(Arrays.stream(acceptingSets), Arrays.stream(acceptingStates))
                    .min()
                    .orElse(0);
        }

        @Override
        public void apply(double[] cells, MatrixShape layout, double chance) {
            for (Move move : chanceMoves.in(layout)) {
                double share = cells[move.from()];
                cells[move.from()] = flush((1 - chance) * share);
                cells[move.to()] += chance * share;
            }
            for (Move move : countMoves.in(layout)) {
                double count = cap(cells[move.from()]);
                cells[move.from()] = move.keep() * count;
                cells[move.to()] += move.gain() * count;
            }
        }

        @Override
        public void applyTransposed(double[] cells, MatrixShape layout, double chance) {
            for (Move move : chanceMoves.inTranspose()) {
                cells[move.from()] = flush((1 - chance) * cells[move.from()] + chance * cells[move.to()]);
            }
            for (Move move : countMoves.inTranspose()) {
                cells[move.from()] = cap(move.keep() * cells[move.from()] + move.gain() * cells[move.to()]);
            }
        }

        @Override
        public double ending(double[] vector) {
            return sum(vector, acceptingSets, CHANCE);
        }

        @Override
        public double matches(double[] vector) {
            return sum(vector, acceptingStates, COUNT);
        }

        private static double sum(double[] vector, int[] rows, int which) {
            double sum = 0;
            for (int row : rows) {
                sum += vector[2 * row + which];
            }
            return sum;
        }

        @Override
        public int firstAccepting() {
            return firstAccepting;
        }

        @Override
        public boolean changesNothing() {
            return chanceMoves.inTranspose().length == 0 && countMoves.inTranspose().length == 0;
        }

        private static double flush(double chance) {
            return chance + FLUSH - FLUSH;
        }

        private static double cap(double count) {
            return count > LARGEST ? LARGEST : count;
        }
    }

    /**
     * A tick with several outcomes. Its probabilities are the weighted sum of those that each outcome gives.
     *
     * @param outcomes the matrix of each, with its share of the tick's chance
     * @param none the share in which no instance occurs
     * @param counting the matrix that gives the counts of matches, which are not weighted
     */
    record Mixture(Map<TickMatrix, Double> outcomes, double none, TickMatrix counting) implements TickMatrix {
        @Override
        public void apply(double[] cells, MatrixShape layout, double chance) {
            mix(cells, layout, chance, (factor, copy) -> factor.apply(copy, layout, 1));
        }

        @Override
        public void applyTransposed(double[] cells, MatrixShape layout, double chance) {
            mix(cells, layout, chance, (factor, copy) -> factor.applyTransposed(copy, layout, 1));
        }

        private void mix(double[] cells, MatrixShape layout, double chance, BiConsumer<TickMatrix, double[]> occur) {
            double[] before = Arrays.copyOf(cells, layout.length());
            occur.accept(counting, cells);
            for (int i = CHANCE; i < before.length; i += 2) {
                cells[i] = Single.flush((1 - chance + chance * none) * before[i]);
            }
            outcomes.forEach((outcome, share) -> {
                double[] after = before.clone();
                occur.accept(outcome, after);
                for (int i = CHANCE; i < before.length; i += 2) {
                    cells[i] += chance * share * after[i];
                }
            });
        }

        @Override
        public double ending(double[] vector) {
            return outcomes.entrySet().stream()
                    .mapToDouble(
                            outcome -> outcome.getValue() * outcome.getKey().ending(vector))
                    .sum();
        }

        @Override
        public double matches(double[] vector) {
            return counting.matches(vector);
        }

        @Override
        public int firstAccepting() {
            return counting.firstAccepting();
        }

        @Override
        public boolean changesNothing() {
            return false;
        }
    }
}
