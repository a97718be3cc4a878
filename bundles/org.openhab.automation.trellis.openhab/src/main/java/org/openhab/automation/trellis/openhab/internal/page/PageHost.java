package org.openhab.automation.trellis.openhab.internal.page;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.openhab.automation.trellis.engine.plan.ItemType;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.openhab.internal.items.ItemSensors;
import org.openhab.automation.trellis.openhab.internal.items.ItemTypes;
import org.openhab.automation.trellis.openhab.internal.items.ItemValues;
import org.openhab.automation.trellis.web.host.Host;
import org.openhab.automation.trellis.web.host.ItemSummary;
import org.openhab.automation.trellis.web.host.Persistence;
import org.openhab.automation.trellis.web.host.RuleSetStore;
import org.openhab.core.items.Item;
import org.openhab.core.items.ItemRegistry;
import org.openhab.core.items.ManagedMetadataProvider;
import org.openhab.core.items.Metadata;
import org.openhab.core.items.MetadataKey;
import org.openhab.core.items.MetadataRegistry;
import org.openhab.core.persistence.PersistenceServiceRegistry;
import org.openhab.core.persistence.QueryablePersistenceService;
import org.openhab.core.persistence.registry.PersistenceServiceConfigurationRegistry;

/** What the page asks of openHAB. */
public record PageHost(
        RuleSetStore ruleSets,
        ItemRegistry registry,
        MetadataRegistry metadata,
        ManagedMetadataProvider storedMetadata,
        PersistenceServiceRegistry services,
        PersistenceServiceConfigurationRegistry configurations)
        implements Host {
    @Override
    public List<ItemSummary> items() {
        return registry.getAll().stream()
                .map(item -> new ItemSummary(
                        item.getName(), Objects.requireNonNullElse(item.getLabel(), ""), ItemTypes.name(item)))
                .sorted(Comparator.comparing(ItemSummary::name))
                .toList();
    }

    @Override
    public Map<String, ItemType> itemTypes() {
        return ItemTypes.in(registry);
    }

    @Override
    public void describe(String item, Map<String, String> set, Set<String> remove) {
        if (registry.get(item) == null) {
            throw new IllegalArgumentException("There is no Item named " + item + ".");
        }
        MetadataKey key = new MetadataKey(ItemSensors.NAMESPACE, item);
        Metadata old = metadata.get(key);
        if (old == null) {
            // Main UI, too, stores a space for metadata that has only a configuration.
            metadata.add(new Metadata(key, " ", new HashMap<>(set)));
            return;
        }
        if (storedMetadata.get(key) == null) {
            throw new IllegalArgumentException(
                    "The trellis metadata of " + item + " comes from a file. Change it there.");
        }
        Map<String, Object> keys = new HashMap<>(old.getConfiguration());
        keys.keySet().removeAll(remove);
        keys.putAll(set);
        metadata.update(new Metadata(key, old.getValue(), keys));
    }

    @Override
    public Value state(String name) {
        Item item = registry.get(name);
        return item == null ? Value.MISSING : ItemValues.valueOf(item, item.getState());
    }

    @Override
    public Optional<Persistence> persistence() {
        return services.getDefault() instanceof QueryablePersistenceService service
                ? Optional.of(new PersistedStates(service, configurations, registry))
                : Optional.empty();
    }
}
