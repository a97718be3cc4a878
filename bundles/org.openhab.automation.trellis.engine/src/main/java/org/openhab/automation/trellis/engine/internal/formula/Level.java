package org.openhab.automation.trellis.engine.internal.formula;

import java.util.ArrayList;
import java.util.List;
import org.openhab.automation.trellis.engine.snapshot.FormulaMemory;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** A signal that holds a value until it is given another: a source's current value, or a cell's result. */
abstract class Level extends Signal {
    private List<Follower> followers = List.of();
    private Value value = Value.MISSING;
    private Value before = Value.MISSING;
    private long changedAt = Long.MIN_VALUE;

    /** An aggregate that is made from levels. */
    interface Follower {
        /** @param reading false for a change that is no entry of a range: a present state, or going missing */
        void follow(Level level, long time, boolean reading);
    }

    /** That of its source or value. */
    abstract String name();

    final Value value() {
        return value;
    }

    @Override
    final Value value(long now) {
        return value;
    }

    final long changedAt() {
        return changedAt;
    }

    /** The value as it stood before this instant, which is the same however the instant's readings are ordered. */
    final Value before(long time) {
        return time <= changedAt ? before : value;
    }

    final void followedBy(Follower follower) {
        followers = followers.isEmpty() ? new ArrayList<>(1) : followers;
        followers.add(follower);
    }

    @Override
    final void unbind() {
        super.unbind();
        followers = List.of();
    }

    /** Takes a value, and passes it to the aggregates. The caller tells the cells. */
    final void set(Value given, long time, boolean reading) {
        if (time > changedAt) {
            before = value;
            changedAt = time;
        }
        value = given;
        for (int i = 0; i < followers.size(); i++) {
            followers.get(i).follow(this, time, reading);
        }
    }

    /** Makes the present value count as the one before this instant too, for a state that the Item already had. */
    final void stoodBefore() {
        before = value;
    }

    final FormulaMemory.LevelRow saveLevel() {
        return new FormulaMemory.LevelRow(Values.encode(value), Values.encode(before), changedAt);
    }

    final void loadLevel(FormulaMemory.LevelRow saved, long jump) {
        value = Values.decode(saved.value());
        before = Values.decode(saved.before());
        changedAt = saved.changedAt() == Long.MIN_VALUE ? Long.MIN_VALUE : saved.changedAt() + jump;
    }
}
