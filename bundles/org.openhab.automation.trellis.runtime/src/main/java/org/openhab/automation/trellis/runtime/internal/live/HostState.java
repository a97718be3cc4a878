package org.openhab.automation.trellis.runtime.internal.live;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.plan.Actuators;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.space.Coordinates;
import org.openhab.automation.trellis.engine.time.Span;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.Compilation;
import org.openhab.automation.trellis.language.RuleCompiler;
import org.openhab.automation.trellis.runtime.internal.guard.Arbiter;
import org.openhab.automation.trellis.runtime.internal.store.HostInput;

/** What the host knows of the farm. Safe for any thread. */
final class HostState {
    private static final int MAX_FUTURE_STATES = 10_000;

    private final Map<String, Sensor> sensors = new LinkedHashMap<>();
    private final Map<String, Value> states = new HashMap<>();
    private final Map<String, NavigableMap<Long, Value>> forecasts = new HashMap<>();
    private final Set<String> offline = new HashSet<>();
    private ZoneId timezone;
    private @Nullable Coordinates origin;

    HostState(Site site) {
        timezone = site.timezone();
        origin = site.origin();
        site.sensors().forEach(this::describe);
    }

    /** Stores a source's description. Returns whether it has changed. */
    synchronized boolean describe(Sensor sensor) {
        if (sensor.equals(Sensor.named(sensor.id()))) {
            return sensors.remove(sensor.id()) != null;
        }
        return !sensor.equals(sensors.put(sensor.id(), sensor));
    }

    /** Stores the time zone and the location. Returns whether either has changed. */
    synchronized boolean relocate(ZoneId zone, @Nullable Coordinates place) {
        boolean moved = !zone.equals(timezone) || !Objects.equals(place, origin);
        timezone = zone;
        origin = place;
        return moved;
    }

    synchronized void state(String item, Value state) {
        if (state instanceof Value.Missing) {
            states.remove(item);
        } else {
            states.put(item, state);
        }
    }

    /** Keeps an Item's future states, for rule sets that are loaded before its next time series comes. */
    synchronized void forecast(Reading forecast, long now) {
        Span valid = Objects.requireNonNull(forecast.valid());
        NavigableMap<Long, Value> future = forecasts.computeIfAbsent(forecast.source(), item -> new TreeMap<>());
        future.subMap(valid.begin(), true, Math.max(valid.begin(), valid.end()), true)
                .clear();
        if (!(forecast.value() instanceof Value.Missing)) {
            future.put(valid.begin(), forecast.value());
        }
        future.headMap(now).clear();
        if (future.size() > MAX_FUTURE_STATES) {
            future.pollLastEntry();
        }
    }

    synchronized void forget(String item) {
        states.remove(item);
        forecasts.remove(item);
    }

    /**
     * The present and future states of these Items, for an engine that has just been built.
     *
     * @param awaited those whose present state is on its way as a reading, and must not overtake older ones
     */
    synchronized List<HostInput> statesOf(List<String> items, Set<String> awaited, long now) {
        List<HostInput> known = new ArrayList<>();
        for (String item : items) {
            if (states.containsKey(item) && !awaited.contains(item)) {
                known.add(new HostInput.Present(item, state(item)));
            }
            forecasts
                    .getOrDefault(item, Collections.emptyNavigableMap())
                    .tailMap(now)
                    .forEach((valid, state) ->
                            known.add(HostInput.Read.of(Reading.forecast(now, item, valid, state), 0)));
        }
        // A forecast moves the engine on to its time, and the present states must be in before that.
        known.sort(Comparator.comparing(HostInput.Read.class::isInstance));
        return known;
    }

    /** The latest state of an Item, or missing. */
    synchronized Value state(String item) {
        return states.getOrDefault(item, Value.MISSING);
    }

    /** Stores whether an Item's Thing is online. Returns whether that has changed. */
    synchronized boolean online(String item, boolean online) {
        return online ? offline.remove(item) : offline.add(item);
    }

    /** Gives a new or restored arbiter the descriptions, states and offline Things that are known so far. */
    synchronized void brief(Arbiter arbiter) {
        sensors.values().forEach(arbiter::describe);
        states.forEach(arbiter::presentState);
        offline.forEach(item -> arbiter.online(item, false));
    }

    /** Compiles for the host's time zone and location. The lock is not held meanwhile, so no other thread waits. */
    Compilation compile(String xml, Actuators beside) {
        Site place;
        synchronized (this) {
            place = new Site(timezone, origin, List.of());
        }
        return RuleCompiler.compile(xml, place.timezone(), place.origin(), beside);
    }

    synchronized Site site() {
        return new Site(timezone, origin, List.copyOf(sensors.values()));
    }
}
