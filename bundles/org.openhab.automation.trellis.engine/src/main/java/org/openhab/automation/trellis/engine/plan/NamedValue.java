package org.openhab.automation.trellis.engine.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Field;

/**
 * One {@code <value>}, or an expression that an action follows. It makes no events of its own.
 *
 * @param groupBy {@code zone}, {@code source} or nothing
 * @param item where it is posted; may hold {@code ${zone}} or {@code ${source}}
 * @param listed false for an expression that an action follows
 * @param after how many of the plan's events come before it in the order of evaluation
 * @param fingerprint equal in two plans, of any release, exactly when this value and all below it are unchanged
 */
public record NamedValue(
        String id,
        List<Field> groupBy,
        Condition formula,
        @Nullable String item,
        boolean listed,
        int after,
        String fingerprint)
        implements Body {
    @Override
    public List<EventType> memberTypes() {
        return List.of();
    }

    @Override
    public List<Condition> conditions() {
        return List.of(formula);
    }
}
