package org.openhab.automation.trellis.engine.atom;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.event.SourceStatus;
import org.openhab.automation.trellis.engine.instance.Observation;
import org.openhab.automation.trellis.engine.instance.Origin;
import org.openhab.automation.trellis.engine.internal.error.SensorErrors;
import org.openhab.automation.trellis.engine.internal.formula.Current;
import org.openhab.automation.trellis.engine.lineage.Health;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.rule.Flow;
import org.openhab.automation.trellis.engine.rule.Loader;
import org.openhab.automation.trellis.engine.rule.Saver;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.time.Span;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/**
 * One Item that a rule set uses. It filters and places the Item's readings, and passes them to the atoms. With
 * thousands of sources, a reading's cost is mostly cache misses. So this object holds all that a plain number from a
 * fixed sensor needs, and little else.
 */
final class Source {
    final String id;

    Wiring wiring;
    List<SilentAtom.Watch> watches = List.of();

    /** Null unless an expression reads its current value or a range of it. */
    @Nullable
    Current current;

    private final Filter filter;
    private final SourceLocation location;

    /** This and {@link #away} are copied from {@link #location}, which saves each reading a cache miss. */
    private Origin latest = Origin.CLOCK;

    private boolean away;

    /** The latest reading's position, if {@link #location} has yet to move there. Its zone is found only when an atom needs it. */
    private @Nullable Value pending;

    /**
     * The last value. For a number this is only its unit, and {@link #amount} has the rest, so that no object is kept
     * alive for each reading.
     */
    private Object last = Value.MISSING;

    private double amount;

    /**
     * Whether the filter can be skipped, since any finite number that is bare or in the last unit would pass unchanged.
     */
    private boolean unfiltered;

    private long time;
    private long readings;

    /**
     * The number of readings at the time when its Item was deleted, or -1. A later reading thus undoes the deletion.
     */
    private long withdrawnAt = -1;

    /** Whether a description has ever given it a place or a zone. */
    private boolean placed;

    /** Whether a reading has brought a place of its own. */
    private boolean carried;

    Source(Sensor sensor, Ground ground) {
        id = sensor.id();
        wiring = Wiring.none(ground);
        filter = new Filter(sensor);
        location = new SourceLocation(id, ground);
        describe(sensor);
    }

    Sensor sensor() {
        return filter.sensor();
    }

    Origin latest() {
        if (pending != null) {
            moveTo(pending);
        }
        return latest;
    }

    Value value() {
        return last instanceof Unit unit ? new Value.Quantity(amount, unit) : (Value) last;
    }

    /** Whether its readings can have a zone, now or elsewhere. */
    boolean zoned() {
        return latest().zone() instanceof Value.Text
                || (sensor().positionItem() != null || last instanceof Value.Point)
                        && !wiring.flow().surroundings().zones().areas().isEmpty();
    }

    /** Whether a later reading may come from another zone. */
    boolean mobile() {
        return sensor().zone() == null && (carried || !placed || sensor().positionItem() != null);
    }

    @Nullable
    String fixedZone() {
        return !mobile() && latest().zone() instanceof Value.Text name ? name.text() : null;
    }

    void withdraw() {
        withdrawnAt = readings;
        if (current != null) {
            current.withdraw();
        }
    }

    boolean withdrawn() {
        return withdrawnAt == readings;
    }

    void describe(Sensor sensor) {
        withdrawnAt = -1;
        describe(sensor, latest.health());
    }

    private void describe(Sensor sensor, @Nullable Health health) {
        filter.describe(sensor);
        unfiltered = false;
        location.describe(sensor, health);
        placed |= location.origin().position() != null || sensor.zone() != null;
        carried |= moveTo(value());
    }

    private boolean moveTo(Value place) {
        boolean moved = location.moveTo(place);
        pending = null;
        latest = location.origin();
        away = location.away();
        return moved;
    }

    void take(Reading reading) {
        if (reading.guess() && !Boolean.TRUE.equals(sensor().optimistic())) {
            return;
        }
        // A reading of another kind may change the filter's unit without becoming the last value, so stop skipping the
        // filter.
        unfiltered &= reading.kind() == Reading.Kind.UPDATE;
        boolean update = reading.kind() == Reading.Kind.UPDATE
                || (reading.kind() == Reading.Kind.RESENT
                        && !converted(reading.value()).equals(value()));
        if (update && !(reading.value() instanceof Value.Missing)) {
            read(reading);
        } else if (current != null) {
            inform(current, reading, update);
        }
    }

    /**
     * Tells the formulas of an update that does not count as a reading: UNDEF, the Item's present state, or a forecast.
     */
    private void inform(Current formulas, Reading reading, boolean update) {
        Value state = impossible(reading.value()) ? Value.MISSING : converted(reading.value());
        boolean fit = !(state instanceof Value.Text text && wiring.refuses(text, Map.of())) && filter.admits(state);
        Span valid = reading.valid();
        if (update) {
            formulas.undefined();
        } else if (valid != null) {
            formulas.foresee(valid, fit ? state : Value.MISSING);
        } else if (fit && !(state instanceof Value.Missing) && !state.equals(filter.dropped)) {
            formulas.present(state);
        }
    }

