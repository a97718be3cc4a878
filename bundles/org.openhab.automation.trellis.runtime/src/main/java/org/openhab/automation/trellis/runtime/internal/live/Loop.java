package org.openhab.automation.trellis.runtime.internal.live;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.Engine;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.space.Coordinates;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.language.Compilation;
import org.openhab.automation.trellis.language.RuleCompiler;
import org.openhab.automation.trellis.runtime.host.Clock;
import org.openhab.automation.trellis.runtime.host.Items;
import org.openhab.automation.trellis.runtime.host.RuleSet;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.status.NoticeCount;
import org.openhab.automation.trellis.runtime.status.RuleSetStatus;
import org.openhab.automation.trellis.runtime.status.RuntimeStatus;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The rules thread, and the lock under which it and the host's threads take turns at the rule sets. */
public final class Loop {
    private static final long SAVE_NANOS = TimeUnit.SECONDS.toNanos(5);

    /** The longest sleep, which bounds how long a jump of the clock goes unseen. */
    private static final long NAP_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** The most arrivals taken before other threads get the lock. An event ends a batch early. */
    private static final int BATCH = 64;

    private static final Logger LOG = LoggerFactory.getLogger(Loop.class);

    private final Lock lock = new ReentrantLock(true);
    private final Thread thread = Threads.daemon("rules", this::run);
    private final Services services;
    private final Timekeeper time;
    private final Intake intake;
    private final RuleSets ruleSets;
    private final Dispatcher dispatcher;
    private final Queue<Runnable> answers = new ConcurrentLinkedQueue<>();
    private volatile boolean closed;
    private long lastSave = System.nanoTime();
    private long reportedDrops;

    public Loop(Site site, Path folder, Clock clock, Items items) {
        services = Services.open(site, folder, clock);
        time = services.time();
        intake = new Intake(clock, this::wake);
        ruleSets = new RuleSets(services);
        dispatcher = new Dispatcher(services.store(), items, services.problems(), new ForDispatcher());
        thread.start();
    }

    public Intake intake() {
        return intake;
    }

    public History history() {
        return services.history();
    }

    public Subscribers subscribers() {
        return services.subscribers();
    }

    public Site site() {
        return services.places().site();
    }

    public long now() {
        return time.now();
    }

    public Map<String, Plan> plans() {
        return ruleSets.plans();
    }

    public List<Reading> recentReadings(long since) {
        return services.recent().from(0).stream()
                .map(arrival -> arrival.stamped(time))
                .filter(reading -> reading.time() >= since)
                .toList();
    }

    public void describe(Sensor sensor) {
        if (services.places().describe(sensor)) {
            intake.describe(sensor);
        }
    }

    public void start() {
        change(ruleSets::start);
    }

    public void stop() {
        change(ruleSets::stop);
    }

    public Compilation put(RuleSet ruleSet) {
        Compilation compilation =
                RuleCompiler.compile(ruleSet.xml(), services.places().timezone());
        change(() -> ruleSets.put(ruleSet, compilation));
        return compilation;
    }

    public void remove(String id) {
        change(() -> ruleSets.remove(id));
    }

    public void disable(String id) {
        change(() -> ruleSets.disable(id));
    }

    public void relocate(ZoneId timezone, @Nullable Coordinates origin) {
        change(() -> {
            if (services.places().relocate(timezone, origin)) {
                ruleSets.relocate();
            }
        });
    }

    public void flush() {
        long handed;
        do {
            handed = dispatcher.handed();
            change(() -> {
                if (ruleSets.started()) {
                    ruleSets.timeline().advance(ruleSets.timeline().now());
                }
            });
            ruleSets.outbox().tellSubscribers();
            dispatcher.await();
        } while (!closed && (handed != dispatcher.handed() || (!answers.isEmpty() && locked(ruleSets::started))));
    }

    public RuntimeStatus status() {
        return locked(() -> {
            Intake.Counts counts = reportDrops();
            List<NoticeCount> notices = services.problems().newestFirst();
            return new RuntimeStatus(
                    ruleSets.started(), now(), counts.received(), counts.dropped(), counts.waiting(), notices);
        });
    }

    public List<RuleSetStatus> ruleSets() {
        return locked(
                () -> ruleSets.slots().flatMap(slot -> slot.status().stream()).toList());
    }

    public Optional<RuleSetStatus> ruleSet(String id) {
        return locked(() -> ruleSets.slot(id).flatMap(Slot::status));
    }

    /** Asks a running rule set's engine. The answer must hold on to nothing that the engine goes on to change. */
    public <T> Optional<T> ask(String id, Function<Engine, T> question) {
        return locked(() -> ruleSets.slot(id).flatMap(slot -> {
            if (slot.feed != null && ruleSets.started()) {
                slot.feed.advance(ruleSets.timeline().now() - 1);
            }
            return slot.engine().map(question);
        }));
    }

    public void close() {
        change(() -> {
            ruleSets.stop();
            closed = true;
            if (ruleSets.begun()) {
                ruleSets.save();
            }
        });
        Threads.join(thread);
        dispatcher.await();
        locked(() -> {
            answers.forEach(Runnable::run);
            answers.clear();
            if (ruleSets.begun()) {
                ruleSets.guards().close();
                dispatcher.save();
            }
            return true;
        });
        dispatcher.close();
        services.saver().close();
        services.history().close();
        services.subscribers().clear();
    }

