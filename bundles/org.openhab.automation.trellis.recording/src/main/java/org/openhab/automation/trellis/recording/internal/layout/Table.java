package org.openhab.automation.trellis.recording.internal.layout;

import java.io.IOException;
import org.openhab.automation.trellis.recording.internal.cell.CellValues;

/** A recording seen as rows. */
public interface Table {
    /** The name of the layout, for the summary. */
    String layout();

    void scan(Rows rows) throws IOException;

    default CellValues.Origin origin() {
        return CellValues.Origin.PROGRAM;
    }

    /** Receives a table's rows in the order of the file. */
    @FunctionalInterface
    interface Rows {
        void row(Row row) throws IOException;

        default void unreadable(long line, String reason) {}

        /** Where several sheets are read, the rows that follow are of this one. */
        default void sheet(String name) {}
    }
}
