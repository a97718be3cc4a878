package org.openhab.automation.trellis.engine.expression;

import java.util.List;
import org.openhab.automation.trellis.engine.value.Value;

/** An aggregate of a series from which nothing leaves, in constant memory. */
public interface RunningAggregate {
    /** Appends a value that is not missing. */
    void add(long time, Value value);

    Value result(long now);

    /** All that it knows, in a form that must stay readable by later releases; empty if it has had no value. */
    List<Value> save();

    void load(List<Value> saved);
}
