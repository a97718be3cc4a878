package org.openhab.automation.trellis.engine.internal.pattern.markov;

import static org.openhab.automation.trellis.engine.internal.pattern.markov.Layout.CHANCE;
import static org.openhab.automation.trellis.engine.internal.pattern.markov.Layout.COUNT;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What one tick does to the vector of a {@link MarkovChain}: a matrix that depends on the tick's chance of occurring. */
public sealed interface TickMatrix {
    /** Multiplies the matrices or vectors in the cells by this, from the left. */
    void apply(double[] cells, Layout layout, double chance);

    /** The same with this factor's transpose. */
    void applyTransposed(double[] cells, Layout layout, double chance);

    /** The chance that the tick ends a match if it occurs, from the vector before it. */
    double ending(double[] vector);

    /** The number of matches that it ends. */
    double matches(double[] vector);

    /** No row of the vector before this one bears on {@link #ending} or {@link #matches}. */
    int firstAccepting();

    boolean changesNothing();

    /** An elementary matrix: {@code x[to] += gain * x[from]}, while {@code x[from] *= keep}. */
    record Move(int from, int to, double keep, double gain) {
        static final Move NONE = new Move(0, 0, 1, 0);
    }

    /** A tick whose instances all occur or all fail. It is a few moves, made in place. */
    final class Single implements TickMatrix {
        /** Adding this and taking it away makes a chance under 1e-140 zero, clear of slow subnormal numbers. */
        private static final double FLUSH = 1e-124;

        /** Counts stop here, clear of infinity times zero. */
        private static final double LARGEST = 1e30;

        /** Equally many. A move of chances has its gain only where the tick occurs, and keeps the rest. */
        private final Move[] chanceMoves;

        private final Move[] countMoves;
        private final int[] acceptingSets;
        private final int[] acceptingStates;
        private final int firstAccepting;

        Single(List<Move> chanceMoves, List<Move> countMoves, int[] acceptingSets, int[] acceptingStates) {
            int length = Math.max(chanceMoves.size(), countMoves.size());
            this.chanceMoves = padded(chanceMoves, length);
            this.countMoves = padded(countMoves, length);
            this.acceptingSets = acceptingSets;
            this.acceptingStates = acceptingStates;
            firstAccepting = IntStream.concat(Arrays.stream(acceptingSets), Arrays.stream(acceptingStates))
                    .min()
                    .orElse(0);
        }

        private static Move[] padded(List<Move> moves, int length) {
            return Stream.concat(moves.stream(), Stream.generate(() -> Move.NONE))
                    .limit(length)
                    .toArray(Move[]::new);
        }

        @Override
        public void apply(double[] cells, Layout layout, double chance) {
            int width = layout.width();
            for (int i = 0; i < chanceMoves.length; i++) {
                Move sets = chanceMoves[i];
                Move states = countMoves[i];
                double moving = chance * sets.gain();
                for (int at = 0; at < width; at += 2) {
                    double share = cells[sets.from() * width + at + CHANCE];
                    cells[sets.from() * width + at + CHANCE] = flush((1 - moving) * share);
                    cells[sets.to() * width + at + CHANCE] += moving * share;
                    double count = cap(cells[states.from() * width + at + COUNT]);
                    cells[states.from() * width + at + COUNT] = states.keep() * count;
                    cells[states.to() * width + at + COUNT] += states.gain() * count;
                }
            }
        }

        @Override
        public void applyTransposed(double[] cells, Layout layout, double chance) {
            int width = layout.width();
            for (int i = chanceMoves.length - 1; i >= 0; i--) {
                Move sets = chanceMoves[i];
                Move states = countMoves[i];
                double moving = chance * sets.gain();
                for (int at = 0; at < width; at += 2) {
                    int share = sets.from() * width + at + CHANCE;
                    cells[share] = flush((1 - moving) * cells[share] + moving * cells[sets.to() * width + at + CHANCE]);
                    int count = states.from() * width + at + COUNT;
                    cells[count] =
                            cap(states.keep() * cells[count] + states.gain() * cells[states.to() * width + at + COUNT]);
                }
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
            return chanceMoves.length == 0;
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
    record Mixture(Map<TickMatrix, Double> outcomes, double none, TickMatrix counting) implements TickMatrix {
        @Override
        public void apply(double[] cells, Layout layout, double chance) {
            mix(cells, layout, chance, (factor, copy) -> factor.apply(copy, layout, 1));
        }

        @Override
        public void applyTransposed(double[] cells, Layout layout, double chance) {
            mix(cells, layout, chance, (factor, copy) -> factor.applyTransposed(copy, layout, 1));
        }

        private void mix(double[] cells, Layout layout, double chance, BiConsumer<TickMatrix, double[]> occur) {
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
