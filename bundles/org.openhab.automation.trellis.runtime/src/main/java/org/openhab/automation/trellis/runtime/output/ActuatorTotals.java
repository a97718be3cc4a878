package org.openhab.automation.trellis.runtime.output;

/**
 * What a replay came to for one actuator. Times are in milliseconds.
 *
 * @param starts how often a command took it from rest
 * @param longestWait the longest that a demand was held back by a guard, a higher priority or a full resource
 */
public record ActuatorTotals(String item, long commands, long starts, long timeOn, long longestWait) {
    /** The totals of an Item that nothing has demanded. */
    public static ActuatorTotals none(String item) {
        return new ActuatorTotals(item, 0, 0, 0, 0);
    }
}
