package org.openhab.automation.trellis.web.internal.trial;

import java.util.Optional;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.recording.Needs;
import org.openhab.automation.trellis.web.host.Host;

/** The states that a trial's rules start from. */
final class Standing {
    private Standing() {}

    /** The sources whose current value the rules read, so that they need one before its first reading. */
    static Stream<String> sources(Needs needs) {
        return needs.sources().stream().sorted().filter(source -> {
            Needs.Use use = needs.uses().get(source);
            return use != null && use.current();
        });
    }

    /** The Item's state now, as if it had stood since that time. */
    static Optional<Reading> now(Host host, String item, long since) {
        Value state = host.state(item);
        return state instanceof Value.Missing ? Optional.empty() : Optional.of(Reading.present(since, item, state));
    }
}
