package org.openhab.automation.trellis.web.internal.trial;

import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.openhab.automation.trellis.web.internal.routing.Refusal;

/** Runs one trial at a time, on a thread of its own, and refuses others meanwhile. */
public final class TrialWorker implements AutoCloseable {
    private static final int MAX_SECONDS = 120;

    private final AtomicBoolean busy = new AtomicBoolean();
    private final ExecutorService thread = Executors.newSingleThreadExecutor(task -> {
        Thread worker = new Thread(task, "trellis-trial");
        worker.setDaemon(true);
        worker.setPriority(Thread.MIN_PRIORITY);
        return worker;
    });

    public <T> T call(Callable<T> trial) throws IOException {
        if (!busy.compareAndSet(false, true)) {
            throw Refusal.busy("Another trial is running. Try again when it has ended.");
        }
        Future<T> result = thread.submit(() -> {
            try {
                return trial.call();
            } finally {
                busy.set(false);
            }
        });
        try {
            return result.get(MAX_SECONDS, TimeUnit.SECONDS);
        } catch (TimeoutException e) {
            throw Refusal.invalid("The trial took more than " + MAX_SECONDS + " seconds. Try fewer readings.");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Refusal.busy("Trellis is stopping.");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException unreadable) {
                throw unreadable;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e.getCause());
        } finally {
            result.cancel(true);
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
