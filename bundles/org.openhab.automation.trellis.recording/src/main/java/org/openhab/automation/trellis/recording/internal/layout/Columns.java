package org.openhab.automation.trellis.recording.internal.layout;

import java.io.IOException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.language.text.Suggestions;
import org.openhab.automation.trellis.recording.internal.cell.BadCell;

/** The headings of a table and what each column is for. */
public final class Columns {
    /** How a row names its sources. */
    public enum Shape {
        /** One reading a row, with a source and a value column. */
        LONG,
        /** A column for each source. */
        WIDE,
        /** Wide, and a column names the device: the sources are {@code <name>_<column>}. */
        NAMED
    }

    private final List<Heading> headings;
    private final Shape shape;
    private final TimeColumns time;
    private final StatedZone zone;
    private final int visible;
    /** The further columns whose cells join the source's name. */
    private final List<Integer> restOfSource = new ArrayList<>();

    private final int[] indexes = new int[ColumnRole.values().length];

    private Columns(
            List<Heading> headings, Shape shape, TimeColumns time, StatedZone zone, Map<ColumnRole, Integer> roles) {
        this.headings = headings;
        this.shape = shape;
        this.time = time;
        this.zone = zone;
        visible = Movebank.visible(headings);
        Arrays.fill(indexes, -1);
        roles.forEach((role, index) -> indexes[role.ordinal()] = index);
    }

    /**
     * The columns of a layout that has no header of its own: the time, then these.
     *
     * @param zone that of its times, if the layout has one
     */
    static Columns fixed(@Nullable ZoneId zone, ColumnRole... inOrder) {
        Map<ColumnRole, Integer> roles = new EnumMap<>(ColumnRole.class);
        Arrays.stream(inOrder).forEach(role -> roles.put(role, roles.size() + 1));
        return new Columns(
                Collections.nCopies(inOrder.length + 1, Heading.of("")),
                roles.containsKey(ColumnRole.VALUE) ? Shape.LONG : Shape.NAMED,
                TimeColumns.of(0),
                new StatedZone.Fixed(zone),
                roles);
    }

    /** The columns of a table of sensor positions. */
    static Columns ofPositions(List<Heading> headings, int source) {
        Map<ColumnRole, Integer> roles = new EnumMap<>(Map.of(ColumnRole.SOURCE, source));
        addCoordinates(roles, headings, ColumnRole.X, ColumnRole.Y);
        addCoordinates(roles, headings, ColumnRole.LAT, ColumnRole.LON);
        return new Columns(headings, Shape.NAMED, TimeColumns.of(-1), StatedZone.NONE, roles);
    }

    /**
     * Gives the columns their roles.
     *
     * @param data the first rows, if there are any
     * @throws IOException if a column that is needed is not there
     */
    static Columns of(List<Heading> headings, List<Line> data, Preamble preamble, Hints hints) throws IOException {
        TimeColumns time = TimeColumns.find(headings, data, hints).orElseThrow(() -> noTime(headings, hints));
        List<Heading> ofTime = time.indexes().stream().map(headings::get).toList();
        StatedZone zone = StatedZone.find(headings, ofTime, data, preamble, hints);
        if (hints.timeColumn() == null && (ofTime.size() > 1 || !time.isNamed() || hints.everything())) {
            hints.notes().accept("the time was read from " + quoted(ofTime) + "; --time-column changes that");
        }
        if (!hints.counted()) {
            new TimeSearch(headings, data)
                    .overlooked(time, !zone.equals(StatedZone.NONE))
                    .ifPresent(heading -> hints.warnings()
                            .accept("the column " + BadCell.quote(heading.name())
                                    + " looks like part of the time, but was not"
                                    + " used. Name a time of day in --time-column, or give an offset as --timezone"));
        }
        Map<ColumnRole, Integer> roles = new EnumMap<>(ColumnRole.class);
        String named = hints.sourceColumn();
        List<Integer> naming = named == null ? List.of() : naming(headings, named);
        int device = naming.isEmpty() ? -1 : naming.get(0);
        if (named != null && device < 0 && hints.alone()) {
            throw noColumn(named, headings);
        }
        int source = device >= 0 ? device : ColumnRole.SOURCE.among(headings);
        Shape shape = device >= 0 ? Shape.NAMED : shape(headings, source);
        if (shape != Shape.WIDE) {
            roles.put(ColumnRole.SOURCE, source);
            for (ColumnRole role : List.of(ColumnRole.VALUE, ColumnRole.UNIT, ColumnRole.CONFIDENCE)) {
                roles.put(role, role.among(headings));
            }
            int valid = ColumnRole.VALID.among(headings);
            roles.put(ColumnRole.VALID, shape == Shape.LONG && !time.indexes().contains(valid) ? valid : -1);
            addCoordinates(roles, headings, ColumnRole.X, ColumnRole.Y);
            addCoordinates(roles, headings, ColumnRole.LAT, ColumnRole.LON);
        }
        Columns columns = new Columns(headings, shape, time, zone, roles);
        naming.stream().skip(1).forEach(columns.restOfSource::add);
        return columns;
    }

