package org.openhab.automation.trellis.runtime.output;

/**
 * A command or update of the history.
 *
 * @param id rises with each command of a live runtime, also across restarts
 */
public record CommandRecord(long id, Command command) {}
