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
 * Decides when each cell is evaluated: once for an instant, after that instant's readings and timers, and after the
 * cells that it uses. A cell with several sources first waits {@link #GATHERING} milliseconds, which is called
 * gathering. A device's readings arrive one by one, and the cell should not mix new ones with old.
 */
final class Agenda {
    static final long GATHERING = 250;

    /**
     * The longest that an evaluation can lag behind the time it is stamped with: a cell gathers, and then waits for a
     * cell that it uses to finish gathering.
     */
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

    /** The cells that are gathering. All gather equally long, so a queue keeps them in the order of their due times. */
    private final Deque<Cell> gathering = new ArrayDeque<>();

    private final Set<Cell> waiting = new LinkedHashSet<>();

    /** The rules that have cells in {@link FormulaRule#ready}. */
    private final PriorityQueue<FormulaRule> ready = new PriorityQueue<>(Comparator.comparingInt(Rule::rank));

    private final Deque<Cell> unannounced = new ArrayDeque<>();
    private final List<ValueChange> changes = new ArrayList<>();

    /** The rank of the rule whose cells are being evaluated, or {@link #IDLE}. */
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

    /**
     * Schedules a cell because an input has arrived. The cells that use it are scheduled now too, so that their
     * gathering overlaps its own and the delays do not add up.
     */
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
     * Schedules a cell without gathering, for a change that no further readings will accompany. If its rule has already
     * had its turn in this run of the agenda, as when a range counts since the rule's own raising, the cell sees the
     * change at its next evaluation.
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

    /** Holds a value's change back from the listener until all the cells of this instant have been evaluated. */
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

    /** Evaluates at once all the cells that are still gathering. */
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

    /**
     * Whether a cell that this one uses has yet to be evaluated. One that began to gather after this cell was due does
     * not count, or a steady stream of readings would keep this cell waiting for good.
     */
    private static boolean mustWait(Cell cell) {
        for (Cell used : cell.used) {
            if (used.stage != Stage.SETTLED && used.due - GATHERING <= cell.due) {
                return true;
            }
        }
        return false;
    }

    /** Schedules the waiting cells again. Call it before a new binding, after which they may use other cells. */
    void release() {
        List.copyOf(waiting).forEach(cell -> schedule(cell, Math.min(cell.due, flow.time())));
        waiting.clear();
    }
}
