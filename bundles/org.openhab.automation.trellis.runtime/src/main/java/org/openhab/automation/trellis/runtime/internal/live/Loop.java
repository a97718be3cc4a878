package org.openhab.automation.trellis.runtime.internal.live;

import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.Engine;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.space.Coordinates;
import org.openhab.automation.trellis.language.Compilation;
import org.openhab.automation.trellis.runtime.host.Clock;
import org.openhab.automation.trellis.runtime.host.Items;
import org.openhab.automation.trellis.runtime.host.RuleSet;
import org.openhab.automation.trellis.runtime.internal.Deadline;
import org.openhab.automation.trellis.runtime.internal.history.History;
import org.openhab.automation.trellis.runtime.output.ActuatorStatus;
import org.openhab.automation.trellis.runtime.status.RuleSetStatus;
import org.openhab.automation.trellis.runtime.status.RuntimeStatus;

/** The rules thread, and the way in for the host's threads, which take turns with it under the mutex. */
public final class Loop {
    /** The longest sleep, which bounds how long a jump of the clock goes unseen. */
    private static final long NAP_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** The most turns taken between chores. News for subscribers, or a thread that wants the mutex, ends them early. */
    private static final int BATCH = 64;

    /** How long a change waits for its rule set's own backlog before it goes ahead of it. */
    private static final Duration BACKLOG_PATIENCE = Duration.ofSeconds(1);

    /** How long a caller waits for one rule set to load. The load goes on, and the others need not wait for it. */
    private static final Duration LOAD_PATIENCE = Duration.ofSeconds(5);

    /** How long a caller waits for a call to the host that does not return. */
    private static final Duration SEND_PATIENCE = Duration.ofSeconds(5);

    private static final Duration NO_HURRY = Duration.ofDays(1);

    private final Mutex mutex = new Mutex();

    /**
     * It must not be called "rules": that name is how a running release of format 1, which takes no lock, is detected.
     */
    private final Thread thread = Threads.daemon("rule-sets", this::run);

    private final ScheduledExecutorService chores = Threads.single("history");
    private final Services services;
    private final Timekeeper time;
    private final RuleSets ruleSets;
    private final LiveArbiter live;
    private final Scheduler scheduler;
    private final Tenure tenure;
    private final AtomicBoolean roused = new AtomicBoolean();

    /** How many callers are taking turns in the rules thread's place. It then leaves the mutex to them. */
    private final AtomicInteger catchingUp = new AtomicInteger();

    private volatile boolean wanted;
    private volatile boolean closed;
    private long reportedDrops;

    public Loop(Site site, Path folder, Clock clock, Items items) {
        services = Services.of(site, folder, clock, this::wake);
        time = services.time();
        ruleSets = new RuleSets(services, items, mutex);
        live = ruleSets.live;
        scheduler = new Scheduler(time, ruleSets);
        tenure = new Tenure(services, ruleSets, mutex);
        tenure.review();
        thread.start();
        chores.scheduleWithFixedDelay(() -> services.problems().survive(this::doChores), 1, 1, TimeUnit.SECONDS);
    }

    public Intake intake() {
        return services.intake();
    }

    public History history() {
        return services.history();
    }

    public Subscribers subscribers() {
        return services.subscribers();
    }

    public Site site() {
        return services.host().site();
    }

    public long now() {
        return time.now();
    }

    public Map<String, Plan> plans() {
        return ruleSets.plans();
    }

    public List<ActuatorStatus> actuators() {
        return live.arbiter.actuators();
    }

    public void start() {
        wanted = true;
        services.history().startPruning();
        startIfWanted();
    }

    public void stop() {
        wanted = false;
        change(null, ruleSets::stop);
    }

    public Compilation put(RuleSet ruleSet) {
        Compilation compilation =
                services.host().compile(ruleSet.xml(), mutex.get(() -> ruleSets.beside(ruleSet.id())));
        change(ruleSet.id(), () -> ruleSets.put(ruleSet, compilation));
        ruleSets.slot(ruleSet.id()).ifPresent(slot -> mutex.await(() -> slot.busy == null, LOAD_PATIENCE));
        return compilation;
    }

    public void remove(String id) {
        change(id, () -> ruleSets.remove(id));
    }

