package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.Collection;
import java.util.HashSet;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** The priorities at which the rule sets' actions may demand each Item. */
final class Priorities {
    /** Items and groups as the actions name them, perhaps with a {@code ${…}}. */
    private final NavigableMap<Integer, Set<String>> targets = new TreeMap<>();

    Priorities(Collection<Declaration> declarations) {
        declarations.forEach(
                declaration -> declaration.priorities().forEach((target, priority) -> targets.computeIfAbsent(
                                priority, key -> new HashSet<>())
                        .add(target)));
    }

    /** Whether any action could demand the Item at a priority above this one. */
    boolean anyAbove(int priority, String item, ActuatorWiring wiring) {
        return targets.higherKey(priority) != null
                && targets.tailMap(priority, false).values().stream()
                        .flatMap(Set::stream)
                        .anyMatch(target -> wiring.items(target).contains(item) || Template.mayGive(target, item));
    }
}
