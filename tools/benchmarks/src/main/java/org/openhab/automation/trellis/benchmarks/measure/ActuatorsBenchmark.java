package org.openhab.automation.trellis.benchmarks.measure;

import java.time.ZoneOffset;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.RuleCompiler;
import org.openhab.automation.trellis.runtime.Runner;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.Output;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One operation is a batch of commands to valves on one pump, or of readings that raise and clear states on one Item. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public class ActuatorsBenchmark {
    private static final long SECOND = 1000;

    @Param("1000")
    public int beds;

    @Param("TWO_AT_A_TIME")
    public Load load;

    @Param("1000")
    public int batch;

    private Runner runner;
    private Sensor[] probes;
    private long time;
    private long done;
    private long turn;

    public enum Load {
        /** Every bed is dry, and all but two wait. */
        TWO_AT_A_TIME,
        /** Every bed is dry, and half of them wait. */
        HALF_AT_A_TIME,
        /** The beds turn dry one after another, and then wet, and all hold the pump itself. */
        ONE_ITEM
    }

    @Setup
    public void start() {
        probes = IntStream.range(0, beds)
                .mapToObj(bed -> Sensor.named("B" + bed).withGroups(Set.of("Probes")))
                .toArray(Sensor[]::new);
        Output counter = new Output() {
            @Override
            public void event(Event event) {
                done += load == Load.ONE_ITEM ? 1 : 0;
            }

            @Override
            public void command(Command command) {
                done += load == Load.ONE_ITEM ? 0 : 1;
            }
        };
        runner = new Runner(
                RuleCompiler.compile(rules()).orThrow(), new Site(ZoneOffset.UTC, null, List.of(probes)), 0, counter);
        for (int bed = 0; bed < beds; bed++) {
            read();
        }
    }

    @Benchmark
    public void run() {
        while (done < batch) {
            if (load == Load.ONE_ITEM) {
                read();
            } else {
                time += SECOND;
                runner.advance(time);
            }
        }
        done -= batch;
    }

    private void read() {
        double moisture = turn / beds % 2 == 0 ? 10 : 30;
        time += SECOND;
        runner.accept(new Reading(time, probes[(int) (turn++ % beds)].id(), new Value.Quantity(moisture, Unit.NONE)));
    }

    /** A run lasts a second for each place, so that at either size one valve hands over to another in every second. */
    private String rules() {
        int capacity = load == Load.HALF_AT_A_TIME ? beds / 2 : 2;
        String valves = Stream.of(probes).map(probe -> probe.id() + "_Valve").collect(Collectors.joining(" "));
        String resource = "<resource id='Main' items='%s' capacity='%d' master='Pump'/>".formatted(valves, capacity);
        String valve = "item='${source}_Valve' maxon='%d s' cooldown='1 s'".formatted(capacity);
        return """
                <cepl>
                  <actuators>%s</actuators>
                  <atomset><atom><id>Dry</id><sources><group>Probes</group></sources><when>value lt 20</when></atom></atomset>
                  <ceset><ce><id>Water</id><state from="Dry"/><action %s command="ON" cleared="OFF"/></ce></ceset>
                </cepl>""".formatted(load == Load.ONE_ITEM ? "" : resource, load == Load.ONE_ITEM ? "item='Pump'" : valve);
    }
}
