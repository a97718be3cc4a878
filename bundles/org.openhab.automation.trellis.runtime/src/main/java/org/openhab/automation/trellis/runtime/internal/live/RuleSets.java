package org.openhab.automation.trellis.runtime.internal.live;

import java.util.Collections;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.language.Compilation;
import org.openhab.automation.trellis.runtime.host.RuleSet;
import org.openhab.automation.trellis.runtime.internal.guard.Arbiter;
import org.openhab.automation.trellis.runtime.internal.guard.Ledger;
import org.openhab.automation.trellis.runtime.internal.live.Slot.Sleep;
import org.openhab.automation.trellis.runtime.internal.live.Slot.Wish;
import org.openhab.automation.trellis.runtime.internal.run.Timeline;
import org.openhab.automation.trellis.runtime.internal.store.SavedRuleSet;

/**
 * Every rule set on one timeline with one set of guards: loads, reloads and retires them as the host wishes. Until
 * {@link #start}, and after {@link #stop}, wishes are only noted. The caller holds the runtime's lock.
 */
final class RuleSets {
    /** How long the host may take between removing a rule set and adding its new version. */
    static final long EDIT_GRACE = 5_000;

    /** How long after the start the host may take to add a rule set that it had before. */
    static final long START_GRACE = 60_000;

    private final Services services;
    private final Timekeeper time;
    private final Outbox outbox;
    private final Arbiter guards;
    private final Timeline timeline;
    private final Map<String, Slot> slots = new TreeMap<>();
    private final Memories memories;
    private volatile Map<String, Plan> plans = Map.of();
    private boolean begun;
    private boolean started;

    RuleSets(Services services) {
        this.services = services;
        time = services.time();
        outbox = new Outbox(services.history(), services.subscribers(), id -> slot(id).map(slot -> slot.tally));
        long now = time.now();
        guards = new Arbiter(now, outbox);
        timeline = new Timeline(guards, now);
        memories = new Memories(services, timeline, guards, outbox);
        for (SavedRuleSet saved : services.store().readRuleSets()) {
            Slot slot = slots.computeIfAbsent(saved.id(), Slot::new);
            slot.goodXml = saved.xml();
            slot.sleep = memories.sleep(saved.memory());
        }
    }

    Outbox outbox() {
        return outbox;
    }

    Arbiter guards() {
        return guards;
    }

    Timeline timeline() {
        return timeline;
    }

    boolean started() {
        return started;
    }

    /** Whether it has ever started, and so has taken over the saved guards. */
    boolean begun() {
        return begun;
    }

    /** Needs no lock. */
    Map<String, Plan> plans() {
        return plans;
    }

    Optional<Slot> slot(String id) {
        return Optional.ofNullable(slots.get(id));
    }

    Stream<Slot> slots() {
        return slots.values().stream();
    }

    void start() {
        if (started) {
            return;
        }
        if (!begun) {
            begin();
        }
        started = true;
        for (Slot slot : slots.values()) {
            if (slot.wish == Wish.ABSENT) {
                slot.absentUntil = time.elapsedAt(time.now()) + START_GRACE;
            }
            settle(slot);
        }
    }

    void stop() {
        started = false;
    }

    void put(RuleSet ruleSet, Compilation compilation) {
        Slot slot = slots.computeIfAbsent(ruleSet.id(), Slot::new);
        slot.take(ruleSet, compilation, services.places().timezone());
        if (slot.feed == null && slot.sleep == null) {
            slot.sleep = memories.sleep(null);
        }
        changed(slot);
    }

    void remove(String id) {
        slot(id).filter(slot -> slot.wish != Wish.ABSENT).ifPresent(slot -> {
            slot.wish = Wish.ABSENT;
            slot.absentUntil = time.elapsedAt(time.now()) + EDIT_GRACE;
            changed(slot);
        });
    }

    void disable(String id) {
        slot(id).ifPresent(slot -> {
            slot.wish = Wish.DISABLED;
            slot.absentUntil = Long.MAX_VALUE;
            changed(slot);
        });
    }

