package org.openhab.automation.trellis.recording.internal.layout;

import org.openhab.automation.trellis.engine.value.Value;

/**
 * How a legend says that a column's numbers are written.
 *
 * @param divisor 10 where they are tenths of the unit
 * @param trace whether −1 stands for too little to measure
 */
public record Coding(int divisor, boolean trace) {
    static final Coding PLAIN = new Coding(1, false);

    public Value.Quantity decode(Value.Quantity written) {
        if (trace && written.amount() == -1) {
            return new Value.Quantity(0, written.unit());
        }
        return divisor == 1 ? written : new Value.Quantity(written.amount() / divisor, written.unit());
    }
}
