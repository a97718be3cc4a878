package org.openhab.automation.trellis.demo.greenhouse;

import java.util.ArrayList;
import java.util.List;
import org.openhab.automation.trellis.demo.greenhouse.Device.Kind;
import org.openhab.automation.trellis.engine.space.Position;

/** Where the devices are installed. */
final class FloorPlan {
    static final Device WEST_SPRINKLER = sprinkler("West", 124);
    static final Device EAST_SPRINKLER = sprinkler("East", 146);

    /** The middle of a patch whose crust sheds the sprinklers' water. Only the field's drip valve wets it. */
    static final Position CRUST = new Position(135, 36, 0);

    static final double CRUST_RADIUS = 5;

    private FloorPlan() {}

    /** Bed probes make up the number of sensors. */
    static List<Device> devices(List<Bay> bays, int sensors) {
        List<Device> devices = new ArrayList<>();
        bays.forEach(bay -> devices.addAll(inBay(bay)));
        devices.addAll(outside());
        int probes = sensors
                - (int) devices.stream()
                        .filter(device -> device.kind().isProbe())
                        .count();
        for (int i = 0; i < bays.size(); i++) {
            devices.addAll(bedProbes(bays.get(i), (probes + i) / bays.size()));
        }
        devices.addAll(wholeHouse());
        return List.copyOf(devices);
    }

    private static List<Device> wholeHouse() {
        return List.of(
                new Device("Wind", "Wind speed", Kind.ANEMOMETER, "Weather", new Position(95, 34, 0), 0),
                new Device("Roof", "Roof, per cent open", Kind.ROOF, "Climate", new Position(45, 58, 0), 0),
                new Device("Heater", "Heater", Kind.SWITCH, "Climate", new Position(45, 2, 0), 0),
                new Device("Pump", "Pump of the beds", Kind.SWITCH, "Pumps", new Position(95, 16, 0), 0));
    }

    private static List<Device> inBay(Bay bay) {
        String name = bay.name();
        return List.of(
                new Device(
                        "Air_" + name + "_North",
                        name + " air, north",
                        Kind.THERMOMETER,
                        "AirTemperature",
                        bay.at(15, 50),
                        6),
                new Device(
                        "Air_" + name + "_South",
                        name + " air, south",
                        Kind.THERMOMETER,
                        "AirTemperature",
                        bay.at(15, 10),
                        6),
                new Device("Humidity_" + name, name + " humidity", Kind.HYGROMETER, "AirHumidity", bay.at(15, 30), 6),
                new Device("Fan_" + name, name + " fan", Kind.SWITCH, "Fans", bay.at(8, 58), 0),
                new Device("Vent_" + name, name + " vent", Kind.SWITCH, "Vents", bay.at(22, 58), 0),
                new Device("WetPad_" + name, name + " wet pad", Kind.SWITCH, "WetPads", bay.at(8, 2), 0),
                new Device("Valve_" + name, name + " drip valve", Kind.SWITCH, "Valves", bay.at(22, 2), 0));
    }

    private static List<Device> outside() {
        return List.of(
                new Device("Air_Outside", "Outside air", Kind.THERMOMETER, "Weather", new Position(95, 54, 0), 0),
                new Device(
                        "Humidity_Outside", "Outside humidity", Kind.HYGROMETER, "Weather", new Position(95, 44, 0), 0),
                new Device("Alarm", "Alarm light", Kind.SWITCH, "Alarms", new Position(95, 6, 0), 0),
                new Device("Valve_Field", "Field drip valve", Kind.SWITCH, "Valves", new Position(135, 3, 0), 0),
                WEST_SPRINKLER,
                EAST_SPRINKLER,
                fieldProbe("West", new Position(113, 22, 0)),
                fieldProbe("East", new Position(157, 38, 0)),
                fieldProbe("South", new Position(135, 21, 0)),
                fieldProbe("North", CRUST));
    }

    /** A grid with about twice as many rows as columns, which leaves the middle path to the air sensors. */
    private static List<Device> bedProbes(Bay bay, int count) {
        int columns = 2 * (int) Math.ceil(Math.sqrt(count / 8.0));
        int rows = (count + columns - 1) / columns;
        List<Device> probes = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int row = i / columns;
            Position place = bay.at(
                    centimetres(Bay.WIDTH * (i % columns + 0.5) / columns),
                    centimetres(6 + (Bay.LENGTH - 12) * (row + 0.5) / rows));
            String label = bay.name() + " soil " + (i + 1);
            double radius = Math.min(2, centimetres(10.0 / columns));
            probes.add(new Device(
                    "Soil_" + bay.name() + "_" + (i + 1), label, Kind.SOIL_PROBE, "BedProbes", place, radius));
        }
        return probes;
    }

    private static double centimetres(double metres) {
        return Math.round(metres * 100) / 100.0;
    }

    private static Device fieldProbe(String side, Position place) {
        return new Device("Soil_Field_" + side, side + " field soil", Kind.SOIL_PROBE, "FieldProbes", place, 2);
    }

    private static Device sprinkler(String side, double x) {
        return new Device(
                "Sprinkler_" + side, side + " sprinkler", Kind.SWITCH, "Sprinklers", new Position(x, 30, 0), 22);
    }
}
