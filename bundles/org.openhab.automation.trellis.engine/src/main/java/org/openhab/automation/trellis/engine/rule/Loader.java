package org.openhab.automation.trellis.engine.rule;

import java.util.List;
import org.openhab.automation.trellis.engine.instance.Log;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.lineage.Health;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;
import org.openhab.automation.trellis.engine.snapshot.Tables;

/** Gives back what a {@link Saver} took, and tells what happened to time meanwhile. */
public interface Loader {
    Slice slice(Tables.Stretch stretch);

    Health sensor(int index);

    /** Add this to every remembered time. */
    long clockJump();

    /**
     * Add this to the start of a wait. It is the clock's jump plus the downtime, which must not count as waiting
     * because nothing was observed in it.
     */
    long waitShift();

    default List<Health> sensors(List<Integer> indices) {
        return indices.stream().map(this::sensor).toList();
    }

    /** Fills an empty log, adding {@code shift} to each stamp. */
    default void fill(Log log, Snapshot.LogMemory memory, long shift) {
        Slice instances = slice(memory.instances());
        for (int i = 0; i < instances.size(); i++) {
            log.add(instances.get(i), instances.marks(i), memory.stamps()[i] + shift);
        }
    }
}
