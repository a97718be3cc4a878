package org.openhab.automation.trellis.recording.internal.layout;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.recording.internal.cell.TimeReader;

/**
 * Where a grid's header is.
 *
 * @param row the index in the sample of the line that names the columns; -1 if there is none
 * @param dataRow that of the first line of data, or the sample's size
 */
record Header(Grid grid, int row, int dataRow, Likelihood likelihood) {
    /** The lines, such as units, that may stand between the header and the first data. */
    private static final int MAX_SUBHEADERS = 4;

    static final int FEW_ROWS = 5;

    /** As a heading it may look like a date or an epoch time. */
    private static final Pattern SERIAL_NUMBER = Pattern.compile("\\d+");

    /** Why a line may be the header, from the weakest reason to the strongest. */
    enum Likelihood {
        ONLY_WORDS,
        NAMES_A_TIME,
        ABOVE_DATA,
        ABOVE_TIMES,
        NAMES_THE_TIMES_BELOW
    }

    /** The likeliest header in any of the grids: of equally likely ones the widest, then the first. */
    static Optional<Header> find(List<? extends Grid> grids, Hints hints) {
        Header best = null;
        for (Grid grid : grids) {
            for (int row = 0; row < grid.sample().size(); row++) {
                boolean unbeatable = best != null
                        && best.likelihood == Likelihood.NAMES_THE_TIMES_BELOW
                        && best.line().filled() >= grid.sample().get(row).filled();
                Header header = unbeatable ? null : at(grid, row, hints);
                if (header != null && (best == null || header.beats(best))) {
                    best = header;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** The grid that has the most cells of data, as a table with no header. */
    static Optional<Header> absent(List<? extends Grid> grids) {
        return grids.stream()
                .flatMap(grid -> IntStream.range(0, grid.sample().size())
                        .filter(row -> dataCells(grid.sample().get(row)) > 1)
                        .limit(1)
                        .mapToObj(row -> new Header(grid, -1, row, Likelihood.ABOVE_DATA)))
                .max(Comparator.comparingLong(header -> dataCells(header.data().get(0))));
    }

    boolean isAtLeast(Likelihood least) {
        return likelihood.compareTo(least) >= 0;
    }

    /** Whether it heads rows with times. A list of settings has a date in only a few rows, perhaps in its last. */
    boolean headsReadings(Hints hints) {
        long settings = above().stream().filter(Line::hasData).count();
        if (!isAtLeast(Likelihood.ABOVE_TIMES) || data().size() < Math.min(settings, FEW_ROWS)) {
            return false;
        }
        int column = TimeColumns.find(Heading.ofAll(line().cells()), data(), hints)
                .map(time -> time.indexes().get(0))
                .orElse(-1);
        long dates = data().stream()
                .filter(each -> TimeReader.isDate(each.cell(column)))
                .count();
        // A time in parts, or one that is a number, gives no dates.
        return dates == 0 || 2 * dates >= data().size();
    }

    Line line() {
        return grid.sample().get(row);
    }

    List<Line> above() {
        return grid.sample().subList(0, row < 0 ? dataRow : row);
    }

    /** The lines between the header and the data. */
    List<Line> below() {
        return row < 0 ? List.of() : grid.sample().subList(row + 1, dataRow);
    }

    List<Line> data() {
        return grid.sample().subList(dataRow, grid.sample().size());
    }

    private boolean beats(Header earlier) {
        if (likelihood != earlier.likelihood) {
            return isAtLeast(earlier.likelihood);
        }
        boolean nextTable = grid == earlier.grid
                && row > earlier.dataRow
                && line().cell(0).equals(earlier.line().cell(0));
        return !nextTable && line().filled() > earlier.line().filled();
    }

    private static @Nullable Header at(Grid grid, int row, Hints hints) {
        List<Line> sample = grid.sample();
        Line line = sample.get(row);
        List<String> times = line.cells().stream()
                .map(Row::strip)
                .filter(TimeReader::isDateOrEpoch)
                .toList();
        if (line.cells().size() < 2
                || Line.isData(line.cell(0))
                || !times.stream().allMatch(SERIAL_NUMBER.asMatchPredicate())) {
            return null;
        }
        int end = Math.min(sample.size(), row + 2 + MAX_SUBHEADERS);
        int dataRow = IntStream.range(row + 1, end)
                .filter(index -> sample.get(index).hasData())
                .findFirst()
                .orElse(sample.size());
        List<Line> data = sample.subList(dataRow, sample.size());
        Optional<TimeColumns> time = TimeColumns.find(Heading.ofAll(line.cells()), data, hints);
        boolean named = time.filter(TimeColumns::isNamed).isPresent();
        boolean timed = time.filter(
                        columns -> data.stream().limit(MAX_SUBHEADERS).anyMatch(columns::isIn))
                .isPresent();
        if (named && timed) {
            return new Header(grid, row, dataRow, Likelihood.NAMES_THE_TIMES_BELOW);
        }
        if (!times.isEmpty()) {
            return null;
        }
        if (!data.isEmpty()
                && (timed || !line.hasData())
                && data.get(0).width() > 1
                && data.get(0).width() <= line.cells().size()
                && sample.subList(row + 1, dataRow).stream().allMatch(Headings::isUnitsOrRule)) {
            return new Header(grid, row, dataRow, timed ? Likelihood.ABOVE_TIMES : Likelihood.ABOVE_DATA);
        }
        return new Header(grid, row, row + 1, named ? Likelihood.NAMES_A_TIME : Likelihood.ONLY_WORDS);
    }

    private static long dataCells(Line line) {
        return line.cells().stream().map(Row::strip).filter(Line::isData).count();
    }
}
