package org.openhab.automation.trellis.web.internal.trial;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.recording.Needs;
import org.openhab.automation.trellis.recording.StoredStates;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.web.host.Host;
import org.openhab.automation.trellis.web.host.Persistence;
import org.openhab.automation.trellis.web.internal.routing.Refusal;

/** Finds past readings on the host: those that the runtime remembers, or those in persistence. */
public final class PastReadings {
    /** The most states that are held at once. A period with more is read in parts. */
    private static final int BATCH = 200_000;

    private static final int MAX_ITEMS = 2000;
    private static final int MAX_HOURS = 366 * 24;
    private static final long MINUTE = TimeUnit.MINUTES.toMillis(1);
    private static final long HOUR = TimeUnit.HOURS.toMillis(1);
    private static final int NAMED = 10;

    private final RuleRuntime runtime;
    private final Host host;
    private final Needs needs;
    private final Set<String> unheard;
    private final long to;

    /** For the first few Items that are stored at a fixed step, the sentence that says so. */
    private final Map<String, String> steps = new LinkedHashMap<>();

    /** Where the next part begins, and the longest that has not been found to hold too much. */
    private long next;

    private long partLength;

    /** For the hours up to now. */
    public PastReadings(RuleRuntime runtime, Host host, Needs needs, double hours) {
        if (hours <= 0 || hours > MAX_HOURS) {
            throw Refusal.invalid("Trellis looks back at most a year.");
        }
        this.runtime = runtime;
        this.host = host;
        this.needs = needs;
        unheard = new TreeSet<>(needs.sources());
        unheard.removeAll(needs.optional());
        to = runtime.now();
        partLength = Math.round(hours * HOUR);
        next = to - partLength;
    }

    /** From persistence if the host has it. */
    public Optional<Past> best() {
        return host.persistence().isPresent() ? stored() : recent();
    }

    Optional<Past> recent() {
        List<Reading> readings = runtime.recentReadings(next).stream()
                .filter(reading -> needs.sources().contains(reading.source()))
                .sorted(Comparator.comparingLong(Reading::time))
                .toList();
        return past(
                readings,
                List::of,
                item -> Optional.empty(),
                "Trellis remembers only the latest readings since it started. Persistence reaches further back.");
    }

    Optional<Past> stored() {
        Persistence persistence =
                host.persistence().orElseThrow(() -> Refusal.invalid("There is no persistence service to ask."));
        if (needs.sources().size() > MAX_ITEMS) {
            throw Refusal.invalid("A trial reads at most 2,000 Items from persistence.");
        }
        long from = next;
        return past(
                nextPart(persistence),
                () -> nextPart(persistence),
                item -> persistence.history(item, from - MAX_HOURS * HOUR, from, BATCH).stream()
                        .reduce((earlier, later) -> later),
                "Persistence may keep only changes or averages, so the live rules may see other readings.");
    }

    /** The readings of the next stretch of time that has any, in order; empty at the end. */
    private List<Reading> nextPart(Persistence persistence) {
        List<Reading> part = new ArrayList<>();
        while (part.isEmpty() && next <= to) {
            long end = Math.min(to, next + partLength);
            if (read(persistence, end, part)) {
                next = end + 1;
            } else if (partLength > MINUTE) {
                part.clear();
                partLength /= 2;
            } else {
                throw Refusal.invalid("Persistence has more than 200,000 states of these Items in one minute.");
            }
        }
        part.sort(Comparator.comparingLong(Reading::time));
        return part;
    }

    /** Tells whether all the states up to the end fit into the part. */
    private boolean read(Persistence persistence, long end, List<Reading> part) {
        for (String item : needs.sources()) {
            TrialLimiter.giveWay(runtime);
            List<Reading> rows = persistence.history(item, next, end, BATCH + 1 - part.size());
            if (part.size() + rows.size() > BATCH) {
                return false;
            }
            // An archive may add the rows just outside the period.
            List<Reading> within = rows.stream()
                    .filter(row -> row.time() >= next && row.time() <= end)
                    .toList();
            part.addAll(StoredStates.discountRepeats(within, note -> noteStep(item, note)));
        }
        return true;
    }

    private void noteStep(String item, String note) {
        if (steps.size() < NAMED) {
            steps.putIfAbsent(item, note);
        }
    }

    /** @param lastBefore an Item's latest reading before the period */
    private Optional<Past> past(
            List<Reading> first,
            Supplier<List<Reading>> further,
            Function<String, Optional<Reading>> lastBefore,
            String caveat) {
        if (first.isEmpty()) {
            return Optional.empty();
        }
        long from = first.get(0).time();
        Past.Readings readings = action -> {
            for (List<Reading> part = first; !part.isEmpty(); part = further.get()) {
                part.forEach(reading -> unheard.remove(reading.source()));
                part.forEach(action);
            }
        };
        long end = Math.max(to, first.get(first.size() - 1).time());
        List<Reading> standing = standing(first, lastBefore);
        Set<String> lacking = new HashSet<>(needs.sources());
        first.forEach(reading -> lacking.remove(reading.source()));
        standing.forEach(state -> unheard.remove(state.source()));
        return Optional.of(new Past(runtime.site(), from, end, standing, lacking, () -> notes(caveat), readings));
    }

    /** A setpoint may not have been touched for a month, and is then in no reading of the period. */
    private List<Reading> standing(List<Reading> first, Function<String, Optional<Reading>> lastBefore) {
        long from = first.get(0).time();
        Map<String, Long> firstHeard =
                first.stream().collect(Collectors.toMap(Reading::source, Reading::time, Math::min));
        return Standing.sources(needs)
                .filter(item -> firstHeard.getOrDefault(item, Long.MAX_VALUE) > from + HOUR)
                .flatMap(item -> lastBefore
                        .apply(item)
                        .map(reading -> Reading.present(from, item, reading.value()))
                        .or(() -> Standing.now(host, item, from).filter(state -> !firstHeard.containsKey(item)))
                        .stream())
                .toList();
    }

    private List<String> notes(String caveat) {
        List<String> notes = new ArrayList<>(steps.values());
        notes.add(caveat);
        if (!unheard.isEmpty()) {
            String more = unheard.size() > NAMED ? " and " + (unheard.size() - NAMED) + " more" : "";
            notes.add("There is no reading of " + unheard.stream().limit(NAMED).collect(Collectors.joining(", ")) + more
                    + ".");
        }
        return notes;
    }
}
