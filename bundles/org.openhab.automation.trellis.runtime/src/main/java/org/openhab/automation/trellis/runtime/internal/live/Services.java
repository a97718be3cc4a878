package org.openhab.automation.trellis.runtime.internal.live;

import java.nio.file.Path;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.runtime.host.Clock;
import org.openhab.automation.trellis.runtime.internal.history.History;
import org.openhab.automation.trellis.runtime.internal.store.Folder;
import org.openhab.automation.trellis.runtime.internal.store.Store;

/** The parts of a runtime that are safe for any thread. */
record Services(
        Timekeeper time,
        HostState host,
        RuntimeNotices problems,
        Store store,
        History history,
        Intake intake,
        Subscribers subscribers,
        Runnable wake) {

    /** @param wake rouses the rules thread */
    static Services of(Site site, Path path, Clock clock, Runnable wake) {
        RuntimeNotices problems = new RuntimeNotices(clock);
        Folder folder = new Folder(path, problems::failed);
        Timekeeper time = new Timekeeper(clock);
        HostState host = new HostState(site);
        return new Services(
                time,
                host,
                problems,
                new Store(folder),
                new History(folder, clock),
                new Intake(time, host, wake),
                new Subscribers(problems),
                wake);
    }
}
