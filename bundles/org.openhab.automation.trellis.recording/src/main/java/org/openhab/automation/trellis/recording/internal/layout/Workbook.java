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
import org.openhab.automation.trellis.recording.internal.cell.BadCell;
import org.openhab.automation.trellis.recording.internal.cell.CellValues;
import org.openhab.automation.trellis.recording.internal.cell.TimeReader;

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

    /** A sheet that has times below a header. */
    private record Timed(Sheet.Tab tab, List<String> headings) {}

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
        List<Sheet.Tab> chosen = named(all, hints);
        if (chosen.isEmpty()) {
            List<Timed> timed = all.size() == 1 ? List.of() : timed(all, hints);
            chosen = timed.isEmpty() ? all.subList(0, 1) : inSuccession(alike(timed, hints), hints);
            tell(all, timed, chosen, hints);
        }
        List<Line> remarks = all.size() == 1 ? List.of() : statedZone(all, hints);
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

    /** The cells "Time Zone" and the next, from sheets without readings; nothing unless they all agree. */
    private static List<Line> statedZone(List<Sheet.Tab> all, Hints hints) throws IOException {
        Map<String, Line> byZone = new TreeMap<>();
        for (Sheet.Tab tab : all.subList(0, Math.min(all.size(), MAX_TRIED))) {
            Sheet sheet = tab.open();
            List<Line> stated = sheet.sample().stream()
                    .flatMap(line -> IntStream.range(0, line.width() - 1)
                            .filter(i -> ZONE_LABEL.matcher(line.cell(i)).matches())
                            .mapToObj(i -> new Line(List.of(line.cell(i), line.cell(i + 1)), 0)))
                    .toList();
            if (!stated.isEmpty() && readingsOf(sheet, hints).isEmpty()) {
                stated.forEach(line -> byZone.put(line.cell(1), line));
            }
        }
        if (byZone.size() > 1) {
            hints.warnings()
                    .accept("its sheets state several time zones, "
                            + byZone.keySet().stream()
                                    .limit(MAX_NAMED)
                                    .map(BadCell::quote)
                                    .collect(Collectors.joining(", "))
                            + ", so none was used. Give the right one with --timezone");
        }
        return byZone.size() == 1 ? List.copyOf(byZone.values()) : List.of();
    }

    private static Optional<Header> readingsOf(Sheet sheet, Hints hints) {
        return Header.find(List.of(sheet), hints).filter(header -> header.headsReadings(hints));
    }

    /** Hidden sheets count only where no other has times. */
    private static List<Timed> timed(List<Sheet.Tab> all, Hints hints) throws IOException {
        List<Timed> timed = new ArrayList<>();
        for (Sheet.Tab tab : all.subList(0, Math.min(all.size(), MAX_TRIED))) {
            if (timed.isEmpty() || tab.isHidden() == timed.get(0).tab().isHidden()) {
                Header.find(List.of(tab.open()), hints)
                        .filter(header -> header.headsReadings(hints) || beginsAlike(header, timed))
                        .ifPresent(
                                header -> timed.add(new Timed(tab, header.line().cells())));
            }
        }
        return timed;
    }

    /** A sheet of a few rows would pass for a list of settings, but for a first heading like that of the readings. */
    private static boolean beginsAlike(Header header, List<Timed> timed) {
        return !timed.isEmpty()
                && header.isAtLeast(Header.Likelihood.ABOVE_TIMES)
                && header.line().cell(0).equals(timed.get(0).headings().get(0));
    }

    /** The first, with those whose names differ from its own only in numbers, or else those that have its headings. */
    private static List<Sheet.Tab> alike(List<Timed> timed, Hints hints) {
        Timed first = timed.get(0);
        List<Timed> numbered =
                timed.stream().filter(each -> stem(each).equals(stem(first))).toList();
        // The user's names go by position, so they fit only equal headings.
        boolean anyHeadings = numbered.size() > 1 && hints.columns().isEmpty();
        return (numbered.size() > 1 ? numbered : timed)
                .stream()
                        .filter(each -> each.headings().equals(first.headings())
                                || (anyHeadings && readable(each.tab(), hints)))
                        .map(Timed::tab)
                        .toList();
    }

    /** A sheet that lacks a column that the user names is left out, with a warning, and does not fail the others. */
    private static boolean readable(Sheet.Tab tab, Hints hints) {
        try {
            new GridTable(header(tab, hints.quiet()), new GridTable.Elsewhere(List.of(), List.of()), hints.quiet());
            return true;
        } catch (IOException lacking) {
            return false;
        }
    }

    private static String stem(Timed sheet) {
        return Heading.keyOf(sheet.tab().name()).replaceAll("\\d", "");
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

    private static void tell(List<Sheet.Tab> all, List<Timed> timed, List<Sheet.Tab> chosen, Hints hints) {
        if (all.size() > 1) {
            hints.notes()
                    .accept("of the sheets " + list(all) + ", "
                            + (chosen.size() == 1
                                    ? "only " + list(chosen) + " was read"
                                    : "those that continue one another were read: " + list(chosen))
                            + "; --sheet changes that");
        }
        List<Sheet.Tab> left = timed.stream()
                .map(Timed::tab)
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
