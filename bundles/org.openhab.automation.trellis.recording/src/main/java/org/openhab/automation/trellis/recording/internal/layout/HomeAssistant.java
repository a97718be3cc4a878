package org.openhab.automation.trellis.recording.internal.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Home Assistant's history export: a long table with its own words for some states. */
final class HomeAssistant {
    private static final Map<String, String> STATES = Map.of(
            "unavailable", "UNDEF", "unknown", "NULL", "on", "ON", "off", "OFF", "open", "OPEN", "closed", "CLOSED");

    private HomeAssistant() {}

    static boolean wrote(Columns columns) {
        return columns.index(ColumnRole.VALUE) >= 0
                && columns.headings()
                        .get(columns.index(ColumnRole.SOURCE))
                        .key()
                        .equals("entityid");
    }

    /** The row with its state in openHAB's words; unchanged if it is not from Home Assistant. */
    static Row translate(Row row) {
        String state = wrote(row.columns()) ? STATES.get(row.cell(ColumnRole.VALUE)) : null;
        if (state == null) {
            return row;
        }
        List<String> cells = new ArrayList<>(row.cells());
        cells.set(row.columns().index(ColumnRole.VALUE), state);
        return new Row(row.columns(), cells, row.line());
    }
}
