package org.openhab.automation.trellis.runtime.internal.guard;

import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.Trouble;

/** Where the arbiter's commands and complaints go. It is called with the arbiter's monitor held, so it must only queue. */
public interface Outlet {
    /**
     * Hands over a command. Unless it is a dry run's or a replay's, the host answers it once, with {@link Arbiter#sent}
     * or {@link Arbiter#refused}, and answers those to one Item in order.
     *
     * @param owed the {@code cleared} that will undo the command, or null. If there is one, the command may go out only
     *     if the Item would accept it, and only once the ledger is on disk.
     */
    void send(Command command, @Nullable Command owed);

    void notice(String ruleSet, Notice notice);

    default void trouble(Trouble trouble) {}

    /** {@link Arbiter#nextTimer} has become earlier. */
    default void rescheduled() {}
}
