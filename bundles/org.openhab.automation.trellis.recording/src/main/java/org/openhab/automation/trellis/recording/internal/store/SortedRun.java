package org.openhab.automation.trellis.recording.internal.store;

import java.io.IOException;
import java.nio.ByteBuffer;

/** A cursor over packed readings in time order. It starts before the first. */
interface SortedRun {
    /** Moves to the next reading; false at the end. */
    boolean advance() throws IOException;

    long time();

    /** The current reading, to be read once before the next {@link #advance}. */
    ByteBuffer packed();
}
