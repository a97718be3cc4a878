package org.openhab.automation.trellis.engine.internal.pattern.match;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Sensed;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.internal.pattern.query.Steps;
import org.openhab.automation.trellis.engine.internal.pattern.window.Dependence;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.lineage.Budget;
import org.openhab.automation.trellis.engine.lineage.Chance;
import org.openhab.automation.trellis.engine.lineage.Health;
import org.openhab.automation.trellis.engine.lineage.Lineage;
import org.openhab.automation.trellis.engine.lineage.Ranges;
import org.openhab.automation.trellis.engine.lineage.Solver;
import org.openhab.automation.trellis.engine.plan.Query;

/**
 * Restricts a semiring to the matches that have a chance above 0, where instances depend on each other. A match cannot
 * take one reading of a sensor and skip another that is sure if that sensor works. So partial matches are summed apart,
 * by what they assume, and those whose assumptions contradict each other are dropped.
 */
final class PossibleMatches<T> implements Semiring<Map<PossibleMatches.Assumptions, T>> {
    /**
     * What a partial match assumes about the sensors and readings that instances share. Adding an instance that
     * contradicts the assumptions gives null.
     */
    interface Assumptions {
        @Nullable
        Assumptions occurs(Instance instance);

        @Nullable
        Assumptions fails(Instance instance);

        /** The final test of a complete match, for contradictions that no single instance shows. */
        default boolean satisfiable(Budget budget) {
            return true;
        }
    }

    private final Semiring<T> inner;
    private final Assumptions nothing;
    private final Budget budget;

    private PossibleMatches(Semiring<T> inner, Assumptions nothing, Budget budget) {
        this.inner = inner;
        this.nothing = nothing;
        this.budget = budget;
    }

    /** The matcher's sum over the possible matches; null if there is none. */
    static <T> @Nullable T sum(Steps steps, Matcher matcher, Semiring<T> semiring, Matcher.Search search) {
        Assumptions nothing = search.dependence() == Dependence.EVENTS
                ? new Literals(Lineage.Constant.TRUE, 0)
                : new OfSensors(contested(steps, search.window()), Set.of(), Set.of(), null, Ranges.NONE);
        Map<Assumptions, T> sums = matcher.sum(new PossibleMatches<>(semiring, nothing, search.budget()), search);
        T sum = null;
        for (Map.Entry<Assumptions, T> entry :
                Objects.requireNonNullElse(sums, Map.<Assumptions, T>of()).entrySet()) {
            sum = entry.getKey().satisfiable(search.budget()) ? semiring.add(sum, entry.getValue()) : sum;
        }
        return sum;
    }

    /** The unreliable sensors that one match may need to work and another to fail. No others are worth following. */
    private static Set<Health> contested(Steps steps, Slice window) {
        Set<Health> taken = new HashSet<>();
        Set<Health> skipped = new HashSet<>();
        for (int i = 0; i < window.size(); i++) {
            Chance reading = window.get(i) instanceof Sensed sensed ? sensed.chance() : null;
            Health health = reading == null ? null : reading.health();
            if (reading != null && health != null) {
                boolean blocks = steps.strategy() != Query.Strategy.ANY || (window.marks(i) & steps.negated) != 0;
                if (blocks && reading.genuine() >= 1) {
                    skipped.add(health);
                }
                if ((window.marks(i) & steps.positive) != 0) {
                    taken.add(health);
                }
            }
        }
        taken.retainAll(skipped);
        return taken;
    }

    @Override
    public Map<Assumptions, T> start() {
        return Map.of(nothing, inner.start());
    }

    @Override
    public Map<Assumptions, T> extend(Map<Assumptions, T> partial, Instance instance, int stepMask) {
        return step(partial, assumed -> assumed.occurs(instance), value -> inner.extend(value, instance, stepMask));
    }

