package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.function.Predicate;
import org.openhab.automation.trellis.runtime.internal.guard.Claim.Status;

/** Moves the claims on one Item from status to status, and sets each one's timer to when its guards next concern it. */
final class ClaimScheduler {
    /** The most commands that go out again after a {@code cleared}. Only the last of them stays in force. */
    static final int MAX_RETAKEN = 10;

    private final Actuator actuator;
    private final Claims claims;
    private final Restraints restraints;

    ClaimScheduler(Actuator actuator) {
        this.actuator = actuator;
        claims = actuator.claims;
        restraints = actuator.restraints;
    }

    Claim open(Demand demand, long order) {
        Claim claim = new Claim(actuator, order, demand, actuator.now());
        claims.add(claim);
        actuator.board.demands.opened(claim);
        return claim;
    }

    void file(Claim claim, Status status) {
        file(claim, status, false);
    }

    /** Sets the claim's timer anew, after a change in what holds it back. */
    void refile(Claim claim) {
        file(claim, claim.status);
    }

    /** The claim has a command to send, and waits with it for a guard or a higher priority. */
    void await(Claim claim) {
        await(claim, false);
    }

    /** The claim waits for a place. A plain event does so for a limited time. */
    void queue(Claim claim) {
        if (!claim.demand.standing() && claim.hold == null && claim.expiry == Schedule.NEVER) {
            claim.expiry = actuator.now()
                    + actuator.resources.stream()
                            .mapToLong(Resource::maxWait)
                            .min()
                            .orElse(0);
        }
        await(claim, true);
    }

    void drop(Claim claim) {
        actuator.board.totals.waited(claim);
        claims.remove(claim);
        actuator.board.closed(claim);
    }

    /**
     * Makes the chosen claims of a hold wait to send its command again; the first that is allowed to will send it.
     * Returns whether any claim was chosen.
     */
    boolean retake(Hold hold, Predicate<Claim> which, boolean despiteCooldown) {
        boolean any = false;
        for (Claim claim : hold.claims) {
            if (claim.status != Status.LEAVING && which.test(claim)) {
                any = true;
                claim.resumes |= despiteCooldown;
                await(claim);
            }
        }
        return any;
    }

    /**
     * Lets the raised states of up to this many holds, newest first, send their command again if it is no longer the
     * Item's last.
     */
    void retakeNewest(int count) {
        int retaken = 0;
        for (Hold hold :
                claims.holds().descendingSet().stream().limit(MAX_RETAKEN).toList()) {
            if (retaken < count && !actuator.onOff.has(hold.value) && retake(hold, Claim::raised, false)) {
                retaken++;
            }
        }
    }

    /** The hold's command may not have reached the device. */
    void lose(Hold hold, Hold.Delivery how) {
        if (hold.delivery == Hold.Delivery.PENDING) {
            hold.delivery = how;
            hold.claims.forEach(this::refile);
        }
    }

    /** Restarts the hold's guards from this time, because its command went out later than they assumed. */
    void countFrom(Hold hold, long time) {
        if (time > hold.since) {
            hold.since = time;
            for (Claim claim : hold.claims) {
                if (claim.deadline != Schedule.NEVER) {
                    claim.deadline = Math.max(claim.deadline, time + claim.allowance);
                }
                refile(claim);
            }
        }
    }

    /** When the claim may go once its state has cleared. No {@code minon} counts from a command that was lost. */
    long leavesAt(Claim claim) {
        Hold hold = claim.hold;
        if (hold == null) {
            return Schedule.LONG_AGO;
        }
        return Math.max(hold.since + (hold.lost() ? 0 : claim.guards.minOn()), restraints.overrideEnd(claim.demand));
    }

    /** When a claim that {@code maxon} has suspended demands again. */
    long wakesAt(Claim claim, Status status) {
        if (status == Status.RESTING) {
            return restraints.allowedFrom(claim);
        }
        return status == Status.STALLED && actuator.device.online() ? Schedule.LONG_AGO : Schedule.NEVER;
    }

    private void await(Claim claim, boolean queued) {
        if (!claim.status.wants()) {
            claim.since = actuator.now();
        }
        file(claim, claim.hold == null ? Status.WAITING : Status.RETAKING, queued);
    }

    private void file(Claim claim, Status status, boolean queued) {
        actuator.board.totals.waited(claim);
        claims.file(claim, status, queued, dueAt(claim, status, queued));
        actuator.board.changed(claim);
    }

    /** When the claim's timer is due. One that is set may be early, since guards are lengthened without resetting it. */
    long dueAt(Claim claim, Status status, boolean queued) {
        long due = Math.min(claim.deadline, claim.expiry);
        if (status == Status.LEAVING) {
            due = Math.min(due, leavesAt(claim));
        } else if (!status.wants()) {
            due = Math.min(due, wakesAt(claim, status));
        } else if (!queued && !claims.outranked(claim) && !actuator.board.paused(claim.demand)) {
            due = Math.min(due, restraints.allowedFrom(claim));
        }
        return due;
    }
}
