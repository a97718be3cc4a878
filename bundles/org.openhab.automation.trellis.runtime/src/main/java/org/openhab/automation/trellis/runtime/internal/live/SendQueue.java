package org.openhab.automation.trellis.runtime.internal.live;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.runtime.output.Command;

/**
 * Decides which command goes out next. Commands leave one at a time and in order, as long as none has to wait for
 * longer than a short time, the patience. After that, others may overtake one that waits for the disk or for a slow
 * call, and a {@code cleared} overtakes all but the commands to its own Item. Times are real nanoseconds. One thread at
 * a time.
 */
final class SendQueue {
    /** A command that waits this long for the disk is refused. So is a call that takes this long, and all behind it. */
    private static final Duration EXPIRY = Duration.ofSeconds(10);

    private static final String UNSAVED = "the 'cleared' that it would owe could not be saved ";

    private final long patience;
    private final Set<Outgoing> waiting = new LinkedHashSet<>();
    private final Set<Outgoing> clearing = new LinkedHashSet<>();
    private final Map<String, Deque<Outgoing>> byItem = new HashMap<>();
    private final List<Outgoing> sending = new ArrayList<>();

    /** Calls that have been given up on, and have not returned yet. */
    private final List<Outgoing> hung = new ArrayList<>();

    private long saved;
    private long failed;
    private String failure = "";

    /** A command on its way. */
    static final class Outgoing {
        final Command command;

        /** The {@code cleared} that Trellis owes once this command has gone out, or null. */
        final @Nullable Command owed;

        /** The commit that must be on disk before it goes out, or 0. */
        final long commit;

        final long queued;
        final long queuedElapsed;

        /** Set when it leaves the queue, if it must not be sent. */
        @Nullable
        String refusal;

        private long started;
        private boolean overtakes;
        private boolean answered;

        Outgoing(Command command, @Nullable Command owed, long commit, long queued, long queuedElapsed) {
            this.command = command;
            this.owed = owed;
            this.commit = commit;
            this.queued = queued;
            this.queuedElapsed = queuedElapsed;
        }
    }

    SendQueue(Duration patience) {
        this.patience = patience.toNanos();
    }

    void add(Outgoing outgoing) {
        waiting.add(outgoing);
        if (outgoing.command.clears()) {
            clearing.add(outgoing);
        }
        byItem.computeIfAbsent(outgoing.command.item(), item -> new ArrayDeque<>())
                .add(outgoing);
    }

    /** @param problem null if this commit, and so all before it, are on disk */
    void committed(long commit, @Nullable String problem) {
        if (problem == null) {
            saved = commit;
        } else {
            failed = commit;
            failure = problem;
        }
    }

    boolean hasWaiting() {
        return !waiting.isEmpty();
    }

    boolean isIdle() {
        return waiting.isEmpty() && sending.isEmpty();
    }

    /** The command whose turn it is, if any. It counts as being sent until {@link #done}. */
    @Nullable
    Outgoing take(long now) {
        Outgoing givenUp = giveUp(now);
        if (givenUp != null) {
            return givenUp;
        }
        Outgoing next = underWay(true, now) ? null : overdueClearing(now);
        if (next != null) {
            next.overtakes = true;
        } else if (!underWay(false, now)) {
            next = inOrder(now);
        }
        if (next != null) {
            next.refusal = refusal(next);
            next.started = now;
            remove(next);
            sending.add(next);
        }
        return next;
    }

    void done(Outgoing outgoing) {
        sending.remove(outgoing);
        hung.remove(outgoing);
    }

    /** Tells whether the command still needs its answer, which the caller is then to give. */
    boolean claimAnswer(Outgoing outgoing) {
        boolean open = !outgoing.answered;
        outgoing.answered = true;
        return open;
    }

    /** Gives up on a call that has hung, and returns a refusal to report in place of its answer. Null if none has. */
    private @Nullable Outgoing giveUp(long now) {
        for (Outgoing each : sending) {
            if (now - each.started > EXPIRY.toNanos() && claimAnswer(each)) {
                Outgoing standIn = new Outgoing(each.command, null, 0, now, each.queuedElapsed);
                standIn.refusal = "the call has not returned for " + EXPIRY.toSeconds() + " s";
                standIn.started = now;
                sending.set(sending.indexOf(each), standIn);
                hung.add(each);
                return standIn;
            }
        }
        return null;
    }

    /** Whether a call of this kind, overtaking or in order, is running and has not yet used up the patience. */
    private boolean underWay(boolean overtakes, long now) {
        return sending.stream().anyMatch(each -> each.overtakes == overtakes && now - each.started < patience);
    }

    /** An overdue {@code cleared}, or what must go to its Item first. */
    private @Nullable Outgoing overdueClearing(long now) {
        for (Outgoing each : clearing) {
            if (now - each.queued < patience) {
                break;
            }
            if (!isSending(each.command.item())) {
                return firstOfItem(each);
            }
        }
        return null;
    }

    private @Nullable Outgoing inOrder(long now) {
        for (Outgoing each : waiting) {
            boolean decided = each.commit <= Math.max(saved, failed) || now - each.queued > EXPIRY.toNanos();
            if (decided && !isSending(each.command.item()) && firstOfItem(each).equals(each)) {
                return each;
            }
            if (now - each.queued < patience) {
                break;
            }
        }
        return null;
    }

    private @Nullable String refusal(Outgoing outgoing) {
        if (outgoing.commit > saved) {
            return UNSAVED + (outgoing.commit <= failed ? "(" + failure + ")" : "in time");
        }
        boolean behind = hung.stream().anyMatch(each -> each.command.item().equals(outgoing.command.item()));
        return behind ? "an earlier command to it has not returned" : null;
    }

    private Outgoing firstOfItem(Outgoing outgoing) {
        return Objects.requireNonNull(byItem.get(outgoing.command.item())).element();
    }

    private boolean isSending(String item) {
        return sending.stream().anyMatch(each -> each.command.item().equals(item));
    }

    private void remove(Outgoing outgoing) {
        waiting.remove(outgoing);
        clearing.remove(outgoing);
        byItem.computeIfPresent(outgoing.command.item(), (item, own) -> {
            own.remove(outgoing);
            return own.isEmpty() ? null : own;
        });
    }
}
