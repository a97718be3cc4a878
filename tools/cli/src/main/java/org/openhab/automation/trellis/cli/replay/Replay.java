package org.openhab.automation.trellis.cli.replay;

import java.io.IOException;
import org.openhab.automation.trellis.engine.Engine;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.recording.Recording;
import org.openhab.automation.trellis.runtime.Runner;

/** A run of the clock from a recording's first reading to {@code end}, inclusive. */
public record Replay(RuleFile rules, Recording recording, long end) {
    public long start() {
        return recording.summary().first();
    }

    /** Returns the engine as it stands at the end. */
    public Engine run(Observer observer) throws IOException {
        Runner runner = new Runner(rules.plan(), new Site(rules.zone(), null, recording.sensors()), start(), observer);
        observer.started(runner.engine());
        recording.forEach(reading -> {
            if (reading.time() <= end) {
                observer.reading(reading);
                runner.accept(reading);
            }
        });
        runner.finish(end);
        return runner.engine();
    }
}
