package org.openhab.automation.trellis.engine.atom;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Scope;
import org.openhab.automation.trellis.engine.instance.Mentions;
import org.openhab.automation.trellis.engine.instance.Observation;
import org.openhab.automation.trellis.engine.instance.Sensed;
import org.openhab.automation.trellis.engine.internal.error.Measurement;
import org.openhab.automation.trellis.engine.internal.error.SensorErrors;
import org.openhab.automation.trellis.engine.internal.error.Spread;
import org.openhab.automation.trellis.engine.internal.error.SpreadEvaluator;
import org.openhab.automation.trellis.engine.internal.error.Thresholds;
import org.openhab.automation.trellis.engine.internal.sampling.Normal;
import org.openhab.automation.trellis.engine.internal.sampling.Sampled;
import org.openhab.automation.trellis.engine.internal.sampling.WorldSet;
import org.openhab.automation.trellis.engine.lineage.Ranges;
import org.openhab.automation.trellis.engine.plan.Atom;
import org.openhab.automation.trellis.engine.rule.Flow;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.space.Zones;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * An atom's condition, for a reading with measuring errors. Comparisons of the value with constants are exact. With
 * {@code chance}, or with an error in a position that it reads, anything else is found in the sampled worlds.
 */
final class DoubtfulCondition {
    private static final Expr VALUE = new Expr.Attribute(Scope.SELF, false, Field.VALUE);

    /** A condition within this of probability 0 or 1 is treated as independent of the sensor's bias. */
    private static final double CERTAIN = 1e-9;

    private final Atom atom;
    private final Expr condition;
    private final Flow flow;
    private final Thresholds thresholds;
    private final boolean readsPlace;
    private final boolean readsValue;

    /** Whether the errors affect the condition in ways that {@link #thresholds} cannot solve, so that it is sampled. */
    private final boolean general;

    DoubtfulCondition(Atom atom, Expr condition, boolean throughAnything, Flow flow) {
        this.atom = atom;
        this.condition = condition;
        this.flow = flow;
        thresholds = new Thresholds(condition, VALUE, Thresholds::isNumber);
        Set<Field.Kind> direct = fields(Stream.of(condition)).map(Field::kind).collect(Collectors.toSet());
        List<Field> read = fields(direct.contains(Field.Kind.OTHER) ? atom.expressions() : Stream.of(condition))
                .toList();
        readsPlace = read.stream().anyMatch(field -> Mentions.spatial(field) || field.equals(Field.ZONE));
        readsValue = read.contains(Field.VALUE);
        general = throughAnything
                && (!thresholds.complete()
                        || direct.contains(Field.Kind.PREVIOUS)
                        || direct.contains(Field.Kind.OTHER));
    }

    private static Stream<Field> fields(Stream<Expr> expressions) {
        return expressions
                .flatMap(Expr::parts)
                .flatMap(part -> part instanceof Expr.Attribute read ? Stream.of(read.field()) : Stream.empty());
    }

    /** Whether the errors can change what the condition says of a reading with this value. */
    boolean matters(Value value, SensorErrors errors, Scope scope) {
        return samples(value, errors)
                || (value instanceof Value.Quantity number
                        && thresholds.within(number, Normal.END * errors.of(value), scope));
    }

    private boolean samples(Value value, SensorErrors errors) {
        return general || (errors.positionSigma() > 0 && (readsPlace || (readsValue && value instanceof Value.Point)));
    }

    /**
     * The instance with the true values for which the condition holds, of a reading whose error {@link #matters}.
     *
     * @param scope that of the instance as it was reported
     * @param previousTime when its source's reading before it came
     */
    Sensed judge(Sensed reported, SensorErrors errors, long previousTime, Scope scope) {
        Value value = reported.value();
        if (samples(value, errors)) {
            return sample(reported, errors, previousTime, scope);
        }
        Value.Quantity number = (Value.Quantity) value;
        double bias = errors.biasOf(value);
        double error = errors.of(value);
        Ranges ranges = thresholds.ranges(number, error, scope);
        boolean shared = bias > 0 && ranges.share() > CERTAIN && ranges.share() < 1 - CERTAIN;
        Observation reading = reported.chance();
        return reported.given(
                ranges, shared ? Sampled.within(ranges.edges(), reading.source(), reading.key(), bias / error) : null);
    }

