package org.openhab.automation.trellis.cli.replay;

import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.openhab.automation.trellis.engine.Engine;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.recording.Recording;
import org.openhab.automation.trellis.runtime.Runner;
import org.openhab.automation.trellis.runtime.output.Output;

/**
 * A run of the clock from a recording's first reading to {@code end}, inclusive.
 *
 * @param beside further rule sets, which share the first one's actuators
 * @param echoed the Items whose commands and updates come back as readings
 */
public record Replay(RuleFile rules, Recording recording, long end, List<RuleFile> beside, Predicate<String> echoed) {
    public Replay(RuleFile rules, Recording recording, long end) {
        this(rules, recording, end, List.of(), item -> false);
    }

    public long start() {
        return recording.summary().first();
    }

    /** A runner at the start, with each sensor as {@code change} describes it. */
    public Runner runner(UnaryOperator<Sensor> change, Output output) {
        Plan plan = rules.plan()
                .withSensors(rules.plan().sensors().stream().map(change).toList());
        Runner runner = new Runner(
                plan,
                new Site(
                        rules.zone(),
                        null,
                        recording.sensors().stream().map(change).toList()),
                start(),
                output);
        for (int i = 0; i < beside.size(); i++) {
            runner.with("with " + (i + 1), beside.get(i).plan());
        }
        runner.echo(echoed);
        return runner;
    }

    /** Returns the engine as it stands at the end. */
    public Engine run(Observer observer) throws IOException {
        Runner runner = runner(UnaryOperator.identity(), observer);
        observer.started(runner.engine());
        recording.forEach(reading -> {
            if (reading.time() <= end) {
                observer.reading(reading);
                runner.accept(reading);
            }
        });
        runner.finish(end);
        observer.finished(runner.totals());
        return runner.engine();
    }
}
