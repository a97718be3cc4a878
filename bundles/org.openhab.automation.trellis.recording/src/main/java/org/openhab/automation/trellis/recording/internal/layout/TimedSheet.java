package org.openhab.automation.trellis.recording.internal.layout;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A sheet of a workbook that has times below a header.
 *
 * @param certain false if it has fewer rows than settings above them, so that it might be one list of settings
 * @param brief whether it has only a few rows, however certain it is
 */
record TimedSheet(Sheet.Tab tab, List<String> headings, boolean certain, boolean brief) {
    /** Those that hold readings. An uncertain one counts only if another vouches for it. */
    static List<TimedSheet> among(List<Sheet.Tab> tabs, Hints hints) throws IOException {
        List<TimedSheet> found = new ArrayList<>();
        for (Sheet.Tab tab : tabs) {
            Sheet sheet = tab.open();
            of(tab, sheet, hints)
                    .or(() -> hints.timeColumn() != null || hints.counted()
                            ? of(tab, sheet, hints.withoutTimeColumn())
                            : Optional.empty())
                    .ifPresent(found::add);
        }
        return found.stream()
                .filter(each -> each.certain || found.stream().anyMatch(other -> other.vouchesFor(each)))
                .toList();
    }

    /** The first certain one, or else the first. There must be one. */
    static TimedSheet likeliest(List<TimedSheet> sheets) {
        return sheets.stream().filter(TimedSheet::certain).findFirst().orElse(sheets.get(0));
    }

    /** The sheet's name without its numbers. */
    String stem() {
        return Heading.keyOf(tab.name()).replaceAll("\\d", "");
    }

    boolean beginsLike(TimedSheet other) {
        return headings.get(0).equals(other.headings.get(0));
    }

    private boolean vouchesFor(TimedSheet other) {
        return !equals(other) && beginsLike(other) && (certain || stem().equals(other.stem()));
    }

    private static Optional<TimedSheet> of(Sheet.Tab tab, Sheet sheet, Hints hints) {
        return Header.find(List.of(sheet), hints)
                .filter(header -> header.isAtLeast(Header.Likelihood.ABOVE_TIMES))
                .map(header -> new TimedSheet(
                        tab,
                        header.line().cells(),
                        header.headsReadings(hints),
                        header.data().size() < Header.FEW_ROWS));
    }
}
