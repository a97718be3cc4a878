package org.openhab.automation.trellis.engine.internal.pattern.match;

import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.lineage.Lineage;

/**
 * What a matcher sums over the matches, such as their number or their lineage. A value stands for a set of partial
 * matches, and null for the empty set.
 */
public interface Semiring<T> {
    /** The set that holds just the empty partial match. */
    T start();

    /**
     * Extends each partial match by an instance. {@code stepMask} has the step that the instance fills or, in an AND,
     * all the steps that it may fill.
     */
    T extend(T partial, Instance instance, int stepMask);

    /** The union of two disjoint sets. */
    T merge(T first, T second);

    /**
     * Restricts the partial matches to the worlds where an instance does not occur. Null if the instance is certain.
     */
    default @Nullable T exclude(T partial, Instance instance) {
        return instance.confidence() >= 1 ? null : partial;
    }

    default @Nullable T add(@Nullable T sum, @Nullable T more) {
        return sum == null ? more : more == null ? sum : merge(sum, more);
    }

    /** @param keepsCertain whether a match that a certain instance bars stays in the lineage */
    record OfLineage(boolean keepsCertain) implements Semiring<Lineage> {
        @Override
        public Lineage start() {
            return Lineage.Constant.TRUE;
        }

        @Override
        public Lineage extend(Lineage partial, Instance instance, int stepMask) {
            return Lineage.both(partial, instance.lineage());
        }

        @Override
        public Lineage merge(Lineage first, Lineage second) {
            return Lineage.either(first, second);
        }

        @Override
        public @Nullable Lineage exclude(Lineage partial, Instance instance) {
            return instance.confidence() >= 1 && !keepsCertain
                    ? null
                    : Lineage.both(partial, Lineage.not(instance.lineage()));
        }
    }

    Semiring<Double> COUNT = new Semiring<>() {
        @Override
        public Double start() {
            return 1.0;
        }

        @Override
        public Double extend(Double partial, Instance instance, int stepMask) {
            return partial;
        }

        @Override
        public Double merge(Double first, Double second) {
            return first + second;
        }
    };
}
