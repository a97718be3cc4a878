package org.openhab.automation.trellis.openhab.internal.items;

import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.core.common.registry.RegistryChangeListener;
import org.openhab.core.events.Event;
import org.openhab.core.events.EventSubscriber;
import org.openhab.core.items.GroupItem;
import org.openhab.core.items.Item;
import org.openhab.core.items.ItemRegistry;
import org.openhab.core.items.events.GroupStateUpdatedEvent;
import org.openhab.core.items.events.ItemCommandEvent;
import org.openhab.core.items.events.ItemEvent;
import org.openhab.core.items.events.ItemStateChangedEvent;
import org.openhab.core.items.events.ItemStateEvent;
import org.openhab.core.items.events.ItemTimeSeriesEvent;
import org.openhab.core.thing.ThingRegistry;
import org.openhab.core.thing.events.ThingStatusInfoChangedEvent;
import org.openhab.core.thing.link.ItemChannelLinkRegistry;
import org.openhab.core.types.Command;
import org.openhab.core.types.RefreshType;

/** Passes what happens to Items and their Things from the event bus to the runtime. One subscriber keeps it in order. */
public final class ItemFeed implements EventSubscriber, AutoCloseable {
    private static final String AUTOUPDATE = "org.openhab.core.autoupdate";
    private static final String OPTIMISTIC = AUTOUPDATE + ".optimistic";

    private final ItemRegistry items;
    private final RuleRuntime runtime;
    private final Function<String, Set<String>> groupsOf;
    private final ItemUpdates updates;
    private final LinkedThings things;
    private final RegistryChangeListener<Item> itemListener = new OnChange<>(item -> itemChanged(item.getName()));

    /** The Items that are about to be sent their old state again. */
    private final Expected<String> repeats;

    /** Trellis's commands to Groups, which openHAB 4.3 forwards to the members without their source. */
    private final Expected<Forwarded> forwarded;

    private record Forwarded(String member, String command) {}

    /**
     * @param groupsOf gives all groups that hold an Item
     * @param clock steady, in milliseconds
     */
    public ItemFeed(
            ItemRegistry items,
            ThingRegistry things,
            ItemChannelLinkRegistry links,
            Function<String, Set<String>> groupsOf,
            RuleRuntime runtime,
            LongSupplier clock) {
        this.items = items;
        this.runtime = runtime;
        this.groupsOf = groupsOf;
        repeats = new Expected<>(clock);
        forwarded = new Expected<>(clock);
        updates = new ItemUpdates(runtime, clock);
        this.things = new LinkedThings(things, links, runtime::online, repeats::add);
    }

    /** Tells the runtime how all Items stand. To be called once this is subscribed, so that no change is missed. */
    public void open() {
        things.open();
        items.addRegistryChangeListener(itemListener);
        items.getAll().forEach(updates::introduce);
    }

    @Override
    public void close() {
        items.removeRegistryChangeListener(itemListener);
        things.close();
    }

    /** Of the events that follow an update, only {@link ItemStateEvent} tells a guess from a measurement. */
    @Override
    public Set<String> getSubscribedEventTypes() {
        return Set.of(
                ItemStateEvent.TYPE,
                GroupStateUpdatedEvent.TYPE,
                ItemStateChangedEvent.TYPE,
                ItemTimeSeriesEvent.TYPE,
                ItemCommandEvent.TYPE,
                ThingStatusInfoChangedEvent.TYPE);
    }

    @Override
    public void receive(Event event) {
        if (event instanceof ThingStatusInfoChangedEvent change) {
            things.statusChanged(change.getThingUID(), change.getStatusInfo().getStatus());
        } else if (event instanceof ItemEvent about) {
            Item item = items.get(about.getItemName());
            if (item != null) {
                receive(item, event);
            }
        }
    }

    private void receive(Item item, Event event) {
        if (event instanceof ItemStateEvent update) {
            updates.update(item, update.getItemState(), standing(item.getName(), event.getSource()));
        } else if (event instanceof GroupStateUpdatedEvent update) {
            updates.groupUpdate(item, update.getMemberName(), update.getItemState());
        } else if (event instanceof ItemStateChangedEvent change) {
            updates.changed(item, change.getItemState());
        } else if (event instanceof ItemTimeSeriesEvent series) {
            updates.timeSeries(item, series.getTimeSeries());
        } else if (event instanceof ItemCommandEvent command) {
            commanded(item, command.getItemCommand(), event.getSource());
        }
    }

    /** A linked Item may be set to take every command as its state. That is a reading, but it confirms nothing. */
    private ItemUpdates.Standing standing(String item, @Nullable String source) {
        if (OPTIMISTIC.equals(source) || (AUTOUPDATE.equals(source) && things.isLinked(item) && confirms(item))) {
            return ItemUpdates.Standing.GUESSED;
        }
        if (AUTOUPDATE.equals(source) || ItemOutlet.SOURCE.equals(source)) {
            return ItemUpdates.Standing.MEASURED;
        }
        return things.isCutOff(item) || repeats.take(item)
                ? ItemUpdates.Standing.RESENT
                : ItemUpdates.Standing.MEASURED;
    }

    /** Whether its updates confirm an actuator's commands. */
    private boolean confirms(String item) {
        return runtime.plans().values().stream()
                .flatMap(plan -> plan.actuators().actuators().stream())
                .filter(actuator -> actuator.confirm() > 0)
                .map(actuator -> Objects.requireNonNullElse(actuator.feedback(), actuator.name()))
                .anyMatch(name -> name.equals(item) || groupsOf.apply(item).contains(name));
    }

    private void commanded(Item item, Command command, @Nullable String source) {
        String text = command.toFullString();
        boolean own = ItemOutlet.SOURCE.equals(source);
        if (own || source == null) {
            own |= forwarded.take(new Forwarded(item.getName(), text));
        }
        if (command instanceof RefreshType) {
            repeats.add(item.getName());
        } else if (!own) {
            runtime.commanded(item.getName(), text);
        } else if (item instanceof GroupItem group) {
            group.getMembers().forEach(member -> forwarded.add(new Forwarded(member.getName(), text)));
        }
    }

    private void itemChanged(String name) {
        updates.forget(name);
        Item item = items.get(name);
        if (item != null) {
            updates.introduce(item);
        }
    }
}
