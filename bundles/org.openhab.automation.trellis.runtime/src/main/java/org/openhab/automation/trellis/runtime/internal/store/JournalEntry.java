package org.openhab.automation.trellis.runtime.internal.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of a rule set's journal: an input or a start. With neither, it only records that its time was reached. The
 * timers due before that time have fired.
 *
 * @param fired true if those due at that time have fired too, else null
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record JournalEntry(
        long time,
        @Nullable HostInput input,
        @Nullable Start start,
        @Nullable Boolean fired) {
    /**
     * The engine was built anew, after an edit, a restart or a jump of the clock.
     *
     * @param jump how far the clock was set since the entry before; the rest of the time since then is downtime
     * @param states the present and future states that it was given before any timer fired
     */
    public record Start(Version version, long jump, List<HostInput> states) {}
}
