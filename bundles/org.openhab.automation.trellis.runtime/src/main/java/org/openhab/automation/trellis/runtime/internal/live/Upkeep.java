package org.openhab.automation.trellis.runtime.internal.live;

import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import org.openhab.automation.trellis.runtime.internal.Deadline;
import org.openhab.automation.trellis.runtime.internal.store.RuleSetFiles;

/** Starts the long work on rule sets, each on a thread of its own, and keeps their files. The caller holds the mutex. */
final class Upkeep {
    /** A journal that has outgrown both this and twice its checkpoint is replaced by a new checkpoint. */
    private static final long MIN_JOURNAL_BYTES = 1_000_000;

    /** So is one that would take this long to play again, though not more often than {@link #AGE}. */
    private static final Duration MAX_WORK = Duration.ofSeconds(30);

    private static final Duration AGE = Duration.ofMinutes(10);
    private static final Duration REST = Duration.ofSeconds(2);
    private static final Duration REST_AFTER_FAILURE = Duration.ofMinutes(1);

    private final Services services;
    private final DiskWriter writer;
    private final RunLoader loader;
    private final Mutex mutex;
    private final Consumer<Slot> settle;
    private final ExecutorService threads = Threads.many("loader");

    /** @param settle is called with the mutex held when a slot is no longer busy */
    Upkeep(Services services, LiveArbiter live, Mutex mutex, Consumer<Slot> settle) {
        this.services = services;
        this.mutex = mutex;
        this.settle = settle;
        writer = live.writer;
        loader = new RunLoader(services, live);
    }

    void load(Slot slot, RunLoader.Order order) {
        occupy(slot, () -> {
            loader.load(slot, order);
            writer.commitSoon();
        });
    }

    boolean needsCheckpoint(Slot slot, Run run) {
        RuleSetFiles files = services.store().ruleSet(slot.id);
        return slot.checkpointAllowed.passed()
                && (files.journal().broken()
                        || files.journal().bytes() > Math.max(MIN_JOURNAL_BYTES, 2 * files.checkpointBytes())
                        || (run.work > MAX_WORK.toNanos() && slot.checkpointAged.passed()));
    }

    void checkpoint(Slot slot) {
        DiskWriter.Write text = text(slot);
        slot.checkpointAged = Deadline.in(AGE);
        slot.checkpointAllowed = Deadline.in(AGE);
        Consumer<Boolean> done = written -> slot.checkpointAllowed = Deadline.in(written ? REST : REST_AFTER_FAILURE);
        occupy(slot, () -> loader.copy(slot).ifPresent(write -> writer.write(slot.id, text.andThen(write), done)));
    }

    void saveText(Slot slot) {
        writer.write(slot.id, text(slot), written -> {});
    }

    /** Deletes the slot's memory from the disk, and its text too unless that is to be kept. */
    void forget(Slot slot, boolean keepText) {
        RuleSetFiles files = services.store().ruleSet(slot.id);
        files.journal().breakOff();
        long firstKept = files.journal().rotate();
        DiskWriter.Write text = keepText ? text(slot) : files::deleteText;
        writer.write(slot.id, text.andThen(() -> files.forget(firstKept)), written -> {});
    }

    void close() {
        threads.shutdownNow();
    }

    private DiskWriter.Write text(Slot slot) {
        RuleSetFiles files = services.store().ruleSet(slot.id);
        String xml = slot.goodXml;
        return xml == null ? () -> {} : () -> files.writeText(new RuleSetFiles.Text(slot.id, xml));
    }

    private void occupy(Slot slot, Runnable work) {
        slot.busy = Slot.Busy.now(slot.run != null);
        threads.execute(() -> {
            services.problems().survive(work);
            mutex.change(() -> {
                slot.busy = null;
                slot.failed = slot.run == null && !slot.stale;
                settle.accept(slot);
            });
            services.wake().run();
        });
    }
}
