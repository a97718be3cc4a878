package org.openhab.automation.trellis.engine.plan;

import java.util.List;

/** How a complex event is found, or a value worked out. */
public sealed interface Body permits EventSet, NamedValue, Query, State {
    /** The types that it takes, in the order by which expressions number them. */
    List<EventType> memberTypes();

    List<Condition> conditions();
}
