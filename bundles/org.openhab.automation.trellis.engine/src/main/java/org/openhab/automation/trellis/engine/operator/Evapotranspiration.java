package org.openhab.automation.trellis.engine.operator;

import org.openhab.automation.trellis.engine.space.Coordinates;

/**
 * The daily reference evapotranspiration of FAO Irrigation and Drainage Paper 56, whose equations the comments number.
 * Temperatures are in °C, pressures in kPa, and radiation in MJ/m² for the day.
 *
 * @param coldest the day's lowest temperature, with its highest humidity
 * @param warmest the day's highest temperature, with its lowest humidity
 * @param wind the day's mean, in m/s, at a height of 2 m
 * @param radiation the sun's, on level ground
 */
record Evapotranspiration(MoistAir coldest, MoistAir warmest, double wind, double radiation) {
    private static final double SOLAR_CONSTANT = 0.0820;
    private static final double STEFAN_BOLTZMANN = 4.903e-9;
    private static final double GRASS_ALBEDO = 0.23;

    /** In mm, by equation 6. Over a whole day the soil takes up no heat. */
    double at(Coordinates place, int dayOfYear) {
        double mean = (coldest.temperature() + warmest.temperature()) / 2;
        double deficit = (coldest.deficit() + warmest.deficit()) / 2;
        double slope = MoistAir.saturationSlope(mean);
        double psychrometric = 0.000665 * MoistAir.pressureAt(place.altitude());
        double net = (1 - GRASS_ALBEDO) * radiation - longwaveLoss(place, dayOfYear);
        double millimetres = (0.408 * slope * net + psychrometric * 900 / (mean + 273) * wind * deficit)
                / (slope + psychrometric * (1 + 0.34 * wind));
        return Math.max(0, millimetres);
    }

    /** Equations 37 and 39. The share of a clear sky's radiation is held from 0.3 to 1, where the latter applies. */
    private double longwaveLoss(Coordinates place, int dayOfYear) {
        double clearSky = (0.75 + 2e-5 * place.altitude()) * extraterrestrial(Math.toRadians(place.lat()), dayOfYear);
        double share = clearSky > 0 ? Math.max(0.3, Math.min(1, radiation / clearSky)) : 0.3;
        double emitted = STEFAN_BOLTZMANN
                * (Math.pow(coldest.temperature() + 273.16, 4) + Math.pow(warmest.temperature() + 273.16, 4))
                / 2;
        double vapour = (coldest.vapourPressure() + warmest.vapourPressure()) / 2;
        return emitted * (0.34 - 0.14 * Math.sqrt(vapour)) * (1.35 * share - 0.35);
    }

    /** Equations 21 to 25. */
    static double extraterrestrial(double latitude, int dayOfYear) {
        double season = 2 * Math.PI * dayOfYear / 365;
        double nearness = 1 + 0.033 * Math.cos(season);
        double declination = 0.409 * Math.sin(season - 1.39);
        double sunset = Math.acos(Math.max(-1, Math.min(1, -Math.tan(latitude) * Math.tan(declination))));
        return 24
                * 60
                / Math.PI
                * SOLAR_CONSTANT
                * nearness
                * (sunset * Math.sin(latitude) * Math.sin(declination)
                        + Math.cos(latitude) * Math.cos(declination) * Math.sin(sunset));
    }
}
