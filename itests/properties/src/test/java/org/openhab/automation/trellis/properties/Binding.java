package org.openhab.automation.trellis.properties;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A match or combination, whole or in part: the instances that each step or member took. */
record Binding(Map<String, List<Instance>> taken) {
    static final Binding EMPTY = new Binding(Map.of());

    Binding with(String name, List<Instance> instances) {
        Map<String, List<Instance>> more = new LinkedHashMap<>(taken);
        more.put(name, instances);
        return new Binding(more);
    }

    Binding plus(String name, Instance instance) {
        return with(name, Stream.concat(of(name).stream(), Stream.of(instance)).toList());
    }

    Binding only(Set<String> names) {
        Map<String, List<Instance>> fewer = new LinkedHashMap<>(taken);
        fewer.keySet().retainAll(names);
        return new Binding(fewer);
    }

    List<Instance> of(String name) {
        return taken.getOrDefault(name, List.of());
    }

    /** In the order of the steps. */
    List<Instance> all() {
        return taken.values().stream().flatMap(List::stream).toList();
    }

    Instance first() {
        return Collections.min(all(), Comparator.comparing(instance -> instance.tick));
    }

    Instance last() {
        return Collections.max(all(), Comparator.comparing(instance -> instance.tick));
    }
}
