package org.openhab.automation.trellis.engine.rule;

import java.util.ArrayList;
import java.util.List;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.lineage.Health;
import org.openhab.automation.trellis.engine.snapshot.Tables;

/** Copies one group's memory to another by saving and loading it in place. The two groups then share the instances. */
final class Copier implements Saver, Loader {
    private final List<Slice> slices = new ArrayList<>();
    private final List<Health> sensors = new ArrayList<>();

    @Override
    public Tables.Stretch stretch(Slice instances) {
        slices.add(instances);
        return new Tables.Stretch(slices.size() - 1, 0, instances.size());
    }

    @Override
    public Slice slice(Tables.Stretch stretch) {
        return slices.get(stretch.block());
    }

    @Override
    public int sensor(Health health) {
        sensors.add(health);
        return sensors.size() - 1;
    }

    @Override
    public Health sensor(int index) {
        return sensors.get(index);
    }

    @Override
    public long clockJump() {
        return 0;
    }

    @Override
    public long waitShift() {
        return 0;
    }
}
