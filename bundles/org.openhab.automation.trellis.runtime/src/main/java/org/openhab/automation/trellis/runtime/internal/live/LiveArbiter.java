package org.openhab.automation.trellis.runtime.internal.live;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.runtime.host.Items;
import org.openhab.automation.trellis.runtime.internal.guard.Arbiter;
import org.openhab.automation.trellis.runtime.internal.guard.Ledger;
import org.openhab.automation.trellis.runtime.internal.guard.Outlet;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.Trouble;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Connects the arbiter to the host, the dispatcher and the disk. The rules thread runs the arbiter's turns, in order
 * with those of the rule sets. A watchdog thread runs any turn that is overdue. It needs no lock that the rules hold,
 * so no {@code maxon} waits for them. Safe for any thread.
 */
final class LiveArbiter {
    private static final Logger LOG = LoggerFactory.getLogger(LiveArbiter.class);

    final Arbiter arbiter;
    final Dispatcher dispatcher;
    final DiskWriter writer;

    private final Services services;
    private final Timekeeper time;
    private final Function<String, Optional<Counters>> counters;
    private final Thread watchdog = Threads.daemon("watchdog", this::watch);
    private final AtomicLong outputs = new AtomicLong();
    private long reached = Long.MIN_VALUE;
    private long held = Long.MAX_VALUE;
    private volatile boolean running;
    private volatile boolean closed;

    /** @param counters finds a rule set's, and takes no lock */
    LiveArbiter(Services services, Items items, Function<String, Optional<Counters>> counters) {
        this.services = services;
        this.counters = counters;
        time = services.time();
        arbiter = new Arbiter(time.now(), new Outputs());
        dispatcher = new Dispatcher(items, time, services.problems(), new Answers());
        writer = new DiskWriter(services.store(), services.problems(), arbiter, dispatcher);
    }

    /** Goes on from a ledger, at this elapsed time. What came due meanwhile goes out before any rule set is loaded. */
    synchronized void restore(Ledger ledger, long elapsed) {
        services.host().brief(arbiter);
        reached = elapsed;
        arbiter.restore(ledger, time.timeAt(elapsed));
        writer.enable(true);
        arbiter.fire();
        writer.commitSoon();
        if (watchdog.getState() == Thread.State.NEW) {
            watchdog.start();
        }
    }

    /** Switches the watchdog on or off. */
    void run(boolean wanted) {
        running = wanted;
    }

    /** Follows the clock if it has been set, and tells by how much. */
    synchronized long followJump() {
        long jump = time.followJump();
        if (jump != 0) {
            arbiter.jump(jump);
            writer.commitSoon();
        }
        return jump;
    }

    synchronized Turn turn() {
        Turn timer = Turn.ofTimer(arbiter.nextTimer(), time.offset(), Turn.ARBITER_TIMERS);
        return services.intake().arbitersTurn().orEarlier(timer.elapsed() < held ? timer : Turn.NEVER);
    }

    /** Takes its next turn unless that comes after the limit, and tells whether it did. */
    synchronized boolean take(Turn limit) {
        Turn turn = turn();
        if (limit.before(turn)) {
            return false;
        }
        reach(turn.elapsed());
        Arrival<Consumer<Arbiter>> news =
                turn.isTimer() ? null : services.intake().pollForArbiter();
        if (news == null) {
            arbiter.fire();
        } else {
            news.content().accept(arbiter);
        }
        return true;
    }

    synchronized void reach(long elapsed) {
        reached = Math.max(reached, elapsed);
        arbiter.reach(time.timeAt(Math.min(elapsed, held)));
    }

    /**
     * Keeps the arbiter's time from passing the stamp of a formula that is still waiting for readings. The commands
     * that follow from its result then have that time, as they do in a replay.
     *
     * @param elapsed {@link Long#MAX_VALUE} while nothing is being gathered
     */
    synchronized void holdAt(long elapsed) {
        held = elapsed;
    }

