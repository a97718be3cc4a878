package org.openhab.automation.trellis.runtime.internal.live;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.runtime.host.Clock;
import org.openhab.automation.trellis.runtime.status.NoticeCount;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The notices that concern the runtime as a whole. Safe for any thread. */
final class RuntimeNotices {
    private static final Logger LOG = LoggerFactory.getLogger(RuntimeNotices.class);

    private final NoticeLog log = new NoticeLog("Trellis");
    private final Clock clock;

    RuntimeNotices(Clock clock) {
        this.clock = clock;
    }

    void add(Notice.Kind kind, String subject, String message) {
        log.add(new Notice(kind, subject, clock.now(), message));
    }

    void failed(String subject, String message) {
        add(Notice.Kind.FAILED, subject, message);
    }

    /** Runs one round of a thread's work. Actuators depend on the threads, so they outlive even a lack of memory. */
    void survive(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | Error e) {
            try {
                LOG.debug("A Trellis thread failed", e);
                failed("runtime", "The runtime failed with " + e);
            } catch (OutOfMemoryError unreported) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
            }
        }
    }

    List<NoticeCount> newestFirst() {
        return log.newestFirst();
    }
}
