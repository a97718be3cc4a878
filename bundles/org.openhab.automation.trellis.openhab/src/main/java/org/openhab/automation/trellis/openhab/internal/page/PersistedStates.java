package org.openhab.automation.trellis.openhab.internal.page;

import java.lang.reflect.Method;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.stream.StreamSupport;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.openhab.internal.items.ItemValues;
import org.openhab.automation.trellis.web.host.Persistence;
import org.openhab.core.items.Item;
import org.openhab.core.items.ItemRegistry;
import org.openhab.core.persistence.FilterCriteria;
import org.openhab.core.persistence.HistoricItem;
import org.openhab.core.persistence.QueryablePersistenceService;
import org.openhab.core.persistence.registry.PersistenceServiceConfiguration;
import org.openhab.core.persistence.registry.PersistenceServiceConfigurationRegistry;

/** Reads Items' past from one persistence service, as their updates are read. */
record PersistedStates(
        QueryablePersistenceService service, PersistenceServiceConfigurationRegistry configurations, ItemRegistry items)
        implements Persistence {
    @Override
    public List<Reading> history(String name, long from, long to, int limit) {
        Item item = items.get(name);
        if (item == null) {
            return List.of();
        }
        FilterCriteria filter = new FilterCriteria()
                .setItemName(name)
                .setBeginDate(Instant.ofEpochMilli(from).atZone(ZoneOffset.UTC))
                .setEndDate(Instant.ofEpochMilli(to).atZone(ZoneOffset.UTC))
                .setOrdering(FilterCriteria.Ordering.ASCENDING)
                .setPageSize(limit);
        // Not every service keeps to the page size.
        return StreamSupport.stream(query(filter, name).spliterator(), false)
                .limit(limit)
                .map(HistoricItem.class::cast)
                .map(stored -> new Reading(
                        stored.getTimestamp().toInstant().toEpochMilli(),
                        name,
                        ItemValues.valueOf(item, stored.getState())))
                .filter(reading -> !(reading.value() instanceof Value.Missing))
                .toList();
    }

    /** From openHAB 5.0 a query must name the Item's alias. The methods for that do not exist in 4.3. */
    private Iterable<?> query(FilterCriteria filter, String item) {
        PersistenceServiceConfiguration configuration = configurations.get(service.getId());
        try {
            Method aliases = PersistenceServiceConfiguration.class.getMethod("getAliases");
            Method query = QueryablePersistenceService.class.getMethod("query", FilterCriteria.class, String.class);
            Object alias = configuration == null ? null : ((Map<?, ?>) aliases.invoke(configuration)).get(item);
            return alias == null ? service.query(filter) : (Iterable<?>) query.invoke(service, filter, alias);
        } catch (NoSuchMethodException before5) {
            return service.query(filter);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("The persistence service failed: " + e.getCause(), e);
        }
    }
}
