package org.openhab.automation.trellis.engine.expression;

import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** The connectives of Kleene's three-valued logic, in which a missing value is unknown. */
final class Kleene {
    private Kleene() {}

    /** @param decisive the truth that settles it alone: false for "and", true for "or" */
    static Value join(Value decisive, Expr left, Expr right, Scope scope) {
        Value first = Values.truth(left.evaluate(scope));
        if (first.equals(decisive)) {
            return first;
        }
        Value second = Values.truth(right.evaluate(scope));
        return second.equals(decisive) || first instanceof Value.Truth ? second : Value.MISSING;
    }

    static Value not(Value operand) {
        if (Values.truth(operand) instanceof Value.Truth truth) {
            return truth.holds() ? Value.FALSE : Value.TRUE;
        }
        return Value.MISSING;
    }
}
