package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.List;
import java.util.stream.Stream;

/**
 * Counts what one Item was sent in the current minute, to stop a feedback loop. Sends within one millisecond count
 * once, so that many groups firing at one tick are not taken for a loop.
 *
 * @param looped the sends that were caused by an echo of this Item's own commands
 * @param trail the Items whose echoes led to the last send
 */
record LoopBreaker(long minute, long lastSend, int sends, int looped, List<String> trail) {
    static final long MINUTE = 60_000;
    static final int MAX_LOOPED = 10;

    /** Catches the loops that pass through rules or devices that Trellis cannot see. */
    static final int MAX_SENDS = 3_000;

    /** A reading this soon after a command to its Item is taken for that command's echo. */
    private static final long ECHO = 5_000;

    static LoopBreaker first(long now, String item, List<String> trail) {
        return new LoopBreaker(now, now, 1, trail.contains(item) ? 1 : 0, trail);
    }

    LoopBreaker next(long now, String item, List<String> causes) {
        if (now >= end()) {
            return first(now, item, causes);
        }
        return new LoopBreaker(
                minute, now, sends + (now > lastSend ? 1 : 0), looped + (causes.contains(item) ? 1 : 0), causes);
    }

    /**
     * The chain of Items whose echoes led to a reading of this Item, itself included. Empty if the reading is no echo.
     */
    List<String> echo(String item, long time) {
        if (time < lastSend || time > lastSend + ECHO) {
            return List.of();
        }
        return Stream.concat(trail.stream(), Stream.of(item)).distinct().toList();
    }

    boolean full() {
        return looped >= MAX_LOOPED || sends >= MAX_SENDS;
    }

    long end() {
        return minute + MINUTE;
    }

    String complaint(String item) {
        String cause = looped >= MAX_LOOPED
                ? "Commands to " + item + " feed back into the rule that sends them, through "
                        + String.join(", ", trail)
                : item + " was sent " + sends + " commands within a minute, which looks like a loop";
        return cause + ". Further commands are held back for up to a minute; 'cleared' still goes out.";
    }
}
