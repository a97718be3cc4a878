package org.openhab.automation.trellis.runtime.internal.live;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.runtime.host.Items;
import org.openhab.automation.trellis.runtime.internal.guard.Ledger;
import org.openhab.automation.trellis.runtime.internal.store.Store;
import org.openhab.automation.trellis.runtime.output.Command;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends commands in order on a thread of its own. One that owes a {@code cleared} waits until that is on disk. */
final class Dispatcher {
    private static final Logger LOG = LoggerFactory.getLogger(Dispatcher.class);

    private final Store store;
    private final Items items;
    private final Problems problems;
    private final Rules rules;
    private final ExecutorService thread = Threads.single("commands");
    private final AtomicBoolean awake = new AtomicBoolean();
    private final AtomicLong handed = new AtomicLong();

    /** The other side, which is called on the dispatcher's thread. */
    interface Rules {
        /** Hands over the commands that wait and, if they need it or it is asked for, the guards as they now stand. */
        Batch take(boolean withLedger);

        void sent(Command command);

        void failed(Command command, String message);
    }

    record Outgoing(Command command, @Nullable Command owed) {
        boolean changesWhatIsOwed() {
            return owed != null || (command.clears() && !command.dryRun());
        }
    }

    record Batch(List<Outgoing> commands, @Nullable Ledger ledger) {}

    Dispatcher(Store store, Items items, Problems problems, Rules rules) {
        this.store = store;
        this.items = items;
        this.problems = problems;
        this.rules = rules;
    }

    /** Commands are waiting. All that gather while the disk is busy share one write. */
    void wake() {
        if (!awake.getAndSet(true)) {
            thread.execute(() -> {
                awake.set(false);
                send(rules.take(false));
            });
        }
    }

    /** Saves the guards with their backup. */
    void save() {
        thread.execute(() -> {
            Batch batch = rules.take(true);
            send(batch);
            try {
                store.writeGuards(Objects.requireNonNull(batch.ledger()));
                store.writeGuardsBackup(batch.ledger());
            } catch (IOException | RuntimeException e) {
                report(e);
            }
        });
    }

    /** How many commands it has been through. */
    long handed() {
        return handed.get();
    }

    void await() {
        Threads.await(thread);
    }

    void close() {
        Threads.end(thread);
    }

    /** A batch that only clears need not wait for the disk. */
    private void send(Batch batch) {
        List<Outgoing> commands = batch.commands();
        boolean owes = commands.stream().anyMatch(each -> each.owed() != null);
        Optional<Exception> unwritten = owes ? write(batch) : Optional.empty();
        for (Outgoing each : commands) {
            if (each.owed() != null && unwritten.isPresent()) {
                rules.failed(
                        each.command(), "the 'cleared' that it would owe could not be saved (" + unwritten.get() + ")");
            } else {
                send(each.command(), each.owed());
            }
            handed.incrementAndGet();
        }
        if (!owes && commands.stream().anyMatch(Outgoing::changesWhatIsOwed)) {
            write(batch).ifPresent(this::report);
        }
    }

    /** Returns the failure, if any. */
    private Optional<Exception> write(Batch batch) {
        try {
            store.writeGuards(Objects.requireNonNull(batch.ledger()));
            return Optional.empty();
        } catch (IOException | RuntimeException e) {
            return Optional.of(e);
        }
    }

    private void send(Command command, @Nullable Command owed) {
        try {
            if (command.dryRun()) {
                String text = command.ruleSet() + " would send " + command.text() + " to " + command.item();
                LOG.info("Dry run: {}", NoticeLog.printable(text));
            } else {
                Optional.ofNullable(owed).ifPresent(items::check);
                items.send(command);
            }
        } catch (RuntimeException | Error e) {
            rules.failed(command, Objects.requireNonNullElse(e.getMessage(), e.toString()));
            return;
        }
        rules.sent(command);
    }

    private void report(Exception failure) {
        problems.failed("guards", "The guards could not be saved: " + failure);
    }
}
