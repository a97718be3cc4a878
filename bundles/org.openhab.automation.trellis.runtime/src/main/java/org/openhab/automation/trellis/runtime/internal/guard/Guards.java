package org.openhab.automation.trellis.runtime.internal.guard;

import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.plan.Action;

/** The guards of one demand, in milliseconds. One that is not set is 0. */
record Guards(long minOn, long maxOn, long cooldown, long override) {
    static final Guards NONE = new Guards(0, 0, 0, 0);

    /** The length of a guard whose {@code ${…}} is missing, or gives no duration above 0. */
    static final long UNREADABLE = -1;

    static Guards of(Action action) {
        return new Guards(action.minOn(), action.maxOn(), action.cooldown(), action.override());
    }

    Guards with(Action.Guard guard, long length) {
        return switch (guard) {
            case MINON -> new Guards(length, maxOn, cooldown, override);
            case MAXON -> new Guards(minOn, length, cooldown, override);
            case COOLDOWN -> new Guards(minOn, maxOn, length, override);
        };
    }

    /** The name of a guard that is {@link #UNREADABLE}, if there is one. */
    @Nullable
    String unreadable() {
        if (maxOn == UNREADABLE) {
            return "maxon";
        }
        if (minOn == UNREADABLE) {
            return "minon";
        }
        return cooldown == UNREADABLE ? "cooldown" : null;
    }
}
