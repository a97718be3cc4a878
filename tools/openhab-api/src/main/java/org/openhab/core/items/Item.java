package org.openhab.core.items;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.openhab.core.common.registry.Identifiable;
import org.openhab.core.types.Command;
import org.openhab.core.types.State;

public interface Item extends Identifiable<String> {
    String getName();

    String getType();

    @Nullable
    String getLabel();

    State getState();

    List<String> getGroupNames();

    Set<String> getTags();

    List<Class<? extends State>> getAcceptedDataTypes();

    List<Class<? extends Command>> getAcceptedCommandTypes();
}
