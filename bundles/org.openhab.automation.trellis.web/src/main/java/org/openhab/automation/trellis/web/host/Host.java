package org.openhab.automation.trellis.web.host;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.openhab.automation.trellis.engine.plan.ItemType;
import org.openhab.automation.trellis.engine.value.Value;

/** The system that the page runs in. */
public interface Host {
    RuleSetStore ruleSets();

    /** Every Item, groups too. */
    List<ItemSummary> items();

    /** What each Item takes, where that is known. A command that its Item would refuse cannot be saved. */
    default Map<String, ItemType> itemTypes() {
        return Map.of();
    }

    /**
     * Changes keys of an Item's own {@code trellis} metadata and keeps its other keys. The runtime must hear of it.
     *
     * @param set for example {@code x} and {@code y}
     * @param remove for example {@code lat} and {@code lon}
     */
    void describe(String item, Map<String, String> set, Set<String> remove);

    /** An Item's state now; missing if it has none. A trial takes it for a setpoint that has no past readings. */
    default Value state(String item) {
        return Value.MISSING;
    }

    /** Empty if there is no persistence service that can be queried. */
    Optional<Persistence> persistence();
}
