package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.openhab.automation.trellis.engine.plan.Action;
import org.openhab.automation.trellis.engine.plan.Actuators;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.Sensor;

/**
 * What one rule set tells the arbiter, apart from its demands.
 *
 * @param groups the members that its {@code <sensors>} give to the groups that it drives
 * @param memory its longest {@code override} or {@code cooldown}, for which an Item's past must be remembered
 * @param priorities the highest with which its actions demand each target. They are not saved, since a rule set sends
 *     nothing until it is loaded again.
 */
record Declaration(
        boolean dryRun,
        Actuators actuators,
        Map<String, Set<String>> groups,
        long memory,
        Map<String, Integer> priorities) {

    static Declaration of(Plan plan, boolean dryRun) {
        List<Action> actions =
                plan.events().stream().flatMap(rule -> rule.actions().stream()).toList();
        Set<String> driven = new HashSet<>(plan.actuators().names());
        actions.forEach(action -> driven.add(action.item()));
        Map<String, Set<String>> groups = new TreeMap<>();
        for (Sensor sensor : plan.sensors()) {
            sensor.groups().stream().filter(driven::contains).forEach(group -> groups.computeIfAbsent(
                            group, name -> new TreeSet<>())
                    .add(sensor.id()));
        }
        long memory = actions.stream()
                .mapToLong(action -> Math.max(action.override(), action.cooldown()))
                .max()
                .orElse(0);
        Map<String, Integer> priorities =
                actions.stream().collect(Collectors.toMap(Action::item, Action::priority, Math::max));
        return new Declaration(dryRun, plan.actuators(), groups, memory, priorities);
    }
}
