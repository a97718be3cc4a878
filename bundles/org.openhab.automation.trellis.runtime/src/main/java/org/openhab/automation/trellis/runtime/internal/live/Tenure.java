package org.openhab.automation.trellis.runtime.internal.live;

import java.util.Collection;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.runtime.internal.guard.Ledger;
import org.openhab.automation.trellis.runtime.internal.store.RuleSetFiles;
import org.openhab.automation.trellis.runtime.internal.store.Store;

/**
 * The runtime's hold on the folder of saved state. While another runtime has the folder this one stands by, and it
 * takes over when the other is gone. Safe for any thread.
 */
final class Tenure {
    private final Services services;
    private final RuleSets ruleSets;
    private final Mutex mutex;
    private volatile @Nullable String standingDown;
    private boolean holds;

    Tenure(Services services, RuleSets ruleSets, Mutex mutex) {
        this.services = services;
        this.ruleSets = ruleSets;
        this.mutex = mutex;
    }

    /** The message that says why this runtime stands down; null while it does not. */
    @Nullable
    String standingDown() {
        return standingDown;
    }

    /** Looks at who has the folder, and tells whether this runtime has just taken it. */
    synchronized boolean review() {
        Store store = services.store();
        Optional<String> rival = store.rival();
        if (rival.isPresent()) {
            standDown(rival.get());
            return false;
        }
        if (holds) {
            return false;
        }
        Collection<RuleSetFiles.Text> texts = store.open();
        services.history().open();
        Ledger ledger = store.ledger().read(store.wasUsed());
        mutex.change(() -> ruleSets.open(texts, ledger));
        holds = true;
        if (standingDown != null) {
            standingDown = null;
            services.problems().add(Notice.Kind.LIMIT, "folder", "The other Trellis is gone, so this one takes over.");
        }
        return true;
    }

    private void standDown(String rival) {
        mutex.change(ruleSets::standDown);
        if (holds) {
            holds = false;
            LiveArbiter live = ruleSets.live;
            live.dispatcher.await(Threads.PATIENCE);
            live.writer.commitSoon();
            live.writer.await(Threads.PATIENCE);
            live.writer.enable(false);
        }
        if (standingDown == null) {
            String message = rival + ", so this one stands down: it runs no rule and sends no command."
                    + " Remove one of the two.";
            standingDown = message;
            services.problems().failed("folder", message);
        }
    }
}
