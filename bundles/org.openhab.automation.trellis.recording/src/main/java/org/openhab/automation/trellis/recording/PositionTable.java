package org.openhab.automation.trellis.recording;

import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.space.Coordinates;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.language.SensorKeys;
import org.openhab.automation.trellis.recording.internal.cell.BadCell;
import org.openhab.automation.trellis.recording.internal.cell.CellValues;
import org.openhab.automation.trellis.recording.internal.layout.ColumnRole;
import org.openhab.automation.trellis.recording.internal.layout.Heading;
import org.openhab.automation.trellis.recording.internal.layout.Row;
import org.openhab.automation.trellis.recording.internal.layout.Table;

/** Sensors' positions, and any other sensor keys, from a table. A device's row also places {@code <name>_<column>}. */
final class PositionTable {
    private static final Set<String> COORDINATES = Set.of("x", "y", "z", "lat", "lon");
    /** Where a device is, holds for all its sensors; its range or its unit does not. */
    private static final Set<String> SHARED_KEYS = Set.of("x", "y", "z", "lat", "lon", "zone", "radius", "area");

    private final Map<String, Map<String, Object>> keysByName = new LinkedHashMap<>();

    void read(String file, Table table, ReadOptions options, Tally tally) throws IOException {
        CellValues values = options.values(table, tally.notes(file));
        Places places = new Places(table, values);
        table.scan(new Table.Rows() {
            @Override
            public void row(Row row) throws IOException {
                try {
                    add(row, keys(row, places.of(row), values));
                } catch (BadCell e) {
                    unreadable(row.line(), e.reason());
                }
                if (keysByName.size() > options.limits().sources()) {
                    throw new IOException(
                            "it has more than the limit of " + options.limits().sources() + " sensors");
                }
            }

            @Override
            public void unreadable(long line, String reason) {
                tally.problem(file, line, BadCell.unreadable(reason));
            }
        });
        tally.file(file, table.layout(), keysByName.size());
    }

    /** The sensors as the table names them. */
    List<Sensor> sensors() {
        return keysByName.entrySet().stream()
                .map(entry -> SensorKeys.read(entry.getKey(), entry.getValue()).sensor())
                .toList();
    }

    /** What the table says of a source, through its own row or its device's; null if it has neither. */
    @Nullable
    Sensor describe(String source) {
        for (int end = source.length(); end > 0; end = source.lastIndexOf('_', end - 1)) {
            Map<String, Object> row = keysByName.get(source.substring(0, end));
            if (row != null) {
                Map<String, Object> keys = new HashMap<>(row);
                if (end < source.length()) {
                    keys.keySet().retainAll(SHARED_KEYS);
                }
                return SensorKeys.read(source, keys).sensor();
            }
        }
        return null;
    }

    private void add(Row row, Map<String, Object> keys) throws BadCell {
        String name = row.cell(ColumnRole.SOURCE);
        CellValues.checkText(name);
        List<String> problems = name.isEmpty()
                ? List.of("the row names no sensor")
                : SensorKeys.read(name, keys).problems();
        if (!problems.isEmpty()) {
            throw BadCell.unreadable(problems.get(0));
        }
        if (!keysByName.computeIfAbsent(name, absent -> keys).equals(keys)) {
            throw BadCell.unreadable("an earlier row says otherwise of " + BadCell.quote(name));
        }
    }

    private static Map<String, Object> keys(Row row, Value place, CellValues values) throws BadCell, IOException {
        Map<String, Object> keys = new HashMap<>();
        if (place instanceof Value.Point point) {
            Position at = point.position();
            keys.putAll(Map.of("x", at.x(), "y", at.y(), "z", at.z()));
        } else if (place instanceof Value.Location location) {
            Coordinates at = location.coordinates();
            keys.putAll(Map.of("lat", at.lat(), "lon", at.lon(), "z", at.altitude()));
        }
        List<Heading> headings = row.columns().headings();
        for (int i = 0; i < headings.size(); i++) {
            String key = headings.get(i).key();
            String cell = row.cell(i);
            if (SensorKeys.names().contains(key) && !COORDINATES.contains(key) && !CellValues.isAbsent(cell)) {
                boolean isName = key.equals("zone") || key.equals("group");
                Value value = isName
                        ? Value.MISSING
                        : values.read(cell, headings.get(i).unit(), row.line());
                keys.put(key, value instanceof Value.Quantity ? Values.display(value) : cell);
            }
        }
        return keys;
    }
}
