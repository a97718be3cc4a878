package org.openhab.automation.trellis.engine.internal.formula;

import org.openhab.automation.trellis.engine.plan.State;
import org.openhab.automation.trellis.engine.value.Value;

/** What a state's conditions say at one instant. */
enum Verdict {
    BEGINS,
    ENDS,
    /** Both conditions are false. */
    STAYS,
    /** Neither is true, and one is unknown. */
    LOST;

    /** Of the results of {@code on} and {@code off}, each true, false or missing. */
    static Verdict of(Value on, Value off) {
        if (off.equals(Value.TRUE)) {
            return ENDS;
        }
        if (on.equals(Value.TRUE)) {
            return BEGINS;
        }
        return on instanceof Value.Missing || off instanceof Value.Missing ? LOST : STAYS;
    }

    /** This verdict, with {@link #LOST} replaced by what the state's {@code lost} setting asks for. */
    Verdict given(State.Lost lost) {
        if (this != LOST) {
            return this;
        }
        return switch (lost) {
            case CLEAR -> ENDS;
            case KEEP -> STAYS;
            case RAISE -> BEGINS;
        };
    }
}
