package org.openhab.core.thing.link;

import org.openhab.core.common.registry.Identifiable;
import org.openhab.core.thing.ChannelUID;

public record ItemChannelLink(String getItemName, ChannelUID getLinkedUID) implements Identifiable<String> {
    @Override
    public String getUID() {
        return getItemName + " -> " + getLinkedUID;
    }
}
