package org.openhab.automation.trellis.benchmarks.farm;

import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.SensorKeys;
import org.openhab.automation.trellis.runtime.Runner;
import org.openhab.automation.trellis.runtime.output.Output;

/**
 * Zones of a hundred sensors each, under eleven recipes of the cookbook, with a {@link Runner} for each recipe. The zones'
 * days are staggered, so that any stretch of the stream holds a fair share of every hour's work.
 */
public final class Farm {
    public static final int SENSORS_IN_ZONE = 100;

    private static final long MINUTE = 60_000;
    private static final long SEED = 7;
    private static final int ZONE_METRES = 150;

    private final Reporter[] reporters;
    private int minute;
    private int next;

    /** A sensor that reports {@code offset} milliseconds into a minute, and whose day is {@code lead} minutes ahead. */
    private record Reporter(String id, Role role, double[] day, int lead, long offset, Runner[] runners) {}

    private record Planted(String id, Role role, int zone, int number, Position position) {}

    /** Each event's confidence is read before the output is told. */
    public Farm(List<Recipe> recipes, int zones, Output output) {
        SplittableRandom random = new SplittableRandom(SEED);
        List<Planted> sensors = plant(zones, random);
        List<Runner> runners = recipes.stream()
                .map(recipe -> new Runner(recipe.plan(), site(recipe, sensors), 0, new Confirming(output)))
                .toList();
        Map<String, double[]> days = new HashMap<>();
        Map<Role, Runner[]> users = new EnumMap<>(Role.class);
        reporters = new Reporter[sensors.size()];
        for (int i = 0; i < reporters.length; i++) {
            Planted sensor = sensors.get(i);
            Role role = sensor.role();
            reporters[i] = new Reporter(
                    sensor.id(),
                    role,
                    days.computeIfAbsent(role.group + sensor.number(), unused -> role.day(random)),
                    sensor.zone() * Role.MINUTES_IN_DAY / zones + sensor.number(),
                    i * MINUTE / reporters.length,
                    users.computeIfAbsent(role, unused -> runners.stream()
                            .filter(runner -> runner.engine().uses(sensor.id()))
                            .toArray(Runner[]::new)));
        }
    }

    /** In the order in which they report, which has nothing to do with their zones. */
    private static List<Planted> plant(int zones, SplittableRandom random) {
        List<Planted> sensors = new ArrayList<>();
        for (int zone = 0; zone < zones; zone++) {
            for (Role role : Role.values()) {
                for (int number = 0; number < role.sensors; number++) {
                    Position position = new Position(
                            zone * ZONE_METRES + random.nextInt(ZONE_METRES), random.nextInt(ZONE_METRES), 0);
                    sensors.add(new Planted("Z" + zone + "_" + role.group + number, role, zone, number, position));
                }
            }
        }
        Collections.shuffle(sensors, new Random(SEED));
        return sensors;
    }

    /** What openHAB's metadata would say of the sensors in the groups that the recipe reads. */
    private static Site site(Recipe recipe, List<Planted> sensors) {
        Set<String> groups = new HashSet<>(recipe.plan().groups());
        groups.addAll(recipe.plan().itemsOrGroups());
        List<Sensor> described = sensors.stream()
                .filter(sensor -> groups.contains(sensor.role().group))
                .map(sensor -> describe(sensor, recipe))
                .toList();
        return new Site(ZoneOffset.UTC, Role.PADDOCK, described);
    }

    private static Sensor describe(Planted sensor, Recipe recipe) {
        Role role = sensor.role();
        Map<String, Object> keys = new HashMap<>(Map.of("zone", "Z" + sensor.zone(), "group", role.group));
        if (role != Role.COLLAR) {
            keys.putAll(
                    Map.of("x", sensor.position().x(), "y", sensor.position().y()));
        }
        return SensorKeys.read(sensor.id(), keys)
                .sensor()
                .over(recipe.models().getOrDefault(role.group, Sensor.named(sensor.id())));
    }

    /** Feeds readings until this many minutes have passed since the start. */
    public void run(int minutes) {
        while (minute < minutes) {
            feed(1);
        }
    }

    public void feed(int readings) {
        int fed = 0;
        while (fed < readings) {
            Reporter reporter = reporters[next];
            int ownMinute = minute + reporter.lead();
            if (ownMinute % reporter.role().minutesApart == 0) {
                Value value = reporter.role().value(reporter.day()[ownMinute % Role.MINUTES_IN_DAY]);
                Reading reading = new Reading(minute * MINUTE + reporter.offset(), reporter.id(), value);
                for (Runner runner : reporter.runners()) {
                    runner.accept(reading);
                }
                fed++;
            }
            if (++next == reporters.length) {
                next = 0;
                minute++;
            }
        }
    }
}
