package org.openhab.automation.trellis.language.internal.rules;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.plan.Actuators;
import org.openhab.automation.trellis.engine.plan.TagGroup;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Problems;

/** The Items for which a name stands as an actuator. */
final class Members {
    private final Map<String, Set<String>> groups = new HashMap<>();
    private final Set<String> tagGroups;

    Members(HostItems host, KnownSources sources) {
        tagGroups = sources.tagGroups().stream().map(TagGroup::id).collect(Collectors.toSet());
        Stream.concat(host.sensors().stream(), sources.declared().stream()).forEach(sensor -> sensor.groups()
                .forEach(group ->
                        groups.computeIfAbsent(group, name -> new TreeSet<>()).add(sensor.id())));
    }

    /** Refuses a {@code <group>} as an actuator, and tells whether the name is one. Only its own rule set knows it. */
    boolean refuseTagGroup(Fragment name, Problems problems) {
        boolean refused = tagGroups.contains(name.text());
        if (refused) {
            problems.error(
                    name,
                    name.quoted() + " is a <group> of <sensors>, which can be read but not commanded."
                            + " Name a Group Item, or give each Item a <sensor> with group=\"…\".");
        }
        return refused;
    }

    Set<String> groups() {
        return groups.keySet();
    }

    boolean isGroup(String name) {
        return groups.containsKey(name);
    }

    /** A group's members, or else the Item itself. */
    Set<String> of(String name) {
        return groups.getOrDefault(name, Set.of(name));
    }

    Set<String> of(Actuators.Resource resource) {
        return resource.names().stream()
                .flatMap(name -> of(name).stream())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    boolean overlap(String one, String other) {
        return !Collections.disjoint(of(one), of(other));
    }
}
