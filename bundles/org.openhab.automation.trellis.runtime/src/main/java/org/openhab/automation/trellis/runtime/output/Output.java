package org.openhab.automation.trellis.runtime.output;

import org.openhab.automation.trellis.engine.event.Listener;

/** Receives a run's events, commands and notices in time order. An event comes before the commands that it causes. */
@FunctionalInterface
public interface Output extends Listener {
    default void command(Command command) {}

    default void trouble(Trouble trouble) {}
}
