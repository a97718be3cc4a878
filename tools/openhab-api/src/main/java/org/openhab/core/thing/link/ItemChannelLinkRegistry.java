package org.openhab.core.thing.link;

import java.util.Set;
import java.util.stream.Collectors;
import org.openhab.automation.trellis.standin.MemoryRegistry;

/** In openHAB, too, this is a class and no interface. */
public class ItemChannelLinkRegistry extends MemoryRegistry<ItemChannelLink, String> {
    public Set<ItemChannelLink> getLinks(String itemName) {
        return getAll().stream()
                .filter(link -> link.getItemName().equals(itemName))
                .collect(Collectors.toSet());
    }
}
