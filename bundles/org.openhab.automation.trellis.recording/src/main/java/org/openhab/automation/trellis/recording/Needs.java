package org.openhab.automation.trellis.recording;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.plan.Atom;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * What a rule set takes from a recording. Everything else is counted and passed over.
 *
 * @param groups those that it names. A name that is among the sources too is a group's only if a sensor is in it.
 * @param emptyGroups those of them that have no member yet
 * @param fields the columns that its atoms read besides the value
 * @param uses by the name of a source or a group, where the rules say anything of its values
 * @param optional those of the sources and groups that a recording may lack: actuators, whose state is only of use
 */
public record Needs(
        Set<String> sources,
        Set<String> groups,
        Set<String> emptyGroups,
        Set<String> fields,
        Map<String, Use> uses,
        Set<String> optional) {
    /**
     * What the rules expect of a source's values.
     *
     * @param comparedWith a constant that they compare it with, or missing
     * @param declared the unit of its sensor, or {@link Unit#NONE}
     * @param current whether they read its current value, so that an update to no value matters
     */
    public record Use(Value comparedWith, Unit declared, boolean current) {
        static final Use UNKNOWN = new Use(Value.MISSING, Unit.NONE, false);

        /** Of two constants the more telling is kept: one with a unit, then a number, then a text. */
        Use and(Use other) {
            return new Use(
                    rank(other.comparedWith) > rank(comparedWith) ? other.comparedWith : comparedWith,
                    declared.isBare() ? other.declared : declared,
                    current || other.current);
        }

        private static int rank(Value constant) {
            if (constant instanceof Value.Quantity number) {
                return number.unit().isBare() ? 2 : 3;
            }
            return constant instanceof Value.Missing ? 0 : 1;
        }
    }

    public Needs(Set<String> sources, Set<String> groups, Set<String> emptyGroups, Set<String> fields) {
        this(sources, groups, emptyGroups, fields, Map.of(), Set.of());
    }

    /** The needs of a plan, on a host that describes these sensors. */
    public static Needs of(Plan plan, List<Sensor> described) {
        Set<String> sources = new HashSet<>(plan.items());
        Set<String> groups = new HashSet<>(plan.groups());
        plan.itemsOrGroups().stream().filter(name -> !groups.contains(name)).forEach(sources::add);
        groups.addAll(plan.itemsOrGroups());
        Set<String> optional = new HashSet<>(plan.actuators().names());
        optional.removeAll(sources);
        optional.removeAll(groups);
        sources.addAll(optional);
        groups.addAll(optional);
        Set<String> fields = plan.atoms().stream()
                .flatMap(Atom::expressions)
                .flatMap(Expr::parts)
                .flatMap(part -> part instanceof Expr.Attribute read ? Stream.of(read.field()) : Stream.<Field>empty())
                .filter(field -> field.kind() == Field.Kind.OTHER)
                .map(Field::name)
                .collect(Collectors.toSet());
        return new Needs(sources, groups, plan.groups(), fields, Uses.in(plan), optional)
                .with(Stream.concat(plan.sensors().stream(), described.stream())
                        .map(plan::classify)
                        .toList());
    }

    /** What this and another rule set take from one recording. */
    public Needs and(Needs other) {
        Map<String, Use> allUses = new HashMap<>(uses);
        other.uses.forEach((name, use) -> allUses.merge(name, use, Use::and));
        Set<String> optionalInBoth = union(optional, other.optional);
        optionalInBoth.removeIf(name -> requires(name) || other.requires(name));
        return new Needs(
                union(sources, other.sources),
                union(groups, other.groups),
                union(emptyGroups, other.emptyGroups),
                union(fields, other.fields),
                allUses,
                optionalInBoth);
    }

    /** These needs with the sensors that are in its groups, and the Items that give confidences, positions and accuracies. */
    Needs with(List<Sensor> sensors) {
        Set<String> all = new HashSet<>(sources);
        Set<String> allOptional = new HashSet<>(optional);
        Set<String> stillEmpty = new HashSet<>(emptyGroups);
        Map<String, Use> allUses = new HashMap<>(uses);
        for (Sensor sensor : sensors) {
            Stream.concat(
                            Stream.ofNullable(sensor.unit()).map(unit -> new Use(Value.MISSING, unit, false)),
                            sensor.groups().stream().filter(uses::containsKey).map(this::useOf))
                    .forEach(use -> allUses.merge(sensor.id(), use, Use::and));
            if (!Collections.disjoint(groups, sensor.groups())) {
                if (sensor.groups().stream().anyMatch(this::requires)) {
                    allOptional.remove(sensor.id());
                } else if (!all.contains(sensor.id())) {
                    allOptional.add(sensor.id());
                }
                all.add(sensor.id());
                stillEmpty.removeAll(sensor.groups());
                sensor.groups().stream()
                        .filter(group ->
                                groups.contains(group) && useOf(group).current() && !emptyGroups.contains(group))
                        .forEach(all::remove);
            }
        }
        all.addAll(sensors.stream()
                .filter(sensor -> all.contains(sensor.id()))
                .flatMap(sensor -> Stream.of(
                        sensor.confidenceItem(),
                        sensor.positionItem(),
                        sensor.accuracy().accuracyItem()))
                .filter(Objects::nonNull)
                .toList());
        return new Needs(all, groups, stillEmpty, fields, allUses, allOptional);
    }

    private boolean requires(String name) {
        return (sources.contains(name) || groups.contains(name)) && !optional.contains(name);
    }

    private static Set<String> union(Set<String> first, Set<String> second) {
        Set<String> both = new HashSet<>(first);
        both.addAll(second);
        return both;
    }

    Use useOf(String name) {
        return uses.getOrDefault(name, Use.UNKNOWN);
    }
}
