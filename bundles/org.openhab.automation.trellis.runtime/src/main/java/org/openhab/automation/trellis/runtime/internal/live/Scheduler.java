package org.openhab.automation.trellis.runtime.internal.live;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Notice;

/**
 * Decides whether the arbiter or a rule set runs next, and which. While nothing is overdue, turns are taken in the
 * order that a replay follows. Once something is, the arbiter follows the clock, and the rule set that has had the
 * least processor time goes next, so that one that is behind delays only itself. The caller holds the mutex.
 */
final class Scheduler {
    private final Timekeeper time;
    private final RuleSets ruleSets;
    private final LiveArbiter live;

    /**
     * The {@link Slot#served} time of the rule set that went last. Others are raised to it, so that one that was idle
     * cannot save up time and then starve the rest.
     */
    private long servedFloor;

    enum Outcome {
        WORKED,
        IDLE,

        /** On a clock that moves in steps, time waits for commands to be answered and rule sets to be loaded. */
        BLOCKED
    }

    /**
     * How far to go.
     *
     * @param timers whether the timers due at the same instant as the last input fire too
     */
    record Limit(Turn lastInput, boolean timers) {
        boolean admits(Turn turn) {
            return turn.isTimer()
                    ? turn.elapsed() < lastInput.elapsed() || (timers && turn.elapsed() == lastInput.elapsed())
                    : !lastInput.before(turn);
        }
    }

    Scheduler(Timekeeper time, RuleSets ruleSets) {
        this.time = time;
        this.ruleSets = ruleSets;
        live = ruleSets.live;
    }

    /** Takes one turn. With no limit it goes up to the present; a timer fires once its millisecond is over. */
    Outcome step(@Nullable Limit asked) {
        Turn present = ruleSets.distribute();
        Limit limit = asked != null ? asked : new Limit(present, false);
        boolean busy = time.stepping() && live.dispatcher.isBusy(time.patience());
        live.holdAt(gathering());
        Turn earliest = live.turn();
        Slot first = null;
        for (Slot slot : ruleSets.slots()) {
            if (time.stepping() && slot.isAwaited()) {
                return Outcome.BLOCKED;
            }
            Turn turn = slot.turn();
            if (turn.before(earliest)) {
                earliest = turn;
                first = slot;
            }
        }
        long elapsed = Math.min(earliest.elapsed(), limit.lastInput().elapsed());
        if (busy && elapsed > live.reached()) {
            return Outcome.BLOCKED;
        }
        if (!limit.admits(earliest)) {
            live.reach(elapsed);
            return Outcome.IDLE;
        }
        if (time.overdue(time.timeAt(elapsed))) {
            live.catchUp();
            serveNeediest(limit);
        } else if (first == null) {
            live.take(earliest);
        } else {
            live.reach(elapsed);
            take(first, limit);
        }
        return Outcome.WORKED;
    }

    /** The elapsed time at which there may next be work, or {@link Long#MAX_VALUE}. */
    long next() {
        long next = live.turn().elapsed();
        for (Slot slot : ruleSets.slots()) {
            next = Math.min(next, slot.turn().elapsed());
            next = slot.busy == null ? Math.min(next, slot.absentUntil) : next;
        }
        return next;
    }

    private long gathering() {
        long earliest = Long.MAX_VALUE;
        for (Slot slot : ruleSets.slots()) {
            Run run = slot.running();
            long stamp = run == null ? Long.MAX_VALUE : run.feed.gathering();
            if (run != null && stamp != Long.MAX_VALUE) {
                earliest = Math.min(earliest, stamp - run.offset);
            }
        }
        return earliest;
    }

    private void serveNeediest(Limit limit) {
        Slot neediest = null;
        for (Slot slot : ruleSets.slots()) {
            slot.served = Math.max(slot.served, servedFloor);
            if (limit.admits(slot.turn()) && (neediest == null || slot.served < neediest.served)) {
                neediest = slot;
            }
        }
        if (neediest != null) {
            servedFloor = neediest.served;
            neediest.served += take(neediest, limit);
        }
    }

    /** Returns the real nanoseconds that it took. */
    private static long take(Slot slot, Limit limit) {
        long begin = System.nanoTime();
        Run run = Objects.requireNonNull(slot.running());
        Turn turn = slot.turn();
        try {
            if (turn.isTimer()) {
                run.fireTimers(
                        turn.elapsed(),
                        limit.lastInput().orEarlier(slot.backlog.turn()).elapsed());
            } else {
                run.take(
                        turn.elapsed(),
                        Objects.requireNonNull(slot.backlog.poll()).content());
            }
        } catch (RuntimeException | Error e) {
            slot.counters.notice(new Notice(
                    Notice.Kind.FAILED, slot.id, turn.elapsed() + run.offset, "The rule set failed with " + e));
        }
        long took = System.nanoTime() - begin;
        run.work += took;
        return took;
    }
}
