package org.openhab.automation.trellis.engine.internal.tables;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Computed;
import org.openhab.automation.trellis.engine.instance.Detection;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Observation;
import org.openhab.automation.trellis.engine.instance.Origin;
import org.openhab.automation.trellis.engine.instance.Sensed;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.internal.sampling.Sampled;
import org.openhab.automation.trellis.engine.lineage.Health;
import org.openhab.automation.trellis.engine.lineage.Ranges;
import org.openhab.automation.trellis.engine.plan.Atom;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.snapshot.Tables;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** Makes the objects of a snapshot's tables, each once and only when asked, so those of changed rules never are. */
public final class TableDecoder {
    private final Tables tables;
    private final Rules rules;
    private final Map<String, Atom> atomsById;
    private final long clockJump;
    private final @Nullable Health[] sensors;
    private final @Nullable Origin[] origins;
    private final @Nullable Observation[] readings;
    private final @Nullable Instance[] atoms;
    private final @Nullable Detection[] events;
    private final Slice.@Nullable Block[] blocks;

    /** Blocks are made empty and filled in turn, so that no depth of events takes recursion. */
    private final Deque<Runnable> unfilled = new ArrayDeque<>();

    private final List<Detection> unsettled = new ArrayList<>();
    private boolean filling;

    /** What only the running rules can make. */
    public interface Rules {
        Health health(Tables.SensorRow row);

        Detection event(Tables.EventRow row);

        /** All that these events rest on has been made. */
        void settle(List<Detection> events);
    }

    public TableDecoder(Tables tables, Plan plan, long clockJump, Rules rules) {
        this.tables = tables;
        this.rules = rules;
        this.clockJump = clockJump;
        atomsById = Stream.concat(plan.atoms().stream(), Stream.of(Sensed.CURRENT))
                .collect(Collectors.toMap(Atom::id, atom -> atom));
        sensors = new Health[tables.sensors().size()];
        origins = new Origin[tables.origins().size()];
        readings = new Observation[tables.readings().size()];
        atoms = new Instance[tables.atoms().size()];
        events = new Detection[tables.events().size()];
        blocks = new Slice.Block[tables.blocks().size()];
    }

    private static <R, T> T once(@Nullable T[] made, List<R> table, int index, Function<R, T> maker) {
        T known = made[index];
        if (known == null) {
            known = maker.apply(table.get(index));
            made[index] = known;
        }
        return known;
    }

    public Health sensor(int index) {
        return once(sensors, tables.sensors(), index, rules::health);
    }

    public Slice slice(Tables.Stretch stretch) {
        if (stretch.block() < 0) {
            return Slice.of(List.of());
        }
        int first = tables.blocks().get(stretch.block()).first();
        Slice.Block block = once(blocks, tables.blocks(), stretch.block(), this::block);
        if (!filling) {
            finish();
        }
        return new Slice(block, stretch.from() - first, stretch.to() - first);
    }

    private void finish() {
        filling = true;
        while (!unfilled.isEmpty()) {
            unfilled.remove().run();
        }
        filling = false;
        rules.settle(unsettled);
        unsettled.clear();
    }

    private Slice.Block block(Tables.BlockRow row) {
        Slice.Block block = new Slice.Block(row.instances().length);
        unfilled.add(() -> fill(block, row));
        return block;
    }

    private void fill(Slice.Block block, Tables.BlockRow row) {
        for (int i = 0; i < block.capacity(); i++) {
            int index = row.instances()[i];
            block.set(
                    i, index < 0 ? event(-1 - index) : once(atoms, tables.atoms(), index, this::atom), row.marks()[i]);
        }
    }

    public Origin origin(int index) {
        return once(
                origins,
                tables.origins(),
                index,
                row -> new Origin(
                        new Value.Text(row.source()),
                        row.sensor() < 0 ? null : sensor(row.sensor()),
                        row.position(),
                        Area.decode(row.area()),
                        Values.decode(row.zone())));
    }

    private Observation reading(Tables.ReadingRow row) {
        return new Observation(
                row.tick(),
                row.time() + clockJump,
                row.genuine(),
                origin(row.origin()),
                Values.decode(row.value()),
                Values.decode(row.previous()));
    }

    private Instance atom(Tables.AtomRow row) {
        Atom atom = Objects.requireNonNull(atomsById.get(row.atom()));
        Value[] attributes = row.attributes().stream().map(Values::decode).toArray(Value[]::new);
        if (row.event() >= 0) {
            return new Computed(atom, event(row.event()), Values.decode(row.previous()), attributes);
        }
        Observation reading = once(readings, tables.readings(), row.reading(), this::reading);
        Tables.SampleRow sample = row.sample();
        Sampled sampled = sample == null
                ? null
                : sample.biasShare() > 0
                        ? Sampled.within(row.ranges(), reading.source(), reading.key(), sample.biasShare())
                        : Sampled.load(sample);
        return new Sensed(atom, reading, Ranges.of(row.ranges()), sampled, attributes);
    }

    private Detection event(int index) {
        return once(events, tables.events(), index, row -> {
            Detection event = rules.event(row);
            unsettled.add(event);
            return event;
        });
    }
}
