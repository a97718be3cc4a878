package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.runtime.internal.guard.Claim.Status;

/**
 * The claims on one Item, indexed so that one is found, filed or removed in logarithmic time. All holds have the same
 * priority, since a higher one dissolves those below it.
 */
final class Claims {
    private static final Comparator<Claim> BY_PRIORITY =
            (one, other) -> Integer.compare(other.priority(), one.priority());
    private static final Comparator<Claim> BY_ORDER = Comparator.comparingLong(claim -> claim.order);
    private static final Comparator<Claim> BY_WAIT = Comparator.comparingLong(claim -> claim.since);
    private static final Comparator<Claim> BY_DUE = Comparator.comparingLong(claim -> claim.due);

    private final Map<Key, Claim> all = new LinkedHashMap<>();
    private final NavigableSet<Claim> demanding = new TreeSet<>(BY_PRIORITY.thenComparing(BY_ORDER));
    private final NavigableSet<Claim> queued =
            new TreeSet<>(BY_PRIORITY.thenComparing(BY_WAIT).thenComparing(BY_ORDER));
    private final NavigableSet<Claim> timers = new TreeSet<>(BY_DUE.thenComparing(BY_ORDER));
    private final NavigableSet<Claim> wanting = new TreeSet<>(BY_ORDER);
    private final NavigableSet<Claim> spent = new TreeSet<>(BY_ORDER);
    private final Map<Sent, Hold> holdOf = new HashMap<>();
    private final NavigableSet<Hold> holds = new TreeSet<>(Comparator.comparingLong(hold -> hold.order));

    /**
     * The highest priority that has demanded the Item since it was last handed over. A leader below this shows that a
     * hand-over is due.
     */
    private int peak = Integer.MIN_VALUE;

    /** Events of one action and group that ask for the same are one claim. So are all results of a {@code set}. */
    private record Key(
            Raising raising,
            @Nullable Value value,
            @Nullable String cleared) {
        static Key of(Demand demand) {
            return new Key(demand.origin().raising(), demand.level() == null ? demand.value() : null, demand.cleared());
        }
    }

    private record Sent(Value value, boolean update) {}

    @Nullable
    Claim find(Demand demand) {
        return all.get(Key.of(demand));
    }

    void add(Claim claim) {
        all.put(Key.of(claim.demand), claim);
    }

    void remove(Claim claim) {
        unindex(claim);
        leave(claim);
        all.remove(Key.of(claim.demand));
        notePeak();
    }

    boolean contains(Claim claim) {
        return claim.equals(find(claim.demand));
    }

    /** Sets a claim's status and timer. One that no longer holds the Item leaves its hold. */
    void file(Claim claim, Status status, boolean inQueue, long due) {
        unindex(claim);
        claim.status = status;
        claim.queued = inQueue;
        claim.due = due;
        if (!status.holds()) {
            leave(claim);
        }
        if (status.demands()) {
            demanding.add(claim);
        } else if (status == Status.SPENT) {
            spent.add(claim);
        }
        if (status.wants() || status == Status.RESTING) {
            wanting.add(claim);
        }
        if (inQueue) {
            queued.add(claim);
        }
        if (due != Schedule.NEVER) {
            timers.add(claim);
        }
        notePeak();
    }

    void join(Claim claim, Hold hold) {
        if (!hold.equals(claim.hold)) {
            leave(claim);
            claim.hold = hold;
            hold.claims.add(claim);
            holdOf.put(new Sent(hold.value, hold.update), hold);
            holds.add(hold);
        }
        if (hold.owed == null) {
            hold.owed = claim.demand.cleared();
        }
    }

    boolean isEmpty() {
        return all.isEmpty();
    }

    Collection<Claim> all() {
        return all.values();
    }

    @Nullable
    Hold hold(Value value, boolean update) {
        return holdOf.get(new Sent(value, update));
    }

    /** Oldest first. */
    NavigableSet<Hold> holds() {
        return holds;
    }

    List<Claim> holders() {
        return holds.stream().flatMap(hold -> hold.claims.stream()).toList();
    }

    /** The first claim of the highest priority that demands the Item. */
    @Nullable
    Claim leader() {
        return demanding.isEmpty() ? null : demanding.first();
    }

    boolean outranked(Claim claim) {
        return !demanding.isEmpty() && demanding.first().priority() > claim.priority();
    }

    /** Whether the highest priority has ended, and a lower one has yet to be offered the Item. */
    boolean vacated() {
        return !demanding.isEmpty() && demanding.first().priority() < peak;
    }

    /** The claims of the highest priority that is left, oldest first, which are now offered the Item. */
    List<Claim> handOver() {
        peak = demanding.first().priority();
        return demanding.stream().takeWhile(claim -> claim.priority() == peak).toList();
    }

    /** Those that have a command to send, now or after their cooldown, oldest first. */
    List<Claim> wanting() {
        return List.copyOf(wanting);
    }

    @Nullable
    Claim firstQueued() {
        return queued.isEmpty() ? null : queued.first();
    }

    @Nullable
    Claim firstSpent() {
        return spent.isEmpty() ? null : spent.first();
    }

    long nextDue() {
        return timers.isEmpty() ? Schedule.NEVER : timers.first().due;
    }

    /** Oldest first. */
    List<Claim> dueBy(long now) {
        return timers.stream()
                .takeWhile(claim -> claim.due <= now)
                .sorted(BY_ORDER)
                .toList();
    }

    private void leave(Claim claim) {
        Hold hold = claim.hold;
        claim.hold = null;
        if (hold != null && hold.claims.remove(claim) && hold.claims.isEmpty()) {
            holdOf.remove(new Sent(hold.value, hold.update));
            holds.remove(hold);
        }
    }

    private void unindex(Claim claim) {
        demanding.remove(claim);
        timers.remove(claim);
        wanting.remove(claim);
        spent.remove(claim);
        queued.remove(claim);
    }

    private void notePeak() {
        peak = demanding.isEmpty()
                ? Integer.MIN_VALUE
                : Math.max(peak, demanding.first().priority());
    }
}
