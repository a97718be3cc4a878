package org.openhab.automation.trellis.recording.internal.layout;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openhab.automation.trellis.recording.internal.cell.BadCell;
import org.openhab.automation.trellis.recording.internal.cell.CellValues;
import org.openhab.automation.trellis.recording.internal.cell.TimeReader;
import org.openhab.automation.trellis.recording.internal.cell.ZoneText;

/**
 * The sheets of a workbook that make one recording. A logger may start a sheet whenever its sensors change, and a person
 * one for each month. Sheets of the same period are other places or other forms of the readings, and are never mixed.
 */
final class Workbook implements Table {
    private static final int MAX_TRIED = 100;
    private static final int MAX_NAMED = 20;
    private static final Pattern ZONE_LABEL = Pattern.compile("(?i)time ?zone:?");

    private final List<Sheet.Tab> tabs;
    private final Hints hints;
    private final GridTable.Elsewhere elsewhere;
    private final String layout;

    private Workbook(List<Sheet.Tab> tabs, List<Line> remarks, Hints hints) throws IOException {
        this.tabs = tabs;
        this.hints = hints;
        List<String> names = new ArrayList<>();
        for (Sheet.Tab tab : tabs) {
            Headings.of(header(tab, hints), hints.quiet()).forEach(heading -> names.add(heading.name()));
        }
        elsewhere = new GridTable.Elsewhere(names, remarks);
        layout = table(tabs.get(0)).layout();
    }

    /** The sheets that the user names; else the first with times and those that continue it; else the first. */
    static Table of(Content content, ZipArchive archive, Hints hints) throws IOException {
        List<Sheet.Tab> all = Sheet.tabs(content, archive);
        List<Sheet.Tab> tried = all.size() == 1 ? List.of() : all.subList(0, Math.min(all.size(), MAX_TRIED));
        List<TimedSheet> timed = TimedSheet.among(tried, hints);
        List<Sheet.Tab> chosen = named(all, hints);
        if (chosen.isEmpty()) {
            // Hidden sheets count only where no other can be read.
            List<TimedSheet> counted =
                    timed.stream().filter(each -> !each.tab().isHidden()).toList();
            List<TimedSheet> readable = readable(counted, hints);
            if (readable.isEmpty()) {
                counted = timed;
                readable = readable(
                        timed.stream().filter(each -> each.tab().isHidden()).toList(), hints);
            }
            List<Sheet.Tab> read =
                    counted.isEmpty() ? all.subList(0, 1) : inSuccession(alike(counted, readable, hints), hints);
            chosen = all.stream().filter(read::contains).toList();
            tell(all, counted, chosen, hints);
        }
        List<Line> remarks = statedZone(settings(tried, timed, chosen), hints);
        return chosen.size() == 1
                ? new GridTable(header(chosen.get(0), hints), new GridTable.Elsewhere(List.of(), remarks), hints)
                : new Workbook(chosen, remarks, hints);
    }

    @Override
    public String layout() {
        return layout;
    }

    @Override
    public CellValues.Origin origin() {
        return CellValues.Origin.WORKBOOK;
    }

    /** Each sheet is opened anew, so that only one is in memory. */
    @Override
    public void scan(Rows rows) throws IOException {
        for (Sheet.Tab tab : tabs) {
            rows.sheet(tab.name());
            table(tab).scan(rows);
        }
    }

    private Table table(Sheet.Tab tab) throws IOException {
        return new GridTable(header(tab, hints), elsewhere, hints);
    }

    private static Header header(Sheet.Tab tab, Hints hints) throws IOException {
        List<Sheet> sheet = List.of(tab.open());
        return Layouts.orAbsent(Header.find(sheet, hints), sheet);
    }

    /** The sheet of the user's name, or those of a list such as "May,June"; none if one is lacking. */
    private static List<Sheet.Tab> named(List<Sheet.Tab> all, Hints hints) throws IOException {
        String given = hints.sheet();
        if (given == null) {
            return List.of();
        }
        List<String> names = all.stream().map(Sheet.Tab::name).toList();
        List<String> wanted = names.contains(given)
                ? List.of(given)
                : Arrays.stream(given.split(",", -1)).map(String::strip).toList();
        if (names.containsAll(wanted)) {
            return all.stream().filter(tab -> wanted.contains(tab.name())).toList();
        }
        if (hints.alone()) {
            throw new IOException("there is no sheet " + BadCell.quote(given) + ". The sheets are " + list(all) + ".");
        }
        return List.of();
    }

    /** The sheets without readings. A few dated rows under headings unlike those that are read are settings too. */
    private static List<Sheet.Tab> settings(List<Sheet.Tab> tried, List<TimedSheet> timed, List<Sheet.Tab> chosen) {
        List<TimedSheet> read =
                timed.stream().filter(each -> chosen.contains(each.tab())).toList();
        List<Sheet.Tab> readings = timed.stream()
                .filter(each -> !each.brief() || read.stream().anyMatch(each::beginsLike))
                .map(TimedSheet::tab)
                .toList();
        return tried.stream().filter(tab -> !readings.contains(tab)).toList();
    }

