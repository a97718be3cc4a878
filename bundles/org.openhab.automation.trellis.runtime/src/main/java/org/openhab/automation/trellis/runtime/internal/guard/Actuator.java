package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.Trouble;

/** One Item: its claims and its device, and the parts that decide between them. */
final class Actuator {
    final String item;
    final Switchboard board;
    final Claims claims = new Claims();
    final Restraints restraints = new Restraints();
    final OnOffState onOff = new OnOffState();
    final Device device;
    final ClaimScheduler scheduler;
    final Sender sender;
    final Arbitration arbitration;
    final Feedback feedback;
    final Schedule.Timer timer;

    /** The resources that it is in. */
    List<Resource> resources = List.of();

    /** Whether any {@code <actuators>} names it. */
    boolean governed;

    /** The trouble that was last reported to have begun, or null if there is none. */
    @Nullable
    Trouble trouble;

    Actuator(String item, Switchboard board) {
        this.item = item;
        this.board = board;
        device = new Device(item, onOff);
        scheduler = new ClaimScheduler(this);
        sender = new Sender(this);
        arbitration = new Arbitration(this);
        feedback = new Feedback(this);
        timer = board.schedule.new Timer(item, this::fire);
    }

    long now() {
        return board.schedule.now();
    }

    /** The hold whose command is the last one that the Item got; null if no hold's is. */
    @Nullable
    Hold inForce() {
        Command standing = device.standing();
        return standing != null && device.standsAt(standing.value())
                ? claims.hold(standing.value(), standing.update())
                : null;
    }

    boolean needsPlace(Value value) {
        return !resources.isEmpty() && !onOff.on() && !onOff.isRest(value);
    }

    /** When the {@code maxon} of its {@code <actuator>} ends. */
    long limitAt() {
        long maxOn = device.settings().maxOn();
        return maxOn > 0 && onOff.on() ? onOff.onSince() + maxOn : Schedule.NEVER;
    }

    /**
     * Updates its queued claims and pays its debt if it can. Returns its request for a place in its resources, or null
     * if it needs none.
     */
    Resource.@Nullable Rank request() {
        Claim first = arbitration.firstInQueue();
        Sender.Debt debt = sender.payDebtIfFree();
        if (first != null) {
            return new Resource.Rank(first.priority(), first.since, this);
        }
        return debt == null ? null : new Resource.Rank(0, debt.since(), this);
    }

    /**
     * The rank with which it defends its places. Null if no demand keeps it on, in which case it cannot be displaced.
     */
    Resource.@Nullable Rank tenure() {
        return onOff.on() && !claims.holds().isEmpty()
                ? new Resource.Rank(claims.holds().first().priority, onOff.onSince(), this)
                : null;
    }

    /** Sends what was waiting, now that the Item has been given a place in each of its resources. */
    void admit() {
        Claim first = claims.firstQueued();
        if (first != null) {
            arbitration.grant(first);
        } else {
            sender.payDebt(true);
        }
    }

    /** What goes wrong with its commands, if anything. */
    Trouble.@Nullable Cause failure() {
        return device.trouble(!claims.holds().isEmpty(), now());
    }

    /** Whether it has anything to remember through a restart. */
    boolean remembers(long memory) {
        return restraints.remain(now(), memory)
                || governed
                || !claims.isEmpty()
                || sender.debt() != null
                || device.owes()
                || trouble != null;
    }

    void setTimer() {
        long now = now();
        long due = Math.min(claims.vacated() ? now : claims.nextDue(), device.due(inForce() != null, now));
        for (Resource resource : resources) {
            long free = onOff.restedAt() + resource.gap();
            due = free > now ? Math.min(due, free) : due;
        }
        timer.set(Math.min(due, limitAt()));
    }

    private void fire() {
        arbitration.fire();
        board.fired(this);
    }
}
