package org.openhab.automation.trellis.engine.plan;

import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * How a sensor's readings stand to the truth, beyond its {@code sigma}. A true value is {@code gain} × reported +
 * {@code offset}, plus the errors. Null means that nothing is said.
 *
 * @param bias the standard deviation of the error that all its readings share
 * @param positionSigma the standard deviation of a fix's error in each of x and y, in metres
 * @param accuracyItem an Item whose latest value replaces {@code positionSigma}
 */
public record Accuracy(
        @Nullable Double gain,
        Value.@Nullable Quantity offset,
        Value.@Nullable Quantity bias,
        @Nullable Double positionSigma,
        @Nullable String accuracyItem) {
    public static final Accuracy UNSTATED = new Accuracy(null, null, null, null, null);

    /** This, with what it leaves unsaid taken from the other. */
    Accuracy over(Accuracy other) {
        return new Accuracy(
                gain != null ? gain : other.gain,
                offset != null ? offset : other.offset,
                bias != null ? bias : other.bias,
                positionSigma != null ? positionSigma : other.positionSigma,
                accuracyItem != null ? accuracyItem : other.accuracyItem);
    }
}
