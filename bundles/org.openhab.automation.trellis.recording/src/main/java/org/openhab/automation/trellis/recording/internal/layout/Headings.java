package org.openhab.automation.trellis.recording.internal.layout;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.recording.internal.cell.BadCell;
import org.openhab.automation.trellis.recording.internal.cell.CellValues;
import org.openhab.automation.trellis.recording.internal.cell.UnitText;

/** Puts a table's headings together from its header, the lines round it, and the names that the user gives. */
final class Headings {
    /** The lines above the header that may name ports or sensors. */
    private static final int MAX_ABOVE = 4;

    private Headings() {}

    static List<Heading> of(Header header, Hints hints) throws IOException {
        if (header.row() < 0) {
            int width = Math.max(Grid.widest(header.data()), hints.columns().size());
            return named(
                    IntStream.rangeClosed(1, width)
                            .mapToObj(number -> Heading.of("column" + number))
                            .toList(),
                    hints.columns());
        }
        checkEncoding(header.line());
        List<Heading> headings = new Preamble(header.above())
                .withUnits(Heading.ofAll(header.line().cells()));
        Line units = Stream.concat(
                        header.below().stream().filter(Headings::hasUnits),
                        header.above().stream().filter(line -> isUnitsAbove(line, header)))
                .findFirst()
                .orElse(new Line(List.of(), 0));
        for (Line line : header.below()) {
            checkEncoding(line);
        }
        headings = each(headings, (heading, i) -> unit(units.cell(i))
                .map(unit -> heading.in(unit, Coding.PLAIN))
                .orElse(heading));
        return named(distinct(qualified(headings, header, hints), hints), hints.alone() ? hints.columns() : List.of());
    }

    /** A heading that needs no port on its own sheet still gets it, where another sheet has it by that longer name. */
    static List<Heading> agreeing(List<Heading> headings, List<String> namesElsewhere) {
        Map<String, String> byKey = new HashMap<>();
        namesElsewhere.forEach(name -> byKey.putIfAbsent(Heading.keyOf(name), name));
        return each(headings, (heading, i) -> heading.otherKeys().stream()
                .sorted()
                .flatMap(key -> Stream.ofNullable(byKey.get(key)))
                .filter(name -> name.endsWith(" " + heading.name()))
                .findFirst()
                .map(heading::renamed)
                .orElse(heading));
    }

    /** Whether the line holds units, or only marks such as dashes. */
    static boolean isUnitsOrRule(Line line) {
        return hasUnits(line) || Heading.keyOf(String.join("", line.cells())).isEmpty();
    }

    /**
     * Adds the words of a line above to the names: where it is the first line of a header of two, or tells equal headings
     * apart. A rule may use the words of any of those lines.
     */
    private static List<Heading> qualified(List<Heading> headings, Header header, Hints hints) {
        List<Line> above = header.above();
        List<Heading> best = headings;
        List<List<Heading>> all = new ArrayList<>();
        for (Line line : above.subList(Math.max(0, above.size() - MAX_ABOVE), above.size())) {
            List<Heading> own = under(headings, line);
            List<Heading> merged = under(headings, filledRightwards(line, headings.size()));
            boolean firstOfTwo =
                    line.number() + 1 == header.line().number() && line.cell(0).isEmpty();
            List<Heading> better = !(firstOfTwo && repeats(own) == 0) && repeats(merged) < repeats(own) ? merged : own;
            if (line.filled() > 1 && line.width() <= headings.size() && !isUnitsAbove(line, header)) {
                all.add(better);
                boolean wins = firstOfTwo ? repeats(better) <= repeats(best) : repeats(better) < repeats(best);
                best = wins ? better : best;
            }
        }
        // Columns that have a role go by their own names.
        Set<Integer> kept = new HashSet<>(TimeColumns.find(headings, header.data(), hints)
                .map(TimeColumns::indexes)
                .orElse(List.of()));
        Arrays.stream(ColumnRole.values()).forEach(role -> kept.add(role.among(headings)));
        return each(best, (heading, i) -> {
            Heading known = kept.contains(i) ? headings.get(i) : heading;
            for (List<Heading> other : all) {
                known = known.alsoCalled(other.get(i).name());
            }
            return known;
        });
    }

