package org.openhab.automation.trellis.engine.expression;

import java.util.List;
import org.openhab.automation.trellis.engine.value.Value;

/** A function or arithmetic sign of the language. Stateless. */
public interface Operator {
    String name();

    /** Never throws: operands that are missing or of the wrong kind give a missing value, or false from a relation. */
    Value apply(List<Value> operands, Context context);

    /** Whether it has an answer for a missing operand even in three-valued logic. */
    default boolean takesMissing() {
        return false;
    }
}
