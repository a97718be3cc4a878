package org.openhab.automation.trellis.benchmarks.measure;

import org.openhab.automation.trellis.benchmarks.farm.Fields;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One operation is a batch of readings, each of which is placed in its zone. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public class ZonesBenchmark {
    @Param("1000")
    public int zones;

    @Param("FIXED")
    public Fields.Sensors sensors;

    @Param("1000")
    public int batch;

    private Fields fields;

    @Setup
    public void start() {
        fields = new Fields(zones, sensors, event -> {});
    }

    @Benchmark
    public void feed() {
        fields.feed(batch);
    }
}