    /** Whether a timer or an input of the arbiter has waited too long, even one that {@link #holdAt} keeps back. */
    private synchronized boolean isOverdue() {
        long timer = Turn.ofTimer(arbiter.nextTimer(), time.offset(), Turn.ARBITER_TIMERS)
                .elapsed();
        long due = Math.min(timer, services.intake().arbitersTurn().elapsed());
        return due != Long.MAX_VALUE && time.overdue(time.timeAt(due));
    }

    synchronized long reached() {
        return reached;
    }

    /** How many commands and troubles it has put out. Each is counted once it is queued. */
    long outputs() {
        return outputs.get();
    }

    /** Takes the arbiter's turns up to the present, without waiting for rule sets that are behind. */
    synchronized void catchUp() {
        held = Long.MAX_VALUE;
        Turn present = services.intake().present();
        reach(present.elapsed());
        // Timers that were due before the present are due at it now.
        Turn limit = turn().isTimer() ? new Turn(present.elapsed(), Turn.ARBITER_TIMERS) : present;
        boolean more = true;
        while (more) {
            more = take(limit);
        }
    }

    /** Sends what is on its way. What is owed stays owed. */
    void close() {
        closed = true;
        LockSupport.unpark(watchdog);
        Threads.join(watchdog);
        dispatcher.await(Threads.PATIENCE);
        dispatcher.close();
        arbiter.close();
        writer.commitSoon();
    }

    private void watch() {
        while (!closed && !time.stepping()) {
            services.problems().survive(() -> {
                if (running && isOverdue()) {
                    catchUp();
                }
            });
            LockSupport.parkNanos(this, time.patience().toNanos() / 4);
        }
    }

    /** Called with the arbiter's monitor held, so it only queues. */
    private final class Outputs implements Outlet {
        @Override
        public void send(Command command, @Nullable Command owed) {
            dispatcher.add(command, owed, owed == null || command.dryRun() ? 0 : writer.commitSoon());
            outputs.incrementAndGet();
        }

        @Override
        public void notice(String ruleSet, Notice notice) {
            counters.apply(ruleSet).ifPresentOrElse(own -> own.notice(notice), () -> services.problems()
                    .add(notice.kind(), notice.subject(), notice.message()));
        }

        @Override
        public void trouble(Trouble trouble) {
            if (!trouble.dryRun()) {
                LOG.warn("{}", NoticeLog.printable(trouble.message()));
                services.intake().trouble(trouble);
            }
            services.subscribers().post(subscriber -> subscriber.trouble(trouble));
            outputs.incrementAndGet();
            services.wake().run();
        }

        @Override
        public void rescheduled() {
            services.wake().run();
        }
    }

    private final class Answers implements Dispatcher.Answers {
        @Override
        public void sent(Command command, long waited) {
            services.history().add(command);
            counters.apply(command.ruleSet()).ifPresent(own -> own.command(command));
            if (!command.dryRun()) {
                keepTime();
                arbiter.sent(command, waited);
                if (command.clears()) {
                    // Save now, or after a crash the ledger could show a state as raised whose Item has gone off.
                    writer.commitSoon();
                }
            }
            // A subscriber that hung on this thread would hold up the Item's next command.
            services.subscribers().post(subscriber -> subscriber.command(command));
            services.wake().run();
        }

        @Override
        public void sentAfterAll(Command command, Command owed) {
            keepTime();
            arbiter.sentAfterAll(command, owed);
            writer.commitSoon();
        }

        @Override
        public void refused(Command command, String reason) {
            if (command.dryRun()) {
                return;
            }
            if (command.clears()) {
                services.problems()
                        .failed(command.item(), command.text() + " was not sent to " + command.item() + ": " + reason);
            }
            keepTime();
            arbiter.refused(command, reason);
        }

        @Override
        public void idle() {
            services.wake().run();
        }

        /** Brings the arbiter to the present before an answer. A simulated clock waits for the answer instead. */
        private void keepTime() {
            if (!time.stepping()) {
                reach(time.elapsed());
            }
        }
    }
}
