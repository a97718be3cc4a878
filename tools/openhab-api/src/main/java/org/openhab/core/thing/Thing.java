package org.openhab.core.thing;

import org.openhab.core.common.registry.Identifiable;

public interface Thing extends Identifiable<ThingUID> {
    ThingStatus getStatus();

    boolean isEnabled();
}
