package org.openhab.automation.trellis.recording.internal.layout;

import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.recording.internal.cell.BadCell;

/** One row, and the line on which it starts. */
public record Row(Columns columns, List<String> cells, long line) {
    /** The cell without the space round it; empty if the row or the table has no such column. */
    public String cell(int column) {
        return column < 0 || column >= cells.size() ? "" : strip(cells.get(column));
    }

    public String cell(ColumnRole role) {
        return cell(columns.index(role));
    }

    /** The time, joined from its parts where they have a column each. */
    public String time() {
        return columns.time().text(this);
    }

    /** The zone that the file gives for the row's times. */
    public @Nullable ZoneId zone() throws BadCell {
        return columns.zone().of(this);
    }

    /** As {@link String#strip}, with the no-break spaces that spreadsheets leave. */
    static String strip(String cell) {
        int from = 0;
        int to = cell.length();
        while (from < to && isSpace(cell.charAt(from))) {
            from++;
        }
        while (from < to && isSpace(cell.charAt(to - 1))) {
            to--;
        }
        return cell.substring(from, to);
    }

    static boolean isBlank(List<String> cells) {
        for (String cell : cells) {
            if (!strip(cell).isEmpty()) {
                return false;
            }
        }
        return true;
    }

    private static boolean isSpace(char c) {
        return c <= ' ' || (c >= '\u00A0' && (Character.isSpaceChar(c) || c == '\uFEFF' || c == '\u200B'));
    }
}
