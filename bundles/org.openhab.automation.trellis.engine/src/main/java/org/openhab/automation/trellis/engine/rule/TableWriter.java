package org.openhab.automation.trellis.engine.rule;

import java.util.Objects;
import org.openhab.automation.trellis.engine.instance.Detection;
import org.openhab.automation.trellis.engine.instance.Origin;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.internal.tables.TableEncoder;
import org.openhab.automation.trellis.engine.lineage.Health;
import org.openhab.automation.trellis.engine.snapshot.Tables;

/** Lets the rules of one engine save into the tables of a snapshot. */
public final class TableWriter implements Saver {
    private final Flow flow;
    private final TableEncoder encoder = new TableEncoder(this::row);

    public TableWriter(Flow flow) {
        this.flow = flow;
    }

    public Tables tables() {
        return encoder.tables();
    }

    @Override
    public Tables.Stretch stretch(Slice slice) {
        return encoder.stretch(slice);
    }

    @Override
    public int sensor(Health health) {
        return encoder.sensor(health);
    }

    public int origin(Origin origin) {
        return encoder.origin(origin);
    }

    private Tables.EventRow row(Detection event) {
        Rule rule = Objects.requireNonNull(flow.rules().get(event.id()));
        return new Tables.EventRow(
                event.id(),
                event.time(),
                event.tick(),
                event.bounds().lower(),
                event.bounds().upper(),
                Saver.encode(event.occasion().group()),
                event.occasion().held().stream().sorted().toList(),
                rule.save(event, this),
                Saver.encode(rule.inputs().stream().map(event.occasion()::input).toList()),
                event.bounds().numerical());
    }
}
