package org.openhab.automation.trellis.engine.internal.formula;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.expression.Aggregation;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.expression.Series;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.internal.error.RangeErrors;
import org.openhab.automation.trellis.engine.internal.error.Spread;
import org.openhab.automation.trellis.engine.internal.range.Recurrence;
import org.openhab.automation.trellis.engine.internal.range.SinceWindow;
import org.openhab.automation.trellis.engine.internal.range.SlidingWindow;
import org.openhab.automation.trellis.engine.internal.range.Window;
import org.openhab.automation.trellis.engine.rule.Flow;
import org.openhab.automation.trellis.engine.rule.Limits;
import org.openhab.automation.trellis.engine.rule.Timers;
import org.openhab.automation.trellis.engine.snapshot.FormulaMemory;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Arithmetic;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/**
 * An aggregate over past readings, changes of a value, or instances of an event. It survives a new binding of the cells
 * that read it, so that its history is kept. Its window holds the values themselves, with two exceptions: for
 * {@code increase} it holds each counter's rises, and for {@code integral} the sum of the current values.
 */
final class Range extends Signal implements Level.Follower {
    private static final Value ZERO = new Value.Quantity(0, Unit.NONE);

    /** Identifies its saved memory. The key is stored, so its form must stay the same in later releases. */
    final String key;

    private final Input.Over over;
    private final Formulas formulas;
    private final Flow flow;
    private final Window window;
    private final Timers.Timer timer;

    /** The last value of each counter or, under the key "", of what is integrated. */
    private final Map<String, Value> latest = new HashMap<>(2);

    /**
     * The readings of the newest instant, with their sources. They are held back while other members may yet report.
     */
    private final List<Map.Entry<String, Value>> instant = new ArrayList<>(0);

    /**
     * For a range since an event: the values of the last {@link Agenda#LONGEST_DELAY} milliseconds. An event that has
     * gathered its inputs is stamped earlier than it arrives, so these may turn out to belong after the restart.
     */
    private final Deque<Map.Entry<Long, Value>> unsettled = new ArrayDeque<>(0);

    private long instantTime;
    private List<? extends Level> feeds = List.of();

    /** How many entries it has counted against the rule set's memory limit. */
    private int counted;

    /** Null until a doubtful reading has come, and for an aggregate through which errors do not pass. */
    private @Nullable RangeDoubt doubt;

    Range(Input.Over over, Place place, Formulas formulas) {
        this.over = over;
        this.formulas = formulas;
        flow = formulas.flow;
        Series series = over.series();
        Aggregation kept = over.aggregation() == Aggregation.INCREASE ? Aggregation.SUM : over.aggregation();
        if (series.window() instanceof Series.Last last) {
            window = new SlidingWindow(kept, last.duration());
        } else {
            Recurrence recurrence = series.window() instanceof Series.SinceTime since
                    ? new Recurrence(since, flow.surroundings().timezone())
                    : null;
            window = new SinceWindow(kept, recurrence, flow.time());
        }
        key = key(over, place);
        timer = formulas.agenda.timer(over.text(), () -> {
            if (advance(flow.time())) {
                lapsed(flow.time());
            }
        });
        timer.set(window.nextChange());
    }

    /** Aggregates that keep the same entries have the same key, so that an edit from one to another keeps the range. */
    static String key(Input.Over over, Place place) {
        Series series = over.series();
        String window;
        if (series.window() instanceof Series.SinceTime since) {
            window = "since " + Objects.toString(since.date(), "") + " " + since.time();
        } else {
            window = series.window() instanceof Series.SinceEvent since
                    ? "after " + since.event()
                    : "last " + ((Series.Last) series.window()).duration();
        }
        Aggregation aggregation = over.aggregation();
        boolean own = aggregation == Aggregation.INTEGRAL
                || aggregation == Aggregation.INCREASE
                || (!(series.window() instanceof Series.Last)
                        && aggregation.running().isPresent());
        return String.join(
                "|",
                series.of().name(),
                series.name(),
                series.field().name(),
                window,
                own ? aggregation.name() : "",
                Values.encode(place.source()),
                Values.encode(place.zone()));
    }

    void feedFrom(List<? extends Level> levels) {
        if (over.aggregation() == Aggregation.INTEGRAL) {
            if (doubt != null) {
                doubt.holdNone(feeds, flow.time());
            }
            levels.forEach(level -> noteDoubt(level, flow.time()));
        }
        feeds = levels;
        levels.forEach(level -> level.followedBy(this));
        if (over.aggregation() == Aggregation.INTEGRAL && over.series().of() != Series.Of.EVENT) {
            hold(flow.time(), total());
        }
    }

    @Override
    public void follow(Level level, long time, boolean reading) {
        if (reading || over.aggregation() == Aggregation.INTEGRAL) {
            noteDoubt(level, time);
        }
        if (over.aggregation() == Aggregation.INTEGRAL) {
            hold(time, total());
        } else if (reading) {
            enter(level.name(), time, level.value());
        } else {
            return;
        }
        if (reading) {
            arrived(time);
        } else {
            lapsed(time);
        }
    }

    /** Call before the window has the level's new value. */
    private void noteDoubt(Level level, long time) {
        if ((doubt != null || level.doubtful())
                && level instanceof Current source
                && RangeErrors.passThrough(over.aggregation())) {
            window.advance(time);
            doubt = doubt != null ? doubt : new RangeDoubt(over.aggregation(), window, time);
            doubt.take(source, time);
        }
    }

