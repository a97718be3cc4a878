package org.openhab.automation.trellis.engine.internal.error;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Aggregation;
import org.openhab.automation.trellis.engine.internal.sampling.Normal;
import org.openhab.automation.trellis.engine.snapshot.FormulaMemory;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * The true aggregate of a range in the sampled worlds. It keeps one list of readings for all worlds, since a reading's
 * errors can be drawn again from its key, and brings each world's totals up to date only when a comparison needs them.
 *
 * <p>A sum, an average or an integral is the reported one, corrected by the readings that it has been given, so it need
 * not be given those that are certain. An extreme needs them all.
 */
public final class RangeErrors {
    /**
     * A range that does not slide keeps at most this many readings. Older ones are added into fixed totals ("folded"),
     * to keep its memory constant.
     */
    private static final int MOST_UNFOLDED = 2048;

    private final Aggregation aggregation;
    private final boolean sliding;
    private final Deque<RangeEntry> entries = new ArrayDeque<>();

    /** For an integral, each source's present entry. It joins the others when it ends. */
    private final Map<String, RangeEntry> open = new TreeMap<>();

    private @Nullable Unit unit;
    private RangeBounds bounds = new RangeBounds();
    private int leftSinceBounds;

    /** Each world's total error as it was last computed. The entries in {@link #left} have yet to be subtracted. */
    private @Nullable Totals applied;

    private final List<RangeEntry> left = new ArrayList<>();
    private @Nullable Totals folded;

    /** What comes before this time is not in the range. */
    private long from = Long.MIN_VALUE;

    public RangeErrors(Aggregation aggregation, boolean sliding) {
        this.aggregation = aggregation;
        this.sliding = sliding;
    }

    /** Whether errors pass through this aggregate of a range. */
    public static boolean passThrough(Aggregation aggregation) {
        return switch (aggregation) {
            case SUM, AVG, INTEGRAL, MIN, MAX -> true;
            default -> false;
        };
    }

    public boolean needsCertainReadings() {
        return Totals.isExtreme(aggregation);
    }

    /** The number of readings that it keeps. */
    public int size() {
        return entries.size();
    }

    public void add(TrueValue reading, long time) {
        inUnit(reading).ifPresent(value -> {
            RangeEntry entry = new RangeEntry(value, time, time + 1);
            bounds.add(entry);
            append(entry);
        });
    }

    /** For an integral: a source has this value from now on. */
    public void hold(String source, TrueValue level, long time) {
        RangeEntry before = open.remove(source);
        if (before != null) {
            before.end = time;
            bounds.stood(before.seconds(from, time));
            append(before);
        }
        inUnit(level).ifPresent(value -> {
            RangeEntry entry = new RangeEntry(value, time, RangeEntry.OPEN);
            bounds.add(entry);
            open.put(source, entry);
        });
    }

    private Optional<TrueValue> inUnit(TrueValue value) {
        if (unit == null && !value.candidates().isEmpty() && value.newest().value() instanceof Value.Quantity number) {
            unit = number.unit();
        }
        return unit == null ? Optional.empty() : value.in(unit);
    }

    private void append(RangeEntry entry) {
        entries.addLast(entry);
        if (!sliding && entries.size() > MOST_UNFOLDED) {
            folded = folded != null ? folded : new Totals(aggregation);
            apply(folded, entries.getFirst(), weight(entries.getFirst(), entry.end));
            shed();
        }
    }

    /** Lets go of what came before this time. */
    public void beginAt(long time) {
        folded = time > from ? null : folded;
        from = time;
        while (!entries.isEmpty() && entries.getFirst().end <= from) {
            shed();
        }
    }

    /** Forgets its oldest reading. */
    public void shed() {
        RangeEntry oldest = entries.pollFirst();
        if (oldest != null && oldest.applied != 0) {
            left.add(oldest);
        }
        if (left.size() > entries.size()) {
            applied = null;
            left.clear();
            all().forEach(entry -> entry.applied = 0);
        }
        if (++leftSinceBounds > entries.size()) {
            tightenBounds();
        }
    }

    private void tightenBounds() {
        leftSinceBounds = 0;
        bounds = new RangeBounds();
        all().forEach(bounds::add);
        entries.forEach(entry -> bounds.stood(entry.seconds(from, entry.end)));
    }

    private Stream<RangeEntry> all() {
        return Stream.concat(entries.stream(), open.values().stream());
    }

