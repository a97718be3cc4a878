package org.openhab.automation.trellis.runtime.internal.run;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.Engine;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.Listener;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.event.ValueChange;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.runtime.internal.guard.Actions;
import org.openhab.automation.trellis.runtime.internal.guard.Arbiter;

/** One plan's engine, the readings that wait out its lateness, and its actions. The engine lags the clock by that lateness. */
public final class Feed {
    /** Past this, the oldest waiting reading is taken early. */
    static final int MAX_WAITING = 100_000;

    /** How long the timers of an engine that failed are left alone, so that it cannot spin. */
    private static final long REST = 1_000;

    private final LongSupplier historyId;
    private final long lateness;
    private final Arbiter arbiter;
    private final Actions actions;
    private final Listener listener;
    private final PriorityQueue<Waiting> waiting = new PriorityQueue<>(Waiting.ORDER);
    private final Listener relay = new Relay();
    private Engine engine;
    private @Nullable Reading taken;
    private long clock;
    private long arrivals;
    private long restsUntil = Long.MIN_VALUE;

    /**
     * What a feed is made from.
     *
     * @param historyId gives the id in the history of the event that the listener has just been told of
     */
    public record Setup(
            String ruleSet, Plan plan, Site site, boolean dryRun, Listener listener, LongSupplier historyId) {
        /** For a run that has no history. */
        public Setup(String ruleSet, Plan plan, Site site, boolean dryRun, Listener listener) {
            this(ruleSet, plan, site, dryRun, listener, () -> 0);
        }
    }

    /** A feed's memory at the clock's {@code time}. */
    public record Saved(long time, Snapshot engine, List<Reading> waiting) {}

    private record Waiting(Reading reading, long arrival) {
        static final Comparator<Waiting> ORDER = Comparator.comparingLong(
                        (Waiting each) -> each.reading().time())
                .thenComparingLong(Waiting::arrival);
    }

    /** Starts empty. */
    public Feed(Setup setup, Arbiter arbiter, long start) {
        this(setup, arbiter, relay -> new Engine(setup.plan(), setup.site(), start, relay));
    }

    /**
     * Goes on from saved memory. What lies between its time, moved by the jump, and {@code now} is downtime.
     *
     * @param jump how far the clock was set since
     */
    public Feed(Setup setup, Arbiter arbiter, Saved saved, long jump, long now) {
        this(
                setup,
                arbiter,
                relay -> Engine.resume(
                        setup.plan(),
                        setup.site(),
                        saved.engine(),
                        saved.waiting().isEmpty() ? Math.max(0, now - (saved.time() + jump)) : 0,
                        jump,
                        relay));
        saved.waiting().forEach(reading -> hold(reading.at(reading.time() + jump)));
        long downtime = now - (saved.time() + jump);
        if (downtime > 0 && !waiting.isEmpty()) {
            // The waiting readings were observed before the downtime, so they go first.
            long end = engine.time() + downtime;
            release(end);
            engine = Engine.resume(setup.plan(), setup.site(), engine.snapshot(), end - engine.time(), 0, relay);
        }
    }

    private Feed(Setup setup, Arbiter arbiter, Function<Listener, Engine> load) {
        this.arbiter = arbiter;
        historyId = setup.historyId();
        lateness = setup.plan().settings().lateness();
        listener = setup.listener();
        engine = load.apply(relay);
        // No timer may fire between the end of the old version's claims and the start of the new one's.
        synchronized (arbiter) {
            actions = new Actions(setup.ruleSet(), setup.plan(), setup.dryRun(), arbiter, this::engine);
            actions.reconcile(engine);
            actions.catchUp();
        }
    }

    public Engine engine() {
        return engine;
    }

    /** Takes a reading that arrives at the clock's {@code now}, and tells whether the plan uses its source. */
    public boolean accept(Reading reading, long now) {
        if (!engine.uses(reading.source())) {
            return false;
        }
        clock = now;
        long late = now - reading.time();
        if (late > lateness) {
            String message = "A reading of " + reading.source() + " came " + late / 1e3 + " s late, and was dropped."
                    + " This rule set's lateness is " + lateness / 1e3 + " s.";
            listener.notice(new Notice(Notice.Kind.DROPPED, reading.source(), now, message));
        } else if (lateness == 0) {
            take(reading);
        } else {
            hold(reading);
        }
        return true;
    }

    /** The clock's time at which {@link #advance} next may have work, or {@link Long#MAX_VALUE}. */
    public long nextTimer() {
        Waiting first = waiting.peek();
        long due = first == null
                ? engine.nextTimer()
                : Math.min(engine.nextTimer(), first.reading().time());
        return due > Long.MAX_VALUE - lateness ? Long.MAX_VALUE : Math.max(restsUntil, due + lateness);
    }

    /** The clock's time of the earliest result that its engine is still gathering readings for, or {@link Long#MAX_VALUE}. */
    public long gathering() {
        long stamp = engine.gathering();
        return stamp == Long.MAX_VALUE ? stamp : stamp + lateness;
    }

    /** The clock goes on to this time with no new reading. */
    public void headFor(long time) {
        Waiting first = waiting.peek();
        engine.headFor(
                first == null
                        ? time - lateness
                        : Math.min(time - lateness, first.reading().time()));
    }

    /** Does all that is due up to and including the clock's {@code now}. */
    public void advance(long now) {
        clock = now;
        long time = now - lateness;
        release(time);
        try {
            if (time >= engine.time()) {
                engine.advance(time);
            }
            actions.catchUp();
        } catch (RuntimeException | StackOverflowError e) {
            failed("", e);
        }
        if (nextTimer() <= now) {
            restsUntil = now + REST;
        }
    }

    /** Readings stamped {@code now} may still follow, so the timers due then are left for later. */
    public Saved save(long now) {
        advance(now - 1);
        List<Reading> readings =
                waiting.stream().sorted(Waiting.ORDER).map(Waiting::reading).toList();
        return new Saved(now, engine.snapshot(), readings);
    }

    private void hold(Reading reading) {
        waiting.add(new Waiting(reading, arrivals++));
        if (waiting.size() > MAX_WAITING) {
            String message =
                    "More than " + MAX_WAITING + " readings wait out the lateness, so the oldest are taken early.";
            listener.notice(new Notice(Notice.Kind.LIMIT, "lateness", reading.time(), message));
            take(waiting.remove().reading());
        }
    }

    private void release(long time) {
        while (!waiting.isEmpty() && waiting.element().reading().time() <= time) {
            take(waiting.remove().reading());
        }
    }

    private void take(Reading reading) {
        taken = reading;
        try {
            engine.accept(reading);
        } catch (RuntimeException | StackOverflowError e) {
            failed(reading.source(), e);
        }
    }

    private void failed(String subject, Throwable failure) {
        listener.notice(new Notice(Notice.Kind.FAILED, subject, engine.time(), "The rule set failed with " + failure));
    }

    private final class Relay implements Listener {
        @Override
        public void event(Event event) {
            listener.event(event);
            actions.on(event, historyId.getAsLong(), arrive(event.time()));
        }

        @Override
        public void value(ValueChange change) {
            listener.value(change);
            actions.on(change, arrive(change.time()));
        }

        @Override
        public void notice(Notice notice) {
            listener.notice(notice);
        }

        /** Brings the arbiter to the time of a result, and gives the reading that has led to that, if any. */
        private @Nullable Reading arrive(long time) {
            arbiter.reach(Math.min(clock, time + lateness));
            return taken != null && taken.time() == time ? taken : null;
        }
    }
}
