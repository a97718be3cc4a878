package org.openhab.automation.trellis.runtime.internal.live;

import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.language.RuleCompiler;
import org.openhab.automation.trellis.runtime.internal.guard.Arbiter;
import org.openhab.automation.trellis.runtime.internal.guard.Outlet;
import org.openhab.automation.trellis.runtime.internal.run.Feed;
import org.openhab.automation.trellis.runtime.internal.store.Checkpoint;
import org.openhab.automation.trellis.runtime.internal.store.Format1;
import org.openhab.automation.trellis.runtime.internal.store.JournalEntry;
import org.openhab.automation.trellis.runtime.internal.store.RuleSetFiles;
import org.openhab.automation.trellis.runtime.internal.store.Version;
import org.openhab.automation.trellis.runtime.output.Command;

/**
 * Rebuilds a rule set's memory from its files. It loads the checkpoint and replays the journal into it, without sending
 * any command or event.
 */
final class Recovery {
    private final String id;
    private final Plan present;
    private Feed.@Nullable Saved memory;
    private @Nullable Version version;
    private @Nullable Feed feed;
    private long time;

    private Recovery(String id, Plan present) {
        this.id = id;
        this.present = present;
    }

    /**
     * The rule set's saved memory; null if there is none.
     *
     * @param plan stands in for a saved version that no longer compiles
     */
    static Feed.@Nullable Saved of(String id, RuleSetFiles files, Plan plan, Arbiter arbiter) throws IOException {
        Optional<Format1.RuleSet> old = files.readFormat1();
        if (old.isPresent()) {
            Format1.Memory memory = old.get().memory();
            return memory == null ? null : memory.without(arbiter.endedSince(memory.time(), memory.raisings()));
        }
        Recovery recovery = new Recovery(id, plan);
        files.readJournal(recovery.readCheckpoint(files)).forEach(recovery::play);
        return recovery.takeMemory();
    }

    /** Returns the number of the journal that follows it, or 0 if there is no checkpoint. */
    private long readCheckpoint(RuleSetFiles files) throws IOException {
        Checkpoint checkpoint = files.readCheckpoint().orElse(null);
        if (checkpoint == null) {
            return 0;
        }
        memory = checkpoint.memory();
        version = checkpoint.version();
        time = checkpoint.time();
        return checkpoint.journal();
    }

    private void play(JournalEntry entry) {
        JournalEntry.Start start = entry.start();
        if (start != null) {
            Feed resumed = resume(start.version(), start.jump(), entry.time());
            start.states().forEach(state -> state.applyTo(resumed, entry.time()));
        } else if (feed == null && version != null) {
            resume(version, 0, time);
        }
        time = entry.time();
        if (feed != null && start == null) {
            feed.headFor(time);
            feed.advance(entry.fired() == null ? time - 1 : time);
            if (entry.input() != null) {
                entry.input().applyTo(feed, time);
            }
        }
    }

    private Feed resume(Version next, long jump, long now) {
        Site site = next.site();
        Plan plan = RuleCompiler.compile(next.xml(), site.timezone(), site.origin())
                .plan()
                .orElse(present);
        Feed.Setup setup = new Feed.Setup(id, plan, site, false, event -> {});
        Feed.Saved saved = takeMemory();
        Arbiter unheard = Arbiter.simulated(now, new Nowhere());
        feed = saved == null ? new Feed(setup, unheard, now) : new Feed(setup, unheard, saved, jump, now);
        feed.engine().graceUntil(next.graceUntil());
        return feed;
    }

    /** Discards the replay's commands, which went out or were recorded as owed before the crash. */
    private static final class Nowhere implements Outlet {
        @Override
        public void send(Command command, @Nullable Command owed) {}

        @Override
        public void notice(String ruleSet, Notice notice) {}
    }

    /** Lets go of the engine, so that two of them are never held at once. */
    private Feed.@Nullable Saved takeMemory() {
        Feed.Saved saved = feed == null ? memory : feed.save(time);
        feed = null;
        memory = null;
        return saved;
    }
}
