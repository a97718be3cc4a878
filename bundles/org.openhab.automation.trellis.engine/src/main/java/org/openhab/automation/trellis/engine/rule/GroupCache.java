package org.openhab.automation.trellis.engine.rule;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The groups of a rule by the number of their zone or source. Among thousands of groups, fetching that name, hashing it
 * and following a map's entries would each wait for memory.
 */
final class GroupCache {
    /** A power of two. Numbers that share a place take turns in it. */
    private @Nullable Group[] places = new Group[1];

    @Nullable
    Group get(int number) {
        Group group = places[number & places.length - 1];
        return group != null && group.number == number ? group : null;
    }

    /** @param groups how many the rule has, which bounds the cache's size */
    void put(int number, Group group, int groups) {
        if (places.length < groups) {
            places = new Group[2 * Integer.highestOneBit(groups)];
        }
        group.number = number;
        places[number & places.length - 1] = group;
    }

    /** Must go with the removal of any group. */
    void clear() {
        Arrays.fill(places, null);
    }
}
