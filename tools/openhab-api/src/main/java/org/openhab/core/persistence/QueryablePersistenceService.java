package org.openhab.core.persistence;

public interface QueryablePersistenceService extends PersistenceService {
    Iterable<HistoricItem> query(FilterCriteria filter);

    /** From openHAB 5.0. */
    default Iterable<HistoricItem> query(FilterCriteria filter, String alias) {
        return query(filter.setItemName(alias));
    }
}
