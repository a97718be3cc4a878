package org.openhab.core.thing.events;

import org.jspecify.annotations.Nullable;
import org.openhab.core.events.Event;
import org.openhab.core.thing.ThingStatusInfo;
import org.openhab.core.thing.ThingUID;

public record ThingStatusInfoChangedEvent(ThingUID getThingUID, ThingStatusInfo getStatusInfo) implements Event {
    public static final String TYPE = ThingStatusInfoChangedEvent.class.getSimpleName();

    @Override
    public String getType() {
        return TYPE;
    }

    @Override
    public @Nullable String getSource() {
        return null;
    }
}