    @Override
    boolean doubtful() {
        return doubt != null;
    }

    @Override
    Spread spread(long now) {
        return Objects.requireNonNull(doubt).spread(value(now), feeds.size(), now, flow.time());
    }

    void take(Instance instance) {
        Value value = instance.attribute(over.series().field());
        if (value instanceof Value.Missing) {
            return;
        }
        if (over.aggregation() == Aggregation.INTEGRAL) {
            hold(instance.time(), value);
        } else {
            enter(String.join(",", instance.sources()), instance.time(), value);
        }
        arrived(instance.time());
    }

    /** Starts a range since an event afresh, because that event occurred at this time. */
    void restart(long time) {
        closeInstant();
        ((SinceWindow) window).restartAfter(time);
        unsettled.removeIf(entry -> entry.getKey() <= time);
        unsettled.forEach(entry -> window.add(entry.getKey(), entry.getValue()));
        account();
        arrived(time);
    }

    private Value total() {
        Value total = ZERO;
        for (Level feed : feeds) {
            total = feed.value() instanceof Value.Quantity ? Arithmetic.add(total, feed.value()) : total;
        }
        return total instanceof Value.Missing ? ZERO : total;
    }

    private void hold(long time, Value level) {
        if (!level.equals(latest.getOrDefault("", ZERO))) {
            latest.put("", level);
            add(time, level);
        }
    }

    private void enter(String source, long time, Value value) {
        Aggregation aggregation = over.aggregation();
        if (aggregation == Aggregation.INCREASE) {
            Value last = latest.size() < Limits.GROUPS || latest.containsKey(source) ? latest.put(source, value) : null;
            Value rise = aggregation.of(List.of(last == null ? value : last, value));
            if (!(rise instanceof Value.Missing)) {
                add(time, rise);
            }
        } else if (feeds.size() > 1) {
            if (time != instantTime || instant.size() == Limits.WINDOW) {
                closeInstant();
            }
            instantTime = time;
            instant.add(Map.entry(source, value));
        } else {
            add(time, value);
        }
    }

    /** Readings of one instant go in by the names of their sources, so that the order of a file's columns does not count. */
    private void closeInstant() {
        if (!instant.isEmpty()) {
            instant.sort(Map.Entry.comparingByKey());
            instant.forEach(reading -> add(instantTime, reading.getValue()));
            instant.clear();
        }
    }

    private void add(long time, Value value) {
        window.advance(time);
        window.add(time, value);
        if (over.series().window() instanceof Series.SinceEvent && over.aggregation() != Aggregation.INTEGRAL) {
            keepUntilSettled(time, value);
        }
        account();
        if (flow.held() > Limits.HELD && window.size() > formulas.shareOfRange()) {
            window.shed();
            window.shed();
            if (doubt != null) {
                doubt.errors.shed();
                doubt.errors.shed();
            }
            account();
            flow.notice(
                    Notice.Kind.LIMIT,
                    over.text(),
                    over.text() + " forgets its oldest readings, because the rule set holds more than " + Limits.HELD
                            + ". Shorten the range, or count it since a time.");
        }
    }

    private void keepUntilSettled(long time, Value value) {
        long settled = time - Agenda.LONGEST_DELAY;
        unsettled.addLast(Map.entry(time, value));
        while (unsettled.getFirst().getKey() <= settled || unsettled.size() > Limits.WINDOW) {
            unsettled.removeFirst();
        }
    }

    private boolean advance(long now) {
        closeInstant();
        boolean changed = window.advance(now);
        account();
        return changed;
    }

    private void account() {
        int size = window.size() + (doubt == null ? 0 : doubt.errors.size());
        flow.hold(size - counted);
        counted = size;
        timer.set(window.nextChange());
    }

    @Override
    Value value(long now) {
        if (!instant.isEmpty()) {
            advance(now);
        }
        return window.result(now);
    }

    @Override
    List<? extends Level> below() {
        return feeds;
    }

    /** Gives back its memory, once no cell reads it. */
    void discard() {
        flow.hold(-counted);
        timer.set(Timers.NEVER);
    }

    FormulaMemory.RangeRow save() {
        closeInstant();
        Map<String, String> values = new TreeMap<>();
        latest.forEach((source, value) -> values.put(source, Values.encode(value)));
        return new FormulaMemory.RangeRow(
                key,
                window.save(),
                values,
                doubt == null ? Map.of() : Map.of(over.aggregation().name(), doubt.errors.save()),
                unsettled.isEmpty()
                        ? null
                        : new FormulaMemory.SeriesRow(
                                unsettled.stream().mapToLong(Map.Entry::getKey).toArray(),
                                unsettled.stream()
                                        .map(entry -> Values.encode(entry.getValue()))
                                        .toList()));
    }

    void load(FormulaMemory.RangeRow saved, long jump) {
        saved.latest().forEach((source, value) -> latest.put(source, Values.decode(value)));
        window.load(saved.window(), jump, flow.time());
        FormulaMemory.SeriesRow recent = saved.unsettled();
        for (int i = 0; recent != null && i < recent.times().length; i++) {
            unsettled.add(Map.entry(
                    recent.times()[i] + jump, Values.decode(recent.values().get(i))));
        }
        FormulaMemory.ErrorsRow errors = saved.errors().get(over.aggregation().name());
        doubt = errors == null ? null : new RangeDoubt(over.aggregation(), window, errors, jump);
        account();
    }
}
