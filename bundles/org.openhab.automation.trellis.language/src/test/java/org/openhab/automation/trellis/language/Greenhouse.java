package org.openhab.automation.trellis.language;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.openhab.automation.trellis.engine.Engine;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.Listener;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.event.ValueChange;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Values;

/** An engine on one rule set, which starts at midnight on Monday 6 July 2026 and logs what it puts out. */
final class Greenhouse implements Listener {
    static final long MIDNIGHT = Instant.parse("2026-07-06T00:00:00Z").toEpochMilli();

    final List<Event> events = new ArrayList<>();
    final List<String> notices = new ArrayList<>();
    Engine engine;

    private final List<String> log = new ArrayList<>();
    private final Site site;
    private Plan plan;

    Greenhouse(String definitions, Sensor... described) {
        plan = plan(definitions);
        site = new Site(ZoneOffset.UTC, null, List.of(described));
        engine = new Engine(plan, site, MIDNIGHT, this);
    }

    private static Plan plan(String definitions) {
        return RuleCompiler.compile(definitions.startsWith("<cepl") ? definitions : "<cepl>" + definitions + "</cepl>")
                .orThrow();
    }

    static String value(String id, String formula) {
        return "<values><value id='" + id + "'>" + formula + "</value></values>";
    }

    static String state(String id, String attributes) {
        return rule(id, "<state " + attributes + "/>");
    }

    static String rule(String id, String body) {
        return "<ceset><ce><id>" + id + "</id>" + body + "</ce></ceset>";
    }

    /** @param clock such as 06:00 or 06:00:00.250; the hours may pass 24 */
    static long time(String clock) {
        return MIDNIGHT
                + Duration.ofHours(Long.parseLong(clock.substring(0, 2))).toMillis()
                + LocalTime.parse("00" + clock.substring(2)).toNanoOfDay() / 1_000_000;
    }

    /** @param readings such as "Air=20 °C" */
    Greenhouse at(String clock, String... readings) {
        for (String reading : readings) {
            String[] parts = reading.split("=", 2);
            engine.accept(new Reading(time(clock), parts[0], Values.parse(parts[1])));
        }
        return this;
    }

    Greenhouse present(String source, String state) {
        engine.accept(Reading.present(engine.time(), source, Values.parse(state)));
        return this;
    }

    Greenhouse edit(String definitions) {
        plan = plan(definitions);
        return restart(Duration.ZERO);
    }

    Greenhouse restart(Duration downtime) {
        engine = Engine.resume(plan, site, engine.snapshot(), downtime.toMillis(), 0, this);
        return this;
    }

    /** Moves on, and gives what came out since it was last asked, as in "06:00 Heat raised" or "06:00 Sum=3 mm". */
    List<String> until(String clock) {
        engine.advance(time(clock));
        List<String> lines = List.copyOf(log);
        log.clear();
        return lines;
    }

    String whyNot(String id) {
        return String.join(" ", engine.whyNot(id, 1).get(0).reasons());
    }

    private void note(long time, String id, List<String> group, String what) {
        log.add(LocalTime.ofInstant(Instant.ofEpochMilli(time), ZoneOffset.UTC) + " " + id
                + (group.isEmpty() ? "" : group) + what);
    }

    @Override
    public void event(Event event) {
        events.add(event);
        note(
                event.time(),
                event.id(),
                event.group(),
                event.phase()
                        .map(phase -> " " + phase.name().toLowerCase(Locale.ROOT))
                        .orElse(""));
    }

    @Override
    public void value(ValueChange change) {
        note(change.time(), change.id(), change.group(), "=" + Values.display(change.value()));
    }

    @Override
    public void notice(Notice notice) {
        if (notice.kind() == Notice.Kind.FAILED) {
            throw new AssertionError(notice.message());
        }
        notices.add(notice.message());
    }
}
