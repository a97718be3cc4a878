package org.openhab.automation.trellis.engine.event;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.openhab.automation.trellis.engine.lineage.Bounds;

/** The one format in which a person reads a confidence. */
public final class Percentage {
    private Percentage() {}

    /** "81 %", "59.3 %", "99.99 %". A doubt is never rounded to certainty, nor a chance to none. */
    public static String of(double probability) {
        if (probability <= 0 || Bounds.reaches(probability, 1)) {
            return probability <= 0 ? "0 %" : "100 %";
        }
        for (int decimals = 1; decimals <= 2; decimals++) {
            BigDecimal percent = BigDecimal.valueOf(100 * probability).setScale(decimals, RoundingMode.HALF_UP);
            if (percent.signum() > 0 && percent.intValue() < 100) {
                return percent.stripTrailingZeros().toPlainString() + " %";
            }
        }
        return probability > 0.5 ? ">99.99 %" : "<0.01 %";
    }
}
