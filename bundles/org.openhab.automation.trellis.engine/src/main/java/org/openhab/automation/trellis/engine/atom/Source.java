package org.openhab.automation.trellis.engine.atom;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.event.SourceStatus;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Observation;
import org.openhab.automation.trellis.engine.instance.Origin;
import org.openhab.automation.trellis.engine.lineage.Health;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.rule.Flow;
import org.openhab.automation.trellis.engine.rule.Loader;
import org.openhab.automation.trellis.engine.rule.Saver;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** One Item that a rule set uses: its sensor, its last reading, and the atoms that its readings go to. */
final class Source {
    private static final ReadingAtom[] NO_ATOMS = {};
    private static final Sensor BARE = Sensor.named("");

    /** These three are for {@link SourceIndex}. */
    final int hash;

    final String id;

    @Nullable
    Source next;

    final Value.Text name;
    ReadingAtom[] atoms = NO_ATOMS;
    List<SilentAtom.Watch> watches = List.of();

    @Nullable
    Source confidenceItem;

    @Nullable
    Source positionItem;

    private final int number;
    private final Flow flow;
    private final Ground ground;
    private final Filter filter;
    /** Numbers in this unit skip the filter, which among thousands of sources is seldom in the processor's cache. */
    private @Nullable Unit plainUnit;

    private Sensor sensor;

    /** The sensor or, where that says nothing of area or zone, one that all such sources share. */
    private Sensor placing = BARE;

    private double confidence;
    private Value.@Nullable Quantity sigma;
    private @Nullable Health health;

    /** Where it stands when nothing says otherwise, and where it gave its last reading. */
    private Origin home = Origin.CLOCK;

    private Origin latest = Origin.CLOCK;

    /** The hash of the latest position, which tells of a move without fetching that. */
    private int whereabouts;

    /** The last value is this amount if there is a unit, and else the other. So a number leaves no object behind. */
    private @Nullable Unit unit;

    private double amount;
    private Value other = Value.MISSING;
    private long time;
    private long readings;
    private long drops;

    Source(Sensor sensor, int number, Flow flow, Ground ground) {
        this.number = number;
        this.sensor = sensor;
        this.flow = flow;
        this.ground = ground;
        id = sensor.id();
        hash = id.hashCode();
        name = new Value.Text(id);
        filter = new Filter(sensor);
        describe(sensor);
    }

    Sensor sensor() {
        return sensor;
    }

    Origin latest() {
        return latest;
    }

    /** Whether its readings can have a zone, now or elsewhere. */
    boolean zoned() {
        return latest.zoneNumber() != Instance.UNNUMBERED
                || (sensor.positionItem() != null || value() instanceof Value.Point)
                        && !flow.surroundings().zones().areas().isEmpty();
    }

    void describe(Sensor described) {
        sensor = described;
        filter.describe(described);
        plainUnit = null;
        sigma = described.sigma();
        confidence = Objects.requireNonNullElse(described.confidence(), 1.0);
        double reliability = Objects.requireNonNullElse(described.reliability(), 1.0);
        if (health == null || health.reliability() != reliability) {
            health = reliability < 1 ? flow.health(name.text(), reliability) : null;
        }
        placing = described.area() == null && described.radius() == null && described.zone() == null ? BARE : described;
        home = at(ground.position(described.place()));
        moveTo(value() instanceof Value.Point point ? at(point.position()) : home);
    }

    private Origin at(@Nullable Position position) {
        return ground.place(name, number, placing, health, position);
    }

    private void moveTo(Origin origin) {
        latest = origin;
        whereabouts = Objects.hashCode(origin.position());
    }

    void take(Reading reading) {
        if (reading.value() instanceof Value.Missing
                || (reading.guess() && !Boolean.TRUE.equals(sensor.optimistic()))) {
            return;
        }
        if (impossible(reading.value()) || impossible(reading.place())) {
            drop(reading, "has an impossible position");
            return;
        }
        if (reading.confidence() < 0 || reading.confidence() > 1) {
            drop(reading, "has a confidence of " + reading.confidence() + ", which is not between 0 and 1");
            return;
        }
        Value taken = plain(reading.value()) ? reading.value() : filtered(reading);
        if (taken == null) {
            return;
        }
        flow.beginTick(reading.time());
        locate(taken instanceof Value.Point ? taken : reading.place());
        double genuine = Double.isNaN(reading.confidence()) ? usualConfidence() : reading.confidence();
        Observation observation = unit == null
                ? new Observation(flow.tick(), reading.time(), genuine, latest, taken, other)
                : new Observation(flow.tick(), reading.time(), genuine, latest, taken, amount, unit);
        remember(taken);
        time = reading.time();
        readings++;
        for (int i = 0; i < watches.size(); i++) {
            watches.get(i).heard(latest);
        }
        for (ReadingAtom atom : atoms) {
            atom.take(observation, reading.fields(), sigma);
        }
        flow.endTick();
    }

