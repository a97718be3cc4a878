package org.openhab.automation.trellis.engine.rule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TimersTest {
    private static final int COUNT = 6;

    private final Timers timers = new Timers();
    private final List<Timers.Timer> byRank = IntStream.range(0, COUNT)
            .mapToObj(rank -> timers.create("rule", rank, "", () -> {}))
            .toList();

    @Test
    void howeverTheyAreMovedTheyFireByTimeAndThenByRank() {
        Random random = new Random(1);
        long[] due = new long[COUNT];
        Arrays.fill(due, Timers.NEVER);
        long now = 0;
        for (int step = 0; step < 20_000; step++) {
            int first = IntStream.range(0, COUNT)
                    .boxed()
                    .min(Comparator.comparingLong(rank -> due[rank]))
                    .orElseThrow();
            assertThat(timers.next()).isLessThanOrEqualTo(due[first]);
            if (due[first] != Timers.NEVER && random.nextInt(3) == 0) {
                assertThat(fireNext()).isSameAs(byRank.get(first));
                now = due[first];
                due[first] = Timers.NEVER;
            } else {
                int rank = random.nextInt(COUNT);
                due[rank] = random.nextInt(8) == 0 ? Timers.NEVER : now + random.nextInt(5);
                byRank.get(rank).set(due[rank]);
            }
        }
    }

    private Timers.Timer fireNext() {
        Timers.Timer timer = timers.poll();
        return timer != null ? timer : fireNext();
    }
}