    public void disable(String id) {
        change(id, () -> ruleSets.disable(id));
    }

    public void relocate(ZoneId timezone, @Nullable Coordinates origin) {
        change(null, () -> {
            if (services.host().relocate(timezone, origin)) {
                ruleSets.relocate();
            }
        });
        awaitLoads(LOAD_PATIENCE);
    }

    /**
     * Waits until all that has arrived is processed and its commands are answered. An answer can cause a further
     * command, and trouble a further event, so it repeats until neither comes.
     */
    public void flush() {
        Deadline deadline = Deadline.in(Threads.PATIENCE);
        long before;
        do {
            before = live.outputs();
            live.dispatcher.await(SEND_PATIENCE);
            catchUp(true, () -> false, NO_HURRY);
            if (mutex.get(this::anyBusy)) {
                awaitLoads(Threads.PATIENCE);
                catchUp(true, () -> false, NO_HURRY);
            }
            services.subscribers().tellPosted();
        } while (live.outputs() != before && !deadline.passed());
        live.writer.await(time.patience());
    }

    public RuntimeStatus status() {
        return mutex.get(() -> {
            Intake.Counts counts = counts();
            return new RuntimeStatus(
                    ruleSets.started(),
                    now(),
                    counts.received(),
                    counts.dropped(),
                    counts.waiting(),
                    services.problems().newestFirst(),
                    tenure.standingDown());
        });
    }

    public List<RuleSetStatus> ruleSets() {
        return mutex.get(() -> List.copyOf(ruleSets.slots()).stream()
                .flatMap(slot -> awaitRun(slot).status().stream())
                .toList());
    }

    public Optional<RuleSetStatus> ruleSet(String id) {
        return mutex.get(() -> ruleSets.slot(id).flatMap(slot -> awaitRun(slot).status()));
    }

    /** Asks a running rule set's engine. The answer must hold on to nothing that the engine goes on to change. */
    public <T> Optional<T> ask(String id, Function<Engine, T> question) {
        return mutex.get(() -> ruleSets.slot(id).flatMap(slot -> {
            ruleSets.approach(awaitRun(slot));
            return slot.engine().map(question);
        }));
    }

    public synchronized void close() {
        if (closed) {
            return;
        }
        stop();
        closed = true;
        wake();
        Threads.join(thread);
        live.close();
        for (Slot slot : ruleSets.slots()) {
            mutex.await(() -> slot.busy == null, LOAD_PATIENCE);
            mutex.change(() -> ruleSets.checkpoint(slot));
            mutex.await(() -> slot.busy == null, Threads.PATIENCE);
        }
        ruleSets.close();
        live.writer.close();
        chores.execute(() -> services.problems().survive(() -> writeHistory(true)));
        chores.execute(services.subscribers()::tellPosted);
        Threads.end(chores);
        services.store().release();
        services.subscribers().clear();
    }

    /** Loads one rule set after another, so that they claim their Items in a known order. */
    private void startIfWanted() {
        List<Slot> slots = mutex.get(() -> wanted && !closed ? ruleSets.start() : List.of());
        for (Slot slot : slots) {
            mutex.change(() -> ruleSets.settle(slot));
            mutex.await(() -> slot.busy == null, time.patience().multipliedBy(5));
        }
        wake();
        if (!slots.isEmpty()) {
            awaitLoads(LOAD_PATIENCE);
        }
    }

    private void doChores() {
        if (!closed && tenure.review()) {
            startIfWanted();
        }
        writeHistory(false);
    }

    private void writeHistory(boolean last) {
        if (tenure.standingDown() == null) {
            services.history().write(last);
        }
    }

    private void run() {
        while (!closed) {
            services.problems().survive(() -> {
                if (catchingUp.get() > 0) {
                    services.subscribers().tellPosted();
                    park(NAP_NANOS);
                    return;
                }
                Scheduler.Outcome outcome = mutex.get(() -> work(null));
                services.subscribers().tellPosted();
                if (outcome == Scheduler.Outcome.BLOCKED) {
                    awaitUnblocked();
                } else if (outcome == Scheduler.Outcome.IDLE) {
                    long next = mutex.get(() -> ruleSets.started() ? scheduler.next() : Long.MAX_VALUE);
                    park(next == Long.MAX_VALUE ? NAP_NANOS : time.realNanos(next + 1 - time.elapsed()));
                }
            });
        }
    }

