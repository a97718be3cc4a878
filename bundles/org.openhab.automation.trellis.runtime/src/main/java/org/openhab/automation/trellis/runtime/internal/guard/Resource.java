package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.plan.Actuators;

/** One {@code <resource>} as it stands: who has its places, who waits for one, and who needs its master. */
final class Resource {
    private static final long DEFAULT_WAIT = 3_600_000;

    /** Higher priorities first, then those that have waited or run for longer, then by name. */
    static final Comparator<Rank> ORDER = (one, other) -> {
        if (one.priority() != other.priority()) {
            return Integer.compare(other.priority(), one.priority());
        }
        return one.since() != other.since()
                ? Long.compare(one.since(), other.since())
                : one.actuator().item.compareTo(other.actuator().item);
    };

    final Actuators.Resource declared;
    final @Nullable Master master;

    /** The Items that take up a place: those that are on, not yet known to be off, or still within the gap. */
    private final Set<Actuator> occupants = new LinkedHashSet<>();

    /** The occupants whose place is about to be free. */
    private final Set<Actuator> leaving = new HashSet<>();

    /** The occupants that should be off, and are in trouble. */
    private final Set<Actuator> stuck = new LinkedHashSet<>();

    private final Ranking queue = new Ranking();
    private final Ranking running = new Ranking();

    /** An Item's claim to a place, or to keep one. */
    record Rank(int priority, long since, Actuator actuator) {}

    private static final class Ranking {
        final NavigableSet<Rank> ranks = new TreeSet<>(ORDER);
        private final Map<Actuator, Rank> rankOf = new HashMap<>();

        void put(Actuator actuator, @Nullable Rank rank) {
            Rank old = rank == null ? rankOf.remove(actuator) : rankOf.put(actuator, rank);
            if (!Objects.equals(old, rank)) {
                if (old != null) {
                    ranks.remove(old);
                }
                if (rank != null) {
                    ranks.add(rank);
                }
            }
        }
    }

    Resource(Actuators.Resource declared, @Nullable Master master) {
        this.declared = declared;
        this.master = master;
    }

    long gap() {
        return declared.gap();
    }

    long maxWait() {
        return declared.maxWait() > 0 ? declared.maxWait() : DEFAULT_WAIT;
    }

    /**
     * Updates the sets and rankings for one member. Returns whether the resource has gained its first stuck Item or
     * lost its last.
     */
    boolean update(Actuator member, @Nullable Rank request) {
        OnOffState onOff = member.onOff;
        boolean wasBlocked = !stuck.isEmpty();
        boolean occupies = onOff.engaged() || member.now() < onOff.restedAt() + gap();
        boolean fails = onOff.engaged() && !onOff.on() && member.failure() != null;
        mark(occupants, member, occupies);
        mark(stuck, member, fails);
        mark(leaving, member, occupies && !onOff.on() && !fails);
        queue.put(member, request);
        running.put(member, member.tenure());
        if (master != null) {
            master.update(member);
        }
        return wasBlocked == stuck.isEmpty();
    }

    /** Best first. */
    NavigableSet<Rank> queue() {
        return queue.ranks;
    }

    Set<Actuator> occupants() {
        return occupants;
    }

    /** An Item that should be off and is not, other than this one. */
    Optional<Actuator> blocker(Actuator waiting) {
        return stuck.stream().filter(each -> !each.equals(waiting)).findFirst();
    }

    /** @param ahead how many places are promised to requests that come before this one */
    boolean hasPlace(Rank request, int ahead) {
        return occupants.size() - (occupants.contains(request.actuator()) ? 1 : 0) + ahead < declared.capacity();
    }

    /** How many Items must yet be displaced before the request has a place. */
    int lacking(Rank request, int ahead) {
        int staying = occupants.size() - leaving.size() - (stuck.contains(request.actuator()) ? 1 : 0);
        return Math.max(0, staying + ahead + 1 - declared.capacity());
    }

    /** Whether a place is free, about to be free, or can be had from Items of lower priority. */
    boolean canPlace(Rank request, int ahead) {
        Iterator<Rank> lowest = running.ranks.descendingIterator();
        for (int i = lacking(request, ahead); i > 0; i--) {
            if (!lowest.hasNext() || lowest.next().priority() >= request.priority()) {
                return false;
            }
        }
        return true;
    }

    /** The Item to displace first: of those that a demand keeps on, the newest of the lowest priority. */
    Actuator weakest() {
        return running.ranks.last().actuator();
    }

    /** Whether demands keep more Items on than it has places, as they may after an edit. */
    boolean overfull() {
        return running.ranks.size() > declared.capacity();
    }

    private static void mark(Set<Actuator> set, Actuator member, boolean in) {
        if (in) {
            set.add(member);
        } else {
            set.remove(member);
        }
    }
}
