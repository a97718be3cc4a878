package org.openhab.automation.trellis.engine.pattern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SlidingProductTest {
    private record Factor(int key, int row, double chance, int countStay) {}

    /** The run swells and empties, so that the ring grows with its two stacks in every position. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 7})
    void agreesWithApplyingEachFactorInTurn(int size) {
        Random random = new Random(size);
        for (int round = 0; round < 30; round++) {
            SlidingProduct product = new SlidingProduct(size);
            Deque<Factor> run = new ArrayDeque<>();
            int oldest = 0;
            for (int key = 0; key < 80; key++) {
                for (int left = random.nextInt(3); left > 0; left--) {
                    Factor factor =
                            new Factor(key, random.nextInt(1, size), random.nextDouble(0.2), random.nextInt(1, 3));
                    run.add(factor);
                    product.push(key, factor.row(), 1 - factor.chance(), factor.chance(), factor.countStay(), 1);
                }
                oldest = random.nextInt(40) == 0 ? key + 1 : oldest + random.nextInt(2);
                while (!run.isEmpty() && run.element().key() < oldest) {
                    run.remove();
                }
                product.evictBefore(oldest);
                assertAgrees(product, run, size);
            }
        }
    }

    private static void assertAgrees(SlidingProduct product, Deque<Factor> run, int size) {
        double[] chances = new double[size];
        chances[0] = 1;
        double[] counts = chances.clone();
        for (Factor factor : run) {
            int row = factor.row();
            chances[row] += factor.chance() * (chances[row - 1] - chances[row]);
            counts[row] = factor.countStay() * counts[row] + counts[row - 1];
        }
        for (int row = 0; row < size; row++) {
            assertThat(product.chance(row)).isCloseTo(chances[row], within(1e-12));
            assertThat(product.count(row)).isCloseTo(counts[row], within(1e-12 * counts[row]));
        }
    }
}
