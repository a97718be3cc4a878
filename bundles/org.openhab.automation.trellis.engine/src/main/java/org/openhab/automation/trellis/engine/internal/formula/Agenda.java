package org.openhab.automation.trellis.engine.internal.formula;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Consumer;
import org.openhab.automation.trellis.engine.event.ValueChange;
import org.openhab.automation.trellis.engine.rule.Flow;
import org.openhab.automation.trellis.engine.rule.Rule;
import org.openhab.automation.trellis.engine.rule.Timers;

/**
 * Decides when each cell is evaluated: once for an instant, after its readings and timers, and after the cells that it
 * uses. A cell with several inputs first gathers them for {@link #GATHERING} milliseconds.
 */
final class Agenda {
    static final long GATHERING = 250;

    /** How far a result can be stamped back: a cell gathers, and then waits for one that it uses to do so. */
    static final long LONGEST_DELAY = 2 * GATHERING;

    private static final Comparator<Cell> IN_ORDER = Comparator.comparingInt(cell -> cell.ordinal);
    private static final int IDLE = -1;

    /** How far a cell is on its way to being evaluated. */
    enum Stage {
        SETTLED,
        GATHERING,
        /** Due, but a cell that it uses is still gathering. */
        WAITING,
        READY
    }

    private final Flow flow;
    private final Consumer<ValueChange> listener;
    private final Timers.Timer timer;

    /** In the order in which they fall due, since all gather equally long. */
    private final Deque<Cell> gathering = new ArrayDeque<>();

    private final Set<Cell> waiting = new LinkedHashSet<>();

    /** The rules that have cells in {@link FormulaRule#ready}. */
    private final PriorityQueue<FormulaRule> ready = new PriorityQueue<>(Comparator.comparingInt(Rule::rank));

    private final Deque<Cell> unannounced = new ArrayDeque<>();
    private final List<ValueChange> changes = new ArrayList<>();

    /** The rank of the rule whose cells are being evaluated. */
    private int running = IDLE;

    private boolean draining;

    Agenda(Flow flow, Consumer<ValueChange> listener) {
        this.flow = flow;
        this.listener = listener;
        timer = flow.timers().create("values", Integer.MAX_VALUE, "", this::run);
    }

    /** A timer that fires after those of atoms and rules, and before the cells of its instant are evaluated. */
    Timers.Timer timer(String owner, Runnable action) {
        return flow.timers().create(owner, Integer.MAX_VALUE - 1, "", action);
    }

    /** An input has arrived. The cells that use this one gather along with it. */
    void gather(Cell cell, long time) {
        if (running != IDLE) {
            wake(cell, time);
            return;
        }
        cell.changed(time);
        for (Cell next = cell; next != null; next = unannounced.poll()) {
            if (next.stage == Stage.SETTLED) {
                schedule(next, flow.time() + (next.gathers ? GATHERING : 0));
                Collections.addAll(unannounced, next.users);
            }
        }
    }

    /**
     * An input has changed with nothing more to wait for. A cell whose turn in this instant has passed, as when it counts
     * since its own raising, sees the change the next time.
     */
    void wake(Cell cell, long time) {
        if (cell.rule.rank() > running) {
            cell.changed(time);
            if (cell.stage == Stage.SETTLED) {
                schedule(cell, flow.time());
            }
        }
    }

    /** Cells that gather must be scheduled in the order in which they fall due. */
    void schedule(Cell cell, long due) {
        cell.due = due;
        if (due > flow.time()) {
            cell.stage = Stage.GATHERING;
            gathering.addLast(cell);
        } else {
            makeReady(cell);
        }
        if (running == IDLE && due < timer.due()) {
            timer.set(due);
        }
    }

    private void makeReady(Cell cell) {
        cell.stage = Stage.READY;
        if (cell.rule.ready.isEmpty()) {
            ready.add(cell.rule);
        }
        cell.rule.ready.add(cell);
    }

    /** Holds a change back until the states of its instant have had their turn. */
    void announce(ValueChange change) {
        changes.add(change);
    }

    /** No evaluation will be stamped before this time; {@link Long#MAX_VALUE} if nothing gathers. */
    long earliestStamp() {
        long earliest = gathering.isEmpty() ? Long.MAX_VALUE : gathering.getFirst().due - GATHERING;
        for (Cell cell : waiting) {
            earliest = Math.min(earliest, cell.due - GATHERING);
        }
        return earliest;
    }

    /** Evaluates now what would have gone on gathering. */
    void drain() {
        draining = true;
        try {
            while (!gathering.isEmpty()) {
                timer.set(flow.time());
                flow.fireTimers(flow.time());
            }
        } finally {
            draining = false;
        }
    }

    private void run() {
        while (!gathering.isEmpty() && (draining || gathering.getFirst().due <= flow.time())) {
            makeReady(gathering.removeFirst());
        }
        for (FormulaRule rule = ready.poll(); rule != null; rule = ready.poll()) {
            running = rule.rank();
            rule.ready.sort(IN_ORDER);
            for (int i = 0; i < rule.ready.size(); i++) {
                visit(rule.ready.get(i));
            }
            rule.ready.clear();
        }
        running = IDLE;
        timer.set(gathering.isEmpty() ? Timers.NEVER : gathering.getFirst().due);
        try {
            changes.forEach(listener);
        } finally {
            changes.clear();
        }
    }

    private void visit(Cell cell) {
        if (mustWait(cell)) {
            cell.stage = Stage.WAITING;
            waiting.add(cell);
            return;
        }
        cell.stage = Stage.SETTLED;
        try {
            cell.refresh();
        } catch (RuntimeException e) {
            flow.failed(cell.rule.id(), e);
        }
        if (!waiting.isEmpty()) {
            Arrays.stream(cell.users).filter(waiting::remove).forEach(this::makeReady);
        }
    }

    /** It does not wait for a cell that began to gather after it was due, or a busy farm would keep it waiting for good. */
    private static boolean mustWait(Cell cell) {
        for (Cell used : cell.used) {
            if (used.stage != Stage.SETTLED && used.due - GATHERING <= cell.due) {
                return true;
            }
        }
        return false;
    }

    /** Call before the cells are bound anew, since those that wait may then use others. */
    void release() {
        List.copyOf(waiting).forEach(cell -> schedule(cell, Math.min(cell.due, flow.time())));
        waiting.clear();
    }
}
