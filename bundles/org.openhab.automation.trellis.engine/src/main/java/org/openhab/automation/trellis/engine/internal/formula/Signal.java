package org.openhab.automation.trellis.engine.internal.formula;

import java.util.Arrays;
import java.util.List;
import org.openhab.automation.trellis.engine.internal.error.Spread;
import org.openhab.automation.trellis.engine.value.Value;

/** Something that cells read, and that tells them when it changes. */
abstract class Signal {
    private static final Cell[] NO_CELLS = {};

    /** Stands for an input that nothing feeds. */
    static final Signal NOTHING = new Signal() {
        @Override
        Value value(long now) {
            return Value.MISSING;
        }
    };

    private Cell[] readers = NO_CELLS;
    private int count;

    abstract Value value(long now);

    /** Whether its true value may differ from that of the corrected readings. */
    boolean doubtful() {
        return false;
    }

    /** Its true value in the sampled worlds. */
    Spread spread(long now) {
        return Spread.certain(value(now));
    }

    /** The signals that it is made from. */
    List<? extends Signal> below() {
        return List.of();
    }

    final void readBy(Cell cell) {
        if (count == readers.length) {
            readers = Arrays.copyOf(readers, 2 * count + 1);
        }
        readers[count++] = cell;
    }

    /** Forgets all who read it, before they are bound anew. */
    void unbind() {
        readers = NO_CELLS;
        count = 0;
    }

    /** Tells its readers of a new input. They may gather first, since more readings of the same device may follow. */
    final void arrived(long time) {
        for (int i = 0; i < count; i++) {
            readers[i].rule.agenda.gather(readers[i], time);
        }
    }

    /** Tells its readers of a change that needs no gathering, such as one that time alone has brought. */
    final void lapsed(long time) {
        for (int i = 0; i < count; i++) {
            readers[i].rule.agenda.wake(readers[i], time);
        }
    }
}
