package org.openhab.automation.trellis.openhab.internal.items;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.openhab.core.common.registry.RegistryChangeListener;
import org.openhab.core.thing.Thing;
import org.openhab.core.thing.ThingRegistry;
import org.openhab.core.thing.ThingStatus;
import org.openhab.core.thing.ThingUID;
import org.openhab.core.thing.link.ItemChannelLink;
import org.openhab.core.thing.link.ItemChannelLinkRegistry;

/**
 * Tells the runtime whether a command can reach each Item's devices. An Item is online while all of its Things are. A
 * Thing that is disabled or does not exist counts only if the Item has no other.
 */
final class LinkedThings implements AutoCloseable {
    private final ThingRegistry things;
    private final ItemChannelLinkRegistry links;
    private final BiConsumer<String, Boolean> online;
    private final Consumer<String> reconnecting;
    private final RegistryChangeListener<ItemChannelLink> linkListener =
            new OnChange<>(link -> relink(link.getItemName()));
    private final RegistryChangeListener<Thing> thingListener = new OnChange<>(thing -> thingChanged(thing.getUID()));

    private final Map<String, Set<ThingUID>> thingsOfItem = new HashMap<>();
    private final Map<ThingUID, Set<String>> itemsOfThing = new HashMap<>();

    /** As the event bus has told it so far. The registry is ahead of that, and would hide a short outage. */
    private final Map<ThingUID, ThingStatus> statuses = new HashMap<>();

    /** @param reconnecting hears of each Item that a binding may now send its old state again */
    LinkedThings(
            ThingRegistry things,
            ItemChannelLinkRegistry links,
            BiConsumer<String, Boolean> online,
            Consumer<String> reconnecting) {
        this.things = things;
        this.links = links;
        this.online = online;
        this.reconnecting = reconnecting;
    }

    /** To be called once status events arrive, so that no change falls between the two. */
    void open() {
        links.addRegistryChangeListener(linkListener);
        things.addRegistryChangeListener(thingListener);
        links.getAll().forEach(link -> relink(link.getItemName()));
    }

    @Override
    public void close() {
        links.removeRegistryChangeListener(linkListener);
        things.removeRegistryChangeListener(thingListener);
    }

    synchronized void statusChanged(ThingUID thing, ThingStatus status) {
        statuses.put(thing, status);
        for (String item : itemsOfThing.getOrDefault(thing, Set.of())) {
            if (reachable(status)) {
                reconnecting.accept(item);
            }
            tell(item);
        }
    }

    synchronized boolean isLinked(String item) {
        return thingsOfItem.containsKey(item);
    }

    /** Whether the Item has Things, and none of them is in touch with its device. */
    synchronized boolean isCutOff(String item) {
        Set<ThingUID> linked = thingsOfItem.get(item);
        return linked != null && linked.stream().map(this::status).noneMatch(LinkedThings::reachable);
    }

    private static boolean reachable(ThingStatus status) {
        return status == ThingStatus.ONLINE || status == ThingStatus.UNKNOWN;
    }

    private synchronized void relink(String item) {
        Set<ThingUID> now = links.getLinks(item).stream()
                .map(link -> link.getLinkedUID().getThingUID())
                .collect(Collectors.toSet());
        Set<ThingUID> before = now.isEmpty() ? thingsOfItem.remove(item) : thingsOfItem.put(item, now);
        for (ThingUID thing : Objects.<Set<ThingUID>>requireNonNullElse(before, Set.of())) {
            itemsOfThing.computeIfPresent(thing, (key, all) -> all.remove(item) && all.isEmpty() ? null : all);
        }
        now.forEach(thing ->
                itemsOfThing.computeIfAbsent(thing, key -> new HashSet<>()).add(item));
        // openHAB asks a binding for the state of a channel that has just been linked.
        if (!now.isEmpty()) {
            reconnecting.accept(item);
        }
        tell(item);
    }

    private synchronized void thingChanged(ThingUID thing) {
        if (things.get(thing) == null) {
            statuses.remove(thing);
        }
        itemsOfThing.getOrDefault(thing, Set.of()).forEach(this::tell);
    }

    private void tell(String item) {
        Set<ThingUID> linked = thingsOfItem.getOrDefault(item, Set.of());
        List<ThingUID> inUse = linked.stream().filter(this::inUse).toList();
        online.accept(
                item,
                inUse.isEmpty()
                        ? linked.isEmpty()
                        : inUse.stream().allMatch(thing -> status(thing) == ThingStatus.ONLINE));
    }

    private boolean inUse(ThingUID uid) {
        Thing thing = things.get(uid);
        return thing != null && thing.isEnabled();
    }

    private ThingStatus status(ThingUID uid) {
        return statuses.computeIfAbsent(uid, key -> {
            Thing thing = things.get(key);
            return thing == null ? ThingStatus.UNINITIALIZED : thing.getStatus();
        });
    }
}
