package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.Engine;
import org.openhab.automation.trellis.engine.event.ValueChange;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.plan.Action;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/**
 * Keeps demands up to date with the values that they follow: a {@code set}, and guards with a {@code ${…}}. The arbiter
 * never calls an engine, so each change is pushed to it as it happens.
 */
final class FollowedValues {
    private final Arbiter arbiter;
    private final Supplier<Engine> engine;

    /** The actions that follow each value. */
    private final Map<String, Map<ActionId, Action>> byValue = new HashMap<>();

    /** For each {@code set}, the demands of its raised groups. The arbiter has only those whose result is not missing. */
    private final Map<ActionId, Map<List<String>, Demand>> raised = new HashMap<>();

    /** The demands of a {@code set} that were taken up at a load, and have not been compared with its result yet. */
    private final Map<Raising, Action> resumed = new LinkedHashMap<>();

    private long resumedAt;

    FollowedValues(Arbiter arbiter, Supplier<Engine> engine) {
        this.arbiter = arbiter;
        this.engine = engine;
    }

    void add(ActionId id, Action action) {
        Stream.concat(
                        Stream.ofNullable(action.set()).map(Action.Proportional::value),
                        action.timings().values().stream().flatMap(timing -> timing.values().values().stream()))
                .forEach(value -> byValue.computeIfAbsent(value, key -> new LinkedHashMap<>())
                        .put(id, action));
    }

    /** Makes a demand, with its guards read and its {@code set} worked out. */
    void demand(Demand fixed, Action action, Function<Field, Value> attributes, @Nullable Reading cause) {
        Guards guards = fixed.guards();
        for (Map.Entry<Action.Guard, Action.Timing> timing : action.timings().entrySet()) {
            guards = guards.with(
                    timing.getKey(), read(timing.getValue(), fixed.origin().group(), attributes));
        }
        Demand demand = fixed.with(guards);
        if (action.set() == null) {
            arbiter.demand(demand, cause);
        } else {
            groups(demand.action()).put(demand.origin().group(), demand);
            follow(demand.origin().raising(), action, cause);
        }
    }

    /** Takes up the demands that an action had before its engine was loaded. */
    void resume(ActionId id, Action action) {
        Action.Proportional set = action.set();
        if (set == null && action.timings().isEmpty()) {
            return;
        }
        for (List<String> group : arbiter.groups(id, true)) {
            Raising raising = new Raising(id, group);
            Demand demand = arbiter.raised(raising);
            if (set == null) {
                follow(raising, action, null);
            } else if (demand != null) {
                groups(id).put(group, demand);
                resumed.put(raising, action);
            }
        }
        resumedAt = engine.get().time();
    }

    /**
     * Brings the resumed demands up to date, since a crash may have lost their last step. That waits until the engine
     * has evaluated what it was loaded with, which may clear their states. A demand whose result is still missing is
     * left as it is.
     */
    void catchUp() {
        if (resumed.isEmpty()) {
            return;
        }
        Engine loaded = engine.get();
        if (loaded.gathering() > resumedAt && loaded.nextTimer() > loaded.time()) {
            resumed.forEach((raising, action) -> {
                String value = Objects.requireNonNull(action.set()).value();
                if (!(loaded.value(value, raising.group()) instanceof Value.Missing)) {
                    follow(raising, action, null);
                }
            });
            resumed.clear();
        }
    }

    /** The state has cleared. */
    void forget(Raising raising) {
        if (raised.containsKey(raising.action())) {
            groups(raising.action()).remove(raising.group());
        }
    }

    void on(ValueChange change, @Nullable Reading cause) {
        byValue.getOrDefault(change.id(), Map.of()).forEach((id, action) -> {
            List<List<String>> groups = List.of(change.group());
            if (change.group().isEmpty()) {
                groups = action.set() == null
                        ? arbiter.groups(id, false)
                        : List.copyOf(groups(id).keySet());
            }
            groups.forEach(group -> follow(new Raising(id, group), action, cause));
        });
    }

    /** While the result of a {@code set} is missing, there is no demand. */
    private void follow(Raising raising, Action action, @Nullable Reading cause) {
        Map<Action.Guard, Long> lengths = new EnumMap<>(Action.Guard.class);
        action.timings().forEach((guard, timing) -> {
            if (timing.values().keySet().containsAll(Template.names(timing.template()))) {
                lengths.put(guard, read(timing, raising.group(), field -> Value.MISSING));
            }
        });
        Action.Proportional set = action.set();
        Demand base = set == null ? null : groups(raising.action()).get(raising.group());
        if (set == null) {
            arbiter.revise(raising, demand -> timed(demand, lengths), cause);
        } else if (base != null) {
            Value result = engine.get().value(set.value(), raising.group());
            if (result instanceof Value.Missing) {
                arbiter.release(raising, cause);
            } else if (arbiter.raised(raising) == null) {
                arbiter.demand(stepped(timed(base, lengths), result, set.step()), cause);
            } else {
                Demand revised = stepped(timed(base, lengths), result, set.step());
                arbiter.revise(raising, old -> revised, cause);
            }
        }
    }

    private long read(Action.Timing timing, List<String> group, Function<Field, Value> attributes) {
        return Template.duration(timing.template(), name -> {
            String value = timing.values().get(name);
            return value == null
                    ? attributes.apply(Field.of(name))
                    : engine.get().value(value, group);
        });
    }

    private static Demand timed(Demand demand, Map<Action.Guard, Long> lengths) {
        Guards guards = demand.guards();
        for (Map.Entry<Action.Guard, Long> length : lengths.entrySet()) {
            guards = guards.with(length.getKey(), length.getValue());
        }
        return demand.with(guards);
    }

    /** The demand for the multiple of the step that is nearest to the result. */
    private static Demand stepped(Demand demand, Value result, Value step) {
        if (result instanceof Value.Quantity number && step instanceof Value.Quantity given) {
            double size = given.unit().convertDifference(given.amount(), number.unit());
            if (size > 0) {
                Value nearest = Values.quantity(Math.floor(number.amount() / size + 0.5) * size, number.unit());
                return demand.at(new Value.Text(Values.display(nearest)), new Demand.Level(number.amount(), size));
            }
        }
        return demand.at(new Value.Text(Values.display(result)), new Demand.Level(0, 0));
    }

    private Map<List<String>, Demand> groups(ActionId action) {
        return raised.computeIfAbsent(action, id -> new LinkedHashMap<>());
    }
}
