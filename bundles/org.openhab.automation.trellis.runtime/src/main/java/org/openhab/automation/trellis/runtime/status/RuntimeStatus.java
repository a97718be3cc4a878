package org.openhab.automation.trellis.runtime.status;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the runtime as a whole is doing.
 *
 * @param received readings offered to it
 * @param dropped readings lost because the intake or a rule set's backlog was full
 * @param waiting readings that the rule set furthest behind has yet to take
 * @param notices about the intake, the clock, saved files and subscribers, newest first
 * @param standingDown why it does nothing, if another runtime has its folder; it takes over when that one is gone
 */
public record RuntimeStatus(
        boolean started,
        long time,
        long received,
        long dropped,
        int waiting,
        List<NoticeCount> notices,
        @Nullable String standingDown) {
    public RuntimeStatus(
            boolean started, long time, long received, long dropped, int waiting, List<NoticeCount> notices) {
        this(started, time, received, dropped, waiting, notices, null);
    }
}
