package org.openhab.automation.trellis.runtime.internal.live;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.plan.Actuators;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.language.Compilation;
import org.openhab.automation.trellis.runtime.host.Items;
import org.openhab.automation.trellis.runtime.host.RuleSet;
import org.openhab.automation.trellis.runtime.internal.Deadline;
import org.openhab.automation.trellis.runtime.internal.guard.Ledger;
import org.openhab.automation.trellis.runtime.internal.store.HostInput;
import org.openhab.automation.trellis.runtime.internal.store.RuleSetFiles;

/**
 * All the rule sets. It loads, reloads and stops them to match what the host has asked for. Before {@link #start} and
 * after {@link #stop}, such requests are only recorded. The caller holds the mutex, unless a method says otherwise.
 */
final class RuleSets {
    /** How long the host may take between removing a rule set and adding its new version. */
    static final long EDIT_GRACE = 5_000;

    /** How long after the start the host may take to add a rule set that it had before. */
    static final long START_GRACE = 60_000;

    final LiveArbiter live;

    private final Services services;
    private final Timekeeper time;
    private final Upkeep upkeep;
    private final Map<String, Slot> slots = new ConcurrentSkipListMap<>();
    private final List<Arrival<HostInput>> arrived = new ArrayList<>();
    private volatile Map<String, Plan> plans = Map.of();

    /** Every input up to here is in the backlogs. It moves only while the rule sets are started. */
    private Turn present;

    /** The ledger that was read from the folder, kept until the start restores it; otherwise null. */
    private @Nullable Ledger saved;

    private boolean open;
    private boolean started;
    private long startedAt;
    private long dropped;

    RuleSets(Services services, Items items, Mutex mutex) {
        this.services = services;
        time = services.time();
        present = services.intake().present();
        live = new LiveArbiter(services, items, id -> slot(id).map(slot -> slot.counters));
        upkeep = new Upkeep(services, live, mutex, this::settle);
    }

    boolean started() {
        return started;
    }

    /** Needs no mutex. */
    Map<String, Plan> plans() {
        return plans;
    }

    /** Needs no mutex. */
    Optional<Slot> slot(String id) {
        return Optional.ofNullable(slots.get(id));
    }

    Collection<Slot> slots() {
        return slots.values();
    }

    /** The {@code <actuators>} of the other enabled rule sets that are no dry runs. This one must agree with them. */
    Actuators beside(String id) {
        return Actuators.of(slots.values().stream()
                .filter(slot -> !slot.id.equals(id) && slot.desired == Slot.DesiredState.RUN && !slot.dryRun())
                .flatMap(slot -> Stream.ofNullable(slot.plan))
                .map(Plan::actuators)
                .toList());
    }

    /** How many readings full backlogs have dropped. */
    long dropped() {
        return dropped;
    }

    /** Takes over what the folder holds. */
    void open(Collection<RuleSetFiles.Text> texts, Ledger ledger) {
        open = true;
        saved = ledger;
        ledger.ruleSets().forEach(this::slotFor);
        for (RuleSetFiles.Text text : texts) {
            Slot slot = slotFor(text.id());
            slot.goodXml = slot.plan == null ? text.xml() : slot.goodXml;
        }
        for (Slot slot : slots.values()) {
            slot.stored = true;
            slot.since = present.elapsed();
        }
        relocate();
        slots.values().stream().filter(slot -> slot.plan != null).forEach(upkeep::saveText);
    }

    /** Leaves the folder and the farm to another runtime: clears every actuator, and keeps no input for later. */
    void standDown() {
        stop();
        if (open) {
            open = false;
            slots.keySet().forEach(live.arbiter::retire);
        }
        for (Slot slot : slots.values()) {
            slot.backlog.clear();
            slot.stale = true;
            slot.run = slot.busy == null ? null : slot.run;
        }
        services.intake().clear();
        present = services.intake().present();
    }

    /** Starts the arbiter, and returns the slots, smallest first, which the caller is to {@link #settle} in turn. */
    List<Slot> start() {
        if (started || !open) {
            return List.of();
        }
        if (saved != null) {
            // A clock that was set while the host was starting was wrong at first, so only now is the downtime known.
            time.followJump();
            live.restore(saved, present.elapsed());
            saved = null;
            startedAt = time.elapsed();
        }
        started = true;
        live.run(true);
        for (Slot slot : slots.values()) {
            slot.absentUntil = slot.desired == Slot.DesiredState.ABSENT ? time.elapsed() + START_GRACE : Long.MAX_VALUE;
            slot.queued = Deadline.in(Threads.PATIENCE);
        }
        return slots.values().stream()
                .sorted(Comparator.comparingLong(
                        slot -> services.store().ruleSet(slot.id).foundBytes() / RunLoader.LARGE_BYTES))
                .toList();
    }

    void stop() {
        started = false;
        live.run(false);
    }

    void put(RuleSet ruleSet, Compilation compilation) {
        Slot slot = slotFor(ruleSet.id());
        if (slot.isOff()) {
            slot.since = present.elapsed();
        }
        slot.take(ruleSet, compilation, services.host());
        if (open) {
            upkeep.saveText(slot);
        }
        changed(slot);
    }

    void remove(String id) {
        slot(id).filter(slot -> slot.desired != Slot.DesiredState.ABSENT).ifPresent(slot -> {
            slot.desired = Slot.DesiredState.ABSENT;
            slot.absentUntil = time.elapsed() + EDIT_GRACE;
            changed(slot);
        });
    }

