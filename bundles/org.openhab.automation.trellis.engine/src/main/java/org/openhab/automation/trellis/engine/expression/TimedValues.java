package org.openhab.automation.trellis.engine.expression;

import org.openhab.automation.trellis.engine.value.Value;

/** A series that its owner keeps, by index from the oldest. */
public interface TimedValues {
    long time(int index);

    Value value(int index);
}
