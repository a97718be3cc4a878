package org.openhab.automation.trellis.engine.internal.formula;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Aggregation;
import org.openhab.automation.trellis.engine.internal.error.GroupErrors;
import org.openhab.automation.trellis.engine.internal.error.Spread;
import org.openhab.automation.trellis.engine.value.Value;

/** An aggregate of the current values of a group's members, without the missing ones. */
final class GroupAggregate extends Signal implements Level.Follower {
    private final Aggregation aggregation;
    private final List<Current> members;
    private @Nullable Value result;

    /** Whether a member has been in doubt since the binding. */
    private boolean doubtful;

    GroupAggregate(Aggregation aggregation, List<Current> members) {
        this.aggregation = aggregation;
        this.members = members;
        members.forEach(member -> member.followedBy(this));
        doubtful = members.stream().anyMatch(Current::doubtful);
    }

    @Override
    public void follow(Level level, long time, boolean reading) {
        result = null;
        doubtful |= level.doubtful();
        if (reading) {
            arrived(time);
        } else {
            lapsed(time);
        }
    }

    @Override
    Value value(long now) {
        if (result == null) {
            List<Value> values = new ArrayList<>(members.size());
            for (Current member : members) {
                if (!(member.value() instanceof Value.Missing)) {
                    values.add(member.value());
                }
            }
            result = aggregation.of(values);
        }
        return result;
    }

    @Override
    boolean doubtful() {
        return doubtful;
    }

    @Override
    Spread spread(long now) {
        return GroupErrors.of(aggregation, members.stream().map(Current::truth).toList(), value(now));
    }

    @Override
    List<Current> below() {
        return members;
    }
}
