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
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.language.SensorKeys;
import org.openhab.core.common.registry.RegistryChangeListener;
import org.openhab.core.items.GroupItem;
import org.openhab.core.items.Item;
import org.openhab.core.items.ItemRegistry;
import org.openhab.core.items.ManagedMetadataProvider;
import org.openhab.core.items.Metadata;
import org.openhab.core.items.MetadataKey;
import org.openhab.core.items.MetadataRegistry;
import org.openhab.core.semantics.SemanticTag;
import org.openhab.core.semantics.SemanticTagRegistry;

/**
 * Keeps a {@link Sensor} for every Item, from its tags and {@code trellis} metadata and from the groups above it. A
 * change is passed on before the registry call that made it returns, so the next update sees it.
 *
 * <p>A removal is believed only if it lasts. At each edit of an {@code .items} file openHAB removes its metadata and
 * adds it again, and some editors delete a file to save it. Neither must clear the states that those Items raised.
 */
public final class ItemSensors implements AutoCloseable {
    public static final String NAMESPACE = "trellis";

    private final Registries registries;
    private final Consumer<Sensor> described;
    private final Consumer<String> deleted;
    private final Executor afterGrace;
    private final RegistryChangeListener<Item> itemListener = new OnChange<>(item -> itemChanged(item.getName()));
    private final RegistryChangeListener<Metadata> metadataListener = new OnChange<>(this::metadataChanged);
    private final RegistryChangeListener<SemanticTag> tagListener = new OnChange<>(tag -> remodel());

    private final Map<String, Entry> entries = new HashMap<>();
    private final Map<String, Set<String>> members = new HashMap<>();
    private final Map<String, Sensor> sensors = new HashMap<>();
    private SemanticModel model = new SemanticModel(List.of());

    /** @param stored the metadata that does not come from files */
    public record Registries(
            ItemRegistry items, MetadataRegistry metadata, ManagedMetadataProvider stored, SemanticTagRegistry tags) {}

    /**
     * What one Item says of itself.
     *
     * @param fromFile whether it has metadata that comes from a file
     */
    private record Entry(
            List<String> parents,
            boolean group,
            Set<String> tags,
            Sensor own,
            boolean fromFile,
            List<String> problems) {}

    /**
     * Describes every Item now, and again whenever it changes.
     *
     * @param afterGrace runs a task once a file that is being saved would have been read again
     */
    public ItemSensors(
            Registries registries, Consumer<Sensor> described, Consumer<String> deleted, Executor afterGrace) {
        this.registries = registries;
        this.described = described;
        this.deleted = deleted;
        this.afterGrace = afterGrace;
        registries.items().addRegistryChangeListener(itemListener);
        registries.metadata().addRegistryChangeListener(metadataListener);
        registries.tags().addRegistryChangeListener(tagListener);
        load();
    }

    /** All groups that hold an Item, directly or through others. */
    public synchronized Set<String> groupsOf(String item) {
        Sensor sensor = sensors.get(item);
        return sensor == null ? Set.of() : sensor.groups();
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
        registries.items().removeRegistryChangeListener(itemListener);
        registries.metadata().removeRegistryChangeListener(metadataListener);
        registries.tags().removeRegistryChangeListener(tagListener);
    }

    private synchronized void load() {
        registries.items().getAll().forEach(item -> read(item.getName()));
        remodel();
    }

    private synchronized void remodel() {
        model = new SemanticModel(registries.tags().getAll());
        entries.keySet().forEach(this::describe);
    }

    private void itemChanged(String name) {
        if (registries.items().get(name) != null) {
            refresh(name);
            return;
        }
        afterGrace.execute(() -> {
            refresh(name);
            if (registries.items().get(name) == null) {
                deleted.accept(name);
            }
        });
    }

    private synchronized void metadataChanged(Metadata changed) {
        if (!NAMESPACE.equals(changed.getUID().getNamespace())) {
            return;
        }
        String name = changed.getUID().getItemName();
        Entry entry = entries.get(name);
        if (entry != null
                && entry.fromFile()
                && (registries.metadata().get(changed.getUID()) == null
                        || registries.items().get(name) == null)) {
            afterGrace.execute(() -> refresh(name));
        } else {
            refresh(name);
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
        Item item = registries.items().get(name);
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
        MetadataKey key = new MetadataKey(NAMESPACE, name);
        Metadata own = registries.metadata().get(key);
        SensorKeys.Result result = SensorKeys.read(name, own == null ? Map.of() : own.getConfiguration());
        List<String> problems = new ArrayList<>(result.problems());
        if (own != null && own.getValue().contains("=")) {
            problems.add("its value is not read; write the keys in its configuration");
        }
        problems.replaceAll(problem -> "The trellis metadata of " + name + ": " + problem);
        return new Entry(
                List.copyOf(item.getGroupNames()),
                item instanceof GroupItem,
                Set.copyOf(item.getTags()),
                result.sensor(),
                own != null && registries.stored().get(key) == null,
                problems);
    }

    private void describe(String name) {
        Sensor unknown = Sensor.named(name);
        Sensor sensor = entries.containsKey(name) ? inherit(name) : unknown;
        Sensor old = sensor.equals(unknown) ? sensors.remove(name) : sensors.put(name, sensor);
        if (!sensor.equals(old == null ? unknown : old)) {
            described.accept(sensor);
        }
    }

    /** A group is in no group, by membership or by tag: its state only repeats those of the Items that are. */
    private Sensor inherit(String name) {
        Sensor sensor = Sensor.named(name);
        Set<String> groups = new HashSet<>();
        for (String each : reachable(name, this::parents)) {
            Entry entry = entries.get(each);
            if (entry != null) {
                sensor = sensor.over(entry.own());
                if (sensor.location() == null && entry.group() && model.isLocation(entry.tags())) {
                    sensor = sensor.inModel(sensor.tags(), each);
                }
            }
            groups.add(each);
        }
        groups.remove(name);
        groups.addAll(sensor.groups());
        Entry self = Objects.requireNonNull(entries.get(name));
        if (self.group()) {
            return sensor.withGroups(Set.of()).inModel(Set.of(), sensor.location());
        }
        Set<String> tags = new HashSet<>(self.tags());
        tags.addAll(sensor.tags());
        return sensor.withGroups(Set.copyOf(groups)).inModel(model.withAncestors(tags), sensor.location());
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
