package org.openhab.automation.trellis.cli.replay;

import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import org.openhab.automation.trellis.engine.Engine;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.recording.Recording;
import org.openhab.automation.trellis.runtime.Runner;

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

    /** Returns the engine as it stands at the end. */
    public Engine run(Observer observer) throws IOException {
        Runner runner = new Runner(rules.plan(), new Site(rules.zone(), null, recording.sensors()), start(), observer);
        for (int i = 0; i < beside.size(); i++) {
            runner.with("with " + (i + 1), beside.get(i).plan());
        }
        runner.echo(echoed);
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
