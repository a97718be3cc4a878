package org.openhab.automation.trellis.runtime.internal.guard;

import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.Command.Reason;

/** Sends the commands of one Item, and keeps the {@code cleared} that cannot go out yet. */
final class Sender {
    private final Actuator actuator;
    private final OnOffState onOff;
    private final Device device;
    private @Nullable Debt debt;
    private @Nullable ActionId lastAction;

    /**
     * A {@code cleared} that goes out once no claim holds the Item, and the Item has a place if it needs one.
     *
     * @param firm whether it goes out even if it repeats the last command; a displaced demand's does not
     * @param pursued whether it is repeated until it arrives. It is not if the command that it undoes was always
     *     refused.
     */
    record Debt(Command cleared, boolean firm, boolean pursued, long since) {}

    Sender(Actuator actuator) {
        this.actuator = actuator;
        onOff = actuator.onOff;
        device = actuator.device;
    }

    /** Sends what the claim demands. */
    void command(Claim claim, Reason reason) {
        Value value = claim.value();
        Hold hold = claim.hold;
        Command owed = hold == null ? null : hold.cleared(claim, Reason.CLEARED);
        if (owed == null && actuator.governed && !onOff.isRest(value)) {
            owed = claim.demand.command(onOff.restFrom(value), true, Reason.CLEARED);
        }
        if (hold != null && hold.lost() && device.online()) {
            hold.delivery = Hold.Delivery.PENDING;
            actuator.scheduler.countFrom(hold, actuator.now());
        } else if (hold != null && !device.online() && !hold.update) {
            actuator.scheduler.lose(hold, Hold.Delivery.OFFLINE);
        }
        lastAction = claim.demand.action();
        actuator.restraints.coolDown(claim, actuator.now());
        send(claim.demand.command(value, false, reason), false, owed);
    }

    /** Sends a {@code cleared}. States that hold the Item with another command then get it back. */
    void clear(Command cleared, boolean pursued) {
        owe(new Debt(cleared, true, pursued, actuator.now()));
        payDebt(false);
        actuator.scheduler.retakeNewest(ClaimScheduler.MAX_RETAKEN);
    }

    void owe(@Nullable Debt owed) {
        debt = owed;
    }

    /**
     * Sends the owed {@code cleared} if no claim holds the Item or is about to. Returns the debt if it has to wait for
     * a place, and otherwise null.
     */
    @Nullable
    Debt payDebtIfFree() {
        if (!actuator.claims.holds().isEmpty() || actuator.claims.vacated()) {
            return null;
        }
        payDebt(false);
        return debt;
    }

    /** @param placed whether the Item has just been given a place */
    void payDebt(boolean placed) {
        Debt due = debt;
        if (due == null) {
            return;
        }
        Value value = due.cleared().value();
        if (!due.firm() && CommandValues.match(value, onOff.last(), Value.MISSING)) {
            debt = null;
            device.owe(due.cleared().to(actuator.item));
        } else if (placed || !actuator.needsPlace(value)) {
            debt = null;
            send(due.cleared(), due.pursued(), null);
        }
    }

    /** Sends again what the device is due: the command that is demanded, or else the one that is owed. */
    void repeat() {
        Hold hold = actuator.inForce();
        Command again = device.fire(hold != null, actuator.now());
        if (again != null) {
            Command named = hold == null ? again : hold.first().demand.command(hold.value, false, Reason.REPEAT);
            transmit(named.because(Reason.REPEAT).to(actuator.item), hold == null, null);
        }
    }

    /** A command to rest, in the name of the demand that holds the Item, or else of its {@code <actuators>}. */
    Command rest(Value value, Reason reason) {
        Hold hold = actuator.inForce();
        Demand demand = hold == null ? actuator.board.inOwnName(actuator.item) : hold.first().demand;
        return demand.command(value, true, reason).to(actuator.item);
    }

    @Nullable
    Debt debt() {
        return debt;
    }

    /** The action that sent the last demanded command. */
    @Nullable
    ActionId lastAction() {
        return lastAction;
    }

    /**
     * Sends a command. One that frees a place is repeated until it arrives, as a {@code cleared} is, or the place might
     * never be free.
     */
    private void send(Command command, boolean owes, @Nullable Command owed) {
        boolean freesPlace = !actuator.resources.isEmpty() && onOff.engaged() && onOff.isRest(command.value());
        transmit(command, owes || freesPlace, owed);
        String complaint = actuator.restraints.count(actuator.item, actuator.board.trail(), actuator.now());
        if (complaint != null) {
            actuator.board.notice(Notice.Kind.LIMIT, command.ruleSet(), command.event(), complaint);
        }
    }

    private void transmit(Command command, boolean owes, @Nullable Command owed) {
        Command timed = command.at(actuator.board.schedule.clock(actuator.now()));
        device.send(timed.to(actuator.item), owes, actuator.now());
        actuator.board.totals.sent(actuator, command);
        actuator.board.batch.add(actuator, timed, owed);
    }
}
