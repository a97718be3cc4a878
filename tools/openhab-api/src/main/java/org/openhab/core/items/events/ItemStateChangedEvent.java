package org.openhab.core.items.events;

import org.openhab.core.types.State;

public class ItemStateChangedEvent extends ItemEvent {
    public static final String TYPE = ItemStateChangedEvent.class.getSimpleName();

    private final State state;

    public ItemStateChangedEvent(String itemName, State state) {
        super(itemName, null);
        this.state = state;
    }

    public State getItemState() {
        return state;
    }
}
