package org.openhab.automation.trellis.engine.internal.tables;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.openhab.automation.trellis.engine.instance.AtomInstance;
import org.openhab.automation.trellis.engine.instance.Computed;
import org.openhab.automation.trellis.engine.instance.Detection;
import org.openhab.automation.trellis.engine.instance.Observation;
import org.openhab.automation.trellis.engine.instance.Origin;
import org.openhab.automation.trellis.engine.instance.Sensed;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.internal.sampling.Sampled;
import org.openhab.automation.trellis.engine.lineage.Health;
import org.openhab.automation.trellis.engine.snapshot.Tables;
import org.openhab.automation.trellis.engine.value.Values;

/** Builds the tables of a snapshot. Each shared object gets one row. */
public final class TableEncoder {
    private static final double[] NO_RANGES = {};

    private final Function<Detection, Tables.EventRow> eventRow;
    private final Map<Object, Integer> rows = new IdentityHashMap<>();
    private final List<Tables.SensorRow> sensors = new ArrayList<>();
    private final List<Tables.OriginRow> origins = new ArrayList<>();
    private final List<Tables.ReadingRow> readings = new ArrayList<>();
    private final List<Tables.AtomRow> atoms = new ArrayList<>();
    private final List<Detection> events = new ArrayList<>();
    private final List<Tables.EventRow> eventRows = new ArrayList<>();
    private final List<Covered> blocks = new ArrayList<>();

    /** The part of a block that any slice needs. */
    private static final class Covered {
        final int[] instances;
        final int[] masks;
        int from;
        int to;

        Covered(int capacity, int start) {
            instances = new int[capacity];
            masks = new int[capacity];
            from = start;
            to = start;
        }
    }

    /** @param eventRow asks an event's rule what it rests on */
    public TableEncoder(Function<Detection, Tables.EventRow> eventRow) {
        this.eventRow = eventRow;
    }

    public Tables tables() {
        writeEvents();
        return new Tables(
                sensors,
                origins,
                readings,
                atoms,
                eventRows,
                blocks.stream()
                        .map(block -> new Tables.BlockRow(
                                block.from,
                                Arrays.copyOfRange(block.instances, block.from, block.to),
                                Arrays.copyOfRange(block.masks, block.from, block.to)))
                        .toList());
    }

    private <T> int row(Object shared, List<T> table, Supplier<T> content) {
        Integer known = rows.get(shared);
        if (known != null) {
            return known;
        }
        T row = content.get();
        table.add(row);
        rows.put(shared, table.size() - 1);
        return table.size() - 1;
    }

    public Tables.Stretch stretch(Slice slice) {
        if (slice.isEmpty()) {
            return new Tables.Stretch(-1, 0, 0);
        }
        Slice.Block block = slice.block();
        int index = row(block, blocks, () -> new Covered(block.capacity(), slice.from()));
        Covered covered = blocks.get(index);
        while (covered.from > slice.from()) {
            cover(covered, block, --covered.from);
        }
        while (covered.to < slice.from() + slice.size()) {
            cover(covered, block, covered.to++);
        }
        return new Tables.Stretch(index, slice.from(), slice.from() + slice.size());
    }

    private void cover(Covered covered, Slice.Block block, int index) {
        covered.masks[index] = block.marks(index);
        covered.instances[index] = block.instance(index) instanceof Detection event
                ? -1 - event(event)
                : atom((AtomInstance) block.instance(index));
    }

    public int sensor(Health health) {
        return row(health, sensors, () -> new Tables.SensorRow(health.source(), health.reliability()));
    }

    public int origin(Origin origin) {
        Health health = origin.health();
        return row(
                origin,
                origins,
                () -> new Tables.OriginRow(
                        origin.name().text(),
                        health == null ? -1 : sensor(health),
                        origin.position(),
                        origin.area().encode(),
                        Values.encode(origin.zone())));
    }

    private int reading(Observation reading) {
        return row(
                reading,
                readings,
                () -> new Tables.ReadingRow(
                        reading.tick(),
                        reading.time(),
                        reading.genuine(),
                        origin(reading.origin()),
                        Values.encode(reading.value()),
                        Values.encode(reading.previous())));
    }

    private int atom(AtomInstance instance) {
        return row(instance, atoms, () -> {
            List<String> attributes =
                    instance.declared().stream().map(Values::encode).toList();
            if (instance instanceof Sensed sensed) {
                Sampled sampled = sensed.sampled();
                return new Tables.AtomRow(
                        sensed.id(),
                        reading(sensed.chance()),
                        sensed.ranges().edges(),
                        -1,
                        "",
                        attributes,
                        sampled == null ? null : sampled.save());
            }
            int event = event(((Computed) instance).event());
            return new Tables.AtomRow(
                    instance.id(), -1, NO_RANGES, event, Values.encode(instance.previous()), attributes);
        });
    }

    private int event(Detection event) {
        return row(event, events, () -> event);
    }

    /** Writing a row meets the events below, which join the end of the list. So no depth takes recursion. */
    private void writeEvents() {
        while (eventRows.size() < events.size()) {
            eventRows.add(eventRow.apply(events.get(eventRows.size())));
        }
    }
}
