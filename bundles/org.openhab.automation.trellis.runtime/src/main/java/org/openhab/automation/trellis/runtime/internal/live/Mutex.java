package org.openhab.automation.trellis.runtime.internal.live;

import java.time.Duration;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** The lock of the rule sets. It is fair, and is never held across a load, a write or a call to the host. */
final class Mutex {
    private final ReentrantLock lock = new ReentrantLock(true);
    private final Condition changed = lock.newCondition();

    <T> T get(Supplier<T> work) {
        lock.lock();
        try {
            return work.get();
        } finally {
            lock.unlock();
        }
    }

    /** Makes a change, and wakes those that {@link #await} one. */
    void change(Runnable work) {
        lock.lock();
        try {
            work.run();
        } finally {
            changed.signalAll();
            lock.unlock();
        }
    }

    /** Lets go of the lock until the condition holds or the time is up. */
    void await(BooleanSupplier condition, Duration patience) {
        lock.lock();
        try {
            long nanos = patience.toNanos();
            while (nanos > 0 && !condition.getAsBoolean()) {
                nanos = changed.awaitNanos(nanos);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            lock.unlock();
        }
    }

    boolean isWanted() {
        return lock.hasQueuedThreads();
    }
}
