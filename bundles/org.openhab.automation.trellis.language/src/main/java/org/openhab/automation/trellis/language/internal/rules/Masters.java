package org.openhab.automation.trellis.language.internal.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.plan.Actuators.Resource;
import org.openhab.automation.trellis.language.internal.source.Limits;

/** Finds resources whose masters could never all run. An Item needs its masters on, and they need theirs. */
final class Masters {
    private final Members members;
    private final Map<String, List<Resource>> resourcesOf = new HashMap<>();

    Masters(List<Resource> resources, Members members) {
        this.members = members;
        for (Resource resource : resources) {
            members.of(resource).forEach(item -> resourcesOf
                    .computeIfAbsent(item, key -> new ArrayList<>())
                    .add(resource));
        }
    }

    /** Why one of the resource's Items could never run, if that is so. */
    Optional<String> deadlock(Resource resource) {
        Set<String> items = members.of(resource);
        String master = resource.master();
        if (master != null && members.of(master).stream().anyMatch(items::contains)) {
            return Optional.of("The master " + master + " is itself one of the Items of " + resource.id()
                    + ", so it would keep itself on. Take it out of them.");
        }
        return items.stream().flatMap(item -> deadlock(item).stream()).findFirst();
    }

    private Optional<String> deadlock(String item) {
        List<String> needed = new ArrayList<>(List.of(item));
        for (int i = 0; i < needed.size(); i++) {
            for (String master : mastersOf(needed.get(i))) {
                if (master.equals(item)) {
                    // A master that is its own member has a message of its own.
                    return i == 0
                            ? Optional.empty()
                            : Optional.of("The masters " + item + " and " + needed.get(i)
                                    + " wait for each other: each is in a resource that needs the other.");
                }
                if (!needed.contains(master)) {
                    needed.add(master);
                }
                if (needed.size() > Limits.MASTERS + 1) {
                    return Optional.of(item + " needs more masters than the limit of " + Limits.MASTERS + ".");
                }
            }
        }
        Map<String, List<String>> competing = new HashMap<>();
        for (String each : needed) {
            for (Resource resource : resourcesOf.getOrDefault(each, List.of())) {
                List<String> rivals = competing.computeIfAbsent(resource.id(), id -> new ArrayList<>());
                rivals.add(each);
                if (rivals.size() > resource.capacity()) {
                    return Optional.of(item + " could never run: " + String.join(" and ", rivals)
                            + " must be on together, and wait for each other in " + resource.id()
                            + ", whose capacity is " + resource.capacity() + ".");
                }
            }
        }
        return Optional.empty();
    }

    private List<String> mastersOf(String item) {
        return resourcesOf.getOrDefault(item, List.of()).stream()
                .flatMap(resource -> Stream.ofNullable(resource.master()))
                .flatMap(master -> members.of(master).stream())
                .toList();
    }
}
