package org.openhab.automation.trellis.recording;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.openhab.automation.trellis.recording.internal.cell.BadCell;
import org.openhab.automation.trellis.recording.internal.layout.ColumnRole;
import org.openhab.automation.trellis.recording.internal.layout.Columns;
import org.openhab.automation.trellis.recording.internal.layout.Heading;

/** One set of columns, matched to what the rules need. */
final class ColumnBinding {
    private final Columns columns;
    private final SourceNames sources;
    private final int[] valueColumns;
    private final Map<String, Integer> fieldColumns = new HashMap<>();
    private final Map<String, SourceNames.Source[]> byDevice = new HashMap<>();

    ColumnBinding(Columns columns, SourceNames sources) {
        this.columns = columns;
        this.sources = sources;
        valueColumns = columns.valueColumns();
        // The engine takes a fix's accuracy though no rule names it.
        for (String field : Stream.concat(sources.needs().fields().stream(), Stream.of("accuracy"))
                .toList()) {
            int column = Heading.find(columns.headings(), field);
            if (column >= 0) {
                fieldColumns.put(field, column);
            }
        }
    }

    Columns columns() {
        return columns;
    }

    int[] valueColumns() {
        return valueColumns;
    }

    Map<String, Integer> fieldColumns() {
        return fieldColumns;
    }

    /** The source of each of the {@link #valueColumns} of a wide row. The device is empty if rows name none. */
    SourceNames.Source[] sourcesOf(String device) throws BadCell, IOException {
        SourceNames.Source[] found = byDevice.get(device);
        if (found == null) {
            found = new SourceNames.Source[valueColumns.length];
            Set<SourceNames.Source> seen = new HashSet<>();
            for (int i = 0; i < found.length; i++) {
                found[i] = sourceOf(device, valueColumns[i]);
                if (!seen.add(found[i]) && found[i].needed) {
                    throw new IOException("two columns stand for " + BadCell.quote(found[i].name)
                            + ". Use a name such as "
                            + BadCell.quote(
                                    columns.headings().get(valueColumns[i]).name()) + ", or rename one.");
                }
            }
            byDevice.put(device, found);
        }
        return found;
    }

    /** The source whose readings are a device's coordinates. */
    SourceNames.Source positionOf(String device) throws BadCell, IOException {
        return sources.inGroupOf(columns.headings().get(columns.index(ColumnRole.SOURCE)), sources.named(device));
    }

    private SourceNames.Source sourceOf(String device, int column) throws BadCell, IOException {
        Heading heading = columns.headings().get(column);
        if (columns.shape() == Columns.Shape.WIDE) {
            return sources.headed("", heading, columns.headings());
        }
        SourceNames.Source source =
                sources.inGroupOf(heading, sources.headed(device + "_", heading, columns.headings()));
        return column == columns.index(ColumnRole.VALUE) && !source.needed ? positionOf(device) : source;
    }
}
