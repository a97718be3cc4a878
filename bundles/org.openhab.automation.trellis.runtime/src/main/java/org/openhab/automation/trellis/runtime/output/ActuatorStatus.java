package org.openhab.automation.trellis.runtime.output;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one actuator stands.
 *
 * @param dryRun whether this is the Item as a dry run imagines it
 * @param on whether it is, or may still be, away from its rest
 * @param command the last that Trellis sent it, unless someone else has commanded it since
 * @param since when it went on, if it is on
 * @param until when a {@code maxon} or {@code minon} will end the command
 * @param confirmed whether the device has reported the command's value
 * @param onEnd what goes out if the rule set of the command is switched off now; null if the Item stays as it is
 * @param waiting the first of the demands that are held back, at most {@link #MAX_WAITING}
 */
public record ActuatorStatus(
        String item,
        boolean dryRun,
        boolean on,
        boolean online,
        @Nullable Command command,
        @Nullable Long since,
        @Nullable Long until,
        boolean confirmed,
        @Nullable String onEnd,
        List<Waiting> waiting,
        @Nullable Trouble trouble) {
    public static final int MAX_WAITING = 20;

    /**
     * A demand that is held back.
     *
     * @param historyId that of its event, or 0
     * @param behind what it waits for, such as "a place in Main", "Storm" or "its cooldown"
     */
    public record Waiting(
            String ruleSet,
            String event,
            List<String> group,
            long historyId,
            String command,
            long since,
            String behind) {}
}
