package org.openhab.core.persistence;

public interface PersistenceService {
    default String getId() {
        return "memory";
    }
}
