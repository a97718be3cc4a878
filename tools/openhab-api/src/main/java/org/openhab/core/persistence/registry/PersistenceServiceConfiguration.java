package org.openhab.core.persistence.registry;

import java.util.Map;
import org.openhab.core.common.registry.Identifiable;

/** It has aliases from openHAB 5.0. */
public record PersistenceServiceConfiguration(String getUID, Map<String, String> getAliases)
        implements Identifiable<String> {}