    private Sensed sample(Sensed reported, SensorErrors errors, long previousTime, Scope scope) {
        String source = reported.chance().source();
        Measurement reading = errors.measure(source, reported.time(), reported.value(), 1);
        Measurement previous = errors.measure(source, previousTime, reported.previous(), 1);
        WorldSet worlds = SpreadEvaluator.where(
                new Truth(reported, reading, previous, scope)
                        .of(condition, atom.attributes().size()),
                Value.TRUE);
        if (worlds.isAll() || worlds.isEmpty()) {
            return worlds.isAll() ? reported : reported.given(Ranges.NONE, null);
        }
        return reported.given(
                Ranges.of(0, worlds.share()),
                Sampled.of(reading.bias() > 0 ? List.of(source) : List.of(), () -> worlds));
    }

    /** The true attributes of one instance. */
    private final class Truth {
        private final Sensed reported;
        private final Measurement reading;
        private final Measurement previous;
        private final Scope scope;
        private final Map<Field, Optional<Spread>> known = new HashMap<>();

        Truth(Sensed reported, Measurement reading, Measurement previous, Scope scope) {
            this.reported = reported;
            this.reading = reading;
            this.previous = previous;
            this.scope = scope;
        }

        /** @param declared how many of the atom's own attributes the expression can see */
        Spread of(Expr expr, int declared) {
            return new SpreadEvaluator(
                            scope,
                            leaf -> leaf instanceof Expr.Attribute read ? attribute(read.field(), declared) : null)
                    .of(expr);
        }

        private @Nullable Spread attribute(Field field, int declared) {
            if (!known.containsKey(field)) {
                known.put(field, Optional.ofNullable(find(field, declared)));
            }
            return known.get(field).orElse(null);
        }

        private @Nullable Spread find(Field field, int declared) {
            if (field.kind() == Field.Kind.VALUE || field.kind() == Field.Kind.PREVIOUS) {
                return (field.kind() == Field.Kind.VALUE ? reading : previous).spread();
            }
            for (int i = 0; i < declared; i++) {
                if (atom.attributes().get(i).field().equals(field)) {
                    return of(atom.attributes().get(i).expr(), i);
                }
            }
            Position position = reported.point();
            return position == null ? null : place(field, position);
        }

        /**
         * The spread of a spatial attribute under the position's error. Null if the attribute does not follow the
         * position: an area that is not a circle around it, or a zone that was assigned in another way.
         */
        private @Nullable Spread place(Field field, Position position) {
            Zones zones = flow.surroundings().zones();
            Function<Position, Value> zone = at -> zones.covering(at) == null
                    ? Value.MISSING
                    : new Value.Text(Objects.requireNonNull(zones.covering(at)));
            double radius = reported.area().radius();
            Function<Position, Area> area = at ->
                    radius > 0 ? Area.around(at, radius, flow.surroundings().dimensions()) : Area.at(at);
            return switch (field.kind()) {
                case POSITION -> reading.displaced(position, 0, Value.Point::new);
                case X -> reading.displaced(position, 0, at -> new Value.Quantity(at.x(), Unit.METRE));
                case Y -> reading.displaced(position, 0, at -> new Value.Quantity(at.y(), Unit.METRE));
                case AREA ->
                    area.apply(position).equals(reported.area())
                            ? reading.displaced(position, radius, at -> new Value.Region(area.apply(at)))
                            : null;
                case ZONE ->
                    zone.apply(position).equals(reported.attribute(field))
                            ? reading.displaced(position, 0, zone)
                            : null;
                default -> null;
            };
        }
    }
}
