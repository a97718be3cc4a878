package org.openhab.automation.trellis.web.internal.rules;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.plan.Action;
import org.openhab.automation.trellis.engine.plan.Actuators;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.plan.NamedValue;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.recording.Needs;
import org.openhab.automation.trellis.web.host.ItemSummary;

/** Finds the Items that a plan names, and from how it uses each, what would fit in its place. */
final class Slots {
    private static final Value ANY_NUMBER = new Value.Quantity(0, Unit.NONE);

    private final Map<String, ItemSlot> slots = new LinkedHashMap<>();

    private final Map<String, Needs.Use> uses;

    /** The groups that the XML itself makes, and that the host therefore need not have. */
    private final Set<String> ownGroups = new HashSet<>();

    private Slots(Plan plan) {
        uses = Needs.of(plan, List.of()).uses();
        addSources(plan);
        addActuators(plan);
    }

    static List<ItemSlot> of(Plan plan) {
        return List.copyOf(new Slots(plan).slots.values());
    }

    /** The names that a slot can stand for: the host's Items, and the groups that metadata makes. */
    static Set<String> names(List<ItemSummary> items, Site site) {
        return Stream.concat(
                        items.stream().map(ItemSummary::name),
                        site.sensors().stream().flatMap(sensor -> sensor.groups().stream()))
                .collect(Collectors.toSet());
    }

    private void addSources(Plan plan) {
        plan.tagGroups().forEach(group -> ownGroups.add(group.id()));
        for (Sensor sensor : plan.sensors()) {
            ownGroups.addAll(sensor.groups());
            boolean optional = !sensor.groups().isEmpty() && !plan.items().contains(sensor.id());
            slots.put(
                    sensor.id(),
                    new ItemSlot(
                            sensor.id(),
                            ItemSlot.Role.SENSOR,
                            new TreeSet<>(sensor.groups()),
                            sample(sensor.id()),
                            optional));
        }
        plan.items().forEach(item -> add(item, ItemSlot.Role.SENSOR));
        plan.groups().stream()
                .filter(group -> !ownGroups.contains(group))
                .forEach(group -> add(group, ItemSlot.Role.GROUP));
        plan.itemsOrGroups().stream()
                .filter(name -> !ownGroups.contains(name))
                .forEach(name -> add(name, ItemSlot.Role.SENSOR));
    }

    private void add(String name, ItemSlot.Role role) {
        slots.putIfAbsent(name, new ItemSlot(name, role, new TreeSet<>(), sample(name), false));
    }

    private Value sample(String source) {
        Needs.Use use = uses.get(source);
        if (use == null) {
            return Value.MISSING;
        }
        return use.declared().isBare() ? use.comparedWith() : new Value.Quantity(0, use.declared());
    }

    private void addActuators(Plan plan) {
        for (ComplexEvent rule : plan.events()) {
            rule.actions().forEach(action -> addActuator(action.item(), rule.id(), sample(action)));
        }
        for (NamedValue value : plan.values()) {
            if (value.item() != null) {
                addActuator(value.item(), value.id(), ANY_NUMBER);
            }
        }
        for (Actuators.Resource resource : plan.actuators().resources()) {
            resource.names().forEach(name -> addActuator(name, resource.id(), Value.MISSING));
            if (resource.master() != null) {
                addActuator(resource.master(), resource.id(), new Value.Text("ON"));
            }
        }
        plan.actuators().names().stream()
                .filter(name -> !ownGroups.contains(name))
                .forEach(name -> add(name, ItemSlot.Role.ACTUATOR));
    }

    private static Value sample(Action action) {
        String command = action.command();
        if (command == null) {
            return action.update() == null ? ANY_NUMBER : Value.MISSING;
        }
        return command.contains("${") ? Value.MISSING : Values.parse(command);
    }

    private void addActuator(String item, String user, Value sample) {
        if (ownGroups.contains(item)) {
            return;
        }
        slots.computeIfAbsent(item, name -> new ItemSlot(name, ItemSlot.Role.ACTUATOR, new TreeSet<>(), sample, false))
                .users()
                .add(user);
    }
}
