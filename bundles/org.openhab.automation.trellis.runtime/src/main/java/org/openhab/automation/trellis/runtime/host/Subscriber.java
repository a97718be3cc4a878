package org.openhab.automation.trellis.runtime.host;

import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.Trouble;

/** Hears from the live runtime, on its threads and with no lock held. It must return quickly. */
public interface Subscriber {
    /**
     * An event of any confidence, as soon as it is detected.
     *
     * @param id its id in the history
     */
    default void event(long id, String ruleSet, Event event) {}

    /** A command or update that has gone out, or that a dry run has recorded. */
    default void command(Command command) {}

    /** An actuator's trouble begins or ends. */
    default void trouble(Trouble trouble) {}
}
