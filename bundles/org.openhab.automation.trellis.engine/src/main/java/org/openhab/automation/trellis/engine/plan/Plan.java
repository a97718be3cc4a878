package org.openhab.automation.trellis.engine.plan;

import java.time.ZoneId;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.expression.Series;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.space.Coordinates;

/**
 * One rule set.
 *
 * @param sensors what the XML says of its sources, in declared order
 * @param events children first, counting those reached through an atom's {@code <evn>} or through {@code holds}
 * @param values each after those that it uses
 */
public record Plan(
        Settings settings,
        List<Zone> zones,
        List<Sensor> sensors,
        List<Atom> atoms,
        List<ComplexEvent> events,
        List<NamedValue> values,
        List<TagGroup> tagGroups,
        Actuators actuators) {
    public Plan(
            Settings settings, List<Zone> zones, List<Sensor> sensors, List<Atom> atoms, List<ComplexEvent> events) {
        this(settings, zones, sensors, atoms, events, List.of(), List.of(), Actuators.NONE);
    }

    /**
     * The attributes of {@code <cepl>}. Without an origin or a timezone, the host's are used.
     *
     * @param locationZones whether a sensor with no other zone is in its nearest Location
     */
    public record Settings(
            @Nullable Coordinates origin,
            @Nullable ZoneId timezone,
            long lateness,
            int dimensions,
            boolean dryRun,
            boolean locationZones) {
        public Settings(
                @Nullable Coordinates origin,
                @Nullable ZoneId timezone,
                long lateness,
                int dimensions,
                boolean dryRun) {
            this(origin, timezone, lateness, dimensions, dryRun, false);
        }
    }

    /** A named area. If it is geographic, its x and y are longitude and latitude. */
    public record Zone(String id, Area area, boolean geographic) {}

    public Plan withSensors(List<Sensor> others) {
        return new Plan(settings, zones, others, atoms, events, values, tagGroups, actuators);
    }

    public Optional<Atom> atom(String id) {
        return atoms.stream().filter(atom -> atom.id().equals(id)).findFirst();
    }

    public Optional<ComplexEvent> event(String id) {
        return events.stream().filter(event -> event.id().equals(id)).findFirst();
    }

    public Optional<NamedValue> value(String id) {
        return values.stream().filter(value -> value.id().equals(id)).findFirst();
    }

    /** The sensor as this rule set sees it: in the groups that its tags put it in. */
    public Sensor classify(Sensor sensor) {
        return TagGroup.classify(sensor, tagGroups);
    }

    /** The expressions of its atoms, rules and values. */
    public Stream<Expr> expressions() {
        return Stream.of(
                        atoms.stream().flatMap(Atom::expressions),
                        events.stream().flatMap(ComplexEvent::expressions),
                        values.stream().map(value -> value.formula().expr()))
                .flatMap(Function.identity());
    }

    /** The sources, values, states and ranges that its expressions and actions read. */
    public List<Input> inputs() {
        return Input.in(Stream.concat(expressions(), events.stream().flatMap(event -> event.inputs().stream())));
    }

    /** The sources that atoms and expressions name. */
    public Set<String> items() {
        Set<String> items = new LinkedHashSet<>();
        atoms.forEach(atom -> items.addAll(atom.items()));
        for (Input input : inputs()) {
            if (input instanceof Input.Item item
                    && !item.orMember()
                    && !item.source().startsWith(Input.Item.TROUBLE)) {
                items.add(item.source());
            }
        }
        return items;
    }

    /** The groups that atoms and expressions name, those of {@link #tagGroups} among them. */
    public Set<String> groups() {
        Set<String> groups = new LinkedHashSet<>();
        atoms.forEach(atom -> groups.addAll(atom.groups()));
        for (Input input : inputs()) {
            if (input instanceof Input.Over over && over.series().window() instanceof Series.Members) {
                groups.add(over.series().name());
            }
        }
        return groups;
    }

    /** The names that stand for a group if any sensor is in one of that name, and otherwise for a source. */
    public Set<String> itemsOrGroups() {
        Set<String> names = new LinkedHashSet<>();
        for (Input input : inputs()) {
            if (input instanceof Input.Item item && item.orMember()) {
                names.add(item.source());
            } else if (input instanceof Input.Over over
                    && over.series().of() == Series.Of.READINGS
                    && !(over.series().window() instanceof Series.Members)) {
                names.add(over.series().name());
            }
        }
        return names;
    }
}
