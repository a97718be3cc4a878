package org.openhab.automation.trellis.engine.internal.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.instance.Observation;
import org.openhab.automation.trellis.engine.instance.Origin;
import org.openhab.automation.trellis.engine.instance.Sensed;
import org.openhab.automation.trellis.engine.instance.Wording;
import org.openhab.automation.trellis.engine.internal.error.SensorErrors;
import org.openhab.automation.trellis.engine.internal.error.Spread;
import org.openhab.automation.trellis.engine.internal.error.TrueValue;
import org.openhab.automation.trellis.engine.internal.range.Forecast;
import org.openhab.automation.trellis.engine.internal.sampling.WorldSet;
import org.openhab.automation.trellis.engine.lineage.Health;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.rule.Flow;
import org.openhab.automation.trellis.engine.rule.Limits;
import org.openhab.automation.trellis.engine.rule.Loader;
import org.openhab.automation.trellis.engine.rule.Timers;
import org.openhab.automation.trellis.engine.snapshot.FormulaMemory;
import org.openhab.automation.trellis.engine.time.Span;
import org.openhab.automation.trellis.engine.value.Value;

/** A source as formulas see it: its current value, which lasts for its {@code maxage}, and its future states. */
public final class Current extends Level {
    /** The aggregates that read its forecast. */
    final List<ForecastRange> outlooks = new ArrayList<>(0);

    final Forecast forecast = new Forecast();

    /** Whether a formula is grouped over one of its groups, so that a change of its zone needs a new binding. */
    boolean zoneMatters;

    private final Currents currents;
    private final Flow flow;
    private Sensor sensor;
    private Origin origin;
    private Timers.@Nullable Timer expiry;
    private long maxAge;

    /**
     * The time from which {@code maxage} counts: that of the last reading or of the first start, plus any downtime
     * since.
     */
    private long heard;

    private long readAt;
    private long readTick;
    private double genuine = 1;
    private boolean withdrawn;

    /**
     * Its true value in the sampled worlds; null while the value is certain, or missing in every world. The times of
     * its readings are shifted by downtime, as {@link #heard} is.
     */
    private @Nullable TrueValue truth;

    Current(Sensor sensor, Origin origin, Currents currents) {
        this.sensor = sensor;
        this.origin = origin;
        this.currents = currents;
        flow = currents.flow;
        heard = flow.time();
        readAt = heard;
        describe(sensor, origin);
    }

    @Override
    String name() {
        return sensor.id();
    }

    Sensor sensor() {
        return sensor;
    }

    Value zone() {
        return origin.zone();
    }

    boolean withdrawn() {
        return withdrawn;
    }

    public void describe(Sensor described, Origin place) {
        if (withdrawn
                || !described.groups().equals(sensor.groups())
                || !place.zone().equals(zone())) {
            currents.regroup();
        }
        sensor = described;
        origin = place;
        withdrawn = false;
        maxAge = Objects.requireNonNullElse(described.maxAge(), 0L);
        if (maxAge > 0 && expiry == null) {
            expiry = currents.agenda.timer(name(), this::expire);
        }
        arm();
    }

    /** Takes a reading that the filter has passed. Every reading comes this way, also one that repeats the last. */
    public void read(Value reading, double chanceGenuine, SensorErrors errors, Origin place) {
        if (withdrawn || (zoneMatters && !place.zone().equals(zone()))) {
            currents.regroup();
        }
        origin = place;
        withdrawn = false;
        currents.settle();
        TrueValue before = chanceGenuine == 1 ? TrueValue.MISSING : truth();
        heard = flow.time();
        readAt = heard;
        readTick = flow.tick();
        genuine = chanceGenuine;
        measure(reading, errors, before);
        arm();
        set(reading, heard, true);
        arrived(heard);
    }

    private void measure(Value reported, SensorErrors errors, TrueValue before) {
        Health health = health();
        if (reported instanceof Value.Missing || (genuine == 1 && health == null && !errors.any())) {
            truth = null;
            return;
        }
        truth = before.after(
                errors.measure(name(), heard, reported, genuine), health == null ? WorldSet.ALL : health.worlds());
    }

    @Nullable
    Health health() {
        return origin.health();
    }