    /**
     * @param reported the aggregate of the corrected readings
     * @param count how many of those there are or, for an integral, how many sources
     */
    public Spread spread(Value reported, long count, long now) {
        if (unit == null || (entries.isEmpty() && open.isEmpty()) || !(reported instanceof Value.Quantity number)) {
            return Spread.certain(reported);
        }
        Unit result = aggregation == Aggregation.INTEGRAL && !unit.isBare() ? unit.times(Unit.SECOND) : unit;
        Value.Quantity centre = new Value.Quantity(Spread.amount(number, result), result);
        open.values().forEach(entry -> bounds.stood(entry.seconds(from, now)));
        double seconds = (now - Math.max(from, bounds.first())) / 1000.0;
        Supplier<double[]> finder =
                () -> (needsCertainReadings() ? extreme() : corrected(centre.amount(), count, now)).results();
        Spread bounded =
                folded == null ? bounds.around(aggregation, centre, count, entries.size(), seconds, finder) : null;
        return bounded != null ? bounded : Spread.numbers(finder.get(), result);
    }

    private double weight(RangeEntry entry, long now) {
        return aggregation == Aggregation.INTEGRAL ? entry.seconds(from, now) : 1;
    }

    /**
     * For a minimum or maximum, adds the entry's true value to the totals. For other aggregates, adds only the
     * difference between its true and its reported value.
     */
    private void apply(Totals totals, RangeEntry entry, double weight) {
        if (weight != 0) {
            totals.add(entry.value, weight);
            if (!needsCertainReadings()) {
                totals.addCertain(-weight * entry.reading().amount(), -weight);
            }
        }
    }

    private Totals corrected(double reported, long count, long now) {
        Totals errors = applied != null ? applied : new Totals(aggregation);
        applied = errors;
        left.forEach(entry -> apply(errors, entry, -entry.applied));
        left.clear();
        all().forEach(entry -> {
            apply(errors, entry, weight(entry, now) - entry.applied);
            entry.applied = weight(entry, now);
        });
        Totals totals = errors.copy();
        if (folded != null) {
            totals.addAll(folded);
        }
        totals.addCertain(aggregation == Aggregation.AVG ? reported * count : reported, count);
        return totals;
    }

    /**
     * The minimum or maximum in each world. Each source's readings are taken from the most extreme inwards. One is
     * skipped if its noise cannot carry it past a reading that is almost surely genuine.
     */
    private Totals extreme() {
        Totals totals = folded != null ? folded.copy() : new Totals(aggregation);
        double sign = aggregation == Aggregation.MAX ? 1 : -1;
        Map<String, List<RangeEntry>> bySource = entries.stream()
                .sorted(Comparator.comparingDouble(
                        entry -> -sign * entry.reading().amount()))
                .collect(Collectors.groupingBy(entry -> entry.reading().source()));
        for (List<RangeEntry> own : bySource.values()) {
            double noneGenuine = 1;
            double assured = Double.NEGATIVE_INFINITY;
            for (RangeEntry entry : own) {
                Measurement reading = entry.reading();
                if (sign * reading.amount() + Normal.REACH * reading.sigma() > assured) {
                    totals.add(entry.value, 1);
                    noneGenuine *= 1 - reading.genuine();
                    assured =
                            noneGenuine <= TrueValue.NEGLIGIBLE ? Math.max(assured, sign * reading.amount()) : assured;
                }
            }
        }
        return totals;
    }

    public FormulaMemory.ErrorsRow save() {
        return new FormulaMemory.ErrorsRow(
                from, all().map(RangeEntry::save).toList(), folded == null ? null : folded.save());
    }

    /** Fills a new one, adding {@code jump} to its times. */
    public void load(FormulaMemory.ErrorsRow saved, long jump) {
        for (FormulaMemory.EntryRow row : saved.entries()) {
            RangeEntry entry = RangeEntry.load(row, jump);
            inUnit(entry.value);
            if (entry.end == RangeEntry.OPEN) {
                open.put(entry.reading().source(), entry);
            } else {
                entries.addLast(entry);
            }
        }
        from = saved.from() == Long.MIN_VALUE ? Long.MIN_VALUE : saved.from() + jump;
        FormulaMemory.TotalsRow totals = saved.folded();
        folded = totals == null ? null : Totals.load(aggregation, totals);
        tightenBounds();
    }
}
