package org.openhab.automation.trellis.language.internal.check;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Type;
import org.openhab.automation.trellis.language.internal.source.Fragment;

/** What the names of values, events and Items stand for. A method that takes a fragment reports what is wrong with it. */
public interface Directory {
    /** @param groupBy null if it is not grouped */
    record Named(Type type, @Nullable Field groupBy) {}

    Optional<Named> value(String id);

    /** Whether an atom or a complex event has this id. */
    boolean isEvent(String id);

    /** What is known of the event, or of a state's cleared event, that is named here. */
    Profile event(Fragment name);

    /** The type of one Item's state. */
    Type source(Fragment name);

    /** The type of the states of a group's members. */
    Type group(Fragment name);

    /** Whether the host, a {@code <sensor>} or an atom has a source or a group of this name. */
    boolean isSource(String name);

    /** Whether any sensor is known to be in a group of this name. */
    boolean isGroup(String name);

    /** Warns if an Item that an action may drive is known not to exist. */
    void checkItem(Fragment name);

    /** Whether the rule set or its host says where the farm is. */
    boolean hasOrigin();
}
