package org.openhab.automation.trellis.benchmarks.farm;

import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openhab.automation.trellis.benchmarks.work.Sample;
import org.openhab.automation.trellis.benchmarks.work.Samples;
import org.openhab.automation.trellis.engine.Engine;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.RuleCompiler;
import org.openhab.automation.trellis.language.SensorKeys;
import org.openhab.automation.trellis.runtime.output.Output;

/**
 * A grid of square zones with ten sensors to each, which know their position but not their zone. Each reports once a
 * minute, and one rule looks for two hot readings in a zone.
 */
public final class Fields {
    public static final int SENSORS_IN_ZONE = 10;

    /** How the sensors report. */
    public enum Sensors {
        /** In the order in which they were described. */
        FIXED,
        /** In a random order, the same each minute. */
        SHUFFLED,
        /** Like fixed ones, but each reading comes from anywhere on the farm. */
        MOVING
    }

    private static final String RULES = """
            <cepl>
              <zones>%s</zones>
              <atomset><atom><id>Hot</id><sources><group>All</group></sources><when>value > 70</when></atom></atomset>
              <ceset>
                <ce><id>HotZone</id><query>EVENT SEQ(Hot a, Hot b) WITHIN 5 minutes GROUP BY zone</query></ce>
              </ceset>
            </cepl>
            """;
    private static final String ZONE = "<zone id=\"Z%d\">((%d;%d);(%d;%3$d);(%4$d;%d);(%2$d;%5$d))</zone>";
    private static final long MINUTE = 60_000;
    private static final long SEED = 3;
    private static final int SIDE = 50;
    private static final int COLUMNS = 10;

    private final Samples samples = Samples.uncertain();
    private final boolean moving;
    private final String[] ids;
    private final Value[] places;
    private final Engine engine;
    private long tick;

    /** The number of zones is a multiple of ten. */
    public Fields(int zones, Sensors kind, Output output) {
        moving = kind == Sensors.MOVING;
        SplittableRandom random = new SplittableRandom(SEED);
        ids = new String[zones * SENSORS_IN_ZONE];
        places = new Value[ids.length];
        List<Sensor> sensors = new ArrayList<>();
        for (int i = 0; i < ids.length; i++) {
            Position position =
                    new Position(random.nextDouble(COLUMNS * SIDE), random.nextDouble(zones / COLUMNS * SIDE), 0);
            ids[i] = "S" + i;
            places[i] = new Value.Point(position);
            sensors.add(SensorKeys.read(ids[i], Map.of("group", "All", "x", position.x(), "y", position.y()))
                    .sensor());
        }
        if (kind == Sensors.SHUFFLED) {
            Collections.shuffle(Arrays.asList(ids), new Random(SEED));
        }
        String grid = IntStream.range(0, zones).mapToObj(Fields::zone).collect(Collectors.joining());
        Plan plan = RuleCompiler.compile(RULES.formatted(grid)).orThrow();
        engine = new Engine(plan, new Site(ZoneOffset.UTC, null, sensors), 0, new Confirming(output));
    }

    private static String zone(int number) {
        int west = number % COLUMNS * SIDE;
        int south = number / COLUMNS * SIDE;
        return ZONE.formatted(number, west, south, west + SIDE, south + SIDE);
    }

    public void feed(int readings) {
        for (int i = 0; i < readings; i++, tick++) {
            Sample sample = samples.at(tick);
            engine.accept(new Reading(
                    tick * MINUTE / ids.length,
                    ids[(int) (tick % ids.length)],
                    new Value.Quantity(sample.value(), Unit.NONE),
                    sample.confidence(),
                    moving ? places[sample.key() % places.length] : Value.MISSING,
                    Map.of(),
                    false));
        }
    }
}
