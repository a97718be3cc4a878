package org.openhab.automation.trellis.demo.greenhouse;

import java.util.function.Predicate;
import org.openhab.automation.trellis.engine.space.Position;

/** The well-mixed air of one bay. Sun and crop add heat and vapour, and the air that comes in carries them off. */
public final class Bay {
    static final double WIDTH = 30;
    static final double LENGTH = 60;

    /** Air changes an hour, through gaps alone and added by the vent, the fan and the open roof. */
    private static final double LEAKS = 1.5;

    private static final double VENT = 4;
    private static final double FAN = 4;
    private static final double ROOF = 0.5;

    /** In kelvin an hour. */
    private static final double HEATER = 6;

    /** The kPa of vapour that a wet pad adds for each kelvin that it cools. */
    private static final double PSYCHROMETRIC = 0.066;

    private final String name;
    private final double west;
    private final double solarGain;
    private double temperature = 27.5;
    private double vapour = 2.2;

    /** The solar gain is in kelvin an hour under full sun. */
    Bay(String name, double west, double solarGain) {
        this.name = name;
        this.west = west;
        this.solarGain = solarGain;
    }

    public String name() {
        return name;
    }

    /** In °C. */
    public double temperature() {
        return temperature;
    }

    /** Relative, in per cent. */
    public double humidity() {
        return humidity(temperature, vapour);
    }

    static double humidity(double temperature, double vapour) {
        return 100 * vapour / saturation(temperature);
    }

    /** A place in the bay, in metres from its south-west corner. */
    Position at(double east, double north) {
        return new Position(west + east, north, 0);
    }

    boolean holds(Position place) {
        return place.x() >= west && place.x() < west + WIDTH && place.y() >= 0 && place.y() <= LENGTH;
    }

    /** @param roof from 0 when it is shut to 1 */
    void pass(double hours, Weather weather, Predicate<String> on, double roof) {
        boolean fan = on.test("Fan_" + name);
        double changes = LEAKS + ROOF * roof + (fan ? FAN : 0) + (on.test("Vent_" + name) ? VENT : 0);
        // The pad cools only the air that the fan draws through it, and the more the drier that is.
        double dryness = saturation(weather.temperature()) - Weather.VAPOUR;
        double cooling = fan && on.test("WetPad_" + name) ? 2.8 * dryness : 0;
        double warmth = 2 + solarGain * weather.sun() + (on.test("Heater") ? HEATER : 0);
        double transpiration = 1.3 + 1.5 * weather.sun();
        temperature += hours * (warmth - changes * (temperature - weather.temperature() + cooling));
        vapour += hours * (transpiration - changes * (vapour - Weather.VAPOUR - PSYCHROMETRIC * cooling));
        vapour = Math.min(vapour, saturation(temperature));
    }

    /** Tetens's formula, in kPa. */
    private static double saturation(double celsius) {
        return 0.6108 * Math.exp(17.27 * celsius / (celsius + 237.3));
    }
}
