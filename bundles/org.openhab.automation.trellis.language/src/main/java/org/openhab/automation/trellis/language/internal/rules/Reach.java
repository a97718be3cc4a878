package org.openhab.automation.trellis.language.internal.rules;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.openhab.automation.trellis.engine.expression.Aggregation;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.expression.Series;
import org.openhab.automation.trellis.engine.plan.Sensor;

/**
 * What a formula rests on, through all the values and states that it reads.
 *
 * @param mayGroup whether it mentions a name that is or may be a group
 * @param knownGroup whether it mentions a group that is known to have members
 * @param measured whether it reads a range, a group or a source with a {@code maxage}, none of which is a setpoint
 * @param sensor a source with no {@code maxage} whose current value it reads, and which is known to be a sensor
 * @param other such a source that may be a setpoint
 */
record Reach(boolean mayGroup, boolean knownGroup, boolean measured, Optional<String> sensor, Optional<String> other) {
    static final Reach NONE = new Reach(false, false, false, Optional.empty(), Optional.empty());

    /** The tags of the semantic model for what people set, which rightly stays as it is for months. */
    private static final Set<String> SET_BY_HAND = Set.of("Setpoint", "Control", "Switch");

    /** Of an input that reads a source or a group. */
    static Reach of(Input input, String name, KnownSources sources) {
        boolean mayGroup = !(input instanceof Input.Item item) || item.orMember();
        boolean group = mayGroup && sources.isGroup(name);
        boolean current = !(input instanceof Input.Over over)
                || over.series().window() instanceof Series.Members
                || (over.aggregation() == Aggregation.INTEGRAL
                        && !(over.series().window() instanceof Series.Next));
        boolean unknownMembers =
                !group && input instanceof Input.Over over && over.series().window() instanceof Series.Members;
        if (!current || unknownMembers || name.startsWith(Input.Item.TROUBLE)) {
            return new Reach(mayGroup, group, input instanceof Input.Over, Optional.empty(), Optional.empty());
        }
        List<Sensor> sensors =
                group ? sources.members(name) : List.of(sources.sensor(name).orElse(Sensor.named(name)));
        Optional<String> ageless = sensors.stream()
                .filter(sensor -> sensor.maxAge() == null && Collections.disjoint(sensor.tags(), SET_BY_HAND))
                .map(Sensor::id)
                .findFirst();
        boolean sure = group || sources.isDeclared(name);
        return new Reach(
                mayGroup,
                group,
                input instanceof Input.Over || sensors.stream().anyMatch(sensor -> sensor.maxAge() != null),
                ageless.filter(id -> sure),
                ageless.filter(id -> !sure));
    }

    Reach and(Reach more) {
        return new Reach(
                mayGroup || more.mayGroup,
                knownGroup || more.knownGroup,
                measured || more.measured,
                sensor.or(more::sensor),
                other.or(more::other));
    }

    /** Of a comparison. Where only one side is measured, the undescribed sources of the other are taken for setpoints. */
    Reach comparedWith(Reach right) {
        Reach both = and(right);
        if (measured == right.measured) {
            return both;
        }
        return new Reach(both.mayGroup, both.knownGroup, true, both.sensor, measured ? other : right.other);
    }

    /** A source whose death would go unnoticed. */
    Optional<String> ageless() {
        return sensor.or(() -> other);
    }

    /** The warning for such a source. */
    static String warning(String sensor, String item) {
        return "If " + sensor + " stops reporting, its last value goes on driving " + item
                + ". Give that sensor a maxage, or tag=\"Setpoint\" if it is set by hand.";
    }
}