    /** The column of this name, or those of a list such as "port,quantity"; none if one is lacking. */
    private static List<Integer> naming(List<Heading> headings, String names) {
        int whole = Heading.find(headings, names);
        return whole >= 0 ? List.of(whole) : Heading.findEach(headings, names);
    }

    /** The name of the row's source or device. */
    public String sourceOf(Row row) {
        String name = row.cell(ColumnRole.SOURCE);
        return restOfSource.isEmpty() || name.isEmpty()
                ? name
                : restOfSource.stream().map(row::cell).collect(Collectors.joining("_", name + "_", ""));
    }

    /** Whether the owner of the data has marked the row as wrong. */
    public boolean marksOutlier(Row row) {
        return visible >= 0 && row.cell(visible).equalsIgnoreCase("false");
    }

    public List<Heading> headings() {
        return headings;
    }

    public Shape shape() {
        return shape;
    }

    StatedZone zone() {
        return zone;
    }

    TimeColumns time() {
        return time;
    }

    /** The columns that hold the time or a part of it. */
    public List<Integer> timeColumns() {
        return time.indexes();
    }

    /** The column with this role, or -1. */
    public int index(ColumnRole role) {
        return indexes[role.ordinal()];
    }

    /** The columns whose cells are readings, from left to right. Home Assistant has an entity's attributes in them. */
    public int[] valueColumns() {
        if (shape == Shape.LONG && !HomeAssistant.wrote(this)) {
            return new int[] {index(ColumnRole.VALUE)};
        }
        List<Integer> ofTime = timeColumns();
        return IntStream.range(0, headings.size())
                .filter(column -> !headings.get(column).name().isEmpty() && !ofTime.contains(column))
                .filter(column -> !restOfSource.contains(column))
                .filter(column -> column == index(ColumnRole.VALUE)
                        || Arrays.stream(indexes).noneMatch(taken -> taken == column))
                .toArray();
    }

    static IOException noColumn(String name, List<Heading> headings) {
        List<String> names = headings.stream().map(Heading::name).toList();
        return new IOException("there is no column " + BadCell.quote(name) + "." + Suggestions.hint(name, names) + " "
                + list(headings));
    }

    private static Shape shape(List<Heading> headings, int source) {
        if (source < 0) {
            return Shape.WIDE;
        }
        if (ColumnRole.VALUE.among(headings) >= 0) {
            return Shape.LONG;
        }
        // Beside a station, a source is where the report came from.
        boolean station = headings.stream().anyMatch(heading -> heading.key().equals("station"));
        return headings.get(source).key().equals("source") && !station ? Shape.NAMED : Shape.WIDE;
    }

    private static IOException noTime(List<Heading> headings, Hints hints) {
        String given = hints.timeColumn();
        if (given != null) {
            return noColumn(
                    Arrays.stream(given.split(","))
                            .filter(name -> Heading.find(headings, name) < 0)
                            .findFirst()
                            .orElse(given),
                    headings);
        }
        return new IOException("no column holds the " + (hints.counted() ? "counter" : "time")
                + ". Name it with --time-column"
                + (hints.counted() ? "" : ", or its parts as in Year,Day,Hour, and give --period if it counts rows")
                + ". " + list(headings));
    }

    private static void addCoordinates(
            Map<ColumnRole, Integer> roles, List<Heading> headings, ColumnRole first, ColumnRole second) {
        if (first.among(headings) >= 0 && second.among(headings) >= 0) {
            for (ColumnRole role : List.of(first, second, ColumnRole.Z)) {
                roles.put(role, role.among(headings));
            }
        }
    }

    /** A sentence that names them, for a refusal. */
    public String listed() {
        return list(headings);
    }

    private static String list(List<Heading> headings) {
        int shown = 12;
        return "The columns are " + quoted(headings.subList(0, Math.min(shown, headings.size())))
                + (headings.size() > shown ? " and more." : ".");
    }

    private static String quoted(List<Heading> headings) {
        return headings.stream().map(heading -> BadCell.quote(heading.name())).collect(Collectors.joining(", "));
    }
}
