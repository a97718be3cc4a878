package org.openhab.automation.trellis.engine.plan;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Scope;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * Drives an Item. It has a command, an update or a {@code set}. A guard that is not set is 0.
 *
 * @param item may hold {@code ${attribute}}, as may {@code command} and {@code cleared}
 * @param update evaluated on the event, which is {@link Scope#SELF}
 * @param timings the guards whose length is read when the command goes out
 */
public record Action(
        String item,
        @Nullable String command,
        @Nullable Expr update,
        @Nullable String cleared,
        double minConfidence,
        long minOn,
        long maxOn,
        long cooldown,
        long override,
        int priority,
        @Nullable Proportional set,
        Map<Guard, Timing> timings) {

    public Action(
            String item,
            @Nullable String command,
            @Nullable Expr update,
            @Nullable String cleared,
            double minConfidence,
            long minOn,
            long maxOn,
            long cooldown,
            long override) {
        this(item, command, update, cleared, minConfidence, minOn, maxOn, cooldown, override, 0, null, Map.of());
    }

    /** The guards that may hold {@code ${…}}. */
    public enum Guard {
        MINON,
        MAXON,
        COOLDOWN
    }

    /**
     * A command that follows a value.
     *
     * @param value the id of that value in the plan
     * @param step missing if every change is sent
     */
    public record Proportional(String value, Value step) {}

    /**
     * A duration with {@code ${…}} in it.
     *
     * @param values for each name in it that is no attribute of the event, the id of its value in the plan
     */
    public record Timing(String template, Map<String, String> values) {}

    /** Whether it has a {@code maxon}, fixed or not. */
    public boolean limited() {
        return maxOn > 0 || timings.containsKey(Guard.MAXON);
    }
}
