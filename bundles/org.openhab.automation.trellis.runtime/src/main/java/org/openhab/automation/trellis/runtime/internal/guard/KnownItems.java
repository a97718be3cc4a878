package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.value.Value;

/** What the host has said of its Items, which holds for the real actuators and for those of every dry run. */
final class KnownItems {
    private final Map<String, Set<String>> groupsOf = new HashMap<>();
    private final Map<String, Set<String>> membersOf = new HashMap<>();
    private final Map<String, Value> states = new HashMap<>();
    private final Set<String> offline = new HashSet<>();

    /** Gives the groups that the Item has joined or left. */
    Set<String> describe(Sensor sensor) {
        Set<String> old = groupsOf.getOrDefault(sensor.id(), Set.of());
        Set<String> changed = new TreeSet<>();
        for (String left : old) {
            if (!sensor.groups().contains(left)) {
                changed.add(left);
                membersOf.computeIfPresent(
                        left, (group, members) -> members.remove(sensor.id()) && members.isEmpty() ? null : members);
            }
        }
        for (String group : sensor.groups()) {
            if (membersOf.computeIfAbsent(group, name -> new TreeSet<>()).add(sensor.id())) {
                changed.add(group);
            }
        }
        groupsOf.compute(sensor.id(), (item, groups) -> sensor.groups().isEmpty() ? null : sensor.groups());
        return changed;
    }

    Set<String> members(String group) {
        return membersOf.getOrDefault(group, Set.of());
    }

    void present(String item, Value state) {
        states.put(item, state);
    }

    /** Updates an Item's state, but only if {@link #present} has given one before. */
    void reported(String item, Value state) {
        states.replace(item, state);
    }

    Value state(String item) {
        return states.getOrDefault(item, Value.MISSING);
    }

    void online(String item, boolean online) {
        if (online) {
            offline.remove(item);
        } else {
            offline.add(item);
        }
    }

    boolean online(String item) {
        return !offline.contains(item);
    }
}
