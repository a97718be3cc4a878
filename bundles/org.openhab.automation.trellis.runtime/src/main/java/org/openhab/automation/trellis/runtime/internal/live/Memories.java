package org.openhab.automation.trellis.runtime.internal.live;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.runtime.internal.guard.Arbiter;
import org.openhab.automation.trellis.runtime.internal.live.Slot.Sleep;
import org.openhab.automation.trellis.runtime.internal.run.Feed;
import org.openhab.automation.trellis.runtime.internal.run.Timeline;
import org.openhab.automation.trellis.runtime.internal.store.SavedRuleSet;

/** Moves a rule set's memory between a running feed, a sleep and its file. The caller holds the runtime's lock. */
final class Memories {
    private final Services services;
    private final Timekeeper time;
    private final Timeline timeline;
    private final Arbiter guards;
    private final Outbox outbox;

    Memories(Services services, Timeline timeline, Arbiter guards, Outbox outbox) {
        this.services = services;
        this.timeline = timeline;
        this.guards = guards;
        this.outbox = outbox;
        time = services.time();
    }

    void putToSleep(Slot slot) {
        Feed feed = slot.feed;
        if (feed != null) {
            slot.sleep = sleep(memory(slot));
            slot.feed = null;
            timeline.remove(feed);
        }
    }

    /** Memory that begins to sleep now. */
    Sleep sleep(Feed.@Nullable Saved memory) {
        return new Sleep(
                memory, 0, time.elapsedAt(timeline.now()), services.recent().count());
    }

    /** Loads the memory, and then the readings that came while it slept. */
    void wake(Slot slot, Plan plan, Sleep sleep) {
        slot.sleep = null;
        slot.stale = false;
        slot.unsaved = true;
        Feed.Setup setup =
                new Feed.Setup(slot.id, plan, services.places().site(), slot.dryRun(), outbox.listenerOf(slot));
        try {
            Feed feed = load(setup, sleep);
            slot.feed = feed;
            timeline.add(feed);
            List<Arrival.OfReading> missed = services.recent().from(sleep.firstMissed());
            long lost = services.recent().count() - sleep.firstMissed() - missed.size();
            if (lost > 0) {
                String message = lost + " readings that came while the rule set was away are no longer kept.";
                slot.tally.notice(new Notice(Notice.Kind.LIMIT, slot.id, timeline.now(), message));
            }
            for (Arrival.OfReading arrival : missed) {
                feed.advance(time.timeAt(arrival.elapsed()) - 1);
                offer(slot, arrival.stamped(time), time.timeAt(arrival.elapsed()));
            }
        } catch (RuntimeException | StackOverflowError e) {
            failed(slot, "The rule set could not be started: " + e);
            guards.retire(slot.id);
        }
    }

    private Feed load(Feed.Setup setup, Sleep sleep) {
        long since = time.timeAt(sleep.since());
        Feed.Saved memory = sleep.memory();
        if (memory != null) {
            try {
                // A clock that is behind the saved state is wrong, and no downtime is assumed.
                return new Feed(setup, guards, memory, Math.min(sleep.jump(), since - memory.time()), since);
            } catch (RuntimeException e) {
                services.saver().await();
                services.store().setRuleSetAside(setup.ruleSet(), "its memory cannot be used (" + e + ")");
            }
        }
        return new Feed(setup, guards, since);
    }

    static void offer(Slot slot, Reading reading, long now) {
        if (slot.feed != null && slot.feed.accept(reading, now)) {
            slot.tally.reading();
            slot.unsaved = true;
        }
    }

    void save(Slot slot) {
        if (slot.goodXml != null) {
            slot.unsaved = false;
            services.saver().write(new SavedRuleSet(slot.id, slot.goodXml, memory(slot)));
        }
    }

    private Feed.@Nullable Saved memory(Slot slot) {
        if (slot.feed == null) {
            return slot.sleep == null ? null : slot.sleep.memory();
        }
        try {
            return slot.feed.save(timeline.now());
        } catch (RuntimeException | StackOverflowError e) {
            failed(slot, "The rule set's memory could not be copied: " + e);
            return null;
        }
    }

    void failed(Slot slot, String message) {
        slot.tally.notice(new Notice(Notice.Kind.FAILED, slot.id, timeline.now(), message));
    }
}
