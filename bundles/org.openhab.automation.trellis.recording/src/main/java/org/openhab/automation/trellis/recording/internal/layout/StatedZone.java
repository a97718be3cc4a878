package org.openhab.automation.trellis.recording.internal.layout;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.recording.internal.cell.BadCell;
import org.openhab.automation.trellis.recording.internal.cell.CellValues;
import org.openhab.automation.trellis.recording.internal.cell.ZoneText;

/** The zone that a table gives for times that have no offset of their own. It wins over the user's. */
sealed interface StatedZone {
    StatedZone NONE = new Fixed(null);
    Pattern COLUMN_NAME = Pattern.compile("(?:utc|gmt|tz|timezone)offset(?:seconds|hours)?|timezone|tz|tzcd");

    /** Null if the table gives none for this row. */
    @Nullable
    ZoneId of(Row row) throws BadCell;

    /** The first of: the time's heading, a column of zones, a line above the header, and Movebank's convention. */
    static StatedZone find(List<Heading> headings, List<Heading> ofTime, List<Line> data, Preamble above, Hints hints) {
        Optional<ZoneId> headed = ofTime.stream()
                .flatMap(heading -> ZoneText.find(heading.written(), hints.zone()).stream())
                .findFirst();
        int column = IntStream.range(0, headings.size())
                .filter(index -> COLUMN_NAME.matcher(headings.get(index).key()).matches()
                        && data.stream().anyMatch(line -> ZoneText.ofCell(line.cell(index), hints.zone())
                                .isPresent()))
                .findFirst()
                .orElse(-1);
        if (headed.isEmpty() && column >= 0) {
            return new InColumn(column, hints.zone());
        }
        boolean movebank = ofTime.get(0).key().equals("timestamp") && Movebank.wrote(headings);
        ZoneId zone = headed.or(() -> above.zone(hints.zone(), ofTime)).orElse(movebank ? ZoneOffset.UTC : null);
        if (zone == null) {
            ofTime.stream()
                    .filter(heading -> ZoneText.hasUnknown(heading.written()))
                    .forEach(heading -> hints.warnings()
                            .accept("the zone in " + BadCell.quote(heading.written())
                                    + " is not known, and was not used. Give it as --timezone"));
        }
        return new Fixed(zone);
    }

    /** One zone for all rows, or none. */
    record Fixed(@Nullable ZoneId zone) implements StatedZone {
        @Override
        public @Nullable ZoneId of(Row row) {
            return zone;
        }
    }

    /** A zone in each row. It remembers the last, which rarely changes. */
    final class InColumn implements StatedZone {
        private final int column;
        private final ZoneId given;
        private String lastCell = "";
        private @Nullable ZoneId last;

        private InColumn(int column, ZoneId given) {
            this.column = column;
            this.given = given;
        }

        @Override
        public @Nullable ZoneId of(Row row) throws BadCell {
            String cell = row.cell(column);
            if (!cell.equals(lastCell)) {
                last = CellValues.isAbsent(cell)
                        ? null
                        : ZoneText.ofCell(cell, given)
                                .orElseThrow(() -> BadCell.unreadable(BadCell.quote(cell) + " is not a time zone"));
                lastCell = cell;
            }
            return last;
        }
    }
}
