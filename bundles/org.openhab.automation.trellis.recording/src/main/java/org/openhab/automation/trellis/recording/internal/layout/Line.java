package org.openhab.automation.trellis.recording.internal.layout;

import java.util.List;
import java.util.regex.Pattern;
import org.openhab.automation.trellis.recording.internal.cell.TimeReader;

/** The cells of one line of a grid, and the number of the line on which they start. */
record Line(List<String> cells, long number) {
    private static final Pattern NUMBER = Pattern.compile("[-+−]?[\\d.,:]*\\d");

    /** The cell without the space round it; empty if there is none. */
    String cell(int column) {
        return column < 0 || column >= cells.size() ? "" : Row.strip(cells.get(column));
    }

    /** The cells that are not blank. */
    long filled() {
        return cells.stream().filter(cell -> !Row.strip(cell).isEmpty()).count();
    }

    /** The cells up to the last that is not blank. */
    int width() {
        int width = cells.size();
        while (width > 0 && cell(width - 1).isEmpty()) {
            width--;
        }
        return width;
    }

    boolean hasData() {
        return cells.stream().map(Row::strip).anyMatch(Line::isData);
    }

    /** Whether the text is a number, a date or a time of day. */
    static boolean isData(String text) {
        return NUMBER.matcher(text).matches() || TimeReader.isDate(text);
    }
}
