package org.openhab.automation.trellis.engine.operator;

/**
 * Air at a temperature in °C and a relative humidity from 0 to 1. Pressures are in kPa.
 *
 * <p>Saturation is over liquid water, also below freezing, as humidity sensors report it. It follows Tetens' formula,
 * which is equation 11 of FAO Irrigation and Drainage Paper 56. The tests hold the results to the FAO's worked example
 * (as NCL's manual gives it), the ASHRAE Handbook's saturation table and example (as PsychroLib's tests give them) and
 * the U.S. Weather Bureau's psychrometer table (as NovaLynx gives it).
 */
record MoistAir(double temperature, double humidity) {
    static final double SEA_LEVEL_PRESSURE = 101.325;

    private static final double SATURATION_AT_ZERO = 0.6108;
    private static final double TETENS_FACTOR = 17.27;
    private static final double TETENS_OFFSET = 237.3;

    /** Of a ventilated psychrometer, per °C. */
    private static final double PSYCHROMETER_COEFFICIENT = 0.000662;

    /** Newton's method needs fewer than this anywhere from -100 to 100 °C. */
    private static final int MAX_STEPS = 30;

    /** The pressure of a standard atmosphere this many metres above the sea, by equation 7 of the FAO's paper. */
    static double pressureAt(double altitude) {
        return 101.3 * Math.pow((293 - 0.0065 * altitude) / 293, 5.26);
    }

    /** How fast the saturation pressure rises, per °C. */
    static double saturationSlope(double celsius) {
        return saturation(celsius) * TETENS_FACTOR * TETENS_OFFSET / Math.pow(celsius + TETENS_OFFSET, 2);
    }

    double vapourPressure() {
        return saturation(temperature) * humidity;
    }

    double deficit() {
        return saturation(temperature) * (1 - humidity);
    }

    /** Not finite for perfectly dry air. */
    double dewPoint() {
        double exponent = Math.log(humidity) + TETENS_FACTOR * temperature / (temperature + TETENS_OFFSET);
        return TETENS_OFFSET * exponent / (TETENS_FACTOR - exponent);
    }

    /**
     * Solves the psychrometer equation, e = saturation(wet) - coefficient × pressure × (dry - wet). Its right side is
     * convex and rising, so Newton's method falls steadily from the dry temperature to the root.
     */
    double wetBulb(double pressure) {
        double vapour = vapourPressure();
        double cooling = PSYCHROMETER_COEFFICIENT * pressure;
        double wet = temperature;
        for (int i = 0; i < MAX_STEPS; i++) {
            double step = (saturation(wet) - cooling * (temperature - wet) - vapour) / (saturationSlope(wet) + cooling);
            wet -= step;
            if (step < 1e-9) {
                break;
            }
        }
        return wet;
    }

    private static double saturation(double celsius) {
        return SATURATION_AT_ZERO * Math.exp(TETENS_FACTOR * celsius / (celsius + TETENS_OFFSET));
    }
}
