package org.openhab.automation.trellis.recording;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.recording.internal.cell.BadCell;
import org.openhab.automation.trellis.recording.internal.cell.Ranges;

/** The last defence against a misreading, whatever the layout: times and values that are unlikely to be true. */
final class Plausibility {
    /** Rows share times if one in so many has that of the row before. */
    private static final int SHARED_ONE_IN = 5;

    private static final int MAX_NAMED = 5;

    private final SourceNames sources;
    private final Tally tally;

    private Plausibility(SourceNames sources, Tally tally) {
        this.sources = sources;
        this.tally = tally;
    }

    /** Says each kind of doubt for the first few sources, and a doubt about times only once for a file. */
    static void check(SourceNames sources, Tally tally) {
        Plausibility checks = new Plausibility(sources, tally);
        checks.ofFiles(Plausibility::sharedTimes);
        checks.ofFiles(Plausibility::leap);
        checks.ofSources(checks::outOfRange, tally::warnings);
        checks.ofSources(Plausibility::mixedUnits, tally::warnings);
        checks.ofSources(checks::ratioAsPercent, tally::warnings);
        checks.ofSources(checks::onlyText, tally::warnings);
        checks.ofSources(checks::assumedUnit, tally::notes);
    }

    private void ofFiles(Function<SourceNames.Source, Optional<String>> doubt) {
        Set<String> warned = new HashSet<>();
        sources.used().forEach(source -> doubt.apply(source)
                .filter(text -> warned.add(source.statistics.file()))
                .ifPresent(tally.warnings(source.statistics.file())));
    }

    private void ofSources(
            Function<SourceNames.Source, Optional<String>> doubt, Function<String, Consumer<String>> say) {
        List<SourceNames.Source> doubted =
                sources.used().filter(source -> doubt.apply(source).isPresent()).toList();
        for (int i = 0; i < Math.min(doubted.size(), MAX_NAMED); i++) {
            boolean more = i == MAX_NAMED - 1 && doubted.size() > MAX_NAMED;
            say.apply(doubted.get(i).statistics.file())
                    .accept(BadCell.quote(doubted.get(i).name) + " "
                            + doubt.apply(doubted.get(i)).orElseThrow()
                            + (more ? ". So with " + (doubted.size() - MAX_NAMED) + " more" : ""));
        }
    }

    private static Optional<String> sharedTimes(SourceNames.Source source) {
        SourceStatistics seen = source.statistics;
        String name = BadCell.quote(source.name);
        String devices = "the rows are of several devices, give their column with --source-column";
        if (seen.sharedTimes() > 0 && seen.sharedTimes() * SHARED_ONE_IN >= seen.count()) {
            return Optional.of(String.format(
                    Locale.ROOT,
                    "many rows share one time: %s has that of the reading before, %,d of %,d times. If the time of day"
                            + " has a column of its own, name both with --time-column; if %s",
                    name,
                    seen.sharedTimes(),
                    seen.count(),
                    devices));
        }
        return seen.startsOver()
                ? Optional.of("rows share times: those of " + name + " start over. If " + devices)
                : Optional.empty();
    }

    private static Optional<String> leap(SourceNames.Source source) {
        return source.statistics
                .leap()
                .map(leap -> "the times of " + BadCell.quote(source.name) + " jump by years: from " + date(leap.from())
                        + " to " + date(leap.to()) + " on line " + leap.line()
                        + (leap.file().equals(source.statistics.file()) ? "" : " of " + leap.file())
                        + ". Check the logger's clock, or give --date-format");
    }

    private Optional<String> outOfRange(SourceNames.Source source) {
        SourceStatistics seen = source.statistics;
        Unit unit = unitOf(source);
        return seen.hasNumbers() && (Ranges.exclude(seen.min(), unit) || Ranges.exclude(seen.max(), unit))
                ? Optional.of("runs from " + amount(seen.min(), Unit.NONE) + " to " + amount(seen.max(), unit)
                        + ", far outside what that unit allows. Check its unit, or give its sensor a min and a max")
                : Optional.empty();
    }

    private static Optional<String> mixedUnits(SourceNames.Source source) {
        Unit first = source.statistics.unit();
        return source.statistics
                .otherUnit()
                .map(other -> "has numbers " + (first.isBare() ? "with no unit" : "in " + first) + ", and others in "
                        + other + ". If a column tells quantities apart, give it with --source-column; if "
                        + other + " is a flag, remove it");
    }

    private Optional<String> ratioAsPercent(SourceNames.Source source) {
        SourceStatistics seen = source.statistics;
        boolean ratio = seen.hasFractions() && seen.min() >= 0 && seen.max() <= 1;
        return ratio && unitOf(source).equals(Unit.PERCENT)
                ? Optional.of("never exceeds 1, and " + amount(seen.max(), Unit.NONE) + " is taken for "
                        + amount(seen.max(), Unit.PERCENT) + ". If it is a ratio, "
                        + (seen.unit().isBare() ? "" : "take the % out of the file and ")
                        + "give its sensor unit=\"one\"")
                : Optional.empty();
    }

    private Optional<String> onlyText(SourceNames.Source source) {
        if (source.statistics.hasNumbers() || !(source.use.comparedWith() instanceof Value.Quantity)) {
            return Optional.empty();
        }
        return source.statistics.example().map(example -> {
            String others = sources.names()
                    .filter(name -> name.startsWith(source.name + "_"))
                    .limit(MAX_NAMED)
                    .map(BadCell::quote)
                    .collect(Collectors.joining(", "));
            return "has no numbers, only values such as " + BadCell.quote(Values.display(example))
                    + ", but the rules compare it with a number"
                    + (others.isEmpty() ? "" : ". The recording also has " + others);
        });
    }

    private Optional<String> assumedUnit(SourceNames.Source source) {
        boolean unstated =
                source.statistics.unit().isBare() && source.use.declared().isBare();
        Unit unit = unitOf(source);
        return unstated && source.statistics.hasNumbers() && !unit.isBare()
                ? Optional.of("has no unit, so its numbers are taken to be in " + unit
                        + ", as the rules compare them. If they are not, give its sensor a unit")
                : Optional.empty();
    }

    /** The unit in which the engine will take the source's numbers. */
    private static Unit unitOf(SourceNames.Source source) {
        Unit compared = source.use.comparedWith() instanceof Value.Quantity number ? number.unit() : Unit.NONE;
        return Stream.of(source.statistics.unit(), source.use.declared())
                .filter(unit -> !unit.isBare())
                .findFirst()
                .orElse(compared);
    }

    private static String amount(double amount, Unit unit) {
        return Values.display(new Value.Quantity(amount, unit));
    }

    private static LocalDate date(long time) {
        return LocalDate.ofInstant(Instant.ofEpochMilli(time), ZoneOffset.UTC);
    }
}
