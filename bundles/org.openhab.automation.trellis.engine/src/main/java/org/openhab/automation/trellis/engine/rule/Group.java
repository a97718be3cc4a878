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
     * Whether this is only what later groups start from. A template takes the instances that those groups would have
     * seen, and emits nothing.
     */
    protected final boolean template;

    /** What {@link #held} gave when it was last added to the rule's total. */
    int counted;

    /** Confidences in a row that the whole budget left in bounds, and how many more get only a part of it. */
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

    /** The steps that its next confidence may take. A group that keeps passing the budget mostly gets less. */
    protected final long budget() {
        return resting > 0 ? Budget.STEPS / 16 : Budget.STEPS;
    }

    /** Notes what came of {@link #budget}. From the fourth failure on, the rests between full tries double up to 64. */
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

    /** Sentences on how far it has got. */
    protected abstract List<String> whyNot();

    /** How far it has got, from 0 for not at all to 1. It only ranks the moments of one rule. */
    protected double nearness() {
        return 0;
    }

    protected abstract Snapshot.GroupMemory save(Saver saver);

    /** Fills a new group. */
    protected abstract void load(Snapshot.GroupMemory memory, Loader loader);
}