    /** The host's time zone or location has changed. */
    void relocate() {
        for (Slot slot : slots.values()) {
            if (slot.plan != null) {
                slot.recompile(services.places().timezone());
                changed(slot);
            }
        }
    }

    void describe(Sensor sensor) {
        guards.describe(sensor);
        for (Slot slot : slots.values()) {
            try {
                slot.engine().ifPresent(engine -> engine.describe(sensor));
            } catch (RuntimeException e) {
                memories.failed(slot, "The description of " + sensor.id() + " could not be used: " + e);
            }
        }
    }

    void take(Arrival.OfReading arrival) {
        timeline.approach(time.timeAt(arrival.elapsed()));
        services.recent().add(arrival);
        Reading reading = arrival.stamped(time);
        if (!reading.guess()) {
            guards.reported(reading.source(), reading.value());
        }
        for (Slot slot : slots.values()) {
            Memories.offer(slot, reading, timeline.now());
        }
    }

    /** Deletes the rule sets that have been absent for too long, and tells the time at which the next will have been. */
    long expire() {
        long elapsed = time.elapsedAt(timeline.now());
        long next = Long.MAX_VALUE;
        for (Iterator<Slot> all = slots.values().iterator(); all.hasNext(); ) {
            Slot slot = all.next();
            if (slot.absentUntil <= elapsed) {
                guards.retire(slot.id);
                services.saver().delete(slot.id);
                all.remove();
            } else if (slot.absentUntil != Long.MAX_VALUE) {
                next = Math.min(next, time.timeAt(slot.absentUntil));
            }
        }
        return next;
    }

    /** The clock was set: everything remembered moves with it, so that no duration changes. */
    void jump(long amount) {
        slots.values().forEach(memories::putToSleep);
        timeline.jump(amount);
        guards.jump(amount);
        for (Slot slot : slots.values()) {
            Sleep sleep = slot.sleep;
            if (sleep != null) {
                long since = slot.wish == Wish.RUN ? time.elapsedAt(timeline.now()) : sleep.since();
                slot.sleep = new Sleep(sleep.memory(), sleep.jump() + amount, since, sleep.firstMissed());
            }
            changed(slot);
        }
    }

    /** Saves each running rule set that has had a reading, or for which time itself counts. */
    void save() {
        for (Slot slot : slots.values()) {
            if (slot.feed != null && (slot.unsaved || slot.feed.nextTimer() != Long.MAX_VALUE)) {
                memories.save(slot);
            }
        }
    }

    /** A clock that was set while the host was starting was wrong at first, so only now is the downtime known. */
    private void begin() {
        begun = true;
        timeline.jump(time.followJump());
        long now = timeline.now();
        services.places().site().sensors().forEach(guards::describe);
        Ledger saved = services.store().readGuards().orElse(Ledger.EMPTY);
        guards.restore(saved, now);
        saved.ruleSets().forEach(id -> slots.computeIfAbsent(id, Slot::new));
    }

    private void changed(Slot slot) {
        if (started) {
            settle(slot);
        }
        if (started || slot.wish == Wish.RUN) {
            memories.save(slot);
        }
        Map<String, Plan> wanted = new TreeMap<>();
        for (Slot each : slots.values()) {
            if (each.wish == Wish.RUN && each.plan != null) {
                wanted.put(each.id, each.plan);
            }
        }
        plans = Collections.unmodifiableMap(wanted);
    }

    /** Brings a slot into line with the host's wish. */
    private void settle(Slot slot) {
        if (slot.wish != Wish.RUN || slot.stale) {
            memories.putToSleep(slot);
        }
        if (slot.wish == Wish.ABSENT) {
            guards.pause(slot.id);
        } else if (slot.wish == Wish.DISABLED || slot.plan == null) {
            slot.sleep = null;
            guards.retire(slot.id);
        } else if (slot.sleep != null) {
            memories.wake(slot, slot.plan, slot.sleep);
        }
    }
}
