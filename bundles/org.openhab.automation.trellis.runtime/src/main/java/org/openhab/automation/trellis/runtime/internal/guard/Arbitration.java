package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.runtime.internal.guard.Claim.Status;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.Command.Reason;

/** Decides which of the claims on one Item gets it, by their priorities and guards, and what follows when one ends. */
final class Arbitration {
    private final Actuator actuator;
    private final Claims claims;
    private final OnOffState onOff;
    private final Device device;
    private final ClaimScheduler scheduler;
    private final Sender sender;

    /** What holds a claim's command back. */
    enum Obstacle {
        NONE,
        PRIORITY,
        GUARD,
        UNREADABLE,
        PLACE
    }

    Arbitration(Actuator actuator) {
        this.actuator = actuator;
        claims = actuator.claims;
        onOff = actuator.onOff;
        device = actuator.device;
        scheduler = actuator.scheduler;
        sender = actuator.sender;
    }

    void demand(Demand demand) {
        Claim claim = claims.find(demand);
        if (claim == null) {
            claim = scheduler.open(demand, actuator.board.nextOrder());
        }
        claim.demand = demand;
        scheduler.file(claim, claim.status == Status.LEAVING ? Status.HOLDING : claim.status);
        offer(claim);
    }

    /** The result of the claim's {@code set}, or the length of one of its guards, has changed. */
    void revise(Claim claim, Demand demand) {
        claim.demand = demand;
        actuator.board.changed(claim);
        boolean steps = claim.status == Status.HOLDING && claim.hold != null && !claim.hold.value.equals(claim.value());
        if (steps || claim.status.wants() || claim.status == Status.UNREADABLE) {
            offer(claim);
        }
    }

    /** The claim's state has cleared. */
    void release(Claim claim) {
        if (actuator.now() < scheduler.leavesAt(claim)) {
            scheduler.file(claim, Status.LEAVING);
            return;
        }
        boolean clears = claim.hold != null && claim.hold.claims.size() == 1 && claim.demand.cleared() != null;
        long limit = Math.min(claim.deadline, actuator.limitAt());
        end(claim);
        if (clears) {
            device.allowOverride(claim.demand.guards().override(), limit);
        }
    }

    /** Ends a claim now, whatever its guards say. */
    void end(Claim claim) {
        Hold hold = claim.hold;
        scheduler.drop(claim);
        if (hold != null && hold.claims.isEmpty()) {
            vacate(hold, claim, Reason.CLEARED);
        }
    }

    /** Does what is due on this Item. It ends claims first, and only then starts those that were held back. */
    void fire() {
        long now = actuator.now();
        List<Claim> due = claims.dueBy(now);
        boolean eventful = due.stream().anyMatch(claim -> scheduler.dueAt(claim, claim.status, claim.queued) <= now);
        each(due, claim -> claim.deadline <= now, this::cutOff);
        if (actuator.limitAt() <= now) {
            cutOffAll();
        }
        each(due, claim -> claim.status == Status.LEAVING, this::release);
        each(due, claim -> claim.expiry <= now, claim -> abandon(claim, "it waited too long for a place"));
        each(due, claim -> scheduler.wakesAt(claim, claim.status) <= now, scheduler::await);
        if (claims.vacated()) {
            handOver();
        }
        if (eventful) {
            // Those that are still held back may share a command that is in force now.
            each(claims.wanting(), claim -> claim.status.wants() || joinsEquals(claim), this::attempt);
        }
        each(due, claim -> claim.due <= now, scheduler::refile);
    }

    /** The first of the claims that wait for a place and for nothing else. */
    @Nullable
    Claim firstInQueue() {
        Claim first = claims.firstQueued();
        while (first != null && obstacle(first) != Obstacle.PLACE) {
            attempt(first);
            first = claims.firstQueued();
        }
        return first;
    }

    /** Gives the claim the Item, and sends its command unless it shares the one in force. */
    void grant(Claim claim) {
        boolean shares = shares(claim);
        Command standing = device.standing();
        boolean repeats = claim.status == Status.RETAKING
                && standing != null
                && !standing.clears()
                && standing.value().equals(claim.value());
        take(claim, shares);
        if (!shares) {
            sender.command(claim, repeats ? Reason.REPEAT : Reason.DEMAND);
        }
        if (claim.demand.kind() == Demand.Kind.ONCE) {
            scheduler.drop(claim);
        }
    }

    /** The Item's place is needed. It goes to rest whatever its guards say, and its claims wait again. */
    void evict() {
        Hold newest = claims.holds().last();
        Command cleared = newest.cleared(newest.first(), Reason.DISPLACED);
        if (cleared == null || !onOff.isRest(cleared.value())) {
            cleared = newest.first().demand.command(onOff.rest(), true, Reason.DISPLACED);
        }
        for (Claim claim : claims.holders()) {
            if (claim.status == Status.LEAVING) {
                scheduler.drop(claim);
            } else {
                displace(claim, false);
                scheduler.queue(claim);
            }
        }
        sender.clear(cleared, true);
    }

