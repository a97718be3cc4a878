package org.openhab.automation.trellis.engine.internal.pattern.match;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.internal.pattern.query.Steps;
import org.openhab.automation.trellis.engine.plan.Query;

/**
 * One pass of a sequence's automaton over a window. A partial match that skips an instance stays where it is; if a negated step or the
 * strategy forbids that, it holds only in the worlds where the instance does not occur.
 * At each tick all moves start from the partial matches as they were before it, so a tick fills one step.
 */
final class Sweep<T> implements Transitions.Target {
    /** The semiring's sum over all the partial matches that are in one state. */
    private static final class Cell<T> {
        final PartialMatch partial;

        @Nullable
        T value;

        /** The sum of the partial matches that move here by taking the present instance, before it is appended. */
        @Nullable
        T incoming;

        /** What the present tick has added. It joins the value only after the tick, so that a tick fills one step. */
        @Nullable
        T fresh;

        boolean waiting;

        Cell(PartialMatch partial) {
            this.partial = partial;
        }
    }

    private final SequenceMatcher sequence;
    private final Semiring<T> semiring;
    private final Matcher.Search search;
    private final @Nullable Instance pinned;
    private final Transitions transitions;
    private final Map<PartialMatch, Cell<T>> cells = new HashMap<>();
    private final List<@Nullable Cell<T>> bareCells;

    /** For each stage, the cells that wait for it; at the end, the complete matches. */
    private final List<List<Cell<T>>> waiting = new ArrayList<>();

    private final List<Cell<T>> reached = new ArrayList<>();
    private final List<Cell<T>> changed = new ArrayList<>();
    private @Nullable T moving;

    Sweep(SequenceMatcher sequence, Semiring<T> semiring, Matcher.Search search, @Nullable Instance pinned) {
        this.sequence = sequence;
        this.semiring = semiring;
        this.search = search;
        this.pinned = pinned;
        transitions = new Transitions(sequence, search, pinned);
        bareCells = new ArrayList<>(Collections.nCopies(sequence.stages.size() + 1, null));
        for (int stage = 0; stage <= sequence.stages.size(); stage++) {
            waiting.add(new ArrayList<>());
        }
    }

    @Nullable
    T run() {
        PartialMatch start = transitions.start();
        if (start == null) {
            return null;
        }
        Cell<T> first = new Cell<>(start);
        first.value = semiring.start();
        waiting.get(0).add(first);
        Slice window = search.window();
        boolean waits = sequence.steps.waits;
        for (int from = waits ? 0 : search.firstOpen(), to; from < window.size(); from = to) {
            to = window.endOfTick(from);
            for (int i = from; i < to; i++) {
                if (!waits || mayFollowStart(i, from)) {
                    take(i, waits || to == window.size());
                }
            }
            if (waits) {
                first.value = null;
            }
            for (int i = from; i < to; i++) {
                if (sequence.steps.strategy() != Query.Strategy.ANY
                        || (window.marks(i) & sequence.steps.negated) != 0) {
                    skip(window.get(i), window.marks(i), first);
                }
            }
            endTick();
        }
        T sum = null;
        for (Cell<T> complete : waiting.get(sequence.stages.size())) {
            sum = semiring.add(sum, complete.value);
        }
        return sum;
    }

    /**
     * In a query with a final negated step, whether an instance may fill a positive step of the match that the window's
     * first instance begins. Downtime lengthens the wait, so the window can hold instances that come too late for that.
     */
    private boolean mayFollowStart(int index, int tickStart) {
        Slice window = search.window();
        long elapsed = window.get(index).time() - window.get(0).time();
        return index == 0
                || (tickStart > 0
                        && index >= search.firstOpen()
                        && elapsed <= sequence.steps.query.within().size());
    }

    private void take(int index, boolean mayEnd) {
        Instance instance = search.window().get(index);
        int stepMask = search.window().marks(index);
        for (int at = 0; at < sequence.stages.size(); at++) {
            Stage stage = sequence.stages.get(at);
            boolean last = stage.step() == sequence.steps.last;
            if (!Steps.has(stepMask, stage.step())
                    || (last && ((!mayEnd && !stage.kleene()) || (pinned != null && pinned != instance)))) {
                continue;
            }
            List<Cell<T>> sources = waiting.get(at);
            search.budget().spend(sources.size());
            for (int i = 0; i < sources.size(); i++) {
                moving = sources.get(i).value;
                if (moving != null) {
                    transitions.take(sources.get(i).partial, instance, mayEnd || !last, this);
                }
            }
            extendReached(instance, stage);
        }
    }

    @Override
    public void reach(PartialMatch partial, List<Instance> barred) {
        T value = moving;
        for (int i = 0; value != null && i < barred.size(); i++) {
            value = semiring.exclude(value, barred.get(i));
        }
        if (value != null) {
            Cell<T> cell = cell(partial);
            if (cell.incoming == null) {
                reached.add(cell);
            }
            cell.incoming = semiring.add(cell.incoming, value);
        }
    }

    private Cell<T> cell(PartialMatch partial) {
        if (!transitions.isBare(partial)) {
            search.budget().spend(2);
            return cells.computeIfAbsent(partial, Cell::new);
        }
        Cell<T> cell = bareCells.get(partial.stage());
        if (cell == null) {
            cell = new Cell<>(partial);
            bareCells.set(partial.stage(), cell);
        }
        return cell;
    }

    /** Partial matches that reach one cell are merged first, so that the instance stands once in the lineage. */
    private void extendReached(Instance instance, Stage stage) {
        for (int i = 0; i < reached.size(); i++) {
            Cell<T> cell = reached.get(i);
            if (cell.fresh == null) {
                changed.add(cell);
            }
            T extended = semiring.extend(Objects.requireNonNull(cell.incoming), instance, 1 << stage.step());
            cell.fresh = semiring.add(cell.fresh, extended);
            cell.incoming = null;
        }
        reached.clear();
    }

    /** Lets the partial matches skip an instance, and drops the cells in which that leaves none. */
    private void skip(Instance instance, int stepMask, Cell<T> start) {
        for (List<Cell<T>> stage : waiting) {
            search.budget().spend(stage.size());
            stage.removeIf(cell -> {
                if (cell.value != null && cell != start && transitions.blocks(instance, stepMask, cell.partial)) {
                    cell.value = semiring.exclude(cell.value, instance);
                }
                cell.waiting = cell.value != null;
                return !cell.waiting;
            });
        }
    }

    private void endTick() {
        for (int i = 0; i < changed.size(); i++) {
            Cell<T> cell = changed.get(i);
            cell.value = semiring.add(cell.value, cell.fresh);
            cell.fresh = null;
            if (!cell.waiting) {
                cell.waiting = true;
                waiting.get(cell.partial.stage()).add(cell);
            }
        }
        changed.clear();
    }
}
