package org.openhab.automation.trellis.engine.rule;

import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * Finds the group of a zone or source by its number. Among thousands of groups, hashing the name and following the
 * map's entries would wait for memory four times more.
 */
final class GroupCache {
    private final Map<Object, Group> groups;

    /** A power of two, at least the number of groups. Numbers that share a place take turns in it. */
    private @Nullable Group[] places = new Group[1];

    GroupCache(Map<Object, Group> groups) {
        this.groups = groups;
    }

    /** The group whose whole key is this value of the instance, if there is one. */
    @Nullable
    @SuppressWarnings("ReferenceEquality")
    Group find(Instance instance, Value key) {
        int number = instance.keyNumber(key);
        if (number == Instance.UNNUMBERED) {
            return groups.get(key);
        }
        Group cached = places[number & (places.length - 1)];
        return cached != null && cached.cachedAs == key ? cached : fetch(key, number);
    }

    private @Nullable Group fetch(Value key, int number) {
        Group group = groups.get(key);
        if (group != null) {
            if (places.length < groups.size()) {
                places = new Group[2 * Integer.highestOneBit(groups.size())];
            }
            group.cachedAs = key;
            places[number & (places.length - 1)] = group;
        }
        return group;
    }

    /** Must follow the removal of any group. */
    void clear() {
        Arrays.fill(places, null);
    }
}