    @Override
    public @Nullable Map<Assumptions, T> exclude(Map<Assumptions, T> partial, Instance instance) {
        Map<Assumptions, T> left =
                step(partial, assumed -> assumed.fails(instance), value -> inner.exclude(value, instance));
        return left.isEmpty() ? null : left;
    }

    private Map<Assumptions, T> step(
            Map<Assumptions, T> partial,
            Function<Assumptions, @Nullable Assumptions> assume,
            Function<T, @Nullable T> change) {
        Map<Assumptions, T> next = new LinkedHashMap<>();
        partial.forEach((assumed, value) -> {
            budget.spend(1);
            Assumptions more = assume.apply(assumed);
            T changed = change.apply(value);
            if (more != null && changed != null) {
                next.merge(more, changed, inner::merge);
            }
        });
        return next;
    }

    @Override
    public Map<Assumptions, T> merge(Map<Assumptions, T> first, Map<Assumptions, T> second) {
        budget.spend(first.size() + second.size());
        Map<Assumptions, T> both = new LinkedHashMap<>(first);
        second.forEach((assumed, value) -> both.merge(assumed, value, inner::merge));
        return both;
    }

    /**
     * The assumptions in a window that holds only readings: which sensors work, and which have failed.
     *
     * @param reading the genuine reading whose instances were excluded last, if some true values are left to it
     * @param excluded the true values that those instances cover
     */
    private record OfSensors(
            Set<Health> contested,
            Set<Health> working,
            Set<Health> failed,
            @Nullable Chance reading,
            Ranges excluded) implements Assumptions {
        @Override
        public @Nullable Assumptions occurs(Instance instance) {
            Health health = instance instanceof Sensed sensed ? sensed.chance().health() : null;
            return instance.confidence() <= 0 || (health != null && failed.contains(health))
                    ? null
                    : new OfSensors(contested, with(working, health), failed, null, Ranges.NONE);
        }

        @Override
        public @Nullable Assumptions fails(Instance instance) {
            if (!(instance instanceof Sensed sensed) || sensed.chance().genuine() < 1) {
                return this;
            }
            boolean again = sensed.chance().equals(reading);
            Ranges covered = again ? excluded.union(sensed.ranges()) : sensed.ranges();
            if (again ? !Bounds.reaches(covered.share(), 1) : covered.share() < 1) {
                return new OfSensors(contested, working, failed, sensed.chance(), covered);
            }
            Health health = sensed.chance().health();
            return health == null || working.contains(health)
                    ? null
                    : new OfSensors(contested, working, with(failed, health), null, Ranges.NONE);
        }

        private Set<Health> with(Set<Health> sensors, @Nullable Health health) {
            if (health == null || !contested.contains(health) || sensors.contains(health)) {
                return sensors;
            }
            Set<Health> more = new HashSet<>(sensors);
            more.add(health);
            return more;
        }
    }

    /**
     * For a window with doubtful complex events, where only the solver can tell. Compared by identity.
     */
    private static final class Literals implements Assumptions {
        private final Lineage conjunction;

        /** The sum of the chances that each literal is false. Below 1, they can all be true however they are correlated. */
        private final double doubt;

        Literals(Lineage conjunction, double doubt) {
            this.conjunction = conjunction;
            this.doubt = doubt;
        }

        @Override
        public Assumptions occurs(Instance instance) {
            return instance.confidence() >= 1 ? this : and(instance.lineage(), 1 - instance.confidence());
        }

        @Override
        public Assumptions fails(Instance instance) {
            double upper = instance.lineage() instanceof Lineage.Derived event
                    ? event.bounds().upper()
                    : instance.confidence();
            return and(Lineage.not(instance.lineage()), upper);
        }

        private Literals and(Lineage literal, double chanceOfFalse) {
            return new Literals(Lineage.both(conjunction, literal), doubt + chanceOfFalse);
        }

        @Override
        public boolean satisfiable(Budget budget) {
            return !Bounds.reaches(doubt, 1)
                    || Solver.solve(conjunction, budget).upper() > 0;
        }
    }
}
