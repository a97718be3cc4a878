package org.openhab.automation.trellis.standin;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.openhab.core.automation.Rule;
import org.openhab.core.automation.RuleRegistry;
import org.openhab.core.common.registry.Identifiable;
import org.openhab.core.common.registry.Registry;
import org.openhab.core.common.registry.RegistryChangeListener;
import org.openhab.core.items.Item;
import org.openhab.core.items.ItemRegistry;
import org.openhab.core.items.ManagedMetadataProvider;
import org.openhab.core.items.Metadata;
import org.openhab.core.items.MetadataKey;
import org.openhab.core.items.MetadataRegistry;
import org.openhab.core.persistence.registry.PersistenceServiceConfiguration;
import org.openhab.core.persistence.registry.PersistenceServiceConfigurationRegistry;
import org.openhab.core.semantics.SemanticTag;
import org.openhab.core.semantics.SemanticTagRegistry;
import org.openhab.core.thing.Thing;
import org.openhab.core.thing.ThingRegistry;
import org.openhab.core.thing.ThingUID;

/** A registry and its storage in one. */
public class MemoryRegistry<E extends Identifiable<K>, K> implements Registry<E, K> {
    private final Map<K, E> elements = new ConcurrentHashMap<>();
    private final List<RegistryChangeListener<E>> listeners = new CopyOnWriteArrayList<>();

    public static final class OfItems extends MemoryRegistry<Item, String> implements ItemRegistry {}

    public static final class OfMetadata extends MemoryRegistry<Metadata, MetadataKey>
            implements MetadataRegistry, ManagedMetadataProvider {}

    public static final class OfThings extends MemoryRegistry<Thing, ThingUID> implements ThingRegistry {}

    public static final class OfTags extends MemoryRegistry<SemanticTag, String> implements SemanticTagRegistry {}

    public static final class OfPersistence extends MemoryRegistry<PersistenceServiceConfiguration, String>
            implements PersistenceServiceConfigurationRegistry {}

    public static final class OfRules extends MemoryRegistry<Rule, String> implements RuleRegistry {
        @Override
        public Rule add(Rule rule) {
            return super.add(rule);
        }
    }

    @Override
    public Collection<E> getAll() {
        return List.copyOf(elements.values());
    }

    @Override
    public @Nullable E get(K key) {
        return elements.get(key);
    }

    @Override
    public E add(E element) {
        elements.put(element.getUID(), element);
        listeners.forEach(listener -> listener.added(element));
        return element;
    }

    @Override
    public @Nullable E update(E element) {
        E old = elements.replace(element.getUID(), element);
        if (old != null) {
            listeners.forEach(listener -> listener.updated(old, element));
        }
        return old;
    }

    @Override
    public @Nullable E remove(K key) {
        E old = elements.remove(key);
        if (old != null) {
            listeners.forEach(listener -> listener.removed(old));
        }
        return old;
    }

    @Override
    public void addRegistryChangeListener(RegistryChangeListener<E> listener) {
        listeners.add(listener);
    }

    @Override
    public void removeRegistryChangeListener(RegistryChangeListener<E> listener) {
        listeners.remove(listener);
    }

    public int listenerCount() {
        return listeners.size();
    }
}
