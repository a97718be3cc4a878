package org.openhab.automation.trellis.engine.internal.pattern.markov;

import java.util.Arrays;
import java.util.Map;
import java.util.function.BiConsumer;

/** What one tick does to the vector of a {@link MarkovChain}: a matrix that depends on the tick's chance of occurring. */
public sealed interface Factor {
    /** Multiplies the matrices or vectors in the cells by this, from the left. */
    void apply(double[] cells, Layout layout, double chance);

    /** The same with this factor's transpose. */
    void applyTransposed(double[] cells, Layout layout, double chance);

    /** The chance that the tick ends a match if it occurs, from the vector before it. */
    double ending(double[] vector);

    /** The number of matches that it ends. */
    double matches(double[] vector, Layout layout);

    boolean changesNothing();

    /** An elementary matrix: {@code x[to] += gain * x[from]}, while {@code x[from] *= keep}. */
    record Move(int from, int to, double keep, double gain) {}

    /** A tick whose instances all occur or all fail. It is a few moves, made in place. */
    final class Single implements Factor {
        /** Adding this and taking it away makes a chance under 1e-140 zero, clear of slow subnormal numbers. */
        private static final double FLUSH = 1e-124;

        /** Counts stop here, clear of infinity times zero. */
        private static final double LARGEST = 1e30;

        /** As they are if the tick occurs. */
        private final Move[] chanceMoves;

        private final Move[] countMoves;
        private final int[] acceptingSets;
        private final int[] acceptingStates;

        Single(Move[] chanceMoves, Move[] countMoves, int[] acceptingSets, int[] acceptingStates) {
            this.chanceMoves = chanceMoves;
            this.countMoves = countMoves;
            this.acceptingSets = acceptingSets;
            this.acceptingStates = acceptingStates;
        }

        @Override
        public void apply(double[] cells, Layout layout, double chance) {
            for (Move move : chanceMoves) {
                int from = layout.chanceRow(move.from());
                int to = layout.chanceRow(move.to());
                for (int column = 0; column < layout.chanceWidth(); column++) {
                    double source = cells[from + column];
                    cells[from + column] = flush((1 - chance) * source);
                    cells[to + column] += chance * source;
                }
            }
            for (Move move : countMoves) {
                int from = layout.countRow(move.from());
                int to = layout.countRow(move.to());
                for (int column = 0; column < layout.countWidth(); column++) {
                    double source = cap(cells[from + column]);
                    cells[from + column] = move.keep() * source;
                    cells[to + column] += move.gain() * source;
                }
            }
        }

        @Override
        public void applyTransposed(double[] cells, Layout layout, double chance) {
            for (int i = chanceMoves.length - 1; i >= 0; i--) {
                int from = layout.chanceRow(chanceMoves[i].from());
                int to = layout.chanceRow(chanceMoves[i].to());
                for (int column = 0; column < layout.chanceWidth(); column++) {
                    cells[from + column] = flush((1 - chance) * cells[from + column] + chance * cells[to + column]);
                }
            }
            for (int i = countMoves.length - 1; i >= 0; i--) {
                Move move = countMoves[i];
                int from = layout.countRow(move.from());
                int to = layout.countRow(move.to());
                for (int column = 0; column < layout.countWidth(); column++) {
                    cells[from + column] = cap(move.keep() * cells[from + column] + move.gain() * cells[to + column]);
                }
            }
        }

        @Override
        public double ending(double[] vector) {
            double sum = 0;
            for (int set : acceptingSets) {
                sum += vector[set];
            }
            return sum;
        }

        @Override
        public double matches(double[] vector, Layout layout) {
            double sum = 0;
            for (int state : acceptingStates) {
                sum += vector[layout.countRow(state)];
            }
            return sum;
        }

        @Override
        public boolean changesNothing() {
            return chanceMoves.length == 0 && countMoves.length == 0;
        }

        private static double flush(double chance) {
            return chance + FLUSH - FLUSH;
        }

        private static double cap(double count) {
            return count > LARGEST ? LARGEST : count;
        }
    }

    /**
     * A tick with several outcomes, whose chances are the weighted sum of theirs.
     *
     * @param outcomes each with its share of the tick's chance
     * @param none the share in which no instance occurs
     * @param counting gives the counts
     */
    record Mixture(Map<Factor, Double> outcomes, double none, Factor counting) implements Factor {
        @Override
        public void apply(double[] cells, Layout layout, double chance) {
            mix(cells, layout, chance, (factor, copy) -> factor.apply(copy, layout, 1));
        }

        @Override
        public void applyTransposed(double[] cells, Layout layout, double chance) {
            mix(cells, layout, chance, (factor, copy) -> factor.applyTransposed(copy, layout, 1));
        }

        private void mix(double[] cells, Layout layout, double chance, BiConsumer<Factor, double[]> occur) {
            double[] before = Arrays.copyOf(cells, layout.length());
            occur.accept(counting, cells);
            int chances = layout.countRow(0);
            for (int i = 0; i < chances; i++) {
                cells[i] = Single.flush((1 - chance + chance * none) * before[i]);
            }
            outcomes.forEach((outcome, share) -> {
                double[] after = before.clone();
                occur.accept(outcome, after);
                for (int i = 0; i < chances; i++) {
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
        public double matches(double[] vector, Layout layout) {
            return counting.matches(vector, layout);
        }

        @Override
        public boolean changesNothing() {
            return false;
        }
    }
}
