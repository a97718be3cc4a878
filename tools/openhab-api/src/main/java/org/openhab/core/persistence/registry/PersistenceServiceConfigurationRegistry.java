package org.openhab.core.persistence.registry;

import org.openhab.core.common.registry.Registry;

public interface PersistenceServiceConfigurationRegistry extends Registry<PersistenceServiceConfiguration, String> {}
