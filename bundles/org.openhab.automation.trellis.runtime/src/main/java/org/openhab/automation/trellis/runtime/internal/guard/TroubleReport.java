package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.Trouble;
import org.openhab.automation.trellis.runtime.output.Trouble.Cause;

/** Finds whether an actuator is in trouble, and puts that into words. */
final class TroubleReport {
    private TroubleReport() {}

    /** Brings the actuator's trouble up to date, and gives its beginning or end. A change of cause is neither. */
    static Optional<Trouble> examine(Actuator actuator) {
        Trouble before = actuator.trouble;
        Trouble now = find(actuator);
        if (before == null || now == null) {
            actuator.trouble = now;
            return before == null
                    ? Optional.ofNullable(now)
                    : Optional.of(of(
                            actuator,
                            before.cause(),
                            false,
                            before.ruleSet(),
                            actuator.item + " is no longer in trouble."));
        }
        if (now.cause() != before.cause()) {
            actuator.trouble = now.at(before.time());
        }
        return Optional.empty();
    }

    private static @Nullable Trouble find(Actuator actuator) {
        String item = actuator.item;
        Cause failure = actuator.failure();
        Command command = actuator.device.standing();
        if (failure != null && command != null) {
            String message =
                    switch (failure) {
                        case REFUSED -> command.text() + " was not sent to " + item + ": " + actuator.device.refusal();
                        case OFFLINE ->
                            command.text() + " has waited a minute for the Thing of " + item + ", which is not online.";
                        default -> item + " has not confirmed " + command.text() + " after three tries.";
                    };
            return of(actuator, failure, true, command.ruleSet(), message);
        }
        Claim spent = actuator.claims.firstSpent();
        if (spent != null) {
            ActionId action = spent.demand.action();
            String message = "maxon has ended the command to " + item + " while " + action.rule()
                    + " is still raised. With no cooldown, it will not command again until it has cleared.";
            return of(actuator, Cause.MAXON, true, action.ruleSet(), message);
        }
        Claim waiting = actuator.claims.firstQueued();
        for (Resource resource : actuator.resources) {
            Optional<Actuator> blocker = resource.blocker(actuator);
            if (waiting != null && blocker.isPresent()) {
                String message = item + " waits for a place in " + resource.declared.id() + ", where "
                        + blocker.get().item + " does not go off.";
                return of(actuator, Cause.BLOCKED, true, waiting.demand.action().ruleSet(), message);
            }
        }
        return null;
    }

    private static Trouble of(Actuator actuator, Cause cause, boolean begins, String ruleSet, String message) {
        long time = actuator.board.schedule.clock(actuator.now());
        return new Trouble(time, actuator.item, cause, begins, message, ruleSet, actuator.board.scope != null);
    }
}