    void disable(String id) {
        slot(id).ifPresent(slot -> {
            slot.desired = Slot.DesiredState.DISABLED;
            slot.absentUntil = Long.MAX_VALUE;
            changed(slot);
        });
    }

    /** The host's time zone or location has changed. */
    void relocate() {
        for (Slot slot : slots.values()) {
            slot.since = slot.isOff() ? present.elapsed() : slot.since;
            slot.recompile(services.host(), beside(slot.id));
            changed(slot);
        }
    }

    /** If the clock was set, everything remembered moves with it, so that no duration changes. */
    void followClock() {
        long jump = live.followJump();
        if (jump != 0) {
            String message = "The clock was set " + (jump > 0 ? "forward" : "back") + " by " + Math.abs(jump) / 1000
                    + " s. Timers and windows keep their lengths.";
            services.problems().add(Notice.Kind.LIMIT, "clock", message);
            for (Slot slot : slots.values()) {
                slot.stale = true;
                settle(slot);
            }
        }
    }

    /** Hands what has arrived to the rule sets that it may matter to, and returns the present. */
    Turn distribute() {
        arrived.clear();
        present = services.intake().drainTo(arrived);
        for (Arrival<HostInput> arrival : arrived) {
            boolean lost = false;
            for (Slot slot : slots.values()) {
                if (slot.wants(arrival.content()) && slot.backlog.add(arrival)) {
                    lost = true;
                    slot.counters.notice(new Notice(
                            Notice.Kind.DROPPED,
                            "backlog",
                            time.timeAt(arrival.elapsed()),
                            "More than " + Backlog.CAPACITY + " readings were waiting for this rule set,"
                                    + " so its oldest was dropped."));
                }
            }
            dropped += lost ? 1 : 0;
        }
        arrived.clear();
        return present;
    }

    /** Moves a rule set on to the present, as far as nothing is due for it. */
    void approach(Slot slot) {
        if (started && slot.running() != null) {
            slot.approach(present);
        }
    }

    /** Deletes the rule sets that have been absent for too long, and starts the checkpoints that are needed. */
    void tidy() {
        for (Slot slot : slots.values()) {
            Run run = slot.running();
            if (run != null) {
                slot.approach(present);
                if (upkeep.needsCheckpoint(slot, run)) {
                    upkeep.checkpoint(slot);
                }
            } else if (slot.absentUntil <= present.elapsed()) {
                delete(slot);
            } else if (slot.busy != null && slot.busy.stuck().passed()) {
                slot.busy = new Slot.Busy(false, slot.busy.awaited(), Deadline.in(Duration.ofDays(1)));
                live.arbiter.retire(slot.id);
                slot.counters.notice(new Notice(
                        Notice.Kind.FAILED,
                        slot.id,
                        time.now(),
                        "The rule set has been loading for five minutes, so its actuators were cleared."));
            }
        }
    }

    /** Starts a last checkpoint, if the slot has anything to save. */
    void checkpoint(Slot slot) {
        if (open && slot.busy == null && slot.run != null) {
            slot.approach(present);
            upkeep.checkpoint(slot);
        }
    }

    void close() {
        upkeep.close();
    }

    /** Brings a slot to the state that the host desires, or starts the work that will. */
    void settle(Slot slot) {
        slot.queued = null;
        if (!open && slot.busy == null) {
            slot.run = null;
        } else if (!started) {
            return;
        } else if (slot.desired == Slot.DesiredState.ABSENT) {
            live.arbiter.pause(slot.id);
        } else if (slot.isOff()) {
            live.arbiter.retire(slot.id);
            drop(slot, true);
        } else if (slot.busy == null && slot.plan != null && (slot.stale || slot.run == null)) {
            load(slot, slot.plan);
        }
    }

    private void load(Slot slot, Plan plan) {
        distribute();
        slot.backlog.dropOutdated();
        RunLoader.Order order = new RunLoader.Order(
                plan,
                Objects.requireNonNull(slot.goodXml),
                slot.dryRun(),
                services.host().site(),
                time.offset(),
                slot.approach(present),
                slot.stored,
                startedAt);
        slot.stale = false;
        slot.stored = false;
        upkeep.load(slot, order);
    }

    private void delete(Slot slot) {
        live.arbiter.retire(slot.id);
        if (slot.busy == null) {
            drop(slot, false);
            slots.remove(slot.id);
        }
    }

    private void drop(Slot slot, boolean keepText) {
        slot.backlog.clear();
        if (slot.busy == null) {
            slot.run = null;
            slot.stored = false;
            upkeep.forget(slot, keepText);
        } else {
            // A load is under way. Its result must be discarded, even if the rule set is wanted again before it ends.
            slot.stale = true;
        }
    }

    private void changed(Slot slot) {
        settle(slot);
        Map<String, Plan> wanted = new TreeMap<>();
        for (Slot each : slots.values()) {
            if (each.desired == Slot.DesiredState.RUN && each.plan != null) {
                wanted.put(each.id, each.plan);
            }
        }
        plans = Collections.unmodifiableMap(wanted);
    }

    private Slot slotFor(String id) {
        return slots.computeIfAbsent(id, key -> {
            Slot slot = new Slot(id, present.elapsed());
            // Its text may have been lost while its memory was not.
            slot.stored = open && services.store().ruleSet(id).foundBytes() > 0;
            return slot;
        });
    }
}
