package org.openhab.automation.trellis.runtime.output;

import java.util.List;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/**
 * What an action sends to an Item.
 *
 * @param value text for a command; any value for an update
 * @param update whether it is a state to post rather than a command
 * @param clears whether it is the action's {@code cleared}
 * @param ruleSet the id of the rule set; empty in a replay
 * @param event the id of the rule whose action this is
 * @param dryRun whether it is only recorded
 * @param group the group of the event that it came from
 * @param historyId that event's id in the history, or 0
 */
public record Command(
        long time,
        String item,
        Value value,
        boolean update,
        boolean clears,
        String ruleSet,
        String event,
        boolean dryRun,
        Reason reason,
        List<String> group,
        long historyId) {

    /** Why a command goes out. */
    public enum Reason {
        /** An action demands it, or a value is posted. */
        DEMAND,
        /** The last demand for the command before it has ended. */
        CLEARED,
        /** The Item has been on for as long as it may. */
        MAXON,
        /** An Item of higher priority needs its place in a resource. */
        DISPLACED,
        /** It switches a resource's master. */
        MASTER,
        /** It has gone out before. */
        REPEAT
    }

    public Command(
            long time,
            String item,
            Value value,
            boolean update,
            boolean clears,
            String ruleSet,
            String event,
            boolean dryRun) {
        this(
                time,
                item,
                value,
                update,
                clears,
                ruleSet,
                event,
                dryRun,
                clears ? Reason.CLEARED : Reason.DEMAND,
                List.of(),
                0);
    }

    /** The same command at another time. */
    public Command at(long other) {
        return new Command(other, item, value, update, clears, ruleSet, event, dryRun, reason, group, historyId);
    }

    /** The same command to another Item. */
    public Command to(String other) {
        return new Command(time, other, value, update, clears, ruleSet, event, dryRun, reason, group, historyId);
    }

    /** The same command for another reason. */
    public Command because(Reason other) {
        return new Command(time, item, value, update, clears, ruleSet, event, dryRun, other, group, historyId);
    }

    /** The value as an Item would read it. */
    public String text() {
        return value instanceof Value.Text text ? text.text() : Values.display(value);
    }
}
