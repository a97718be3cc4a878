package org.openhab.automation.trellis.engine.internal.formula;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.instance.Origin;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.rule.Flow;
import org.openhab.automation.trellis.engine.rule.Timers;
import org.openhab.automation.trellis.engine.value.Value;

/** The sources that formulas read, by name and by group. */
public final class Currents {
    final Flow flow;
    final Agenda agenda;

    private final Set<String> items = new LinkedHashSet<>();
    private final Set<String> groups = new HashSet<>();
    private final Set<String> itemsOrGroups;
    private final SortedMap<String, Current> byName = new TreeMap<>();
    private final Map<String, Members> byGroup = new HashMap<>();
    private final Runnable bind;
    private final Timers.Timer timer;
    private boolean regrouped = true;

    /** The members of one group in the order of their names: all, and those of each zone. */
    private record Members(List<Current> all, Map<Value, List<Current>> byZone) {}

    /** @param bind binds all cells anew, after the groups have changed */
    Currents(Plan plan, Flow flow, Agenda agenda, Runnable bind) {
        this.flow = flow;
        this.agenda = agenda;
        this.bind = bind;
        timer = agenda.timer("values", this::settle);
        itemsOrGroups = plan.itemsOrGroups();

        for (Input input : plan.inputs()) {
            if (input instanceof Input.Item item && !item.orMember()) {
                items.add(item.source());
            } else if (input.readings() != null) {
                groups.add(input.readings());
            }
        }
    }

    /**
     * The names that formulas read as single sources. {@code isGroup} decides those that could be an Item or a group.
     */
    public List<String> named(Predicate<String> isGroup) {
        itemsOrGroups.stream().filter(isGroup.negate()).forEach(items::add);
        return List.copyOf(items);
    }

    public boolean reads(Sensor sensor) {
        return items.contains(sensor.id()) || !Collections.disjoint(groups, sensor.groups());
    }

    public Current add(Sensor sensor, Origin origin) {
        Current current = new Current(sensor, origin, this);
        byName.put(sensor.id(), current);
        regroup();
        return current;
    }

    public List<String> names() {
        return byName.keySet().stream()
                .filter(name -> !name.startsWith(Input.Item.TROUBLE))
                .toList();
    }

    Collection<Current> all() {
        return byName.values();
    }

    @Nullable
    Current get(String source) {
        return byName.get(source);
    }

    /** Notes that a source has other groups or another zone. Many such changes at one instant cost one binding. */
    void regroup() {
        regrouped = true;
        timer.set(flow.time());
    }

    /** Brings the groups and the cells up to date with the sources. */
    void settle() {
        if (!regrouped) {
            return;
        }
        regrouped = false;
        timer.set(Timers.NEVER);
        byGroup.clear();
        for (Current current : byName.values()) {
            current.unbind();
            current.outlooks.clear();
            current.zoneMatters = false;
            if (!current.withdrawn()) {
                current.sensor().groups().stream().filter(groups::contains).forEach(group -> join(current, group));
            }
        }
        bind.run();
    }

    private void join(Current current, String group) {
        Members members = byGroup.computeIfAbsent(group, name -> new Members(new ArrayList<>(), new HashMap<>()));
        members.all().add(current);
        if (current.zone() instanceof Value.Text zone) {
            members.byZone().computeIfAbsent(zone, name -> new ArrayList<>(1)).add(current);
        }
    }

    /** Empty for a name that is no group. */
    List<Current> members(String group) {
        Members members = byGroup.get(group);
        return members == null ? List.of() : members.all();
    }

    /**
     * Which members a group's name means in a cell at this place: the cell's own source if that is a member, else those
     * in the cell's zone if the members have zones, else all.
     */
    Place narrow(String group, Place place) {
        Members members = byGroup.get(group);
        if (members == null) {
            return Place.EVERYWHERE;
        }
        Current own = place.source() instanceof Value.Text name ? byName.get(name.text()) : null;
        return place.keeping(
                own != null && own.sensor().groups().contains(group),
                !members.byZone().isEmpty());
    }

    /** What a name stands for at a place that {@link #narrow} gave: members of its group, or else its source. */
    List<Current> at(String name, Place place) {
        Members members = byGroup.get(name);
        if (members == null || place.source() instanceof Value.Text) {
            Current one = byName.get(place.source() instanceof Value.Text member ? member.text() : name);
            return one == null ? List.of() : List.of(one);
        }
        return place.zone() instanceof Value.Text
                ? members.byZone().getOrDefault(place.zone(), List.of())
                : members.all();
    }
}