    @Override
    boolean doubtful() {
        return truth != null;
    }

    TrueValue truth() {
        if (truth != null) {
            return truth;
        }
        return value() instanceof Value.Missing ? TrueValue.MISSING : TrueValue.certain(name(), heard, value());
    }

    @Override
    Spread spread(long now) {
        return truth().spread();
    }

    /** Takes an update to UNDEF or NULL. With a {@code maxage}, the last value stays until that has run out. */
    public void undefined() {
        if (maxAge == 0) {
            change(Value.MISSING);
        }
    }

    /**
     * Takes the Item's present state from the host. That is no reading, so it cannot revive a source that has been
     * silent for its {@code maxage}.
     */
    public void present(Value state) {
        if (!expired() && !state.equals(value())) {
            genuine = 1;
            change(state);
            stoodBefore();
            arm();
        }
    }

    /** Says that its Item is gone. */
    public void withdraw() {
        change(Value.MISSING);
        withdrawn = true;
        currents.regroup();
    }

    public void foresee(Span valid, Value state) {
        currents.settle();
        if (outlooks.isEmpty()) {
            return;
        }
        int before = forecast.size();
        forecast.put(valid, state, flow.time());
        if (forecast.size() > Limits.WINDOW || (forecast.size() > before && flow.held() > Limits.HELD)) {
            forecast.shed();
            flow.notice(
                    Notice.Kind.LIMIT,
                    name(),
                    name() + " forgets its furthest future states, because they pass the memory limit.");
        }
        flow.hold(forecast.size() - before);
        outlooks.forEach(ForecastRange::revised);
    }

    private void change(Value state) {
        if (!state.equals(value())) {
            currents.settle();
            measure(state, SensorErrors.of(sensor), TrueValue.MISSING);
            set(state, flow.time(), false);
            arrived(flow.time());
        }
    }

    private boolean expired() {
        return maxAge > 0 && flow.time() >= heard + maxAge;
    }

    private void arm() {
        if (expiry != null) {
            expiry.set(maxAge > 0 ? (truth == null ? heard : truth.oldest().time()) + maxAge : Timers.NEVER);
        }
    }

    /**
     * Drops what has passed its {@code maxage}. In the worlds where the newer readings were not genuine, the value
     * rests on an older reading, and so goes missing earlier.
     */
    private void expire() {
        if (truth != null && !expired()) {
            truth = truth.since(flow.time() - maxAge);
            arm();
            currents.settle();
            set(value(), flow.time(), false);
            lapsed(flow.time());
        } else if (!(value() instanceof Value.Missing)) {
            truth = null;
            currents.settle();
            set(Value.MISSING, flow.time(), false);
            lapsed(flow.time());
        }
    }

    /** The current value as an instance, for an explanation and for the place of an event. */
    Sensed evidence() {
        return new Sensed(Sensed.CURRENT, new Observation(readTick, readAt, genuine, origin, value(), Value.MISSING));
    }

    /** A clause on why it is missing. */
    String absence() {
        if (withdrawn) {
            return name() + " no longer exists";
        }
        return name()
                + (expired() ? " has sent no reading for its maxage of " + Wording.duration(maxAge) : " has no value");
    }

    FormulaMemory.CurrentRow save() {
        return new FormulaMemory.CurrentRow(
                name(),
                saveLevel(),
                heard,
                readAt,
                readTick,
                genuine,
                forecast.save(),
                truth == null ? null : truth.save());
    }

    void load(FormulaMemory.CurrentRow saved, Loader loader) {
        loadLevel(saved.level(), loader.clockJump());
        heard = saved.heard() + loader.waitShift();
        readAt = saved.readAt() + loader.clockJump();
        readTick = saved.readTick();
        genuine = saved.genuine();
        FormulaMemory.TruthRow doubt = saved.truth();
        if (doubt != null) {
            truth = TrueValue.load(doubt, loader.waitShift());
        } else if (genuine == 1) {
            // An edit may have given its sensor an error.
            measure(value(), SensorErrors.of(sensor), TrueValue.MISSING);
        }
        forecast.load(saved.forecast());
        flow.hold(forecast.size());
        arm();
    }
}