    private Value value() {
        return unit == null ? other : new Value.Quantity(amount, unit);
    }

    private void remember(Value value) {
        if (value instanceof Value.Quantity quantity) {
            amount = quantity.amount();
            if (unit != quantity.unit()) {
                unit = quantity.unit();
            }
        } else {
            unit = null;
            other = value;
        }
    }

    private boolean plain(Value given) {
        return given instanceof Value.Quantity number && number.unit() == plainUnit && Double.isFinite(number.amount());
    }

    /** The value in the source's unit or on the farm's plane; null if it is dropped. */
    private @Nullable Value filtered(Reading reading) {
        Value taken = reading.value() instanceof Value.Location
                ? new Value.Point(Objects.requireNonNull(ground.position(reading.value())))
                : filter.normalise(reading.value());
        plainUnit = filter.plainUnit();
        String objection = filter.objection(taken, value());
        if (objection != null) {
            drop(reading, objection);
            return null;
        }
        return taken;
    }

    private static boolean impossible(Value place) {
        if (place instanceof Value.Point point) {
            Position position = point.position();
            return !Double.isFinite(position.x() + position.y() + position.z());
        }
        return place instanceof Value.Location location
                && !location.coordinates().possible();
    }

    private void locate(Value place) {
        Value given = place instanceof Value.Missing && positionItem != null ? positionItem.value() : place;
        Position position = given instanceof Value.Missing ? null : ground.position(given);
        if (position == null) {
            if (latest != home) {
                moveTo(home);
            }
        } else if (position.hashCode() != whereabouts || !position.equals(latest.position())) {
            moveTo(at(position));
            if (zoned()) {
                for (ReadingAtom atom : atoms) {
                    atom.markZoned();
                }
            }
        }
    }

    private double usualConfidence() {
        if (confidenceItem == null || !(confidenceItem.value() instanceof Value.Quantity score)) {
            return confidence;
        }
        double chance = score.unit().symbol().equals("%") ? score.amount() / 100 : score.amount();
        if (chance >= 0 && chance <= 1) {
            return chance;
        }
        flow.notice(
                Notice.Kind.LEFT_OUT,
                name.text(),
                name.text() + " ignores its confidenceitem " + confidenceItem.name.text()
                        + ", whose value is not between 0 and 1 or between 0 % and 100 %.");
        return confidence;
    }

    void drop(Reading reading, String objection) {
        drops++;
        flow.notice(
                Notice.Kind.DROPPED,
                name.text(),
                "Dropped a reading of " + name.text() + ": " + Values.display(reading.value()) + " " + objection + ".");
    }

    SourceStatus status() {
        return new SourceStatus(
                name.text(),
                latest.position(),
                latest.area(),
                latest.zone() instanceof Value.Text zone ? zone.text() : null,
                health == null ? 1 : health.reliability(),
                value(),
                readings == 0 ? null : time,
                readings,
                drops,
                watches.stream().anyMatch(SilentAtom.Watch::silent));
    }

    Snapshot.SourceMemory save(Saver saver) {
        return new Snapshot.SourceMemory(
                name.text(),
                filter.unit.symbol(),
                Values.encode(value()),
                Values.encode(filter.dropped),
                readings == 0 ? null : time,
                readings,
                drops,
                health == null ? -1 : saver.sensor(health));
    }

    void load(Snapshot.SourceMemory memory, Loader loader) {
        filter.unit = Unit.parse(memory.unit()).orElse(Unit.NONE);
        remember(Values.decode(memory.value()));
        Value dropped = Values.decode(memory.dropped());
        filter.dropped = dropped instanceof Value.Missing ? Value.MISSING : dropped;
        time = Objects.requireNonNullElse(memory.time(), 0L) + loader.clockJump();
        readings = memory.readings();
        drops = memory.drops();
        health = memory.health() < 0 ? null : loader.sensor(memory.health());
        describe(sensor);
    }
}
