package org.openhab.automation.trellis.engine.internal.error;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.plan.Accuracy;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.space.Shapes;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * The measuring errors that a sensor is said to have.
 *
 * @param positionSigma in metres
 */
public record SensorErrors(Value.@Nullable Quantity sigma, Value.@Nullable Quantity bias, double positionSigma) {
    public static final SensorErrors NONE = new SensorErrors(null, null, 0);

    /** {@link #NONE} itself for a sensor that has none. */
    public static SensorErrors of(Sensor sensor) {
        Accuracy accuracy = sensor.accuracy();
        SensorErrors errors = new SensorErrors(
                positive(sensor.sigma()),
                positive(accuracy.bias()),
                Objects.requireNonNullElse(accuracy.positionSigma(), 0.0));
        return errors.equals(NONE) ? NONE : errors;
    }

    private static Value.@Nullable Quantity positive(Value.@Nullable Quantity size) {
        return size != null && size.amount() > 0 ? size : null;
    }

    public boolean any() {
        return sigma != null || bias != null || positionSigma > 0;
    }

    /**
     * The errors of one position fix. The accuracy that the fix states replaces the sensor's, if it is a length above
     * 0. Receivers give 0 for unknown.
     */
    public SensorErrors withAccuracy(Value accuracy) {
        double metres = Spread.amount(accuracy, Unit.METRE);
        return metres > 0 && metres <= Shapes.FARTHEST ? new SensorErrors(sigma, bias, metres) : this;
    }

    public Measurement measure(String source, long time, Value value, double genuine) {
        return new Measurement(
                source,
                Measurement.key(source, time, value),
                time,
                value,
                genuine,
                size(sigma, value),
                size(bias, value),
                positionSigma);
    }

    /** The standard deviation of a value's whole error. */
    public double of(Value value) {
        return Measurement.error(size(sigma, value), size(bias, value));
    }

    public double biasOf(Value value) {
        return size(bias, value);
    }

    private static double size(Value.@Nullable Quantity error, Value value) {
        return error != null && value instanceof Value.Quantity number ? difference(error, number.unit()) : 0;
    }

    /** A step, an offset or an error, in a value's unit. */
    public static double difference(Value.Quantity size, Unit unit) {
        return size.unit().convertsTo(unit) ? size.unit().convertDifference(size.amount(), unit) : size.amount();
    }
}
