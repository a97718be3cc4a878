package org.openhab.automation.trellis.demo.greenhouse;

import java.util.Random;

/** A summer day that repeats, under drifting cloud and with a squall after noon. */
final class Weather {
    /** The outside air's vapour pressure, in kPa. */
    static final double VAPOUR = 1.35;

    private final Random random;
    private double hour;
    private double cloud;

    Weather(double hour, Random random) {
        this.hour = hour;
        this.random = random;
    }

    void pass(double hours) {
        hour = (hour + hours) % 24;
        cloud += -2 * cloud * hours + 0.4 * Math.sqrt(hours) * random.nextGaussian();
    }

    /** From 0 at night to 1 under a clear sky at 13:00. */
    double sun() {
        double height = Math.max(0, Math.sin(Math.PI * (hour - 5) / 16));
        return height * Math.max(0.3, 1 - Math.abs(cloud));
    }

    /** In m/s: a breeze that follows the cloud, and a squall that peaks at 13:00. */
    double wind() {
        return 3 + 4 * Math.abs(cloud) + 14 * Math.exp(-Math.pow((hour - 13) / 0.3, 2));
    }

    /** In °C, and highest at 15:00. */
    double temperature() {
        return 22 + 6 * Math.cos(2 * Math.PI * (hour - 15) / 24);
    }
}
