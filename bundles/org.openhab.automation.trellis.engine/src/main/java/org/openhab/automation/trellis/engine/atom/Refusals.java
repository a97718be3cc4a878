package org.openhab.automation.trellis.engine.atom;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Wording;
import org.openhab.automation.trellis.engine.internal.miss.Nearness;
import org.openhab.automation.trellis.engine.plan.Atom;
import org.openhab.automation.trellis.engine.plan.Condition;
import org.openhab.automation.trellis.engine.rule.Flow;
import org.openhab.automation.trellis.engine.rule.Limits;
import org.openhab.automation.trellis.engine.value.Value;

/** Tells why one atom has no instance for a group, from the readings of that group's own sources. */
final class Refusals {
    private static final Comparator<Attempt> NEARER = Comparator.comparingDouble(Attempt::nearness);

    private final Atom atom;
    private final @Nullable Condition when;
    private final Flow flow;
    private final InstanceScope scope;

    /**
     * The last instance that was tested, if it failed the condition. A reading refused by the quick test is not kept.
     */
    private @Nullable Instance latest;

    /** For each source, the reading that came nearest to passing. Null unless misses are watched. */
    private @Nullable Map<Value, Attempt> nearest;

    private record Attempt(Instance reading, double nearness) {}

    Refusals(Atom atom, @Nullable Condition when, Flow flow) {
        this.atom = atom;
        this.when = when;
        this.flow = flow;
        scope = new InstanceScope(flow);
    }

    void watch() {
        nearest = new HashMap<>();
    }

    boolean watching() {
        return nearest != null;
    }

    void tested(Instance reading, boolean passed) {
        latest = passed ? null : reading;
        if (nearest != null && when != null && nearest.size() < Limits.GROUPS) {
            Attempt attempt = passed ? new Attempt(reading, 1) : attempt(reading, when);
            nearest.merge(reading.key(Field.SOURCE), attempt, BinaryOperator.maxBy(NEARER));
        }
    }

    /**
     * A sentence on why the group has no instance. Empty if there is nothing to say, as when a latest reading passes.
     *
     * @param lastReadings the last reading of each of the atom's sources, without its previous value
     * @param retestable whether the condition can be tested again on those
     */
    Optional<String> explain(Map<Field, Value> group, Stream<Instance> lastReadings, boolean retestable) {
        List<Instance> candidates = Stream.concat(Stream.ofNullable(latest), lastReadings)
                .filter(reading -> belongs(reading, group))
                .toList();
        if (candidates.isEmpty()) {
            return Optional.of("No source of " + atom.id() + (group.isEmpty() ? "" : " there")
                            + " has sent a reading yet.")
                    .filter(sentence -> atom.events().isEmpty());
        }
        Condition condition = when;
        if (condition == null) {
            return Optional.empty();
        }
        Optional<Attempt> ever = Stream.ofNullable(nearest)
                .flatMap(attempts -> attempts.values().stream())
                .filter(attempt -> belongs(attempt.reading(), group))
                .max(NEARER)
                .filter(attempt -> attempt.nearness() > 0 && attempt.nearness() < 1);
        if (ever.isPresent()) {
            return Optional.of(sentence("The nearest reading was ", ever.get().reading(), condition));
        }
        if (!retestable) {
            Instance newest = Collections.max(candidates, Comparator.comparingLong(Instance::time));
            return Optional.of(sentence("The latest reading is ", newest, condition));
        }
        boolean several = candidates.stream().map(Instance::sources).distinct().count() > 1;
        return candidates.stream()
                .map(reading -> attempt(reading, condition))
                .max(NEARER)
                .filter(best -> best.nearness() < 1)
                .map(best -> sentence(
                        several ? "The nearest of the latest readings is " : "The latest reading is ",
                        best.reading(),
                        condition));
    }

    /** Whether a reading counts for a group. An attribute that the reading lacks matches any group. */
    private static boolean belongs(Instance reading, Map<Field, Value> group) {
        return group.entrySet().stream()
                .allMatch(key -> reading.key(key.getKey()) instanceof Value.Missing
                        || reading.key(key.getKey()).equals(key.getValue()));
    }

    private Attempt attempt(Instance reading, Condition condition) {
        return new Attempt(reading, Nearness.of(condition.expr(), scope.of(reading)));
    }

    private String sentence(String start, Instance reading, Condition condition) {
        return start + Wording.briefly(reading, flow.surroundings(), flow.time()) + ", and " + atom.id() + " needs "
                + Wording.requirement(condition, flow.surroundings(), flow.time()) + ".";
    }
}