    /** The cells "Time Zone" and the next, from the sheets of settings; nothing unless they all agree. */
    private static List<Line> statedZone(List<Sheet.Tab> settings, Hints hints) throws IOException {
        Map<String, Line> byZone = new TreeMap<>();
        for (Sheet.Tab tab : settings) {
            tab.open().sample().stream()
                    .flatMap(line -> IntStream.range(0, line.width() - 1)
                            .filter(i -> ZONE_LABEL.matcher(line.cell(i)).matches())
                            .mapToObj(i -> new Line(List.of(line.cell(i), line.cell(i + 1)), 0)))
                    .filter(line -> !CellValues.isAbsent(line.cell(1)))
                    .forEach(line -> byZone.put(zoneId(line.cell(1), hints), line));
        }
        if (byZone.size() > 1) {
            hints.warnings()
                    .accept("its sheets state several time zones, "
                            + byZone.values().stream()
                                    .limit(MAX_NAMED)
                                    .map(line -> BadCell.quote(line.cell(1)))
                                    .collect(Collectors.joining(", "))
                            + ", so none was used. Give the right one with --timezone");
        }
        return byZone.size() == 1 ? List.copyOf(byZone.values()) : List.of();
    }

    /** One text for all spellings of a zone, such as "UTC-8" and "GMT-08:00". */
    private static String zoneId(String cell, Hints hints) {
        return ZoneText.ofCell(cell, hints.zone())
                .map(zone -> zone.normalized().getId())
                .orElse(cell);
    }

    /**
     * The likeliest readable sheet, and then those whose names differ from its own only in numbers, or else those that
     * have its headings.
     */
    private static List<Sheet.Tab> alike(List<TimedSheet> timed, List<TimedSheet> readable, Hints hints) {
        TimedSheet first = TimedSheet.likeliest(readable.isEmpty() ? timed : readable);
        List<TimedSheet> others =
                readable.stream().filter(each -> !each.equals(first)).toList();
        List<TimedSheet> numbered =
                others.stream().filter(each -> each.stem().equals(first.stem())).toList();
        // The user's names go by position, so they fit only equal headings.
        boolean anyHeadings = !numbered.isEmpty() && hints.columns().isEmpty();
        Stream<TimedSheet> alike = (numbered.isEmpty() ? others : numbered)
                .stream().filter(each -> anyHeadings || each.headings().equals(first.headings()));
        return Stream.concat(Stream.of(first), alike).map(TimedSheet::tab).toList();
    }

    /** A sheet that lacks a column that the user names is left out, with a warning, and does not fail the others. */
    private static List<TimedSheet> readable(List<TimedSheet> sheets, Hints hints) {
        return sheets.stream()
                .filter(each -> isReadable(each.tab(), hints.quiet()))
                .toList();
    }

    private static boolean isReadable(Sheet.Tab tab, Hints hints) {
        try {
            new GridTable(header(tab, hints), GridTable.Elsewhere.NOTHING, hints);
            return true;
        } catch (IOException lacking) {
            return false;
        }
    }

    /** The first, and each whose period overlaps none before it. */
    private static List<Sheet.Tab> inSuccession(List<Sheet.Tab> alike, Hints hints) throws IOException {
        if (alike.size() == 1) {
            return alike;
        }
        Workbook together = new Workbook(alike, List.of(), hints.quiet());
        TimeReader times = hints.times().apply(cell -> together.scan(row -> cell.accept(row.time(), row.line())));
        List<Sheet.Tab> chosen = new ArrayList<>();
        List<Period> taken = new ArrayList<>();
        for (Sheet.Tab tab : alike) {
            Optional<Period> period = Period.of(together.table(tab), times);
            if (period.isEmpty() || taken.stream().noneMatch(period.get()::overlaps)) {
                chosen.add(tab);
                period.ifPresent(taken::add);
            }
        }
        return chosen;
    }

    private static void tell(List<Sheet.Tab> all, List<TimedSheet> timed, List<Sheet.Tab> chosen, Hints hints) {
        if (all.size() > 1) {
            hints.notes()
                    .accept("of the sheets " + list(all) + ", "
                            + (chosen.size() == 1
                                    ? "only " + list(chosen) + " was read"
                                    : "those that continue one another were read: " + list(chosen))
                            + "; --sheet changes that");
        }
        List<Sheet.Tab> left = timed.stream()
                .map(TimedSheet::tab)
                .filter(tab -> !chosen.contains(tab))
                .toList();
        if (!left.isEmpty()) {
            hints.warnings()
                    .accept("the rows of " + list(left) + " have times too, but were not read, as they do not continue "
                            + list(chosen.subList(0, 1)) + ". Name the sheets to read with --sheet, between commas");
        }
        if (all.size() > MAX_TRIED) {
            hints.warnings().accept("only its first " + MAX_TRIED + " sheets were looked at. Name others with --sheet");
        }
    }

    private static String list(List<Sheet.Tab> tabs) {
        return tabs.stream()
                        .limit(MAX_NAMED)
                        .map(tab -> BadCell.quote(tab.name()))
                        .collect(Collectors.joining(", "))
                + (tabs.size() > MAX_NAMED ? " and " + (tabs.size() - MAX_NAMED) + " more" : "");
    }
}
