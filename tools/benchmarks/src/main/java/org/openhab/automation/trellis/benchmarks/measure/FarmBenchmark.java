package org.openhab.automation.trellis.benchmarks.measure;

import java.io.IOException;
import org.openhab.automation.trellis.benchmarks.farm.Farm;
import org.openhab.automation.trellis.benchmarks.farm.Recipe;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One operation is a batch of readings, on a farm that has already run for longer than its rules' windows. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public class FarmBenchmark {
    private static final int SETTLING_MINUTES = 70;

    /** The folder of the examples that they are taken from. */
    @Param("cookbook")
    public String recipes;

    @Param("100")
    public int zones;

    @Param("1000")
    public int batch;

    private Farm farm;

    @Setup
    public void start() throws IOException {
        farm = new Farm(Recipe.all(Checkout.examples(recipes)), zones, event -> {});
        farm.run(SETTLING_MINUTES);
    }

    @Benchmark
    public void feed() {
        farm.feed(batch);
    }
}
