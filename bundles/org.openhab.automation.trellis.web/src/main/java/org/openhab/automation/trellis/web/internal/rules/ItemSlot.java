package org.openhab.automation.trellis.web.internal.rules;

import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * An Item that a rule set names, and what it has to be.
 *
 * @param name an actuator's may hold {@code ${attribute}}
 * @param users the atoms, rules, values or groups that name it
 * @param sample a value that the Item must be able to hold or take; missing if the rules do not say
 * @param optional whether it is only a member of a group, which can do without it
 */
record ItemSlot(String name, Role role, Set<String> users, Value sample, boolean optional) {
    private static final Pattern INSERT = Pattern.compile("\\$\\{[^}]*}");

    /** A unit of each of openHAB's dimensions that is found on a farm. */
    private static final Map<String, String> UNITS = Map.ofEntries(
            Map.entry("Angle", "°"),
            Map.entry("Dimensionless", "%"),
            Map.entry("ElectricConductivity", "S/m"),
            Map.entry("ElectricPotential", "V"),
            Map.entry("Energy", "J"),
            Map.entry("Illuminance", "lx"),
            Map.entry("Intensity", "W/m²"),
            Map.entry("Length", "m"),
            Map.entry("Mass", "kg"),
            Map.entry("Power", "W"),
            Map.entry("Pressure", "Pa"),
            Map.entry("Speed", "m/s"),
            Map.entry("Temperature", "°C"),
            Map.entry("Time", "s"),
            Map.entry("Volume", "l"),
            Map.entry("VolumetricFlowRate", "l/s"));

    enum Role {
        SENSOR,
        GROUP,
        ACTUATOR
    }

    boolean isTemplate() {
        return INSERT.matcher(name).find();
    }

    /** Whether one of these is this Item or, for a name with an insert, could be. */
    boolean isAmong(Set<String> names) {
        if (!isTemplate()) {
            return names.contains(name);
        }
        Pattern pattern = Pattern.compile(
                Arrays.stream(INSERT.split(name, -1)).map(Pattern::quote).collect(Collectors.joining(".+")));
        return names.stream().anyMatch(pattern.asMatchPredicate());
    }

    /** @param type as {@link ItemSummary} gives it */
    boolean fits(String type) {
        if (type.startsWith("Group")) {
            String base = type.replaceFirst("Group:?", "");
            return base.isEmpty() ? role == Role.GROUP || sample instanceof Value.Missing : holdsSample(base);
        }
        return role != Role.GROUP && holdsSample(type);
    }

    private boolean holdsSample(String type) {
        if (sample instanceof Value.Quantity quantity) {
            Unit unit = quantity.unit();
            if (type.startsWith("Number:")) {
                String symbol = UNITS.get(type.substring("Number:".length()));
                return symbol == null ? unit.isBare() : Unit.of(symbol).convertsTo(unit);
            }
            return type.equals("Number")
                    || (unit.convertsTo(Unit.PERCENT) && (type.equals("Dimmer") || type.equals("Rollershutter")));
        }
        if (sample instanceof Value.Text word) {
            return switch (word.text()) {
                case "ON", "OFF" -> type.equals("Switch") || (type.equals("Dimmer") && role == Role.ACTUATOR);
                case "OPEN", "CLOSED" -> type.equals("Contact");
                case "UP", "DOWN", "STOP" -> type.equals("Rollershutter");
                default -> type.equals("String");
            };
        }
        return true;
    }
}
