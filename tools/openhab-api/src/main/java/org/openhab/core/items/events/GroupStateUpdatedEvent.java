package org.openhab.core.items.events;

import org.openhab.core.types.State;

public class GroupStateUpdatedEvent extends ItemEvent {
    public static final String TYPE = GroupStateUpdatedEvent.class.getSimpleName();

    private final String memberName;
    private final State state;

    public GroupStateUpdatedEvent(String groupName, String memberName, State state) {
        super(groupName, null);
        this.memberName = memberName;
        this.state = state;
    }

    public String getMemberName() {
        return memberName;
    }

    public State getItemState() {
        return state;
    }
}
