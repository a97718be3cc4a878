package org.openhab.automation.trellis.web.internal.events;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.runtime.output.Json;
import org.openhab.automation.trellis.runtime.status.HistoryQuery;
import org.openhab.automation.trellis.web.host.RuleSetStore;
import org.openhab.automation.trellis.web.http.Request;
import org.openhab.automation.trellis.web.internal.routing.Requests;

/** Pages through the history: events by day and in episodes, and commands one by one. */
public final class HistoryPages {
    /** A page of events ends with the day that brings it to this many episodes. */
    private static final int ENOUGH_EPISODES = 50;

    /** A page also ends when it has read this many rows, so that a search that finds little still answers soon. */
    private static final int ENOUGH_SEARCHED = 10_000;

    private static final int MAX_EPISODES_A_DAY = 300;
    private static final int MAX_COMMANDS = 200;

    private final RuleRuntime runtime;
    private final RuleSetStore ruleSets;

    public HistoryPages(RuleRuntime runtime, RuleSetStore ruleSets) {
        this.runtime = runtime;
        this.ruleSets = ruleSets;
    }

    /** @param more how many earlier episodes of the day are left out */
    public record Day(String day, List<Episode.View> episodes, int more) {}

    /**
     * @param days those that have an episode, newest first
     * @param older the day with which the next page begins; null if none is kept
     */
    public record Page(List<Day> days, @Nullable String older) {}

    /**
     * @param commands newest first
     * @param older the last command that was read, before which the next page begins; null if the history ended first
     */
    public record CommandPage(
            List<ObjectNode> commands, @Nullable Bookmark older) {}

    public record Bookmark(long id, String time) {}

    /** What the history can be filtered by, besides rules and Items. */
    public record Extent(String first, String today, Set<String> zones) {}

    public Extent extent() {
        Site site = runtime.site();
        Set<String> zones = new TreeSet<>();
        Stream.concat(
                        site.sensors().stream(),
                        runtime.plans().values().stream().flatMap(plan -> plan.sensors().stream()))
                .flatMap(
                        sensor -> Stream.concat(Stream.ofNullable(sensor.zone()), Stream.ofNullable(sensor.location())))
                .forEach(zones::add);
        runtime.plans().values().forEach(plan -> plan.zones().forEach(zone -> zones.add(zone.id())));
        return new Extent(
                firstDay(site.timezone()).toString(),
                dayOf(runtime.now(), site.timezone()).toString(),
                zones);
    }

    public Page events(Request request) {
        HistoryFilter filter = HistoryFilter.of(request, ruleSets);
        ZoneId timezone = runtime.site().timezone();
        LocalDate today = dayOf(runtime.now(), timezone);
        LocalDate first = firstDay(timezone);
        LocalDate day = filter.day().filter(today::isAfter).orElse(today);
        List<Day> days = new ArrayList<>();
        int episodes = 0;
        int searched = 0;
        for (;
                !day.isBefore(first) && episodes < ENOUGH_EPISODES && searched < ENOUGH_SEARCHED;
                day = day.minusDays(1)) {
            EpisodeFinder finder = new EpisodeFinder(runtime, filter);
            List<Episode> found = finder.between(startOf(day, timezone), startOf(day.plusDays(1), timezone));
            searched += finder.rowsRead();
            if (!found.isEmpty()) {
                List<Episode.View> shown = found.stream()
                        .limit(MAX_EPISODES_A_DAY)
                        .map(Episode::view)
                        .toList();
                days.add(new Day(day.toString(), shown, found.size() - shown.size()));
                episodes += shown.size();
            }
        }
        return new Page(days, day.isBefore(first) ? null : day.toString());
    }

    /** The newest commands, or those before the one whose id is {@code before}. */
    public CommandPage commands(Request request) {
        HistoryFilter filter = HistoryFilter.of(request, ruleSets);
        ZoneId timezone = runtime.site().timezone();
        HistoryQuery query = filter.query()
                .item(filter.item().orElse(null))
                .between(
                        Long.MIN_VALUE,
                        filter.day()
                                .map(day -> startOf(day.plusDays(1), timezone))
                                .orElse(Long.MAX_VALUE))
                .before(
                        request.query().containsKey("before")
                                ? Requests.count(request, "before", Long.MAX_VALUE)
                                : Long.MAX_VALUE);
        List<ObjectNode> found = new ArrayList<>();
        AtomicInteger searched = new AtomicInteger();
        AtomicReference<@Nullable Bookmark> older = new AtomicReference<>();
        runtime.scanCommands(query, record -> {
            if (filter.passes(record.command())) {
                found.add(EventJson.command(record.command()).put("id", record.id()));
            }
            if (found.size() < MAX_COMMANDS && searched.incrementAndGet() < ENOUGH_SEARCHED) {
                return true;
            }
            older.set(new Bookmark(record.id(), Json.time(record.command().time())));
            return false;
        });
        return new CommandPage(found, older.get());
    }

    private LocalDate firstDay(ZoneId timezone) {
        return dayOf(Math.min(runtime.historySince(), runtime.now()), timezone);
    }

    private static LocalDate dayOf(long time, ZoneId timezone) {
        return LocalDate.ofInstant(Instant.ofEpochMilli(time), timezone);
    }

    private static long startOf(LocalDate day, ZoneId timezone) {
        return day.atStartOfDay(timezone).toInstant().toEpochMilli();
    }
}
