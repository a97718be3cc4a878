package org.openhab.automation.trellis.runtime.internal.live;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.Engine;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.Listener;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.snapshot.FormulaMemory;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.runtime.internal.run.Feed;
import org.openhab.automation.trellis.runtime.internal.store.Checkpoint;
import org.openhab.automation.trellis.runtime.internal.store.HostInput;
import org.openhab.automation.trellis.runtime.internal.store.JournalEntry;
import org.openhab.automation.trellis.runtime.internal.store.RuleSetFiles;
import org.openhab.automation.trellis.runtime.internal.store.Version;

/**
 * The work on a rule set that takes time in proportion to its memory: loading, reloading and copying. It runs with no
 * lock held, on a slot that is busy.
 */
final class RunLoader {
    /** Rule sets above these sizes are worked on one at a time, since each then needs its memory twice over. */
    private static final long LARGE_HELD = 20_000;

    static final long LARGE_BYTES = 200_000;

    private final Services services;
    private final LiveArbiter live;
    private final Object large = new Object();

    /**
     * What a rule set is to run, as it stood when the slot was made busy.
     *
     * @param offset what is added to elapsed time to give the time
     * @param elapsed the elapsed time from which it goes on
     * @param started the elapsed time at which the host started
     */
    record Order(
            Plan plan,
            String xml,
            boolean dryRun,
            Site site,
            long offset,
            long elapsed,
            boolean stored,
            long started) {}

    RunLoader(Services services, LiveArbiter live) {
        this.services = services;
        this.live = live;
    }

    /** Gives the slot a new run. Memory that cannot be loaded is given up; with none left, the slot has no run. */
    void load(Slot slot, Order order) {
        RuleSetFiles files = services.store().ruleSet(slot.id);
        try {
            alone(slot, order.stored() && files.foundBytes() > LARGE_BYTES, () -> resume(slot, order, files));
            return;
        } catch (RuntimeException | Error e) {
            slot.run = null;
            String reason = e instanceof UncheckedIOException io
                    ? String.valueOf(Objects.requireNonNull(io.getCause()).getMessage())
                    : "its memory cannot be used (" + e + ")";
            if (order.stored()) {
                files.setAside(reason);
            }
            files.journal().breakOff();
            failed(slot, "The rule set starts empty: " + reason + ".");
        }
        try {
            start(slot, order, files, null, 0);
        } catch (RuntimeException | Error e) {
            slot.run = null;
            failed(slot, "The rule set could not be started: " + e);
        }
    }

    /** Copies the slot's memory. Returns what writes the copy, unless it could not be made. */
    Optional<DiskWriter.Write> copy(Slot slot) {
        List<DiskWriter.Write> write = new ArrayList<>();
        try {
            alone(slot, false, () -> write.add(checkpoint(slot, Objects.requireNonNull(slot.run))));
        } catch (RuntimeException | Error e) {
            failed(slot, "The rule set's memory could not be copied: " + e);
        }
        return write.stream().findFirst();
    }

    private DiskWriter.Write checkpoint(Slot slot, Run run) {
        RuleSetFiles files = services.store().ruleSet(slot.id);
        Version version = run.version.with(services.host().site().sensors(), run.feed.engine());
        Feed.Saved memory = run.save();
        Checkpoint checkpoint = Checkpoint.of(files.journal().rotate(), version, memory);
        run.work = 0;
        return () -> files.writeCheckpoint(checkpoint);
    }

    private void alone(Slot slot, boolean largeOnDisk, Runnable work) {
        if (largeOnDisk || (slot.run != null && slot.run.feed.engine().held() > LARGE_HELD)) {
            synchronized (large) {
                // A copy that is still being written takes memory too.
                live.writer.awaitFiles(Threads.PATIENCE);
                work.run();
            }
        } else {
            work.run();
        }
    }

    private void resume(Slot slot, Order order, RuleSetFiles files) {
        long begin = System.nanoTime();
        long earlierWork = slot.run == null ? 0 : slot.run.work;
        if (slot.run != null) {
            long jump = order.offset() - slot.run.offset;
            start(slot, order, files, takeMemory(slot), jump);
        } else {
            Feed.Saved memory = order.stored() ? recover(slot, order, files) : null;
            // A clock that is behind the saved state is wrong, and no downtime is assumed.
            long jump = memory == null ? 0 : Math.min(0, order.elapsed() + order.offset() - memory.time());
            start(slot, order, files, memory, jump);
        }
        Objects.requireNonNull(slot.run).work = earlierWork + System.nanoTime() - begin;
    }

    private Feed.@Nullable Saved recover(Slot slot, Order order, RuleSetFiles files) {
        try {
            return Recovery.of(slot.id, files, order.plan(), live.arbiter);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Lets go of the old engine before the new one is built. */
    private static Feed.Saved takeMemory(Slot slot) {
        Run old = Objects.requireNonNull(slot.run);
        slot.run = null;
        return old.save();
    }

    private void start(Slot slot, Order order, RuleSetFiles files, Feed.@Nullable Saved memory, long jump) {
        long now = order.elapsed() + order.offset();
        Outputs outputs = new Outputs(slot);
        Feed.Setup setup =
                new Feed.Setup(slot.id, order.plan(), order.site(), order.dryRun(), outputs, outputs::lastId);
        Feed feed =
                memory == null ? new Feed(setup, live.arbiter, now) : new Feed(setup, live.arbiter, memory, jump, now);
        Site site = order.site();
        long graceUntil = order.started() + order.offset() + Engine.START_UP_GRACE;
        Version version = new Version(order.xml(), site.timezone().getId(), site.origin(), List.of(), graceUntil);
        List<HostInput> states = services.host().statesOf(feed.engine().currentSources(), awaited(memory), now);
        files.journal().start(now, new JournalEntry.Start(version.with(site.sensors(), feed.engine()), jump, states));
        feed.engine().graceUntil(graceUntil);
        states.forEach(state -> state.applyTo(feed, now));
        slot.run = new Run(feed, version, order.offset(), order.elapsed(), files.journal(), slot.counters);
    }

    /**
     * The sources that formulas read and that have saved readings still waiting out the lateness. Their present state
     * must not be given to the engine ahead of those readings.
     */
    private static Set<String> awaited(Feed.@Nullable Saved memory) {
        FormulaMemory formulas = memory == null ? null : memory.engine().formulas();
        if (memory == null || formulas == null) {
            return Set.of();
        }
        Set<String> waiting = memory.waiting().stream()
                .filter(reading -> reading.valid() == null)
                .map(Reading::source)
                .collect(Collectors.toSet());
        return formulas.currents().stream()
                .map(FormulaMemory.CurrentRow::source)
                .filter(waiting::contains)
                .collect(Collectors.toSet());
    }

    private void failed(Slot slot, String message) {
        slot.counters.notice(
                new Notice(Notice.Kind.FAILED, slot.id, services.time().now(), message));
    }

    /** Where a running engine's events and notices go. */
    private final class Outputs implements Listener {
        private final Slot slot;
        private long lastId;

        Outputs(Slot slot) {
            this.slot = slot;
        }

        long lastId() {
            return lastId;
        }

        @Override
        public void event(Event event) {
            slot.counters.event(event);
            long id = services.history().add(slot.id, event);
            lastId = id;
            services.subscribers().post(subscriber -> subscriber.event(id, slot.id, event));
        }

        @Override
        public void notice(Notice notice) {
            slot.counters.notice(notice);
        }
    }
}
