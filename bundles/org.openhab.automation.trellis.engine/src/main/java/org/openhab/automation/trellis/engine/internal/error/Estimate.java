package org.openhab.automation.trellis.engine.internal.error;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.space.Relation;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** A value as the readings give it (its centre), and the true value in each sampled world. */
sealed interface Estimate {
    Value centre();

    Value in(int world);

    /**
     * A few test values, at and towards the extremes of what is possible. A function is tried at these to see whether
     * it needs evaluating in each world.
     */
    List<Value> probes();

    /** Whether the other may lie among this one's values, so that a relation of the two can differ between probes. */
    boolean touches(Estimate other);

    /** The same in every world. */
    record Exact(Value centre) implements Estimate {
        @Override
        public Value in(int world) {
            return centre;
        }

        @Override
        public List<Value> probes() {
            return List.of();
        }

        @Override
        public boolean touches(Estimate other) {
            return false;
        }
    }

    /** A number with an error. Its amounts in the single worlds are computed only when they are needed. */
    final class Noisy implements Estimate {
        /**
         * The probes' offsets from the centre, as shares of the reach. The inner ones are at no simple fraction, so
         * that a periodic function is unlikely to look constant.
         */
        static final double[] PROBES = {1, -1, 0.382, -0.382};

        private final Value.Quantity centre;
        private final double reach;
        private final Supplier<double[]> finder;
        private double @Nullable [] amounts;

        /**
         * @param reach no world's amount is further than this from the centre
         * @param finder gives each world's amount, in the centre's unit
         */
        Noisy(Value.Quantity centre, double reach, Supplier<double[]> finder) {
            this.centre = centre;
            this.reach = reach;
            this.finder = finder;
        }

        @Override
        public Value.Quantity centre() {
            return centre;
        }

        double reach() {
            return reach;
        }

        /** The amount in each world. The array is shared, so callers must not change it. */
        double[] amounts() {
            if (amounts == null) {
                amounts = finder.get();
            }
            return amounts;
        }

        @Override
        public Value in(int world) {
            return Values.quantity(amounts()[world], centre.unit());
        }

        @Override
        public List<Value> probes() {
            List<Value> probes = new ArrayList<>(PROBES.length);
            for (double probe : PROBES) {
                probes.add(Values.quantity(centre.amount() + probe * reach, centre.unit()));
            }
            return probes;
        }

        @Override
        public boolean touches(Estimate other) {
            if (!(other.centre() instanceof Value.Quantity number)
                    || !number.unit().convertsTo(centre.unit())) {
                return false;
            }
            double amount = number.unit().convert(number.amount(), centre.unit());
            double otherReach =
                    other instanceof Noisy noisy ? number.unit().convertDifference(noisy.reach, centre.unit()) : 0;
            return Math.abs(amount - centre.amount()) <= reach + otherReach + rounding();
        }

        /** Amounts this close are equal, as they are to a {@link Comparison}. */
        double rounding() {
            return Math.max(Double.MIN_NORMAL, Math.min(1e-6, 1e-9 * Math.abs(centre.amount())));
        }
    }

    /**
     * A position, or an area or zone that moves with one.
     *
     * @param extent covers it in every world; null if that is not known
     */
    record Moving(
            Value centre,
            List<Value> probes,
            IntFunction<Value> values,
            @Nullable Area extent) implements Estimate {
        @Override
        public Value in(int world) {
            return values.apply(world);
        }

        @Override
        public boolean touches(Estimate other) {
            if (extent == null || !(other instanceof Exact)) {
                return true;
            }
            Area area = other.centre() instanceof Value.Region region ? region.area() : Area.empty();
            Relation relation = Relation.between(extent, area, 2);
            return relation != null && relation != Relation.DISJOINT && relation != Relation.INSIDE;
        }
    }
}
