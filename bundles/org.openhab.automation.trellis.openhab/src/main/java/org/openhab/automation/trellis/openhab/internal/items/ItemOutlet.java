package org.openhab.automation.trellis.openhab.internal.items;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.language.text.Suggestions;
import org.openhab.automation.trellis.runtime.host.Items;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.core.events.Event;
import org.openhab.core.events.EventPublisher;
import org.openhab.core.items.Item;
import org.openhab.core.items.ItemRegistry;
import org.openhab.core.items.events.ItemEventFactory;
import org.openhab.core.library.items.NumberItem;
import org.openhab.core.library.types.PercentType;
import org.openhab.core.library.types.QuantityType;
import org.openhab.core.types.State;
import org.openhab.core.types.TypeParser;
import org.openhab.core.types.UnDefType;

/** Sends the runtime's commands and updates to the event bus. */
public final class ItemOutlet implements Items {
    /** The source of the events that Trellis posts. */
    public static final String SOURCE = "org.openhab.automation.trellis";

    private final ItemRegistry items;
    private final EventPublisher bus;

    public ItemOutlet(ItemRegistry items, EventPublisher bus) {
        this.items = items;
        this.bus = bus;
    }

    @Override
    public void send(Command command) {
        bus.post(eventFor(command));
    }

    @Override
    public void check(Command command) {
        eventFor(command);
    }

    private Event eventFor(Command command) {
        String name = command.item();
        Item item = items.get(name);
        if (item == null) {
            List<String> names = items.getAll().stream().map(Item::getName).toList();
            throw new IllegalArgumentException("There is no Item named " + name + "." + Suggestions.hint(name, names));
        }
        String text = text(command, item);
        if (!command.update()) {
            var parsed = TypeParser.parseCommand(item.getAcceptedCommandTypes(), text);
            return ItemEventFactory.createCommandEvent(name, accepted(parsed, item, command), SOURCE);
        }
        State state = command.value() instanceof Value.Missing
                ? UnDefType.UNDEF
                : TypeParser.parseState(item.getAcceptedDataTypes(), text);
        return ItemEventFactory.createStateEvent(name, accepted(state, item, command), SOURCE);
    }

    /** A Dimmer or Rollershutter takes a percentage only as a bare number. */
    private static String text(Command command, Item item) {
        return item.getAcceptedCommandTypes().contains(PercentType.class)
                        && Values.parse(command.text()) instanceof Value.Quantity share
                        && share.unit().equals(Unit.PERCENT)
                ? Values.display(Values.quantity(share.amount(), Unit.NONE))
                : command.text();
    }

    private static <T> T accepted(@Nullable T parsed, Item item, Command command) {
        if (parsed == null
                || (parsed instanceof QuantityType<?> quantity
                        && ItemValues.holder(item) instanceof NumberItem number
                        && ItemUnits.convert(quantity, number) == null)) {
            throw new IllegalArgumentException("The %s Item %s does not accept the %s \"%s\".%s"
                    .formatted(
                            item.getType(),
                            item.getName(),
                            command.update() ? "state" : "command",
                            command.text(),
                            Suggestions.hint(command.text(), ItemTypes.of(item).words())));
        }
        return parsed;
    }
}
