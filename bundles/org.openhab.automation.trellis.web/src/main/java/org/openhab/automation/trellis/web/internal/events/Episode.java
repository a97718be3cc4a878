package org.openhab.automation.trellis.web.internal.events;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.runtime.output.EventRecord;
import org.openhab.automation.trellis.runtime.output.Json;

/** The events of one rule and group that follow each other closely, or that raise and clear one state. */
final class Episode {
    /** A longer pause between two events parts their episodes. */
    private static final long PAUSE = TimeUnit.MINUTES.toMillis(30);

    private static final int LISTED = 40;
    private static final int NAMED_ITEMS = 10;

    private final List<Member> members = new ArrayList<>();
    private final Set<String> items = new TreeSet<>();
    private final EventRecord newest;
    private EventRecord oldest;
    private EventRecord lead;
    private int times;
    private boolean wanted;
    private boolean leadWanted;

    /**
     * @param event the newest that is no clearing, if there is one; one that passed the filter comes first
     * @param times how often the rule fired or was raised
     * @param items the first of those that it commanded
     * @param members its newest events
     */
    public record View(ObjectNode event, String from, String to, int times, Set<String> items, List<Member> members) {}

    public record Member(
            long id,
            String time,
            double confidence,
            @Nullable String phase) {}

    Episode(EventRecord newest) {
        this.newest = newest;
        oldest = newest;
        lead = newest;
    }

    boolean reachesBackTo(EventRecord earlier) {
        return oldest.time() - earlier.time() <= PAUSE || (clears(oldest) && !clears(earlier));
    }

    /** Takes its events newest first, each with the Items that it commanded and whether it passed the filter. */
    void add(EventRecord event, Set<String> commanded, boolean passed) {
        oldest = event;
        wanted |= passed;
        if (!clears(event) && (times++ == 0 || (passed && !leadWanted))) {
            lead = event;
            leadWanted = passed;
        }
        commanded.stream().limit(NAMED_ITEMS - items.size()).forEach(items::add);
        if (members.size() < LISTED) {
            String phase = event.phase() == null ? null : event.phase().name().toLowerCase(Locale.ROOT);
            members.add(new Member(event.id(), Json.time(event.time()), event.confidence(), phase));
        }
    }

    /** Whether any of its events passed the filter. */
    boolean isWanted() {
        return wanted;
    }

    View view() {
        return new View(
                EventJson.event(lead), Json.time(oldest.time()), Json.time(newest.time()), times, items, members);
    }

    private static boolean clears(EventRecord event) {
        return event.phase() == Event.Phase.CLEARED;
    }
}
