package org.openhab.automation.trellis.engine.internal.formula;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.value.Value;

/** Finds the groups of each formula: one for each zone or member of the groups of sources that it mentions. */
final class Grouping {
    private final Currents currents;

    /** For each rule so far, the groups that it mentions itself or through grouped values and states. */
    private final Map<String, Set<String>> own = new HashMap<>();

    /** For each rule so far, the groups that it reaches through any values and states, grouped or not. */
    private final Map<String, Set<String>> all = new HashMap<>();

    Grouping(Currents currents) {
        this.currents = currents;
    }

    /**
     * The places of a rule's cells, in the order of their names. Rules must come after those that they use. A group that
     * is reached only through a value for the whole farm, such as the weather stations, counts only if there is no other.
     */
    List<Place> places(FormulaRule rule) {
        Set<String> near = new HashSet<>();
        Set<String> far = new HashSet<>();
        for (Input input : rule.triggers) {
            String name = input.subject();
            if (input.readings() == null) {
                near.addAll(own.getOrDefault(name, Set.of()));
                far.addAll(all.getOrDefault(name, Set.of()));
            } else if (!currents.members(name).isEmpty() && !(input instanceof Input.Item item && !item.orMember())) {
                near.add(name);
            }
        }
        far.addAll(near);
        all.put(rule.id(), far);
        if (rule.plan.groupBy().isEmpty() || (far.isEmpty() && rule.followed())) {
            return List.of(Place.EVERYWHERE);
        }
        Set<String> groups = near.isEmpty() ? far : near;
        own.put(rule.id(), groups);
        boolean bySource = rule.plan.groupBy().contains(Field.SOURCE);
        SortedMap<String, Place> places = new TreeMap<>();
        for (String group : groups) {
            for (Current member : currents.members(group)) {
                member.zoneMatters = true;
                if (bySource) {
                    places.put(member.name(), new Place(new Value.Text(member.name()), member.zone()));
                } else if (member.zone() instanceof Value.Text zone) {
                    places.put(zone.text(), new Place(Value.MISSING, zone));
                }
            }
        }
        return List.copyOf(places.values());
    }
}
