package org.openhab.automation.trellis.cli;

import org.openhab.automation.trellis.cli.replay.Observer;
import org.openhab.automation.trellis.engine.Engine;

/** Has "why not" tell of each quiet rule's nearest miss, since the end of a recording is no moment of interest. */
final class MissWatcher implements Observer {
    @Override
    public void started(Engine engine) {
        engine.watchMisses();
    }
}
