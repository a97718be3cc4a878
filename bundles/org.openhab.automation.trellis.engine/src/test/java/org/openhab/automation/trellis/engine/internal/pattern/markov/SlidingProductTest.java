package org.openhab.automation.trellis.engine.internal.pattern.markov;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SlidingProductTest {
    private record Tick(int key, TickMatrix factor, double chance) {}

    /** The run swells and empties, so that the ring grows with its two stacks in every position. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 7})
    void agreesWithApplyingEachFactorInTurn(int size) {
        Random random = new Random(size);
        MatrixShape layout = new MatrixShape(size, 1);
        for (int round = 0; round < 30; round++) {
            SlidingProduct product = new SlidingProduct(layout);
            Deque<Tick> run = new ArrayDeque<>();
            int oldest = 0;
            for (int key = 0; key < 80; key++) {
                for (int left = random.nextInt(3); left > 0; left--) {
                    Tick tick = new Tick(key, factor(random, layout), random.nextDouble(0.2));
                    run.add(tick);
                    product.push(key, tick.factor(), tick.chance());
                }
                oldest = random.nextInt(40) == 0 ? key + 1 : oldest + random.nextInt(2);
                while (!run.isEmpty() && run.element().key() < oldest) {
                    run.remove();
                }
                product.evictBefore(oldest);
                assertAgrees(product, run, layout);
            }
        }
    }

    private static TickMatrix factor(Random random, MatrixShape layout) {
        int set = random.nextInt(layout.rows());
        int state = random.nextInt(1, layout.rows());
        List<TickMatrix.Move> chances = List.of(new TickMatrix.Move(set, (set + 1) % layout.rows(), 0, 1));
        List<TickMatrix.Move> counts = List.of(
                new TickMatrix.Move(state, state, random.nextInt(3), 0), new TickMatrix.Move(state - 1, state, 1, 1));
        return new TickMatrix.Single(
                new CellMoves(chances, MatrixShape.CHANCE, layout, false),
                new CellMoves(counts, MatrixShape.COUNT, layout, true),
                new int[0],
                new int[0]);
    }

    private static void assertAgrees(SlidingProduct product, Deque<Tick> run, MatrixShape layout) {
        double[] expected = new double[layout.length()];
        layout.identity(expected);
        run.forEach(tick -> tick.factor().apply(expected, layout, tick.chance()));
        double[] found = new double[layout.length()];
        product.read(found, 0);
        for (int i = 0; i < found.length; i++) {
            assertThat(found[i]).isCloseTo(expected[i], within(1e-12 * Math.max(1, expected[i])));
        }
    }
}
