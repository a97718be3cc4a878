package org.openhab.automation.trellis.benchmarks.measure;

import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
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

/** One operation is a batch of readings, five minutes apart, for a state that asks "above 30 for an hour". */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public class ErrorsBenchmark {
    private static final long PERIOD = 300_000;
    private static final int CYCLE = 288;

    /** The ways to write the state. */
    public enum Form {
        CONSTANT("on='T > 30'"),
        ATOMS("from='Hot' until='!Hot'"),
        SETPOINT("on='T > Set'"),
        AVERAGE("on='avg(T[1 hour]) > 30'");

        public final String attributes;

        Form(String attributes) {
            this.attributes = attributes;
        }
    }

    @Param("CONSTANT")
    public Form form;

    @Param("false")
    public boolean perfect;

    /** The mean reading. Through a day the readings go 1 above and below it. */
    @Param("30")
    public double level;

    @Param("1000")
    public int batch;

    private final Value[] values = new Value[CYCLE];
    private Engine engine;
    private long count;

    @Setup
    public void start() {
        String atoms =
                "<atomset><atom><id>Hot</id><sources><src>T</src></sources><when%s>value > 30</when></atom></atomset>"
                        .formatted(perfect ? "" : " chance='0.001'");
        String xml =
                "<cepl><sensors><sensor id='T' %s/></sensors>%s<ceset><ce><id>E</id><state %s for='1 hour'/></ce></ceset></cepl>"
                        .formatted(
                                perfect ? "" : "bias='1' sigma='0.5'",
                                form == Form.ATOMS ? atoms : "",
                                form.attributes);
        engine = new Engine(
                RuleCompiler.compile(xml).plan().orElseThrow(),
                new Site(ZoneOffset.UTC, null, List.of()),
                0,
                event -> {});
        engine.accept(new Reading(0, "Set", new Value.Quantity(30, Unit.NONE)));
        Random random = new Random(1);
        Arrays.setAll(
                values,
                i -> new Value.Quantity(
                        level + Math.sin(2 * Math.PI * i / CYCLE) + 0.5 * random.nextGaussian(), Unit.NONE));
    }

    @Benchmark
    public void feed() {
        for (int i = 0; i < batch; i++, count++) {
            engine.accept(new Reading(count * PERIOD, "T", values[(int) (count % CYCLE)]));
        }
    }
}
