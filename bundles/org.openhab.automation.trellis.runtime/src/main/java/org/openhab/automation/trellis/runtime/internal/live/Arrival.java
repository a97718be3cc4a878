package org.openhab.automation.trellis.runtime.internal.live;

/**
 * Something that the host said.
 *
 * @param number rises with each arrival
 * @param elapsed its stamp, in elapsed time, which stays right when the clock is set
 */
record Arrival<T>(long number, long elapsed, T content) {
    Turn turn() {
        return new Turn(elapsed, number);
    }
}
