package org.openhab.automation.trellis.openhab.internal.items;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongSupplier;
import org.openhab.automation.trellis.engine.expression.Comparison;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.core.items.GroupItem;
import org.openhab.core.items.Item;
import org.openhab.core.types.State;
import org.openhab.core.types.TimeSeries;
import org.openhab.core.types.UnDefType;

/**
 * Sorts Items' new states into readings, which are evidence, and the rest, which only say how an Item stands: a guess,
 * a restored state, or an old value that a binding sends again.
 */
final class ItemUpdates {
    /** A change that comes this long after the Item's last update was not caused by it. */
    private static final Duration UNTIL_APPLIED = Duration.ofSeconds(5);

    private final RuleRuntime runtime;
    private final LongSupplier clock;
    private final Map<String, Update> latest = new HashMap<>();

    /** The value of each Item's last reading, unless a guess has contradicted it since. */
    private final Map<String, Value> lastRead = new HashMap<>();

    /** Each Group's last state, whatever caused it. */
    private final Map<String, Value> groupStates = new HashMap<>();

    /** How far an update can be believed. */
    enum Standing {
        MEASURED,
        /** It comes at a reconnect or in answer to a REFRESH, so it is news only if its value is. */
        RESENT,
        GUESSED,
        /** It is true, but nothing was measured. */
        KNOWN
    }

    private record Update(Standing standing, Value value, long time) {}

    /** @param clock steady, in milliseconds */
    ItemUpdates(RuleRuntime runtime, LongSupplier clock) {
        this.runtime = runtime;
        this.clock = clock;
    }

    synchronized void update(Item item, State state, Standing standing) {
        Value value = ItemValues.valueOf(item, state);
        if (!(value instanceof Value.Missing) || state instanceof UnDefType) {
            take(item.getName(), value, standing);
        }
    }

    /**
     * openHAB works out a Group's function again whatever happens to a member. The result is a reading only if the
     * member's update was, and then only if it has changed or is that member's value: an unchanged maximum is not
     * borne out by a lower reading.
     */
    synchronized void groupUpdate(Item group, String member, State state) {
        Update cause = latest.get(member);
        Value value = ItemValues.valueOf(group, state);
        boolean unchanged = value.equals(groupStates.put(group.getName(), value));
        Standing standing = cause == null ? Standing.KNOWN : cause.standing();
        if (cause != null
                && standing != Standing.GUESSED
                && unchanged
                && !Comparison.EQUAL.test(cause.value(), value)) {
            standing = Standing.KNOWN;
        }
        update(group, state, standing);
    }

    /** Persistence sets a restored or forecast state with no update before it. */
    synchronized void changed(Item item, State state) {
        Update last = latest.get(item.getName());
        if (last == null || clock.getAsLong() - last.time() > UNTIL_APPLIED.toMillis()) {
            latest.remove(item.getName());
            runtime.present(item.getName(), ItemValues.valueOf(item, state));
        }
    }

    /** Passes on the state that an Item holds, unless an update has come that it may not hold yet. */
    synchronized void introduce(Item item) {
        if (!latest.containsKey(item.getName())) {
            Value state = ItemValues.valueOf(item, item.getState());
            runtime.present(item.getName(), state);
            if (item instanceof GroupItem) {
                groupStates.put(item.getName(), state);
            }
        }
    }

    synchronized void forget(String item) {
        latest.remove(item);
        lastRead.remove(item);
        groupStates.remove(item);
    }

    void timeSeries(Item item, TimeSeries series) {
        String name = item.getName();
        if (series.getPolicy() == TimeSeries.Policy.REPLACE && series.size() > 0) {
            runtime.offer(Reading.forecastWithdrawn(
                    0, name, series.getBegin().toEpochMilli(), series.getEnd().toEpochMilli()));
        }
        series.getStates()
                .forEach(entry -> runtime.offer(Reading.forecast(
                        0, name, entry.timestamp().toEpochMilli(), ItemValues.valueOf(item, entry.state()))));
    }

    private void take(String item, Value value, Standing standing) {
        Value last = lastRead.get(item);
        Standing judged = standing;
        if (standing == Standing.GUESSED) {
            if (!value.equals(last)) {
                lastRead.remove(item);
            }
            runtime.offer(new Reading(0, item, value, Reading.UNSTATED, Value.MISSING, Map.of(), true));
        } else if (value instanceof Value.Missing) {
            judged = Standing.KNOWN;
            runtime.offer(new Reading(0, item, value));
        } else if (standing == Standing.KNOWN) {
            runtime.present(item, value);
        } else if (standing == Standing.RESENT && value.equals(last)) {
            judged = Standing.KNOWN;
            runtime.present(item, value);
            runtime.reported(item, value);
        } else {
            lastRead.put(item, value);
            // After a start only the rule sets remember the last reading, so they must judge.
            runtime.offer(
                    standing == Standing.RESENT && last == null
                            ? Reading.resent(0, item, value)
                            : new Reading(0, item, value));
        }
        latest.put(item, new Update(judged, value, clock.getAsLong()));
    }
}
