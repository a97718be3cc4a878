package org.openhab.automation.trellis.language.internal.check;

import java.util.List;
import org.openhab.automation.trellis.engine.expression.Field;

/** What a {@code ${variable}} stands for. */
public sealed interface Substitution {
    record Constant(Typed value) implements Substitution {}

    /**
     * A member, or an attribute of it.
     *
     * @param fields what it may stand for, the usual one first; if there are none, whatever its operator needs
     */
    record Event(Member member, List<Field> fields) implements Substitution {}
}
