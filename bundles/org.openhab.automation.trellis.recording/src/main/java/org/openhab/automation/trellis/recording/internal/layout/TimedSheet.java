package org.openhab.automation.trellis.recording.internal.layout;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A sheet of a workbook that has times below a header.
 *
 * @param certain false if it has so few rows that it might be a list of settings
 */
record TimedSheet(Sheet.Tab tab, List<String> headings, boolean certain) {
    /** Those that hold readings. An uncertain one counts if its first heading is that of the first certain one. */
    static List<TimedSheet> among(List<Sheet.Tab> tabs, Hints hints) throws IOException {
        List<TimedSheet> found = new ArrayList<>();
        for (Sheet.Tab tab : tabs) {
            Sheet sheet = tab.open();
            of(tab, sheet, hints)
                    .or(() -> of(tab, sheet, hints.withoutTimeColumn()))
                    .ifPresent(found::add);
        }
        return found.stream()
                .filter(each -> each.certain
                        || each.headings.get(0).equals(likeliest(found).headings.get(0)))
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

    private static Optional<TimedSheet> of(Sheet.Tab tab, Sheet sheet, Hints hints) {
        return Header.find(List.of(sheet), hints)
                .filter(header -> header.isAtLeast(Header.Likelihood.ABOVE_TIMES))
                .map(header -> new TimedSheet(tab, header.line().cells(), header.headsReadings(hints)));
    }
}
