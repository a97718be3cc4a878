package org.openhab.automation.trellis.runtime.internal.live;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.runtime.internal.guard.Arbiter;
import org.openhab.automation.trellis.runtime.internal.store.HostInput;
import org.openhab.automation.trellis.runtime.output.Trouble;

/**
 * Stamps and queues what the host says, and never waits for the rules. What concerns the arbiter waits apart, so that it
 * is never behind a backlog of readings. Safe for any thread.
 */
public final class Intake {
    private static final int MAX_RECENT = 100_000;

    private final Timekeeper time;
    private final HostState host;
    private final Runnable wake;
    private final Backlog forRules = new Backlog();
    private final Deque<Arrival<Consumer<Arbiter>>> forArbiter = new ArrayDeque<>();
    private final Deque<Arrival<HostInput>> recent = new ArrayDeque<>();
    private long number;
    private long received;
    private long dropped;

    record Counts(long received, long dropped, int waiting) {}

    Intake(Timekeeper time, HostState host, Runnable wake) {
        this.time = time;
        this.host = host;
        this.wake = wake;
    }

    /** @param age how long before its arrival it was taken */
    public void offer(Reading reading, long age) {
        String source = reading.source();
        Value value = reading.value();
        if (reading.kind() == Reading.Kind.PRESENT) {
            present(source, value);
        } else if (reading.kind() == Reading.Kind.FORECAST) {
            host.forecast(reading, time.now());
            add(null, HostInput.Read.of(reading, 0));
        } else if (reading.guess()) {
            add(null, HostInput.Read.of(reading, age));
        } else {
            host.state(source, value);
            add(arbiter -> arbiter.reported(source, value), HostInput.Read.of(reading, age));
        }
    }

    public void present(String item, Value state) {
        host.state(item, state);
        add(arbiter -> arbiter.presentState(item, state), new HostInput.Present(item, state));
    }

    public void reported(String item, Value state) {
        host.state(item, state);
        add(arbiter -> arbiter.reported(item, state), null);
    }

    public void commanded(String item, String command) {
        add(arbiter -> arbiter.commanded(item, command), null);
    }

    public void online(String item, boolean online) {
        if (host.online(item, online)) {
            add(arbiter -> arbiter.online(item, online), null);
        }
    }

    public void describe(Sensor sensor) {
        if (host.describe(sensor)) {
            add(arbiter -> arbiter.describe(sensor), new HostInput.Described(sensor, host.state(sensor.id())));
        }
    }

    public void removed(String item) {
        host.forget(item);
        describe(Sensor.named(item));
        add(null, new HostInput.Removed(item));
    }

    /** The latest readings from this time on, of one source or with null of all, in order of arrival. */
    public List<Reading> recent(@Nullable String source, long since) {
        List<Arrival<HostInput>> all;
        synchronized (this) {
            all = new ArrayList<>(recent);
        }
        return all.stream()
                .filter(arrival ->
                        source == null || source.equals(arrival.content().source()))
                .map(arrival -> ((HostInput.Read) arrival.content()).arrivedAt(time.timeAt(arrival.elapsed())))
                .filter(reading -> reading.time() >= since)
                .toList();
    }

    /** Tells the rules of an actuator's trouble, as of the arbiter's time. */
    void trouble(Trouble trouble) {
        Reading reading = trouble.reading();
        host.state(reading.source(), reading.value());
        synchronized (this) {
            forRules.add(new Arrival<>(++number, trouble.time() - time.offset(), HostInput.Read.of(reading, 0)));
        }
        wake.run();
    }

    /** Moves the inputs that wait for the rules to a list. Returns the present turn: any later input comes after it. */
    synchronized Turn drainTo(List<Arrival<HostInput>> arrivals) {
        for (Arrival<HostInput> arrival = forRules.poll(); arrival != null; arrival = forRules.poll()) {
            arrivals.add(arrival);
        }
        return present();
    }

    synchronized Turn present() {
        return new Turn(time.elapsed(), number);
    }

    synchronized Turn arbitersTurn() {
        return forArbiter.isEmpty() ? Turn.NEVER : forArbiter.element().turn();
    }

    synchronized @Nullable Arrival<Consumer<Arbiter>> pollForArbiter() {
        return forArbiter.poll();
    }

    synchronized void clear() {
        forRules.clear();
        forArbiter.clear();
    }

    synchronized Counts counts() {
        return new Counts(received, dropped, forRules.readings());
    }

    private void add(@Nullable Consumer<Arbiter> news, @Nullable HostInput input) {
        synchronized (this) {
            long elapsed = time.elapsed();
            if (news != null) {
                addBounded(forArbiter, new Arrival<>(++number, elapsed, news), 2 * Backlog.CAPACITY);
            }
            if (input != null) {
                Arrival<HostInput> arrival = new Arrival<>(++number, elapsed, input);
                dropped += forRules.add(arrival) ? 1 : 0;
                if (Backlog.isPlainReading(input)) {
                    received++;
                }
                if (Backlog.isMeasurement(input)) {
                    addBounded(recent, arrival, MAX_RECENT);
                }
            }
        }
        wake.run();
    }

    private static <T> void addBounded(Deque<T> queue, T element, int capacity) {
        if (queue.size() == capacity) {
            queue.remove();
        }
        queue.add(element);
    }
}
