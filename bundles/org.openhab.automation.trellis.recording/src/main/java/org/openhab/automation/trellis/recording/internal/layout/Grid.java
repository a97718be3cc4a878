package org.openhab.automation.trellis.recording.internal.layout;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.openhab.automation.trellis.recording.internal.cell.CellValues;

/** A file or a sheet as lines of cells, before anything is known of its header. */
interface Grid {
    int SAMPLE_LINES = 300;
    int SAMPLE_CELLS = 200_000;
    int MAX_COLUMNS = 16_384;

    @FunctionalInterface
    interface Lines {
        /** False to stop. */
        boolean accept(Line line) throws IOException;
    }

    /** What kind of table it is, for the summary: "CSV". */
    String kind();

    CellValues.Origin origin();

    /** The first lines, for finding the header. */
    List<Line> sample();

    /** Gives each line that has something in it. */
    void forEach(Lines lines) throws IOException;

    /** Refuses a line that has swallowed later ones, which would else vanish unseen. */
    default void check(Line line, int width) throws IOException {}

    /** Passes a line on as a row, unless it has more cells than there are columns. */
    default void give(Line line, Columns columns, Table.Rows rows) throws IOException {
        int width = columns.headings().size();
        check(line, width);
        if (line.cells().size() > width && line.width() > width) {
            rows.unreadable(
                    line.number(), "the row has " + line.cells().size() + " cells, but the header only " + width);
        } else {
            rows.row(HomeAssistant.translate(new Row(columns, line.cells(), line.number())));
        }
    }

    static List<Line> sampleOf(Grid grid) throws IOException {
        List<Line> sample = new ArrayList<>();
        grid.forEach(line ->
                sample.add(line) && sample.size() < SAMPLE_LINES && sample.size() * widest(sample) < SAMPLE_CELLS);
        return sample;
    }

    static int widest(List<Line> lines) {
        return lines.stream().mapToInt(line -> line.cells().size()).max().orElse(0);
    }
}
