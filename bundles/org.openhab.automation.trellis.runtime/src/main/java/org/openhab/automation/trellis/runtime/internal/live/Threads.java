package org.openhab.automation.trellis.runtime.internal.live;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The runtime's background threads. */
final class Threads {
    /** The longest that a caller waits for one of them. */
    static final Duration PATIENCE = Duration.ofSeconds(20);

    private static final Logger LOG = LoggerFactory.getLogger(Threads.class);

    private Threads() {}

    static Thread daemon(String name, Runnable work) {
        Thread thread = new Thread(work, "trellis-" + name);
        thread.setDaemon(true);
        return thread;
    }

    /** One thread, which takes no more work once it is shut down. */
    static ScheduledExecutorService single(String name) {
        return new ScheduledThreadPoolExecutor(1, work -> daemon(name, work), (work, executor) -> {
            if (work instanceof Future<?> refused) {
                refused.cancel(false);
            }
        });
    }

    /** As many threads as there is work. It too discards work once it is shut down. */
    static ExecutorService many(String name) {
        return new ThreadPoolExecutor(
                0,
                Integer.MAX_VALUE,
                10,
                TimeUnit.SECONDS,
                new SynchronousQueue<>(),
                work -> daemon(name, work),
                new ThreadPoolExecutor.DiscardPolicy());
    }

    /** Waits on a monitor that the caller holds, and tells whether it may go on waiting: not once it is interrupted. */
    static boolean waitOn(Object monitor, long nanos) {
        try {
            TimeUnit.NANOSECONDS.timedWait(monitor, nanos);
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** Waits for all the work that the thread has been given. */
    static void await(ExecutorService thread, Duration patience) {
        Future<?> done = thread.submit(() -> {});
        try {
            if (!done.isCancelled()) {
                done.get(patience.toNanos(), TimeUnit.NANOSECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException | TimeoutException e) {
            LOG.warn("A Trellis thread has not finished its work after {} s", patience.toSeconds());
        }
    }

    static void end(ExecutorService thread) {
        await(thread, PATIENCE);
        thread.shutdownNow();
        try {
            thread.awaitTermination(1, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    static void join(Thread thread) {
        try {
            thread.join(PATIENCE.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
