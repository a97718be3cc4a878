package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.Command.Reason;

/**
 * What one event asks of an Item or a group of them, with every {@code ${…}} filled in.
 *
 * @param level for a {@code set}, what its value was rounded from
 */
record Demand(
        Origin origin,
        Kind kind,
        int priority,
        String item,
        Value value,
        boolean update,
        @Nullable String cleared,
        Guards guards,
        @Nullable Level level) {

    /** How long a demand lasts. */
    enum Kind {
        /** A plain event's, until it is sent. */
        ONCE,
        /** A plain event's, until its {@code maxon}. */
        TIMED,
        /** While its state is raised. */
        STATE,
        /** While a resource needs its master. */
        MASTER
    }

    /** The action, and the event that set it off. */
    record Origin(ActionId action, List<String> group, long historyId) {
        Raising raising() {
            return new Raising(action, group);
        }
    }

    /** The result of a {@code set}, and its {@code step} or 0. */
    record Level(double result, double step) {
        /** Allows for the rounding error in a result such as 0.1 + 0.2. */
        private static final double SLACK = 1e-9;

        boolean withinAStepOf(Value command) {
            return CommandValues.read(command) instanceof Value.Quantity sent
                    && Math.abs(result - sent.amount()) < step * (1 - SLACK);
        }
    }

    ActionId action() {
        return origin.action();
    }

    /** Whether it lasts until it is released. */
    boolean standing() {
        return kind == Kind.STATE || kind == Kind.MASTER;
    }

    /** Whether it comes from one of these actions. A master's comes from none. */
    boolean isOf(Predicate<ActionId> actions) {
        return kind != Kind.MASTER && actions.test(action());
    }

    /** The same demand for another result of its {@code set}. */
    Demand at(Value command, Level result) {
        return new Demand(origin, kind, priority, item, command, update, cleared, guards, result);
    }

    Demand with(Guards other) {
        return new Demand(origin, kind, priority, item, value, update, cleared, other, level);
    }

    /** A command in this demand's name. Its time is set when it goes out. */
    Command command(Value what, boolean clears, Reason reason) {
        ActionId action = action();
        boolean switchesMaster = kind == Kind.MASTER && (reason == Reason.DEMAND || reason == Reason.CLEARED);
        return new Command(
                0,
                item,
                what,
                update,
                clears,
                action.ruleSet(),
                action.rule(),
                action.dryRun(),
                switchesMaster ? Reason.MASTER : reason,
                origin.group(),
                origin.historyId());
    }
}
