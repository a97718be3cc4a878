package org.openhab.automation.trellis.engine.internal.formula;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Aggregation;
import org.openhab.automation.trellis.engine.internal.error.GroupErrors;
import org.openhab.automation.trellis.engine.internal.error.Spread;
import org.openhab.automation.trellis.engine.internal.range.PackedValues;
import org.openhab.automation.trellis.engine.value.Value;

/** An aggregate of the current values of a group's members, without the missing ones. */
final class GroupAggregate extends Signal {
    private final Aggregation aggregation;
    private final List<Current> members;

    /** The members' values packed together, since each reading makes the aggregate scan them all again. */
    private final PackedValues copies;

    private @Nullable Value result;

    /** Whether a member has been in doubt since the binding. */
    private boolean doubtful;

    GroupAggregate(Aggregation aggregation, List<Current> members) {
        this.aggregation = aggregation;
        this.members = members;
        copies = new PackedValues(members.size());
        for (int i = 0; i < members.size(); i++) {
            int index = i;
            copies.set(index, members.get(index).value());
            members.get(index).followedBy((level, time, reading) -> follow(index, level, time, reading));
        }
        doubtful = members.stream().anyMatch(Current::doubtful);
    }

    private void follow(int index, Level level, long time, boolean reading) {
        copies.set(index, level.value());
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
            result = copies.aggregate(aggregation);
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
