package org.openhab.automation.trellis.benchmarks.measure;

import java.time.ZoneOffset;
import java.util.SplittableRandom;
import org.openhab.automation.trellis.engine.Engine;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.RuleCompiler;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One operation is a batch of readings, a minute apart, for a state on one aggregate of a range that is full. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public class RangeBenchmark {
    private static final long MINUTE = 60_000;
    private static final int MINUTES_TO_FILL = 31 * 24 * 60;
    private static final int AMOUNTS = 1 << 12;

    @Param("avg")
    public String aggregate;

    @Param("30 days")
    public String range;

    @Param("1000")
    public int batch;

    private final double[] amounts =
            new SplittableRandom(1).doubles(AMOUNTS, 0, 30).toArray();
    private Engine engine;
    private long minute;

    @Setup
    public void start() {
        String rules = "<cepl><ceset><ce><id>Low</id><state on='%s(Air[%s]) lt -1'/></ce></ceset></cepl>"
                .formatted(aggregate, range);
        engine = new Engine(RuleCompiler.compile(rules).orThrow(), new Site(ZoneOffset.UTC), 0, event -> {});
        read(MINUTES_TO_FILL);
    }

    @Benchmark
    public void feed() {
        read(batch);
    }

    private void read(int count) {
        for (int i = 0; i < count; i++, minute++) {
            engine.accept(new Reading(
                    minute * MINUTE, "Air", new Value.Quantity(amounts[(int) (minute % AMOUNTS)], Unit.CELSIUS)));
        }
    }
}
