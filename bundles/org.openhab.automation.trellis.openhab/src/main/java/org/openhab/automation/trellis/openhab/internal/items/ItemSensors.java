package org.openhab.automation.trellis.openhab.internal.items;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.language.SensorKeys;
import org.openhab.core.common.registry.RegistryChangeListener;
import org.openhab.core.items.GroupItem;
import org.openhab.core.items.Item;
import org.openhab.core.items.ItemRegistry;
import org.openhab.core.items.Metadata;
import org.openhab.core.items.MetadataKey;
import org.openhab.core.items.MetadataRegistry;

/**
 * Keeps a {@link Sensor} for every Item, from its {@code trellis} metadata and that of the groups above it. A change is
 * passed on before the registry call that made it returns, so the next update sees it.
 */
public final class ItemSensors implements AutoCloseable {
    public static final String NAMESPACE = "trellis";

    private final ItemRegistry items;
    private final MetadataRegistry metadata;
    private final Consumer<Sensor> described;
    private final RegistryChangeListener<Item> itemListener = new OnChange<>(item -> refresh(item.getName()));
    private final RegistryChangeListener<Metadata> metadataListener = new OnChange<>(this::metadataChanged);

    private final Map<String, Entry> entries = new HashMap<>();
    private final Map<String, Set<String>> members = new HashMap<>();
    private final Map<String, Sensor> sensors = new HashMap<>();

    /** What one Item says of itself. */
    private record Entry(List<String> parents, boolean group, Sensor own, List<String> problems) {}

    /** Describes every Item now, and again whenever it changes. */
    public ItemSensors(ItemRegistry items, MetadataRegistry metadata, Consumer<Sensor> described) {
        this.items = items;
        this.metadata = metadata;
        this.described = described;
        items.addRegistryChangeListener(itemListener);
        metadata.addRegistryChangeListener(metadataListener);
        load();
    }

    /** A sentence for each metadata key that could not be read, in order of Item. */
    public synchronized List<String> problems() {
        return entries.values().stream()
                .flatMap(entry -> entry.problems().stream())
                .sorted()
                .toList();
    }

    @Override
    public void close() {
        items.removeRegistryChangeListener(itemListener);
        metadata.removeRegistryChangeListener(metadataListener);
    }

    private synchronized void load() {
        items.getAll().forEach(item -> read(item.getName()));
        entries.keySet().forEach(this::describe);
    }

    private void metadataChanged(Metadata changed) {
        if (NAMESPACE.equals(changed.getUID().getNamespace())) {
            refresh(changed.getUID().getItemName());
        }
    }

    private synchronized void refresh(String name) {
        read(name);
        reachable(name, each -> members.getOrDefault(each, Set.of())).forEach(this::describe);
    }

    private void read(String name) {
        Entry old = entries.remove(name);
        if (old != null) {
            old.parents()
                    .forEach(parent -> members.computeIfPresent(
                            parent, (key, all) -> all.remove(name) && all.isEmpty() ? null : all));
        }
        Item item = items.get(name);
        if (item == null) {
            return;
        }
        Entry entry = entry(item);
        entries.put(name, entry);
        entry.parents().forEach(parent -> members.computeIfAbsent(parent, key -> new HashSet<>())
                .add(name));
    }

    private Entry entry(Item item) {
        String name = item.getName();
        Metadata own = metadata.get(new MetadataKey(NAMESPACE, name));
        SensorKeys.Result result = SensorKeys.read(name, own == null ? Map.of() : own.getConfiguration());
        List<String> problems = new ArrayList<>(result.problems());
        if (own != null && own.getValue().contains("=")) {
            problems.add("its value is not read; write the keys in its configuration");
        }
        problems.replaceAll(problem -> "The trellis metadata of " + name + ": " + problem);
        return new Entry(List.copyOf(item.getGroupNames()), item instanceof GroupItem, result.sensor(), problems);
    }

    private void describe(String name) {
        Sensor unknown = Sensor.named(name);
        Sensor sensor = entries.containsKey(name) ? inherit(name) : unknown;
        Sensor old = sensor.equals(unknown) ? sensors.remove(name) : sensors.put(name, sensor);
        if (!sensor.equals(old == null ? unknown : old)) {
            described.accept(sensor);
        }
    }

    /** A group is no member of the groups above it: its state only repeats those of the Items that are. */
    private Sensor inherit(String name) {
        Sensor sensor = Sensor.named(name);
        Set<String> groups = new HashSet<>();
        for (String each : reachable(name, this::parents)) {
            Entry entry = entries.get(each);
            sensor = entry == null ? sensor : sensor.over(entry.own());
            groups.add(each);
        }
        groups.remove(name);
        groups.addAll(sensor.groups());
        Entry self = Objects.requireNonNull(entries.get(name));
        return sensor.withGroups(self.group() ? Set.of() : Set.copyOf(groups));
    }

    private List<String> parents(String name) {
        Entry entry = entries.get(name);
        return entry == null ? List.of() : entry.parents();
    }

    /** The start and all that it leads to, nearest first. openHAB allows groups to hold each other. */
    private static Set<String> reachable(String start, Function<String, Collection<String>> next) {
        Set<String> found = new LinkedHashSet<>();
        Queue<String> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty()) {
            String name = queue.remove();
            if (found.add(name)) {
                queue.addAll(next.apply(name));
            }
        }
        return found;
    }
}
