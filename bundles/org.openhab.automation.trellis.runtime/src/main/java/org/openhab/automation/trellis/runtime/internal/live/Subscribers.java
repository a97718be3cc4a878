package org.openhab.automation.trellis.runtime.internal.live;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.openhab.automation.trellis.runtime.host.Subscriber;

/** Tells subscribers, so that one that fails keeps nothing from the others. Safe for any thread. */
public final class Subscribers {
    private final CopyOnWriteArrayList<Subscriber> all = new CopyOnWriteArrayList<>();
    private final Queue<Consumer<Subscriber>> posted = new ConcurrentLinkedQueue<>();
    private final RuntimeNotices problems;

    Subscribers(RuntimeNotices problems) {
        this.problems = problems;
    }

    public void add(Subscriber subscriber) {
        all.addIfAbsent(subscriber);
    }

    void clear() {
        all.clear();
    }

    /** Keeps news for {@link #tellPosted}. */
    void post(Consumer<Subscriber> news) {
        if (!all.isEmpty()) {
            posted.add(news);
        }
    }

    boolean hasPosted() {
        return !posted.isEmpty();
    }

    /** Delivers what has been posted. One caller at a time, which keeps the order. */
    synchronized void tellPosted() {
        for (Consumer<Subscriber> news = posted.poll(); news != null; news = posted.poll()) {
            tell(news);
        }
    }

    private void tell(Consumer<Subscriber> news) {
        for (Subscriber subscriber : all) {
            try {
                news.accept(subscriber);
            } catch (RuntimeException | Error e) {
                problems.failed(subscriber.getClass().getName(), "A subscriber failed with " + e);
            }
        }
    }
}
