package org.openhab.automation.trellis.engine.rule;

import java.util.List;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.lineage.Budget;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** A rule's memory for one value of its group attributes. */
public abstract class Group {
    protected final List<Value> key;

    /**
     * Whether this is a template, whose key lacks a value. It takes the instances that all matching groups see, and
     * emits nothing. A group that is created later starts as a copy of it, and so has those instances too.
     */
    protected final boolean template;

    /** What {@link #held} gave when it was last added to the rule's total. */
    int counted;

    /**
     * How many full-budget solves in a row gave only bounds; and in {@link #resting}, how many of the next solves get a
     * reduced budget.
     */
    private byte failures;

    private byte resting;

    protected Group(List<Value> key) {
        this.key = key;
        template = key.contains(Value.MISSING);
    }

    public final List<Value> key() {
        return key;
    }

    /** The values of its group attributes, as text. */
    public final List<String> names() {
        return key.stream().map(Values::display).toList();
    }

    /** The work budget for its next confidence. A group that keeps exhausting the budget backs off to a sixteenth. */
    protected final long budget() {
        return resting > 0 ? Budget.STEPS / 16 : Budget.STEPS;
    }

    /**
     * Records whether a solve was exact, and returns its bounds. From the fourth failure in a row, the number of
     * reduced solves between full ones doubles each time, up to 64.
     */
    protected final Bounds solved(Bounds bounds) {
        if (resting > 0) {
            resting--;
        } else {
            failures = (byte) (bounds.exact() ? 0 : Math.min(failures + 1, 10));
            resting = (byte) ((1 << failures) / 16);
        }
        return bounds;
    }

    /** Takes all that this tick brought, and emits what follows. */
    protected abstract void take(Arrivals arrivals);

    /** Lets go of what has left its windows, and tells whether it is now no different from a new group. */
    protected abstract boolean idle();

    /** The number of instances that it holds. */
    protected abstract int held();

    /** Forgets about so many of its oldest instances. */
    protected abstract void shed(int count);

    /** Sentences for the user on how near the group is to firing, and what it lacks. */
    protected abstract List<String> whyNot();

    /** How near the group is to firing, from 0 to 1. It serves only to compare moments of one rule. */
    protected double nearness() {
        return 0;
    }

    protected abstract Snapshot.GroupMemory save(Saver saver);

    /** Fills a new group. */
    protected abstract void load(Snapshot.GroupMemory memory, Loader loader);
}
