package org.openhab.automation.trellis.engine.plan;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * What {@code <actuators>} says. It holds for every running rule set. Null, 0 or missing means that nothing is said,
 * and a name that is a group's stands for its members.
 */
public record Actuators(List<Actuator> actuators, List<Resource> resources) {
    public static final Actuators NONE = new Actuators(List.of(), List.of());

    /**
     * One {@code <actuator>}.
     *
     * @param name its {@code item} or {@code group}
     */
    public record Actuator(
            String name,
            @Nullable String rest,
            long confirm,
            @Nullable String feedback,
            Value tolerance,
            long repeat,
            long maxOn) {

        /** An actuator of which nothing is said. */
        public static Actuator named(String name) {
            return new Actuator(name, null, 0, null, Value.MISSING, 0, 0);
        }

        /** What both say: the smaller of two limits, and otherwise this one's word before the other's. */
        public Actuator and(Actuator other) {
            return new Actuator(
                    name,
                    rest != null ? rest : other.rest,
                    smaller(confirm, other.confirm),
                    feedback != null ? feedback : other.feedback,
                    tolerance instanceof Value.Missing ? other.tolerance : tolerance,
                    repeat > 0 ? repeat : other.repeat,
                    smaller(maxOn, other.maxOn));
        }

        /** An attribute that the two give different values, of those for which neither wins. */
        public Optional<String> disagreement(Actuator other) {
            return differing("rest", rest, other.rest)
                    .or(() -> differing("feedback", feedback, other.feedback))
                    .or(() -> differing("tolerance", tolerance, other.tolerance))
                    .or(() -> differing("repeat", repeat, other.repeat));
        }
    }

    /**
     * One {@code <resource>}.
     *
     * @param names its {@code items} and its {@code group}
     * @param maxWait its {@code wait}
     */
    public record Resource(
            String id,
            Set<String> names,
            int capacity,
            @Nullable String master,
            long masterDelay,
            long gap,
            long maxWait) {

        /** What both say: the smaller capacity, and otherwise this one's word before the other's. */
        public Resource and(Resource other) {
            return new Resource(
                    id,
                    names,
                    Math.min(capacity, other.capacity),
                    master != null ? master : other.master,
                    masterDelay > 0 ? masterDelay : other.masterDelay,
                    gap > 0 ? gap : other.gap,
                    maxWait > 0 ? maxWait : other.maxWait);
        }

        /** An attribute that the two give different values, other than the capacity. */
        public Optional<String> disagreement(Resource other) {
            return differing("items", names, other.names)
                    .or(() -> differing("master", master, other.master))
                    .or(() -> differing("masterdelay", masterDelay, other.masterDelay))
                    .or(() -> differing("gap", gap, other.gap))
                    .or(() -> differing("wait", maxWait, other.maxWait));
        }
    }

    /** What several rule sets say together, with one entry for each name and id. */
    public static Actuators of(Collection<Actuators> all) {
        Map<String, Actuator> actuators = new LinkedHashMap<>();
        Map<String, Resource> resources = new LinkedHashMap<>();
        for (Actuators each : all) {
            each.actuators.forEach(actuator -> actuators.merge(actuator.name(), actuator, Actuator::and));
            each.resources.forEach(resource -> resources.merge(resource.id(), resource, Resource::and));
        }
        return new Actuators(List.copyOf(actuators.values()), List.copyOf(resources.values()));
    }

    /** Every Item and group that is named, in order: actuators, their feedback, members and masters. */
    public Set<String> names() {
        return Stream.concat(
                        actuators.stream()
                                .flatMap(each ->
                                        Stream.concat(Stream.of(each.name()), Stream.ofNullable(each.feedback()))),
                        resources.stream()
                                .flatMap(
                                        each -> Stream.concat(each.names().stream(), Stream.ofNullable(each.master()))))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static long smaller(long one, long other) {
        return one == 0 || other == 0 ? one + other : Math.min(one, other);
    }

    private static Optional<String> differing(String attribute, @Nullable Object one, @Nullable Object other) {
        return said(one) && said(other) && !Objects.equals(one, other) ? Optional.of(attribute) : Optional.empty();
    }

    private static boolean said(@Nullable Object value) {
        return value != null && !value.equals(0L) && !value.equals(Value.MISSING);
    }
}
