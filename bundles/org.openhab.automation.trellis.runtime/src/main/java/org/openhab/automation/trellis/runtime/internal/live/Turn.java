package org.openhab.automation.trellis.runtime.internal.live;

/**
 * A place in the order that a replay follows. At one instant inputs come first, by their numbers, then the timers of the
 * engines, then those of the arbiter.
 */
record Turn(long elapsed, long rank) implements Comparable<Turn> {
    static final long ENGINE_TIMERS = Long.MAX_VALUE - 1;
    static final long ARBITER_TIMERS = Long.MAX_VALUE;
    static final Turn NEVER = new Turn(Long.MAX_VALUE, Long.MAX_VALUE);

    /**
     * The turn of a timer, which may be due at {@link Long#MAX_VALUE} for never.
     *
     * @param offset what is added to elapsed time to give the timer's time
     */
    static Turn ofTimer(long due, long offset, long rank) {
        return due == Long.MAX_VALUE ? NEVER : new Turn(due - offset, rank);
    }

    boolean isTimer() {
        return rank >= ENGINE_TIMERS;
    }

    boolean before(Turn other) {
        return compareTo(other) < 0;
    }

    Turn orEarlier(Turn other) {
        return other.before(this) ? other : this;
    }

    @Override
    public int compareTo(Turn other) {
        return elapsed != other.elapsed ? Long.compare(elapsed, other.elapsed) : Long.compare(rank, other.rank);
    }
}