    Obstacle obstacle(Claim claim) {
        if (claims.outranked(claim)) {
            return Obstacle.PRIORITY;
        }
        if (actuator.board.paused(claim.demand)) {
            return Obstacle.GUARD;
        }
        if (claim.hold == null && claim.allowance == 0 && claim.demand.guards().unreadable() != null) {
            return Obstacle.UNREADABLE;
        }
        if (shares(claim)) {
            return Obstacle.NONE;
        }
        if (actuator.now() < actuator.restraints.allowedFrom(claim)) {
            return Obstacle.GUARD;
        }
        return actuator.needsPlace(claim.value()) ? Obstacle.PLACE : Obstacle.NONE;
    }

    /**
     * Attempts a claim now, or at the end of the instant. A state's new command waits if a higher priority could begin
     * in the same instant, so that a roof does not start to open as a storm begins. It cannot wait if it displaces a
     * lower priority, which might send its {@code cleared} first. Nor can it wait if an echo of a command caused it,
     * since a feedback loop is traced only while that reading is being taken.
     */
    private void offer(Claim claim) {
        boolean waits = claim.demand.kind() == Demand.Kind.STATE
                && actuator.board.mayBeOutranked(claim)
                && actuator.board.trail().isEmpty()
                && !outranksHolders(claim)
                && !shares(claim)
                && obstacle(claim) == Obstacle.NONE;
        if (waits) {
            scheduler.await(claim);
        } else {
            attempt(claim);
        }
    }

    private boolean outranksHolders(Claim claim) {
        return !claims.holds().isEmpty() && claims.holds().first().priority < claim.priority();
    }

    /** A guard or a higher priority holds back a state's command, and drops a plain event's. */
    private void attempt(Claim claim) {
        Obstacle obstacle = obstacle(claim);
        if (obstacle == Obstacle.NONE) {
            grant(claim);
        } else if (obstacle == Obstacle.PLACE) {
            scheduler.queue(claim);
        } else if (obstacle == Obstacle.UNREADABLE) {
            refuseUnreadable(claim);
        } else if (obstacle == Obstacle.PRIORITY && !claim.demand.standing() && claim.hold == null) {
            abandon(claim, outrankedBy());
        } else if (claim.patient()) {
            scheduler.await(claim);
        } else if (claim.hold == null) {
            scheduler.drop(claim);
        }
    }

    /**
     * Makes the claim a holder, in place of those of lower priority.
     *
     * @param silently whether the Item's last command serves as the claim's own
     */
    private void take(Claim claim, boolean silently) {
        Value value = claim.value();
        if (outranksHolders(claim)) {
            outrank(claim);
        }
        if (claim.demand.kind() == Demand.Kind.ONCE) {
            claim.guards = claim.demand.guards();
            return;
        }
        Hold hold = claims.hold(value, claim.demand.update());
        if (hold == null) {
            hold = newHold(claim, silently);
        }
        claims.join(claim, hold);
        claim.startCounting(hold.since, actuator.now());
        if (claim.demand.level() != null && onOff.isRest(value)) {
            claim.stopCounting();
        }
        claim.resumes = false;
        claim.expiry = Schedule.NEVER;
        scheduler.file(claim, Status.HOLDING);
    }

    /**
     * A hold for the claim's command. A further step of a {@code set} keeps the start time of the command that took the
     * Item from rest, so that it restarts no guard.
     */
    private Hold newHold(Claim claim, boolean silently) {
        Hold hold = new Hold(claim.value(), claim.demand, actuator.board.nextOrder(), actuator.now());
        Hold previous = claim.hold;
        if (previous != null && !onOff.isRest(previous.value)) {
            hold.since = previous.since;
            hold.delivery = previous.delivery;
        } else if (silently) {
            hold.since = onOff.lastSince();
            hold.delivery = device.stage() == Device.Stage.OFFLINE ? Hold.Delivery.OFFLINE : Hold.Delivery.ARRIVED;
        }
        hold.owed = previous == null ? null : previous.owed;
        return hold;
    }

    /** Dissolves the holds below the winner. What they owe is kept as the Item's debt. */
    private void outrank(Claim winner) {
        for (Hold hold : claims.holds()) {
            Command cleared = hold.cleared(hold.first(), Reason.CLEARED);
            if (cleared != null) {
                sender.owe(new Sender.Debt(cleared, false, true, actuator.now()));
            }
        }
        for (Claim claim : claims.holders()) {
            if (claim.raised()) {
                displace(claim, claim.value().equals(winner.value()));
            } else {
                if (claim.status != Status.LEAVING) {
                    notice(claim, "Its command to " + actuator.item + " was cut short: " + outrankedBy() + ".");
                }
                scheduler.drop(claim);
            }
        }
    }

    /** @param staysOn whether the Item keeps the claim's command, so that its {@code maxon} runs on */
    private void displace(Claim claim, boolean staysOn) {
        if (claim.hold != null && claim.hold.lost()) {
            claim.deadline = Schedule.NEVER;
        } else if (!staysOn) {
            claim.pauseCounting(actuator.now());
        }
        claim.resumes = true;
        claim.since = actuator.now();
        scheduler.file(claim, Status.WAITING);
    }

