package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.Collection;
import java.util.List;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.Command.Reason;

/** What the host's news of one Item means for its claims: answers, reports, outages and other people's commands. */
final class Feedback {
    private final Actuator actuator;
    private final OnOffState onOff;
    private final Device device;
    private final ClaimScheduler scheduler;

    Feedback(Actuator actuator) {
        this.actuator = actuator;
        onOff = actuator.onOff;
        device = actuator.device;
        scheduler = actuator.scheduler;
    }

    /** Someone else commanded the Item. A state whose {@code override} this starts takes the Item back at its end. */
    void commanded(Value command) {
        long now = actuator.now();
        actuator.restraints.touch(now);
        device.commanded(command, now);
        if (!actuator.resources.isEmpty() && onOff.engaged() && !onOff.on() && !device.owes()) {
            // The Item's place is not free until this command to rest is known to have arrived.
            device.adopt(actuator.sender.rest(command, Reason.CLEARED), now);
        }
        for (Hold hold : actuator.claims.holds()) {
            if (!onOff.has(hold.value)) {
                scheduler.retake(
                        hold, claim -> claim.raised() && claim.demand.guards().override() > 0, false);
            }
        }
    }

    /** @param waited how long the command waited before it went out */
    void sent(long waited) {
        Hold hold = device.sent(waited) ? actuator.inForce() : null;
        if (hold != null && hold.delivery != Hold.Delivery.ARRIVED) {
            scheduler.countFrom(hold, hold.since + waited);
            arrived(hold);
        }
    }

    /** A refused command's claims stay, so that nothing owed is lost, and a state tries again. */
    void refused(Command command, String reason) {
        Hold hold = actuator.inForce();
        if (!device.refused(reason, actuator.now()) || command.clears()) {
            return;
        }
        actuator.restraints.refused(actuator.sender.lastAction(), actuator.now());
        if (hold != null) {
            scheduler.lose(hold, Hold.Delivery.REFUSED);
            scheduler.retake(hold, Claim::raised, false);
        }
    }

    /** A device that reports the command has had it, whatever its Thing's status says. */
    void reported(Value state) {
        onOff.present(state, actuator.now());
        Hold hold = device.reported(state, actuator.now()) ? actuator.inForce() : null;
        if (hold != null && hold.delivery == Hold.Delivery.OFFLINE) {
            arrived(hold);
        }
    }

    void online(boolean online) {
        if (!device.online(online, actuator.now())) {
            return;
        }
        Hold hold = actuator.inForce();
        if (online) {
            if (!recover()) {
                commandAgain(hold == null ? actuator.claims.holds().descendingSet() : List.of(hold));
            }
            actuator.claims.all().stream()
                    .filter(claim -> claim.status == Claim.Status.STALLED)
                    .forEach(scheduler::refile);
        } else if (hold != null && !hold.update) {
            scheduler.lose(hold, Hold.Delivery.OFFLINE);
        }
    }

    /** Has a command that may be lost sent again if it is still demanded, and tells whether there is one. */
    boolean recover() {
        Hold hold = actuator.inForce();
        if (hold == null || device.stage() != Device.Stage.LOST) {
            return false;
        }
        scheduler.retake(hold, claim -> true, true);
        onOff.forgetLast();
        return true;
    }

    /**
     * After a crash, keeps a master from running for this Item until the Item has been commanded anew. Returns whether
     * that applies: the Item is on, has a master, and was not saved at a clean shutdown.
     */
    boolean recoverFlow() {
        boolean mastered = actuator.resources.stream().anyMatch(resource -> resource.master != null);
        if (!mastered || !onOff.on() || !device.doubtAfterCrash()) {
            return false;
        }
        recover();
        return true;
    }

    /** The device may have lost power, so the first of these holds that has a raised state sends its command. */
    private void commandAgain(Collection<Hold> holds) {
        for (Hold hold : holds) {
            if (!hold.update && scheduler.retake(hold, Claim::raised, true)) {
                onOff.forgetLast();
                return;
            }
        }
    }

    private void arrived(Hold hold) {
        hold.delivery = Hold.Delivery.ARRIVED;
        hold.claims.forEach(actuator.board::changed);
    }
}
