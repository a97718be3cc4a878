package org.openhab.automation.trellis.runtime.internal.live;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.openhab.automation.trellis.runtime.internal.guard.Arbiter;
import org.openhab.automation.trellis.runtime.internal.guard.Ledger;
import org.openhab.automation.trellis.runtime.internal.store.Store;

/**
 * The two threads that write. One commits: it appends the journals and then the arbiter's changes, every few seconds and
 * whenever a command needs it. The other writes whole files, which may take long. Safe for any thread.
 */
final class DiskWriter {
    private static final long INTERVAL_SECONDS = 5;

    private final Store store;
    private final RuntimeNotices problems;
    private final Arbiter arbiter;
    private final Dispatcher dispatcher;
    private final ScheduledExecutorService commits = Threads.single("journal");
    private final ExecutorService files = Threads.single("checkpoints");
    private final AtomicLong requested = new AtomicLong();
    private final AtomicBoolean due = new AtomicBoolean();
    private volatile long finished;
    private volatile boolean enabled;

    /** Something that writes files. */
    interface Write {
        void run() throws IOException;

        default Write andThen(Write next) {
            return () -> {
                run();
                next.run();
            };
        }
    }

    DiskWriter(Store store, RuntimeNotices problems, Arbiter arbiter, Dispatcher dispatcher) {
        this.store = store;
        this.problems = problems;
        this.arbiter = arbiter;
        this.dispatcher = dispatcher;
        commits.scheduleAtFixedRate(this::commitSoon, INTERVAL_SECONDS, INTERVAL_SECONDS, TimeUnit.SECONDS);
    }

    /** Nothing is committed until the arbiter has taken over the saved ledger, or while the folder is another's. */
    void enable(boolean wanted) {
        enabled = wanted;
    }

    /**
     * Asks for a commit, and returns the number of one that will hold all that has happened so far. Requests that come
     * close together share one write.
     */
    long commitSoon() {
        long commit = requested.incrementAndGet();
        if (!due.getAndSet(true)) {
            commits.execute(() -> problems.survive(this::commit));
        }
        return commit;
    }

    /** Waits for the commits that have been asked for. */
    void await(Duration patience) {
        if (finished < requested.get()) {
            Threads.await(commits, patience);
        }
    }

    /** @param done hears whether it was written */
    void write(String ruleSet, Write write, Consumer<Boolean> done) {
        files.execute(() -> {
            boolean written = false;
            try {
                write.run();
                written = true;
            } catch (IOException | RuntimeException | OutOfMemoryError e) {
                problems.failed(ruleSet, "The rule set's state could not be saved: " + e);
            } finally {
                done.accept(written);
            }
        });
    }

    void awaitFiles(Duration patience) {
        Threads.await(files, patience);
    }

    void close() {
        commitSoon();
        Threads.end(commits);
        Threads.end(files);
    }

    private void commit() {
        due.set(false);
        long commit = requested.get();
        String problem = "the saved state is not open";
        try {
            if (enabled) {
                Ledger ledger = store.ledger().wantsWhole() ? arbiter.save() : arbiter.changes();
                boolean needed = store.ledger().wantsWhole() || !ledger.isEmpty();
                // The journals are written after the ledger was copied, so they hold every input that led to it.
                store.writeJournals();
                if (needed) {
                    store.ledger().write(ledger);
                }
                problem = null;
            }
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            store.ledger().distrust();
            problem = e.toString();
            problems.failed("actuators", "What is owed to actuators could not be saved: " + e);
        } finally {
            finished = commit;
            dispatcher.committed(commit, problem);
        }
    }
}
