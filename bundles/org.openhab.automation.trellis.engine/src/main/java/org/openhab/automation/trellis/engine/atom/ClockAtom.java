package org.openhab.automation.trellis.engine.atom;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.stream.LongStream;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.instance.Origin;
import org.openhab.automation.trellis.engine.plan.Atom;
import org.openhab.automation.trellis.engine.rule.Flow;
import org.openhab.automation.trellis.engine.rule.Limits;
import org.openhab.automation.trellis.engine.rule.TableReader;
import org.openhab.automation.trellis.engine.rule.TableWriter;
import org.openhab.automation.trellis.engine.rule.Timers;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;

/** An atom whose certain instances come from the clock. Its count starts again at each local midnight. */
final class ClockAtom extends AtomRunner {
    private static final long HOUR = Duration.ofHours(1).toMillis();
    private static final long DAY = Duration.ofDays(1).toMillis();

    private final long period;
    private final Timers.Timer timer;

    ClockAtom(Atom atom, long period, int rank, Flow flow) {
        super(atom, rank, flow);
        this.period = period;
        timer = flow.timers().create(atom.id(), rank, "", this::fire);
        timer.set(firstFrom(flow.time()));
    }

    private void fire() {
        long next = flow.time() + 1;
        if ((flow.target() - next) / period > Limits.CLOCK_TICKS) {
            flow.notice(
                    Notice.Kind.LIMIT,
                    atom.id(),
                    atom.id() + " skipped a gap of more than " + Limits.CLOCK_TICKS + " of its periods.");
            next = flow.target();
        }
        timer.set(firstFrom(next));
        sendCertain(Origin.CLOCK);
    }

    /**
     * The first tick at or after a time. Periods of whole days fall on local midnights, however long those days are. A
     * period of up to an hour is elapsed time, and a longer one follows the local clock.
     */
    private long firstFrom(long time) {
        long days = Math.max(1, (period + DAY - 1) / DAY);
        long today = LocalDate.ofInstant(
                        Instant.ofEpochMilli(time), flow.surroundings().timezone())
                .toEpochDay();
        long firstDay = today - Math.floorMod(today, days);
        long start = midnight(firstDay);
        long restart = midnight(firstDay + days);
        if (period % DAY == 0) {
            return time == start ? start : restart;
        }
        if (period > HOUR) {
            return Math.min(restart, onTheClockFace(firstDay, start, time));
        }
        return Math.min(restart, start + (time - start + period - 1) / period * period);
    }

    /**
     * The first tick from a time on, so that 06:00 stays 06:00 on the days of daylight saving. A time that the clock
     * repeats counts at its first pass, and one that it skips is moved on by the gap.
     */
    private long onTheClockFace(long firstDay, long start, long time) {
        LocalDateTime midnight = LocalDate.ofEpochDay(firstDay).atStartOfDay();
        return LongStream.iterate(Math.max(0, (time - start - 2 * HOUR) / period), count -> count + 1)
                .map(count -> midnight.plus(count * period, ChronoUnit.MILLIS)
                        .atZone(flow.surroundings().timezone())
                        .toInstant()
                        .toEpochMilli())
                .filter(tick -> tick >= time)
                .findFirst()
                .orElseThrow();
    }

    private long midnight(long epochDay) {
        return LocalDate.ofEpochDay(epochDay)
                .atStartOfDay(flow.surroundings().timezone())
                .toInstant()
                .toEpochMilli();
    }

    @Override
    Snapshot.AtomMemory save(TableWriter writer) {
        return new Snapshot.AtomMemory(
                atom.id(), atom.fingerprint(), false, Map.of("", timer.due()), Map.of(), Map.of());
    }

    @Override
    void load(Snapshot.AtomMemory memory, TableReader reader) {
        boolean firedAtThisTime = reader.waitShift() == 0 && memory.due().getOrDefault("", 0L) > flow.time();
        timer.set(firstFrom(firedAtThisTime ? flow.time() + 1 : flow.time()));
    }
}
