package org.openhab.automation.trellis.engine.internal.error;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.internal.sampling.Draws;
import org.openhab.automation.trellis.engine.internal.sampling.Normal;
import org.openhab.automation.trellis.engine.internal.sampling.WorldSet;
import org.openhab.automation.trellis.engine.snapshot.FormulaMemory;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/**
 * One corrected reading, with the errors that its sensor had then.
 *
 * @param key identifies the reading to {@link Draws}, so that its errors are the same each time they are drawn
 * @param genuine the probability that it is a real measurement
 * @param sigma the noise, in the value's unit, as {@code bias} is; both are 0 for anything but a number
 * @param positionSigma in metres
 */
public record Measurement(
        String source,
        long key,
        long time,
        Value value,
        double genuine,
        double sigma,
        double bias,
        double positionSigma) {
    /** A position is probed in twice this many directions, at two distances in turn. */
    private static final int DIRECTIONS = 8;

    public static long key(String source, long time, Value value) {
        double amount = value instanceof Value.Point point
                ? point.position().x()
                : value instanceof Value.Text text ? text.text().hashCode() : 0;
        return Draws.key(source, time, value instanceof Value.Quantity number ? number.amount() : amount);
    }

    /** The standard deviation of its whole error. */
    public double error() {
        return error(sigma, bias);
    }

    static double error(double sigma, double bias) {
        return bias == 0 ? sigma : Math.sqrt(sigma * sigma + bias * bias);
    }

    public boolean certain() {
        return genuine == 1 && sigma == 0 && bias == 0 && positionSigma == 0;
    }

    /**
     * This reading's influence on an outcome: the largest difference that it makes to the outcome's probability whether
     * the reading is genuine, or on which side its noise or its position error falls.
     */
    public double influenceOn(WorldSet outcome) {
        Draws position = Draws.of(Draws.Kind.POSITION, key);
        Stream<WorldSet> ways = positionSigma == 0
                ? Stream.empty()
                : IntStream.of(0, 1).mapToObj(axis -> WorldSet.where(world -> position.normal(world, axis) > 0));
        return Stream.concat(
                        ways,
                        Stream.of(
                                genuineWorlds(), Draws.of(Draws.Kind.NOISE, key).happens(sigma > 0 ? 0.5 : 0)))
                .mapToDouble(half -> Math.abs(outcome.contrast(half)))
                .max()
                .orElse(0);
    }

    /** The sampled worlds in which the reading is genuine. */
    WorldSet genuineWorlds() {
        return Draws.of(Draws.Kind.GENUINE, key).happens(genuine);
    }

    /** Its true value, given that it is genuine. */
    public Spread spread() {
        if (value instanceof Value.Point point) {
            return displaced(point.position(), 0, Value.Point::new);
        }
        return value instanceof Value.Quantity number && error() > 0
                ? Spread.of(new Estimate.Noisy(number, Normal.REACH * error(), this::amounts))
                : Spread.certain(value);
    }

    /** The reported amount. This and the next three methods require the value to be a number. */
    double amount() {
        return ((Value.Quantity) value).amount();
    }

    Measurement in(Unit unit) {
        Unit own = ((Value.Quantity) value).unit();
        if (own == unit) {
            return this;
        }
        double scale = own.convertDifference(1, unit);
        return new Measurement(
                source,
                key,
                time,
                new Value.Quantity(own.convert(amount(), unit), unit),
                genuine,
                sigma * scale,
                bias * scale,
                positionSigma);
    }

    /** Writes its true amount for some worlds. */
    void write(double[] amounts, WorldSet worlds) {
        Draws shared = Draws.of(Draws.Kind.BIAS, source);
        Draws noise = Draws.of(Draws.Kind.NOISE, key);
        worlds.forEach(world -> amounts[world] = amount() + bias * shared.normal(world) + sigma * noise.normal(world));
    }

    double[] amounts() {
        double[] amounts = new double[Draws.WORLDS];
        Arrays.fill(amounts, amount());
        Draws.of(Draws.Kind.BIAS, source).addTo(amounts, bias);
        Draws.of(Draws.Kind.NOISE, key).addTo(amounts, sigma);
        return amounts;
    }

    /**
     * The spread of a value that is a function of the reading's true position, such as its zone.
     *
     * @param radius how far that value extends around the position
     */
    public Spread displaced(Position reported, double radius, Function<Position, Value> follows) {
        if (positionSigma == 0) {
            return Spread.certain(follows.apply(reported));
        }
        BiFunction<Double, Double, Value> moved = (x, y) -> follows.apply(
                new Position(reported.x() + x * positionSigma, reported.y() + y * positionSigma, reported.z()));
        List<Value> probes = new ArrayList<>();
        for (int i = 0; i < 2 * DIRECTIONS; i++) {
            double distance = Normal.REACH / (1 + i % 2);
            probes.add(moved.apply(
                    distance * Math.cos(i * Math.PI / DIRECTIONS), distance * Math.sin(i * Math.PI / DIRECTIONS)));
        }
        Draws error = Draws.of(Draws.Kind.POSITION, key);
        Estimate moving = new Estimate.Moving(
                follows.apply(reported),
                probes,
                world -> moved.apply(error.normal(world, 0), error.normal(world, 1)),
                Area.around(reported, radius + Normal.REACH * positionSigma, 2));
        boolean place = moving.centre() instanceof Value.Point || moving.centre() instanceof Value.Region;
        return place ? Spread.of(moving) : Propagation.apply(List.of(Spread.of(moving)), values -> values.get(0));
    }

    FormulaMemory.MeasurementRow save() {
        return new FormulaMemory.MeasurementRow(
                source, key, time, Values.encode(value), genuine, sigma, bias, positionSigma);
    }

    static Measurement load(FormulaMemory.MeasurementRow row, long shift) {
        return new Measurement(
                row.source(),
                row.key(),
                row.time() + shift,
                Values.decode(row.value()),
                row.genuine(),
                row.sigma(),
                row.bias(),
                row.positionSigma());
    }
}
