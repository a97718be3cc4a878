package org.openhab.automation.trellis.recording;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.space.Coordinates;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.recording.internal.cell.BadCell;
import org.openhab.automation.trellis.recording.internal.cell.CellValues;
import org.openhab.automation.trellis.recording.internal.layout.ColumnRole;
import org.openhab.automation.trellis.recording.internal.layout.Row;
import org.openhab.automation.trellis.recording.internal.layout.Table;

/** Reads the coordinates of one table's rows. */
final class Places {
    /** Further than any map projection reaches, in metres. */
    private static final double MAX_METRES = 1e8;

    private final Table table;
    private final CellValues values;
    private @Nullable Set<ColumnRole> farFromZero;

    Places(Table table, CellValues values) {
        this.table = table;
        this.values = values;
    }

    static boolean hasPlace(Row row) {
        return has(row, ColumnRole.X, ColumnRole.Y) || has(row, ColumnRole.LAT, ColumnRole.LON);
    }

    /** A point, a location, or missing. */
    Value of(Row row) throws BadCell, IOException {
        if (has(row, ColumnRole.X, ColumnRole.Y)) {
            Position position = new Position(metres(row, ColumnRole.X), metres(row, ColumnRole.Y), height(row));
            if (!(Math.abs(position.x()) + Math.abs(position.y()) + Math.abs(position.z()) <= MAX_METRES)) {
                throw impossible(row, ColumnRole.X, ColumnRole.Y, "is not a position");
            }
            return new Value.Point(position);
        }
        if (!has(row, ColumnRole.LAT, ColumnRole.LON)) {
            return Value.MISSING;
        }
        Coordinates place = new Coordinates(degrees(row, ColumnRole.LAT), degrees(row, ColumnRole.LON), height(row));
        if (!place.possible()) {
            throw impossible(row, ColumnRole.LAT, ColumnRole.LON, "is not a place on Earth");
        }
        if ((place.lat() == 0 && isFarFromZero(ColumnRole.LAT))
                || (place.lon() == 0 && isFarFromZero(ColumnRole.LON))) {
            throw impossible(row, ColumnRole.LAT, ColumnRole.LON, "is what a receiver reports when it has no fix");
        }
        return new Value.Location(place);
    }

    /**
     * Receivers without a fix report exactly 0. That is taken as real only where the file's other values of the
     * coordinate mostly lie within a degree of it, as on a farm at the equator or the prime meridian.
     */
    private boolean isFarFromZero(ColumnRole coordinate) throws IOException {
        if (farFromZero == null) {
            Map<ColumnRole, Long> balance = new HashMap<>();
            table.scan(row -> {
                for (ColumnRole role : List.of(ColumnRole.LAT, ColumnRole.LON)) {
                    double size = sizeOrZero(row, role);
                    balance.merge(role, size > 1 ? 1L : size > 0 ? -1L : 0L, Long::sum);
                }
            });
            balance.values().removeIf(farLessNear -> farLessNear <= 0);
            farFromZero = balance.keySet();
        }
        return farFromZero.contains(coordinate);
    }

    private double sizeOrZero(Row row, ColumnRole role) throws IOException {
        try {
            return Math.abs(degrees(row, role));
        } catch (BadCell e) {
            return 0;
        }
    }

    private double degrees(Row row, ColumnRole role) throws BadCell, IOException {
        return values.amount(row.cell(role), Unit.NONE, "a number of degrees", row.line());
    }

    private double metres(Row row, ColumnRole role) throws BadCell, IOException {
        Unit unit = row.columns().headings().get(row.columns().index(role)).unit();
        Unit written = unit.convertsTo(Unit.METRE) && !unit.equals(Unit.NONE) ? unit : Unit.METRE;
        return written.convert(values.amount(row.cell(role), written, "a distance", row.line()), Unit.METRE);
    }

    private double height(Row row) throws BadCell, IOException {
        return CellValues.isAbsent(row.cell(ColumnRole.Z)) ? 0 : metres(row, ColumnRole.Z);
    }

    private static boolean has(Row row, ColumnRole first, ColumnRole second) {
        return !CellValues.isAbsent(row.cell(first)) || !CellValues.isAbsent(row.cell(second));
    }

    private static BadCell impossible(Row row, ColumnRole first, ColumnRole second, String why) {
        return BadCell.impossible(BadCell.quote(row.cell(first) + ", " + row.cell(second)) + " " + why);
    }
}
