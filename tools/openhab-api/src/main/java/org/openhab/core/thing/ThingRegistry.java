package org.openhab.core.thing;

import org.openhab.core.common.registry.Registry;

public interface ThingRegistry extends Registry<Thing, ThingUID> {}
