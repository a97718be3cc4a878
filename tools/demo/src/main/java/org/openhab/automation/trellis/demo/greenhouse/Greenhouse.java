package org.openhab.automation.trellis.demo.greenhouse;

import java.time.LocalTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import org.openhab.automation.trellis.demo.greenhouse.Device.Kind;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** The whole simulation. Any thread may call any method. */
public final class Greenhouse {
    /** The seconds that one {@link #step} takes. */
    public static final int STEP = 10;

    /** The time of day at which it begins: late enough that the bays are about to overheat. */
    public static final LocalTime START = LocalTime.of(11, 30);

    /** The valve whose radio sometimes drops out, for up to three minutes. */
    public static final String UNRELIABLE_VALVE = "Valve_Bay2";

    private static final int LONGEST_DROPOUT = 180;
    private static final double HOURS_PER_STEP = STEP / 3600.0;

    /** The share of readings that arrive garbled, and say so by a low confidence. */
    private static final double GARBLED = 0.01;

    private final List<Bay> bays = List.of(new Bay("Bay1", 0, 24), new Bay("Bay2", 30, 32), new Bay("Bay3", 60, 40));
    private final List<Device> devices;
    private final Map<String, Position> moved = new HashMap<>();
    private final Set<String> on = new HashSet<>();
    private final Set<String> justSwitched = new HashSet<>();
    private final Random noise;
    private final Weather weather;
    private final Soil soil;
    private final Random radio;
    private long hearsFromStep;
    private double roof;
    private long steps;

    public Greenhouse(long seed, int sensors) {
        noise = new Random(seed);
        weather = new Weather(START.toSecondOfDay() / 3600.0, new Random(noise.nextLong()));
        soil = new Soil(new Random(noise.nextLong()));
        radio = new Random(~seed);
        devices = FloorPlan.devices(bays, sensors);
    }

    public List<Device> devices() {
        return devices;
    }

    /** Their climate is steady only between steps. */
    public List<Bay> bays() {
        return bays;
    }

    /** In °C. */
    public synchronized double outsideTemperature() {
        return weather.temperature();
    }

    /** The true moisture at a place, in per cent. */
    public synchronized double moisture(Position place) {
        return soil.moisture(place);
    }

    /**
     * Sets a switch or the roof, which reports its new state at the next step. {@link #UNRELIABLE_VALVE} may not hear it.
     *
     * @throws IllegalArgumentException if there is no such actuator, or it does not take the state
     */
    public synchronized void command(String name, String state) {
        check(name, state);
        if (name.equals(UNRELIABLE_VALVE) && deaf()) {
            return;
        }
        if (name.equals("Roof")) {
            roof = opening(state);
        } else if (state.equals("ON")) {
            on.add(name);
        } else {
            on.remove(name);
        }
        justSwitched.add(name);
    }

    /** Throws what {@link #command} would, and does nothing. */
    public void check(String name, String state) {
        if (name.equals("Roof")) {
            opening(state);
        } else if (devices.stream()
                .noneMatch(
                        device -> device.kind() == Kind.SWITCH && device.name().equals(name))) {
            throw new IllegalArgumentException("The demo has no switch named " + name + ".");
        } else if (!state.equals("ON") && !state.equals("OFF")) {
            throw new IllegalArgumentException(name + " takes ON or OFF, not " + state + ".");
        }
    }

    /** From now on a sensor measures, and a sprinkler waters, at its new place. */
    public synchronized void move(String name, Position place) {
        moved.put(name, place);
    }

    /** Lets {@link #STEP} seconds pass, and returns what the devices report at their end, stamped with the given time. */
    public synchronized List<Reading> step(long time) {
        weather.pass(HOURS_PER_STEP);
        bays.forEach(bay -> bay.pass(HOURS_PER_STEP, weather, on::contains, roof / 100));
        soil.pass(HOURS_PER_STEP, weather.sun(), watered());
        List<Reading> readings = new ArrayList<>();
        for (int i = 0; i < devices.size(); i++) {
            Device device = devices.get(i);
            // All report at the first step, and from then on they take turns.
            boolean due = steps == 0 || (steps + i) % (device.kind().period / STEP) == 0;
            if (justSwitched.remove(device.name()) || due) {
                readings.add(read(device, time));
            }
        }
        steps++;
        return readings;
    }

    /** Every other command to the unreliable valve meets the start of a dropout, unless one has only just ended. */
    private boolean deaf() {
        if (steps > hearsFromStep + LONGEST_DROPOUT / STEP && radio.nextBoolean()) {
            hearsFromStep = steps + 1 + radio.nextInt(LONGEST_DROPOUT / STEP);
        }
        return steps < hearsFromStep;
    }

    private static double opening(String state) {
        if (Values.parse(state.replace("OFF", "0").replace("ON", "100")) instanceof Value.Quantity number
                && (number.unit().isBare() || number.unit().equals(Unit.PERCENT))
                && number.amount() >= 0
                && number.amount() <= 100) {
            return number.amount();
        }
        throw new IllegalArgumentException("Roof takes a number from 0 to 100, not " + state + ".");
    }

    private Predicate<Position> watered() {
        Predicate<Position> crusted = place -> place.distance(FloorPlan.CRUST) < FloorPlan.CRUST_RADIUS;
        Predicate<Position> watered = on.contains("Valve_Field") ? crusted : place -> false;
        for (Bay bay : bays) {
            if (on.contains("Pump") && on.contains("Valve_" + bay.name())) {
                watered = watered.or(bay::holds);
            }
        }
        for (Device sprinkler : List.of(FloorPlan.WEST_SPRINKLER, FloorPlan.EAST_SPRINKLER)) {
            if (on.contains(sprinkler.name())) {
                Position nozzle = place(sprinkler);
                watered = watered.or(crusted.negate().and(place -> place.distance(nozzle) < sprinkler.radius()));
            }
        }
        return watered;
    }

    private Position place(Device device) {
        return moved.getOrDefault(device.name(), device.position());
    }

    private Reading read(Device device, long time) {
        Kind kind = device.kind();
        if (kind == Kind.SWITCH) {
            return new Reading(time, device.name(), new Value.Text(on.contains(device.name()) ? "ON" : "OFF"));
        }
        if (!kind.isProbe()) {
            double amount = kind == Kind.ROOF ? roof : Math.round(weather.wind() * 10) / 10.0;
            return new Reading(time, device.name(), new Value.Quantity(amount, Unit.of(kind.unit)));
        }
        boolean garbled = noise.nextDouble() < GARBLED;
        double measured = truth(kind, place(device)) + noise.nextGaussian() * kind.sigma * (garbled ? 10 : 1);
        double shown = Math.round(Math.max(0, Math.min(100, measured)) * 10) / 10.0;
        Value value = new Value.Quantity(shown, Unit.parse(kind.unit).orElseThrow());
        return new Reading(time, device.name(), value, garbled ? 0.2 : Reading.UNSTATED);
    }

    private double truth(Kind kind, Position place) {
        if (kind == Kind.SOIL_PROBE) {
            return soil.moisture(place);
        }
        Optional<Bay> bay = bays.stream().filter(each -> each.holds(place)).findFirst();
        return kind == Kind.THERMOMETER
                ? bay.map(Bay::temperature).orElse(weather.temperature())
                : bay.map(Bay::humidity).orElse(Bay.humidity(weather.temperature(), Weather.VAPOUR));
    }
}
