package org.openhab.automation.trellis.recording.internal.layout;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.recording.internal.cell.CellValues;

/** A table that says where sensors are: a column of names, a pair of coordinates, and perhaps other sensor keys. */
public final class PositionRows implements Table {
    private final CsvFile file;
    private final long headerLine;
    private final Columns columns;

    private PositionRows(CsvFile file, Line header, @Nullable String sourceColumn) {
        this.file = file;
        headerLine = header.number();
        List<Heading> headings = Heading.ofAll(header.cells());
        int named = sourceColumn == null ? -1 : Heading.find(headings, sourceColumn);
        columns = Columns.ofPositions(headings, named >= 0 ? named : Math.max(0, ColumnRole.SOURCE.among(headings)));
    }

    /** The names are in the source column if the table has it, else in a column with a usual name, else in the first. */
    public static PositionRows of(Content content, @Nullable String sourceColumn) throws IOException {
        for (CsvFile file : CsvFile.bySeparator(content)) {
            for (Line line : file.sample()) {
                PositionRows table = new PositionRows(file, line, sourceColumn);
                if (table.columns.index(ColumnRole.X) >= 0 || table.columns.index(ColumnRole.LAT) >= 0) {
                    return table;
                }
            }
        }
        throw new IOException("no header has the columns x and y, easting and northing, or lat and lon");
    }

    @Override
    public String layout() {
        return "sensor positions";
    }

    @Override
    public CellValues.Origin origin() {
        return file.origin();
    }

    @Override
    public void scan(Rows rows) throws IOException {
        file.forEach(line -> {
            if (line.number() > headerLine) {
                file.give(line, columns, rows);
            }
            return true;
        });
    }
}