    private void run() {
        while (!closed) {
            long nap = NAP_NANOS;
            try {
                nap = locked(this::step);
                ruleSets.outbox().tellSubscribers();
            } catch (RuntimeException | Error e) {
                // This thread alone can switch things off, so it outlives even a lack of memory.
                LOG.debug("The rules thread failed", e);
                services.problems().failed("runtime", "The runtime failed with " + e);
            }
            if (nap > 0 && !closed) {
                LockSupport.parkNanos(this, nap);
            }
        }
    }

    /** Returns the nanoseconds for which there is nothing to do. */
    private long step() {
        reportDrops();
        if (!ruleSets.started()) {
            return NAP_NANOS;
        }
        prepare();
        boolean more = true;
        for (int i = 0; i < BATCH && more && !ruleSets.outbox().hasNews(); i++) {
            more = take();
        }
        if (more && time.lags(ruleSets.timeline().now())) {
            // The rules are behind, but a maxon must not wait for them.
            ruleSets.guards().reach(time.now());
            ruleSets.guards().fire();
        }
        long expiry = ruleSets.expire();
        if (System.nanoTime() - lastSave >= SAVE_NANOS) {
            save();
        }
        dispatch();
        long next = Math.min(expiry, ruleSets.timeline().nextTimer());
        if (more) {
            return 0;
        }
        // A timer fires once its millisecond is over, after the readings stamped with it.
        return next == Long.MAX_VALUE ? NAP_NANOS : Math.min(NAP_NANOS, time.realNanos(next + 1 - time.now()));
    }

    /** Makes a change in its turn: after all that has arrived so far. */
    private void change(Runnable change) {
        lock.lock();
        try {
            if (closed) {
                return;
            }
            if (ruleSets.started()) {
                prepare();
                for (int left = intake.size(); left >= 0; left--) {
                    take();
                }
                ruleSets.expire();
            }
            change.run();
            dispatch();
        } finally {
            lock.unlock();
            wake();
        }
    }

    private void prepare() {
        long jump = time.followJump();
        if (jump != 0) {
            String message = "The clock was set " + (jump > 0 ? "forward" : "back") + " by " + Math.abs(jump) / 1000
                    + " s. Timers and windows keep their lengths.";
            services.problems().add(Notice.Kind.LIMIT, "clock", message);
            ruleSets.jump(jump);
            save();
        }
        for (Runnable answer = answers.poll(); answer != null; answer = answers.poll()) {
            answer.run();
        }
    }

    /** Takes the next arrival, or if there is none moves on to the present and returns false. */
    private boolean take() {
        Arrival arrival = intake.next();
        intake.takeDescriptions().forEach(ruleSets::describe);
        if (arrival instanceof Arrival.OfReading reading) {
            ruleSets.take(reading);
            return true;
        }
        ruleSets.timeline().approach(time.timeAt(arrival.elapsed()));
        if (arrival instanceof Arrival.OfCommand command) {
            ruleSets.guards().commanded(command.item(), command.command());
            return true;
        }
        return false;
    }

    private void dispatch() {
        if (ruleSets.outbox().hasCommands()) {
            dispatcher.wake();
        }
    }

    private void save() {
        lastSave = System.nanoTime();
        ruleSets.save();
        dispatcher.save();
    }

    private Intake.Counts reportDrops() {
        Intake.Counts counts = intake.counts();
        if (counts.dropped() > reportedDrops) {
            reportedDrops = counts.dropped();
            String message = "More than " + Intake.MAX_READINGS + " readings were waiting, so the oldest were dropped: "
                    + counts.dropped() + " in all.";
            services.problems().add(Notice.Kind.DROPPED, "intake", message);
        }
        return counts;
    }

    private <T> T locked(Supplier<T> work) {
        lock.lock();
        try {
            return work.get();
        } finally {
            lock.unlock();
        }
    }

    private void wake() {
        LockSupport.unpark(thread);
    }

    private final class ForDispatcher implements Dispatcher.Rules {
        @Override
        public Dispatcher.Batch take(boolean withLedger) {
            return locked(() -> {
                List<Dispatcher.Outgoing> commands = ruleSets.outbox().takeCommands();
                boolean needed = withLedger || commands.stream().anyMatch(Dispatcher.Outgoing::changesWhatIsOwed);
                return new Dispatcher.Batch(commands, needed ? ruleSets.guards().save() : null);
            });
        }

        @Override
        public void sent(Command command) {
            answers.add(() -> {
                ruleSets.outbox().sent(command);
                if (!command.dryRun()) {
                    ruleSets.guards().sent(command, 0);
                }
            });
            wake();
            services.history().add(command);
            services.subscribers().tell(subscriber -> subscriber.command(command));
        }

        @Override
        public void failed(Command command, String reason) {
            String message = command.text() + " was not sent to " + command.item() + ": " + reason;
            if (command.clears()) {
                services.problems().failed(command.item(), message);
            }
            answers.add(() -> ruleSets.guards().refused(command, reason));
            wake();
        }
    }
}