    private void read(Reading reading) {
        if (impossible(reading.value()) || impossible(reading.place())) {
            drop(reading, "has an impossible position");
            return;
        }
        if (reading.confidence() < 0 || reading.confidence() > 1) {
            drop(reading, "has a confidence of " + reading.confidence() + ", which is not between 0 and 1");
            return;
        }
        Value taken = admit(reading);
        if (taken == null) {
            return;
        }
        locate(taken instanceof Value.Point ? taken : reading.place());
        wiring.flow().beginTick(reading.time());
        for (int i = 0; i < watches.size(); i++) {
            watches.get(i).heard(latest());
        }
        double genuine = Double.isNaN(reading.confidence()) ? wiring.confidence(id) : reading.confidence();
        SensorErrors errors = wiring.errors(reading.fields());
        offer(taken, reading.fields(), genuine, errors);
        if (current != null) {
            current.read(taken, genuine, errors, latest());
        }
        remember(taken);
        time = reading.time();
        readings++;
        wiring.flow().endTick();
    }

    private void offer(Value taken, Map<String, Value> fields, double genuine, SensorErrors errors) {
        Observation observation = null;
        for (ReadingAtom atom : wiring.atoms()) {
            if (!atom.refusesAtSight(taken, errors)) {
                observation = observation != null ? observation : observe(genuine, taken);
                atom.take(observation, fields, errors, time);
            }
        }
    }

    private Observation observe(double genuine, Value taken) {
        Flow flow = wiring.flow();
        Origin origin = latest();
        return last instanceof Unit unit
                ? new Observation(flow.tick(), flow.time(), genuine, origin, taken, amount, unit)
                : new Observation(flow.tick(), flow.time(), genuine, origin, taken, (Value) last);
    }

    private void remember(Value value) {
        if (value instanceof Value.Quantity quantity) {
            amount = quantity.amount();
            if (last != quantity.unit()) {
                last = quantity.unit();
            }
        } else {
            last = value;
        }
    }

    /** The value as it is taken; null if it is dropped. */
    private @Nullable Value admit(Reading reading) {
        if (unfiltered && reading.value() instanceof Value.Quantity number && Double.isFinite(number.amount())) {
            if (number.unit() == last) {
                return number;
            }
            if (number.unit() == Unit.NONE && last instanceof Unit unit) {
                return new Value.Quantity(number.amount(), unit);
            }
        }
        return filtered(reading);
    }

    /** The value in the source's unit or on the farm's plane. */
    private Value converted(Value given) {
        return given instanceof Value.Location && !impossible(given)
                ? new Value.Point(Objects.requireNonNull(wiring.ground().position(given)))
                : filter.normalise(given);
    }

    private @Nullable Value filtered(Reading reading) {
        Value taken = converted(reading.value());
        String objection = taken instanceof Value.Text text && wiring.refuses(text, reading.fields())
                ? "is not a number"
                : filter.objection(taken, value());
        unfiltered =
                objection == null && taken instanceof Value.Quantity quantity && quantity.unit() == filter.plainUnit();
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
        Source positionItem = wiring.positionItem();
        Value given = place instanceof Value.Missing && positionItem != null ? positionItem.value() : place;
        if (given instanceof Value.Missing && !away && pending == null) {
            return;
        }
        carried |= !(place instanceof Value.Missing);
        // The move can be put off unless it may give the atoms their first zone, or the farm its origin.
        if (wiring.zoned()
                && (!(given instanceof Value.Location)
                        || wiring.ground().projection().isPresent())) {
            pending = given;
        } else if (moveTo(given) && zoned()) {
            Arrays.stream(wiring.atoms()).forEach(AtomRunner::markZoned);
        }
    }

    void drop(Reading reading, String objection) {
        filter.drops++;
        String message = "Dropped a reading of " + id + ": " + Values.display(reading.value()) + " " + objection + ".";
        wiring.flow().notice(Notice.Kind.DROPPED, id, message);
    }

    /** The last reading, rebuilt for "why not". Its previous value is no longer known. */
    Optional<Observation> lastReading() {
        return readings == 0
                ? Optional.empty()
                : Optional.of(new Observation(0, time, 1, latest(), value(), Value.MISSING));
    }

    SourceStatus status() {
        Origin origin = latest();
        Health health = origin.health();
        return new SourceStatus(
                id,
                origin.position(),
                origin.area(),
                origin.zone() instanceof Value.Text name ? name.text() : null,
                health == null ? 1 : health.reliability(),
                value(),
                readings == 0 ? null : time,
                readings,
                filter.drops,
                watches.stream().anyMatch(SilentAtom.Watch::silent));
    }

    Snapshot.SourceMemory save(Saver saver) {
        Health health = latest.health();
        return new Snapshot.SourceMemory(
                id,
                filter.unit.symbol(),
                Values.encode(value()),
                Values.encode(filter.dropped),
                readings == 0 ? null : time,
                readings,
                filter.drops,
                health == null ? -1 : saver.sensor(health),
                carried,
                fixedZone());
    }

    void load(Snapshot.SourceMemory memory, Loader loader) {
        filter.unit = Unit.parse(memory.unit()).orElse(Unit.NONE);
        remember(Values.decode(memory.value()));
        Value dropped = Values.decode(memory.dropped());
        filter.dropped = dropped instanceof Value.Missing ? Value.MISSING : dropped;
        time = Objects.requireNonNullElse(memory.time(), 0L) + loader.clockJump();
        readings = memory.readings();
        filter.drops = memory.drops();
        carried = memory.carried();
        describe(sensor(), memory.health() < 0 ? null : loader.sensor(memory.health()));
        if (current != null) {
            current.describe(sensor(), latest());
        }
    }
}
