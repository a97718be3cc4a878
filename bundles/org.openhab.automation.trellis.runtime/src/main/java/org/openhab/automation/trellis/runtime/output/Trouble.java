package org.openhab.automation.trellis.runtime.output;

import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * An actuator's trouble begins or ends.
 *
 * @param cause at the end, the last that it had
 * @param message a sentence for the grower that names the Item
 * @param ruleSet the rule set whose command or demand is concerned
 */
public record Trouble(
        long time, String item, Cause cause, boolean begins, String message, String ruleSet, boolean dryRun) {

    public enum Cause {
        /** The host refused a command. */
        REFUSED,
        /** A command has waited a minute for the Item's Thing. */
        OFFLINE,
        /** The device has left a command unconfirmed three times. */
        UNCONFIRMED,
        /** {@code maxon} ended a demand whose state is still raised, and which will not command again. */
        MAXON,
        /** It waits for a resource in which another Item does not go off. */
        BLOCKED
    }

    /** The reading from which {@code trouble(Item)} learns of it. */
    public Reading reading() {
        return new Reading(time, Input.Item.TROUBLE + item, new Value.Text(begins ? "ON" : "OFF"));
    }

    /** The same at another time. */
    public Trouble at(long other) {
        return new Trouble(other, item, cause, begins, message, ruleSet, dryRun);
    }
}
