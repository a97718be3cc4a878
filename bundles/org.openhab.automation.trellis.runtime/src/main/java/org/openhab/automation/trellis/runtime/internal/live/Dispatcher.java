package org.openhab.automation.trellis.runtime.internal.live;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.runtime.host.Items;
import org.openhab.automation.trellis.runtime.output.Command;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Sends each command to the host once, and reports its outcome once. While one thread is in a call to the host another
 * stands by, so that a call that hangs holds up only its own Item. Safe for any thread.
 */
final class Dispatcher {
    private static final int MAX_THREADS = 64;

    /** A command that waited for less counts as sent when it was issued, as it is in a replay. */
    private static final Duration PROMPT = Duration.ofSeconds(1);

    private static final Logger LOG = LoggerFactory.getLogger(Dispatcher.class);

    private final Items items;
    private final Timekeeper time;
    private final RuntimeNotices problems;
    private final Answers answers;
    private final SendQueue queue;
    private int threads;
    private int idle;
    private long lastProgress;
    private boolean closed;

    /** Called with no lock held. */
    interface Answers {
        /** @param waited the clock's milliseconds between its issue and its sending */
        void sent(Command command, long waited);

        void refused(Command command, String reason);

        /** A call that hung, and was therefore answered as refused, has sent a command that owes a {@code cleared}. */
        void sentAfterAll(Command command, Command owed);

        /** No command is waiting or being sent any more. */
        void idle();
    }

    Dispatcher(Items items, Timekeeper time, RuntimeNotices problems, Answers answers) {
        this.items = items;
        this.time = time;
        this.problems = problems;
        this.answers = answers;
        queue = new SendQueue(time.patience());
    }

    /** @param commit the number of the disk commit that must be complete before the command goes out, or 0 */
    synchronized void add(Command command, @Nullable Command owed, long commit) {
        boolean first = !queue.hasWaiting();
        lastProgress = System.nanoTime();
        queue.add(new SendQueue.Outgoing(command, owed, commit, lastProgress, time.elapsed()));
        standBy();
        if (first) {
            notifyAll();
        }
    }

    /** @param problem null if the commit is on disk */
    synchronized void committed(long commit, @Nullable String problem) {
        queue.committed(commit, problem);
        notifyAll();
    }

    /** Whether commands are waiting or being sent, and one was added or finished within this time. */
    synchronized boolean isBusy(Duration patience) {
        return !queue.isIdle() && System.nanoTime() - lastProgress < patience.toNanos();
    }

    /** Waits until every command has been answered, or none has moved for so long. */
    synchronized void await(Duration patience) {
        boolean mayWait = true;
        while (mayWait && isBusy(patience)) {
            mayWait = Threads.waitOn(this, time.patience().toNanos());
        }
    }

    synchronized void close() {
        closed = true;
        notifyAll();
    }

    private void standBy() {
        if (idle == 0 && threads < MAX_THREADS && !closed) {
            Threads.daemon("commands", this::work).start();
            threads++;
            idle++;
        }
    }

    private void work() {
        AtomicBoolean needed = new AtomicBoolean(true);
        while (needed.get()) {
            problems.survive(() -> {
                SendQueue.Outgoing next = take();
                needed.set(next != null);
                if (next != null) {
                    deliver(next);
                }
            });
        }
    }

    /** Waits for the next command to send. Null once this thread is no longer needed. */
    private synchronized SendQueue.@Nullable Outgoing take() {
        boolean mayWait = true;
        while (mayWait && !closed && idle <= 2) {
            SendQueue.Outgoing next = queue.take(System.nanoTime());
            if (next != null) {
                idle--;
                problems.survive(this::standBy);
                return next;
            }
            mayWait = Threads.waitOn(
                    this, queue.isIdle() ? Long.MAX_VALUE : time.patience().toNanos() / 8);
        }
        idle--;
        threads--;
        return null;
    }

    private void deliver(SendQueue.Outgoing outgoing) {
        try {
            boolean prompt = System.nanoTime() - outgoing.queued < PROMPT.toNanos();
            long waited = prompt ? 0 : time.elapsed() - outgoing.queuedElapsed;
            String refusal = outgoing.refusal != null ? outgoing.refusal : send(outgoing.command, outgoing.owed);
            if (!claimAnswer(outgoing)) {
                if (refusal == null && outgoing.owed != null) {
                    answers.sentAfterAll(outgoing.command, outgoing.owed);
                }
            } else if (refusal == null) {
                answers.sent(outgoing.command, waited);
            } else {
                answers.refused(outgoing.command, refusal);
            }
        } finally {
            // A host that interrupts the thread that called it must not end it.
            Thread.interrupted();
            if (done(outgoing)) {
                answers.idle();
            }
        }
    }

    private synchronized boolean claimAnswer(SendQueue.Outgoing outgoing) {
        return queue.claimAnswer(outgoing);
    }

    /** Takes a finished command off the queue. Returns whether the queue is now idle. */
    private synchronized boolean done(SendQueue.Outgoing outgoing) {
        queue.done(outgoing);
        idle++;
        lastProgress = System.nanoTime();
        if (queue.isIdle()) {
            notifyAll();
        }
        return queue.isIdle();
    }

    /** Returns why it was refused, if it was. */
    private @Nullable String send(Command command, @Nullable Command owed) {
        if (command.dryRun()) {
            String text = command.ruleSet() + " would send " + command.text() + " to " + command.item();
            LOG.info("Dry run: {}", NoticeLog.printable(text));
            return null;
        }
        String objection = owed == null ? null : failureOf(() -> items.check(owed));
        if (objection != null) {
            return "it could not be undone: " + objection;
        }
        return failureOf(() -> items.send(command));
    }

    private static @Nullable String failureOf(Runnable call) {
        try {
            call.run();
            return null;
        } catch (RuntimeException e) {
            return Objects.requireNonNullElse(e.getMessage(), e.toString());
        } catch (Throwable e) {
            return e.toString();
        }
    }
}