    private static List<Heading> under(List<Heading> headings, Line line) {
        return each(headings, (heading, i) -> {
            String words = line.cell(i);
            return words.isEmpty() || heading.name().isEmpty()
                    ? heading
                    : heading.renamed(words + " " + heading.name()).alsoCalled(words + " " + heading.written());
        });
    }

    /** A merged cell has its text only in the first of its columns. */
    private static Line filledRightwards(Line line, int width) {
        List<String> cells = new ArrayList<>();
        for (int i = 0; i < width; i++) {
            cells.add(i > 0 && line.cell(i).isEmpty() ? cells.get(i - 1) : line.cell(i));
        }
        return new Line(cells, line.number());
    }

    /** Headings that still have one name go by all that is written in them, or else get numbers. */
    private static List<Heading> distinct(List<Heading> headings, Hints hints) {
        Map<String, List<Heading>> byName = headings.stream().collect(Collectors.groupingBy(Heading::name));
        Map<String, Integer> numbers = new HashMap<>();
        return each(headings, (heading, i) -> {
            List<Heading> alike = byName.getOrDefault(heading.name(), List.of());
            if (alike.size() == 1 || heading.name().isEmpty()) {
                return heading;
            }
            String numbered = heading.name() + " " + numbers.merge(heading.name(), 1, Integer::sum);
            if (!alike.get(0).written().equals(alike.get(1).written())) {
                return heading.renamed(heading.written()).alsoCalled(numbered);
            }
            if (heading == alike.get(1)) {
                hints.notes()
                        .accept("the columns called " + BadCell.quote(heading.name()) + " were numbered, as in "
                                + BadCell.quote(numbered) + "; --columns changes that");
            }
            return heading.renamed(numbered);
        });
    }

    /** The headings with the user's names in place of the first. A blank name leaves its column as it is. */
    private static List<Heading> named(List<Heading> headings, List<String> names) throws IOException {
        if (names.size() > headings.size()) {
            throw new IOException("--columns has " + names.size() + " names, but the table only " + headings.size());
        }
        return each(headings, (heading, i) -> {
            if (i >= names.size() || names.get(i).isBlank()) {
                return heading;
            }
            Heading given = Heading.of(names.get(i));
            return given.unit().isBare() ? given.in(heading.unit(), heading.coding()) : given;
        });
    }

    private static long repeats(List<Heading> headings) {
        List<String> names = headings.stream()
                .map(Heading::name)
                .filter(name -> !name.isEmpty())
                .toList();
        return names.size() - names.stream().distinct().count();
    }

    private static boolean hasUnits(Line line) {
        return line.cells().stream().anyMatch(cell -> unit(Row.strip(cell)).isPresent());
    }

    /** Above a header, "In" and "Bar" are rather words, so most cells must be units, and one beyond doubt. */
    private static boolean isUnitsAbove(Line line, Header header) {
        if (line.number() + 1 != header.line().number()
                || line.width() > header.line().cells().size()) {
            return false;
        }
        List<String> units = line.cells().stream()
                .map(Row::strip)
                .filter(cell -> unit(cell).isPresent())
                .toList();
        return 2L * units.size() > line.filled() && units.stream().anyMatch(cell -> cell.matches(".*[°*%/].*"));
    }

    private static Optional<Unit> unit(String cell) {
        return UnitText.parse(cell.replaceAll("^[(\\[](.*)[)\\]]$", "$1"));
    }

    private static void checkEncoding(Line line) throws IOException {
        try {
            for (String cell : line.cells()) {
                // A lost degree sign leaves no doubt.
                CellValues.checkText(cell.replaceAll("\uFFFD(?=[CF]\\b)", "°"));
            }
        } catch (BadCell e) {
            throw new IOException("on line " + line.number() + ", the heading " + e.reason(), e);
        }
    }

    private static List<Heading> each(List<Heading> headings, BiFunction<Heading, Integer, Heading> change) {
        return IntStream.range(0, headings.size())
                .mapToObj(i -> change.apply(headings.get(i), i))
                .toList();
    }
}