    private void park(long nanos) {
        if (!roused.getAndSet(false)) {
            LockSupport.parkNanos(this, Math.min(NAP_NANOS, nanos));
        }
    }

    /** Wakes the rules thread. It sets a flag too, since a wait for a lock may use up the unpark. */
    private void wake() {
        roused.set(true);
        LockSupport.unpark(thread);
    }

    /** Takes a batch of turns, and then does what is due for the rule sets' upkeep. */
    private Scheduler.Outcome work(Scheduler.@Nullable Limit limit) {
        counts();
        if (!ruleSets.started()) {
            return Scheduler.Outcome.IDLE;
        }
        ruleSets.followClock();
        Scheduler.Outcome outcome;
        int turns = 0;
        do {
            outcome = scheduler.step(limit);
        } while (outcome == Scheduler.Outcome.WORKED
                && ++turns < BATCH
                && !services.subscribers().hasPosted()
                && !mutex.isWanted());
        if (outcome == Scheduler.Outcome.IDLE || !time.stepping()) {
            ruleSets.tidy();
        }
        return outcome;
    }

    /**
     * Makes a change in its turn: after what has arrived so far for its rule set.
     *
     * @param id null if it concerns them all
     */
    private void change(@Nullable String id, Runnable change) {
        if (time.stepping()) {
            catchUp(false, () -> false, NO_HURRY);
        } else {
            catchUp(
                    false,
                    () -> id != null && ruleSets.slot(id).map(Slot::isUpToDate).orElse(true),
                    BACKLOG_PATIENCE);
        }
        mutex.change(() -> {
            if (!closed) {
                change.run();
            }
        });
        wake();
    }

    /**
     * Takes the turns up to the present on the caller's thread.
     *
     * @param timers whether the timers due at this very instant fire too
     * @param enough ends it early; asked with the mutex held
     */
    private void catchUp(boolean timers, BooleanSupplier enough, Duration patience) {
        Deadline deadline = Deadline.in(patience);
        Scheduler.Limit limit = new Scheduler.Limit(intake().present(), timers);
        catchingUp.incrementAndGet();
        try {
            Scheduler.Outcome outcome;
            do {
                outcome = mutex.get(() -> {
                    Scheduler.Outcome worked = work(limit);
                    return enough.getAsBoolean() ? Scheduler.Outcome.IDLE : worked;
                });
                if (outcome == Scheduler.Outcome.BLOCKED) {
                    awaitUnblocked();
                } else if (services.subscribers().hasPosted()) {
                    wake();
                }
            } while (outcome != Scheduler.Outcome.IDLE && !deadline.passed());
        } finally {
            catchingUp.decrementAndGet();
            wake();
        }
    }

    private void awaitUnblocked() {
        live.dispatcher.await(time.patience());
        mutex.await(() -> ruleSets.slots().stream().noneMatch(Slot::isAwaited), time.patience());
    }

    private void awaitLoads(Duration patience) {
        mutex.await(() -> !anyBusy(), patience);
    }

    private boolean anyBusy() {
        return ruleSets.slots().stream().anyMatch(slot -> slot.busy != null);
    }

    /** Waits for a running rule set that is being copied or reloaded, since it will be able to answer in a moment. */
    private Slot awaitRun(Slot slot) {
        mutex.await(() -> slot.busy == null || !slot.busy.ran(), LOAD_PATIENCE);
        return slot;
    }

    /** Counts the readings in the intake and the backlogs, and reports those that the intake has dropped. */
    private Intake.Counts counts() {
        Intake.Counts counts = intake().counts();
        if (counts.dropped() > reportedDrops) {
            reportedDrops = counts.dropped();
            String message = "More than " + Backlog.CAPACITY + " readings were waiting, so the oldest were dropped: "
                    + counts.dropped() + " in all.";
            services.problems().add(Notice.Kind.DROPPED, "intake", message);
        }
        int longest = 0;
        for (Slot slot : ruleSets.slots()) {
            longest = Math.max(longest, slot.running() == null ? 0 : slot.backlog.readings());
        }
        return new Intake.Counts(counts.received(), counts.dropped() + ruleSets.dropped(), counts.waiting() + longest);
    }
}
