package org.openhab.automation.trellis.engine.rule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.instance.Detection;
import org.openhab.automation.trellis.engine.instance.Surroundings;
import org.openhab.automation.trellis.engine.lineage.Health;
import org.openhab.automation.trellis.engine.plan.EventType;
import org.openhab.automation.trellis.engine.space.Zones;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * The stream as one engine's atoms and rules see it: the present tick, the timers, and the listeners for events and
 * notices. A tick is the processing of one reading or one timer.
 */
public final class Flow {
    /** @deprecated groups are found by their key, so nothing reads these numbers */
    @Deprecated
    public static final int UNNUMBERED = -1;

    private final Timers timers = new Timers();
    private final Map<EventType, Outlet> outlets = new HashMap<>();
    private final Map<String, Rule> rules = new LinkedHashMap<>();
    private final Consumer<Detection> events;
    private final Consumer<Notice> notices;
    private final List<Detection> emitted = new ArrayList<>();

    /**
     * The rules that have been given an instance in this tick and have yet to run. They are sorted by rank, from
     * {@link #awakeFrom} on.
     */
    private Rule[] awake = new Rule[4];

    private int awakeFrom;
    private int awakeTo;
    private Surroundings surroundings;
    private long time;
    private long tick;

    private long target = Long.MIN_VALUE;
    private long held;
    private boolean unreliable;
    private BiFunction<Input, Function<Field, Value>, Value> inputs = (input, attributes) -> Value.MISSING;

    /** When a rule last took an instance. */
    private long lastRun = Long.MIN_VALUE;

    public Flow(Surroundings surroundings, long time, long tick, Consumer<Detection> events, Consumer<Notice> notices) {
        this.surroundings = surroundings;
        this.time = time;
        this.tick = tick;
        this.events = events;
        this.notices = notices;
    }

    public long time() {
        return time;
    }

    public long tick() {
        return tick;
    }

    /** The time to which the clock is being advanced. It lets a periodic timer see how long a gap is, and skip it. */
    public long target() {
        return target;
    }

    public void headFor(long until) {
        target = Math.max(target, until);
    }

    public Timers timers() {
        return timers;
    }

    public Surroundings surroundings() {
        return surroundings;
    }

    public void rezone(Zones zones) {
        surroundings =
                new Surroundings(surroundings.timezone(), surroundings.dimensions(), zones, surroundings.origin());
    }

    public Outlet outlet(EventType type) {
        return outlets.computeIfAbsent(type, key -> new Outlet());
    }

    /** Rules must be added children first. */
    public void add(Rule rule) {
        rules.put(rule.id(), rule);
    }

    public Map<String, Rule> rules() {
        return rules;
    }

    /**
     * Creates a sensor's health variable. All are made here, so that {@link #hasUnreliableSensors} can spare rules the
     * search for them.
     */
    public Health health(String source, double reliability) {
        unreliable = true;
        return new Health(source, reliability);
    }

    public boolean hasUnreliableSensors() {
        return unreliable;
    }

    public long held() {
        return held;
    }

    /**
     * Adds to the count of groups, instances and readings that {@link Limits#HELD} limits. Negative to release some.
     */
    public void hold(long more) {
        held += more;
    }

    /** A source or value as it stood before this instant, for a group or an instance with these attributes. */
    public Value input(Input input, Function<Field, Value> attributes) {
        return inputs.apply(input, attributes);
    }

    public void readInputsFrom(BiFunction<Input, Function<Field, Value>, Value> reader) {
        inputs = reader;
    }

    public long lastRun() {
        return lastRun;
    }

    public void lastRun(long saved) {
        lastRun = saved;
    }

    public void notice(Notice.Kind kind, String subject, String message) {
        notices.accept(new Notice(kind, subject, time, message));
    }

    public void failed(String subject, RuntimeException cause) {
        notice(Notice.Kind.FAILED, subject, subject + " failed and skipped this instance: " + cause);
    }

    /** Fires the timers due up to and including {@code until}, each as a tick of its own. */
    public void fireTimers(long until) {
        headFor(until);
        while (timers.next() <= until && timers.next() != Timers.NEVER) {
            long due = timers.next();
            Timers.Timer timer = timers.poll();
            if (timer != null) {
                beginTick(Math.max(time, due));
                try {
                    timer.action.run();
                } catch (RuntimeException e) {
                    failed(timer.owner, e);
                }
                endTick();
            }
        }
    }

    public void passTime(long now) {
        time = now;
    }

    public void beginTick(long now) {
        time = now;
        tick++;
    }

    /** @deprecated groups are found by their key, so this has no effect */
    @Deprecated
    public void readFrom(int sourceNumber, int zoneNumber) {}

    /**
     * Runs a tick for something that happened a moment ago, as when a formula has waited for its inputs. The tick is
     * stamped with that earlier time, but never before a rule last ran, because a window's times must not decrease.
     */
    public void backdate(long stamp, Runnable happening) {
        long now = time;
        beginTick(Math.min(now, Math.max(stamp, lastRun)));
        try {
            happening.run();
            runAwake();
        } finally {
            time = now;
        }
        endTick();
    }

    private void runAwake() {
        while (awakeFrom < awakeTo) {
            lastRun = time;
            awake[awakeFrom++].run();
        }
        awakeFrom = 0;
        awakeTo = 0;
    }

    /** Runs the rules that the tick has reached, children first, and then hands out its events. */
    public void endTick() {
        runAwake();
        if (!emitted.isEmpty()) {
            try {
                for (int i = 0; i < emitted.size(); i++) {
                    events.accept(emitted.get(i));
                }
            } finally {
                emitted.clear();
            }
        }
    }

    void wake(Rule rule) {
        if (awakeTo == awake.length) {
            awake = Arrays.copyOf(awake, 2 * awakeTo);
        }
        int place = awakeTo++;
        for (; place > awakeFrom && awake[place - 1].rank() > rule.rank(); place--) {
            awake[place] = awake[place - 1];
        }
        awake[place] = rule;
    }

    public void emit(Detection event, Outlet outlet) {
        emitted.add(event);
        outlet.publish(event);
    }
}
