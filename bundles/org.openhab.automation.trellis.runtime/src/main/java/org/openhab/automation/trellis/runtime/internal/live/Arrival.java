package org.openhab.automation.trellis.runtime.internal.live;

/**
 * An input from the host, with its place in the order of arrival.
 *
 * @param number rises with each arrival
 * @param elapsed when it arrived, in elapsed time, which stays right when the clock is set
 */
record Arrival<T>(long number, long elapsed, T content) {
    Turn turn() {
        return new Turn(elapsed, number);
    }
}
