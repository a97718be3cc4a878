package org.openhab.core.items;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.core.types.Command;
import org.openhab.core.types.RefreshType;
import org.openhab.core.types.State;
import org.openhab.core.types.Type;
import org.openhab.core.types.UnDefType;

public abstract class GenericItem implements Item {
    private final String type;
    private final String name;
    private final List<Class<? extends Type>> accepted;
    private final List<String> groups = new ArrayList<>();
    private final Set<String> tags = new HashSet<>();
    private volatile State state = UnDefType.NULL;

    protected GenericItem(String type, String name, List<Class<? extends Type>> accepted) {
        this.type = type;
        this.name = name;
        this.accepted = accepted;
    }

    @Override
    public String getUID() {
        return name;
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public String getType() {
        return type;
    }

    @Override
    public @Nullable String getLabel() {
        return null;
    }

    @Override
    public State getState() {
        return state;
    }

    public void setState(State state) {
        this.state = state;
    }

    @Override
    public List<String> getGroupNames() {
        return List.copyOf(groups);
    }

    @Override
    public Set<String> getTags() {
        return Set.copyOf(tags);
    }

    public void addTags(String... names) {
        tags.addAll(List.of(names));
    }

    public void addGroupNames(String... names) {
        groups.addAll(List.of(names));
    }

    @Override
    public List<Class<? extends State>> getAcceptedDataTypes() {
        return accepted(State.class);
    }

    @Override
    public List<Class<? extends Command>> getAcceptedCommandTypes() {
        return accepted(Command.class);
    }

    private <T> List<Class<? extends T>> accepted(Class<T> kind) {
        return Stream.concat(Stream.of(UnDefType.class, RefreshType.class), accepted.stream())
                .filter(kind::isAssignableFrom)
                .<Class<? extends T>>map(each -> each.asSubclass(kind))
                .toList();
    }
}
