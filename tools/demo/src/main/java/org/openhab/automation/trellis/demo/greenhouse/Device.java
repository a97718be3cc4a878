package org.openhab.automation.trellis.demo.greenhouse;

import java.util.HashMap;
import java.util.Map;
import org.openhab.automation.trellis.engine.space.Position;

/**
 * A sensor or an actuator, as it is first installed.
 *
 * @param radius the metres that it measures or waters, or 0
 */
public record Device(String name, String label, Kind kind, String group, Position position, double radius) {
    /** What a device is, with its Item type, unit, standard error and seconds between reports. */
    public enum Kind {
        THERMOMETER("Number:Temperature", "°C", 0.3, 60),
        HYGROMETER("Number:Dimensionless", "%", 1, 60),
        SOIL_PROBE("Number:Dimensionless", "%", 0.4, 300),
        ANEMOMETER("Number:Speed", "m/s", 0, 60),
        SWITCH("Switch", "", 0, 300),
        ROOF("Dimmer", "", 0, 300);

        private final String itemType;
        final String unit;
        final double sigma;
        final int period;

        Kind(String itemType, String unit, double sigma, int period) {
            this.itemType = itemType;
            this.unit = unit;
            this.sigma = sigma;
            this.period = period;
        }

        public String itemType() {
            return itemType;
        }

        /** Whether it measures air or soil, with an error. {@code --sensors} counts these. */
        public boolean isProbe() {
            return sigma > 0;
        }
    }

    /** The keys of its {@code trellis} metadata. */
    public Map<String, String> metadata() {
        Map<String, String> keys = new HashMap<>();
        keys.put("x", Double.toString(position.x()));
        keys.put("y", Double.toString(position.y()));
        keys.put("group", group);
        if (radius > 0) {
            keys.put("radius", Double.toString(radius));
        }
        if (!kind.unit.isEmpty()) {
            keys.put("unit", kind.unit);
            keys.put("maxage", "15 minutes");
        }
        if (kind.isProbe()) {
            keys.put("sigma", Double.toString(kind.sigma));
            keys.put("confidence", kind == Kind.SOIL_PROBE ? "0.9" : "0.95");
        }
        if (kind == Kind.THERMOMETER) {
            keys.put("reliability", "0.99");
        }
        return keys;
    }
}