    /**
     * Hands the Item to the next priority after the highest has ended. The latest of its claims that may send now does
     * so, in place of the {@code cleared} that is owed.
     */
    private void handOver() {
        Claim latest = null;
        for (Claim claim : claims.handOver()) {
            if (!claim.status.wants()) {
                latest = null;
            } else if (claim.demand.kind() != Demand.Kind.ONCE && obstacle(claim) == Obstacle.NONE) {
                take(claim, device.standsAt(claim.value()));
                latest = claim;
            } else {
                attempt(claim);
            }
        }
        if (latest != null && !device.standsAt(latest.value())) {
            sender.command(latest, Reason.DEMAND);
        }
        Sender.Debt debt = sender.debt();
        if (debt != null && !claims.holds().isEmpty()) {
            sender.owe(new Sender.Debt(debt.cleared(), false, true, debt.since()));
        }
    }

    /** A claim's {@code maxon} ends the command for all that share it. */
    private void cutOff(Claim overdue) {
        Hold hold = overdue.hold;
        if (hold == null) {
            suspend(overdue);
        } else {
            List.copyOf(hold.claims).forEach(this::suspend);
            vacate(hold, overdue, Reason.MAXON);
        }
    }

    /** The {@code maxon} of its {@code <actuator>} sends the Item to rest, whoever demands it. */
    private void cutOffAll() {
        Command rest = sender.rest(onOff.rest(), Reason.MAXON);
        each(List.copyOf(claims.all()), claim -> claim.status.demands() && !onOff.isRest(claim.value()), this::suspend);
        sender.clear(rest, true);
    }

    private void suspend(Claim claim) {
        boolean lost = claim.hold != null && claim.hold.lost();
        claim.stopCounting();
        claim.resumes = lost;
        claim.since = actuator.now();
        if (!lost) {
            actuator.restraints.coolDown(claim, actuator.now());
        }
        if (!claim.raised()) {
            scheduler.drop(claim);
        } else if (lost) {
            scheduler.file(claim, Status.STALLED);
        } else {
            scheduler.file(claim, claim.guards.cooldown() > 0 ? Status.RESTING : Status.SPENT);
        }
    }

    /**
     * The last claim has left a hold. If a lower priority waits, it is offered the Item at the end of the instant, when
     * it is known whether it still wants it, and with what.
     */
    private void vacate(Hold hold, Claim last, Reason reason) {
        Command cleared = hold.cleared(last, reason);
        if (cleared == null) {
            if (onOff.has(hold.value) || onOff.has(Value.MISSING)) {
                scheduler.retakeNewest(1);
            }
            return;
        }
        if (!hold.lost()) {
            actuator.restraints.coolDown(last, actuator.now());
        }
        boolean pursued = hold.delivery != Hold.Delivery.REFUSED || sender.debt() != null;
        if (claims.holds().isEmpty() && claims.vacated()) {
            sender.owe(new Sender.Debt(cleared, true, pursued, actuator.now()));
        } else {
            sender.clear(cleared, pursued);
        }
    }

    /** Whether the claim's command is the Item's last, and another claim or this one holds it. */
    private boolean shares(Claim claim) {
        return claim.demand.kind() != Demand.Kind.ONCE
                && onOff.has(claim.value())
                && claims.hold(claim.value(), claim.demand.update()) != null;
    }

    /**
     * Whether the claim can share the command in force at its own priority. One that rests after {@code maxon} may do
     * that, but may not take the Item from a lower priority.
     */
    private boolean joinsEquals(Claim claim) {
        return shares(claim) && claims.holds().first().priority == claim.priority() && obstacle(claim) == Obstacle.NONE;
    }

    private void refuseUnreadable(Claim claim) {
        String reason = "its " + claim.demand.guards().unreadable() + " is missing, or is no duration above 0";
        if (!claim.demand.standing()) {
            abandon(claim, reason);
        } else if (claim.status != Status.UNREADABLE) {
            notice(claim, "Nothing was sent to " + actuator.item + ": " + reason + ".");
            scheduler.file(claim, Status.UNREADABLE);
        }
    }

    private void abandon(Claim claim, String reason) {
        notice(claim, "Nothing was sent to " + actuator.item + ": " + reason + ".");
        scheduler.drop(claim);
    }

    private void notice(Claim claim, String message) {
        ActionId action = claim.demand.action();
        actuator.board.notice(Notice.Kind.LEFT_OUT, action.ruleSet(), action.rule(), message);
    }

    private String outrankedBy() {
        return Objects.requireNonNull(claims.leader()).demand.action().rule() + " has a higher priority";
    }

    /** Tests each claim as it stands when its turn comes, since acting on one may change the others. */
    private void each(List<Claim> candidates, Predicate<Claim> test, Consumer<Claim> act) {
        for (Claim claim : candidates) {
            if (claims.contains(claim) && test.test(claim)) {
                act.accept(claim);
            }
        }
    }
}
