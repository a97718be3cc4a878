package org.openhab.core.items;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.openhab.core.types.Command;

public class GroupItem extends GenericItem {
    private final @Nullable Item baseItem;
    private final Set<Item> members = new HashSet<>();

    public GroupItem(String name, @Nullable Item baseItem) {
        super("Group", name, List.of());
        this.baseItem = baseItem;
    }

    public Set<Item> getMembers() {
        return Set.copyOf(members);
    }

    public void addMember(Item member) {
        members.add(member);
    }

    @Override
    public List<Class<? extends Command>> getAcceptedCommandTypes() {
        return baseItem == null ? List.of() : baseItem.getAcceptedCommandTypes();
    }

    public @Nullable Item getBaseItem() {
        return baseItem;
    }
}
