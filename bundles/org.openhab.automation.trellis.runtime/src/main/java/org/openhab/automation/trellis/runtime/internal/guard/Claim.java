package org.openhab.automation.trellis.runtime.internal.guard;

import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * One demand on one Item, from when it is made until it ends. Only {@link Claims} sets its status, hold, queue and
 * timer, because it indexes claims by them.
 */
final class Claim {
    enum Status {
        /** A guard, a higher priority or a full resource holds its command back. */
        WAITING,
        HOLDING,
        /** It holds the Item, and its command must go out again, or its next step, as soon as that is allowed. */
        RETAKING,
        /** Its state has cleared, and {@code minon} or {@code override} holds back {@code cleared}. */
        LEAVING,
        /** {@code maxon} suspended it until its {@code cooldown} ends. */
        RESTING,
        /** {@code maxon} ended it while its state is still raised, and it has no {@code cooldown}. */
        SPENT,
        /** {@code maxon} ended a command that never found its Thing online. It begins anew when the Thing is back. */
        STALLED,
        /** One of its guards cannot be read. */
        UNREADABLE;

        boolean holds() {
            return this == HOLDING || this == RETAKING || this == LEAVING;
        }

        /** Whether it keeps lower priorities from the Item. */
        boolean demands() {
            return holds() || this == WAITING;
        }

        /** Whether it has a command to send. */
        boolean wants() {
            return this == WAITING || this == RETAKING;
        }
    }

    final Actuator actuator;

    /** Later claims have higher numbers. */
    final long order;

    /** As it stands now: a {@code set} or a {@code ${…}} may change it. */
    Demand demand;

    /** The guards as they were read when its command went out. */
    Guards guards;

    Status status = Status.WAITING;

    @Nullable
    Hold hold;

    /** The length of {@code maxon} that it was granted or, once it has been displaced, what is left of that; else 0. */
    long allowance;

    /** When its {@code maxon} runs out. */
    long deadline = Schedule.NEVER;

    /** Whether it goes on with a command that was interrupted, which no cooldown holds back. */
    boolean resumes;

    /** When it last began to wait. */
    long since;

    /** Whether it waits for a place in a resource, and for nothing else. */
    boolean queued;

    /** When a plain event gives up waiting for a place. */
    long expiry = Schedule.NEVER;

    long due = Schedule.NEVER;

    Claim(Actuator actuator, long order, Demand demand, long now) {
        this.actuator = actuator;
        this.order = order;
        this.demand = demand;
        guards = demand.guards();
        since = now;
    }

    /** What it wants the Item at. A {@code set} stays at its last command until the result is a step away. */
    Value value() {
        Demand.Level level = demand.level();
        return hold != null && level != null && level.withinAStepOf(hold.value) ? hold.value : demand.value();
    }

    int priority() {
        return demand.priority();
    }

    /** Whether a raised state, or a resource's need of its master, stands behind it. */
    boolean raised() {
        return demand.standing() && status != Status.LEAVING;
    }

    /** Whether it waits when it is held back. A plain event that has not had to queue is dropped instead. */
    boolean patient() {
        return demand.standing() || status == Status.RETAKING || expiry != Schedule.NEVER;
    }

    /**
     * Starts its {@code maxon}, unless that runs already. It counts from the command that the claim shares, if that
     * leaves it any time.
     */
    void startCounting(long commanded, long now) {
        if (deadline != Schedule.NEVER) {
            return;
        }
        if (allowance > 0) {
            deadline = now + allowance;
            return;
        }
        guards = demand.guards();
        allowance = guards.maxOn();
        if (allowance > 0) {
            deadline = (commanded + allowance >= now ? commanded : now) + allowance;
        }
    }

    /**
     * Stops its {@code maxon} and keeps the remainder for later. A {@code maxon} that has already run out stays due.
     */
    void pauseCounting(long now) {
        if (deadline != Schedule.NEVER && deadline > now) {
            allowance = deadline - now;
            deadline = Schedule.NEVER;
        }
    }

    void stopCounting() {
        allowance = 0;
        deadline = Schedule.NEVER;
    }
}
