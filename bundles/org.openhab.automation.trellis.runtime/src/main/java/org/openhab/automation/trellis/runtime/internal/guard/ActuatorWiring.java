package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.plan.Actuators;

/**
 * The settings and resources of each Item, merged from all {@code <actuators>} with their groups expanded. It is
 * rebuilt when any of those changes.
 */
final class ActuatorWiring {
    private final KnownItems known;
    private final Map<String, Set<String>> declaredGroups = new HashMap<>();
    private final Map<String, Actuators.Actuator> settings = new TreeMap<>();
    private final Map<String, List<Actuators.Resource>> resourcesOf = new HashMap<>();
    private final Map<String, List<String>> reportsOn = new HashMap<>();
    private final Map<String, String> declarers = new HashMap<>();
    private final Map<String, String> resourceDeclarers = new HashMap<>();
    private final Map<String, Integer> depths = new HashMap<>();
    private final Actuators all;
    private final Set<String> names;

    /** @param confirmsAll whether commands count as confirmed, as they do where no device could answer */
    ActuatorWiring(Map<String, Declaration> declarations, KnownItems known, boolean confirmsAll) {
        this.known = known;
        declarations.values().forEach(each -> each.groups().forEach((group, members) -> declaredGroups
                .computeIfAbsent(group, name -> new TreeSet<>())
                .addAll(members)));
        declarations.forEach((ruleSet, declaration) -> {
            declaration
                    .actuators()
                    .resources()
                    .forEach(resource -> resourceDeclarers.putIfAbsent(resource.id(), ruleSet));
            declaration.actuators().names().forEach(name -> items(name)
                    .forEach(item -> declarers.putIfAbsent(item, ruleSet)));
        });
        all = Actuators.of(
                declarations.values().stream().map(Declaration::actuators).toList());
        names = all.names();
        // What is said of an Item itself comes before what is said of its group.
        all.actuators().stream()
                .sorted(Comparator.comparing(actuator -> isGroup(actuator.name())))
                .forEach(actuator -> items(actuator.name()).forEach(item -> govern(item, actuator, confirmsAll)));
        for (Actuators.Resource resource : all.resources()) {
            resource.names().stream()
                    .flatMap(name -> items(name).stream())
                    .distinct()
                    .filter(item -> resource.master() == null
                            || !items(resource.master()).contains(item))
                    .forEach(item -> resourcesOf
                            .computeIfAbsent(item, key -> new ArrayList<>())
                            .add(resource));
            Stream.concat(resource.names().stream(), Stream.ofNullable(resource.master()))
                    .flatMap(name -> items(name).stream())
                    .forEach(item -> settings.computeIfAbsent(item, Actuators.Actuator::named));
        }
        settings.forEach((item, given) -> {
            if (given.feedback() != null) {
                reportsOn
                        .computeIfAbsent(given.feedback(), key -> new ArrayList<>())
                        .add(item);
            }
        });
    }

    /** A group's members in order of name, or else the Item itself. */
    Set<String> items(String name) {
        Set<String> hosted = known.members(name);
        Set<String> declared = declaredGroups.getOrDefault(name, Set.of());
        if (declared.isEmpty()) {
            return hosted.isEmpty() ? Set.of(name) : hosted;
        }
        Set<String> both = new TreeSet<>(hosted);
        both.addAll(declared);
        return both;
    }

    boolean isGroup(String name) {
        return declaredGroups.containsKey(name) || !known.members(name).isEmpty();
    }

    /** Whether an {@code <actuators>} names this Item or group. */
    boolean names(String name) {
        return names.contains(name);
    }

    /** The Items that {@code <actuators>} governs. */
    Set<String> governed() {
        return settings.keySet();
    }

    Actuators.Actuator settings(String item) {
        return Objects.requireNonNullElseGet(settings.get(item), () -> Actuators.Actuator.named(item));
    }

    List<Actuators.Resource> resources() {
        return all.resources();
    }

    List<Actuators.Resource> resources(String item) {
        return resourcesOf.getOrDefault(item, List.of());
    }

    /** The actuators that have this Item as their {@code feedback}. */
    List<String> reportedOnBy(String item) {
        return reportsOn.getOrDefault(item, List.of());
    }

    /** The first rule set that names the Item. */
    String declarer(String item) {
        return declarers.getOrDefault(item, "");
    }

    String declarer(Actuators.Resource resource) {
        return resourceDeclarers.getOrDefault(resource.id(), "");
    }

    /** The length of the longest chain of masters above the Item: its master, that master's master, and so on. */
    int depth(String item) {
        if (!resourcesOf.containsKey(item)) {
            return 0;
        }
        Integer cached = depths.putIfAbsent(item, 0);
        if (cached != null) {
            return cached;
        }
        int depth = resources(item).stream()
                .flatMap(resource -> Stream.ofNullable(resource.master()))
                .flatMap(master -> items(master).stream())
                .mapToInt(master -> 1 + depth(master))
                .max()
                .orElse(0);
        depths.put(item, depth);
        return depth;
    }

    private void govern(String item, Actuators.Actuator given, boolean confirmsAll) {
        Actuators.Actuator own = new Actuators.Actuator(
                item,
                given.rest(),
                confirmsAll ? 0 : given.confirm(),
                given.feedback(),
                given.tolerance(),
                given.repeat(),
                given.maxOn());
        settings.merge(item, own, Actuators.Actuator::and);
    }
}
