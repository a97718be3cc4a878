package org.openhab.automation.trellis.runtime.host;

import org.openhab.automation.trellis.runtime.output.Command;

/** Where commands and updates go. */
@FunctionalInterface
public interface Items {
    /**
     * Sends a command or posts an update, never one of a dry run. Calls come in order and one at a time, until one
     * keeps others waiting: calls for other Items then come on another thread.
     *
     * @throws RuntimeException with a message for the grower, if the Item is unknown or refuses the value
     */
    void send(Command command);

    /**
     * Sends nothing, and throws what {@link #send} would if the Item is unknown or refuses the value. A command does
     * not go out unless its {@code cleared} passes this.
     */
    default void check(Command command) {}
}
