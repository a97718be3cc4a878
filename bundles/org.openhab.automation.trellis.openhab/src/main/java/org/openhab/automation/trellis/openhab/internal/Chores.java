package org.openhab.automation.trellis.openhab.internal;

import java.time.Duration;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One thread for the little that openHAB does not announce and must be looked at now and then. */
final class Chores implements AutoCloseable {
    private static final Logger LOGGER = LoggerFactory.getLogger(Chores.class);

    private final ScheduledThreadPoolExecutor executor = new ScheduledThreadPoolExecutor(
            1, task -> new Thread(task, "trellis-chores"), new ScheduledThreadPoolExecutor.DiscardPolicy());

    Chores() {
        executor.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    void every(Duration period, Runnable chore) {
        whileTrue(period, () -> {
            chore.run();
            return true;
        });
    }

    void once(Duration delay, Runnable chore) {
        whileTrue(delay, () -> {
            chore.run();
            return false;
        });
    }

    /** Runs the chore after each period until it returns false. A failure does not end it. */
    void whileTrue(Duration period, BooleanSupplier chore) {
        executor.schedule(
                () -> {
                    if (attempt(chore)) {
                        whileTrue(period, chore);
                    }
                },
                period.toMillis(),
                TimeUnit.MILLISECONDS);
    }

    @Override
    public void close() {
        executor.shutdown();
        try {
            executor.awaitTermination(10, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static boolean attempt(BooleanSupplier chore) {
        try {
            return chore.getAsBoolean();
        } catch (RuntimeException e) {
            LOGGER.warn("A periodic check failed, and will be tried again", e);
            return true;
        }
    }
}
