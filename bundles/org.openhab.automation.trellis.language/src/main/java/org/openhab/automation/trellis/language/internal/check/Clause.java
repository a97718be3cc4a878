package org.openhab.automation.trellis.language.internal.check;

import org.openhab.automation.trellis.engine.expression.Field;

/** Where an expression stands, which decides what it may use. */
public enum Clause {
    /** An atom's {@code <when>} or {@code <attr>}. */
    ATOM,
    JUDGE,
    WHERE,
    HAVING,
    /** A {@code <cfunc>} or an item of RETURN. */
    CONSTRUCT,
    /** An action's {@code update}. */
    UPDATE,
    /** A {@code <value>}, a state's {@code on} or {@code off}, or an action's {@code set}. */
    FORMULA;

    /** Whether a bare name reaches a built-in attribute here. Before an event is found, only its time is known. */
    boolean sees(Field builtIn) {
        return switch (this) {
            case ATOM, CONSTRUCT, UPDATE -> true;
            case JUDGE, HAVING -> builtIn.kind() == Field.Kind.TIME;
            case WHERE, FORMULA -> false;
        };
    }
}
