package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.plan.Actuators;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.Command.Reason;
import org.openhab.automation.trellis.runtime.output.Trouble;

/**
 * What Trellis last sent to one Item (the standing command), whether that arrived, and what must be sent again until it
 * has.
 */
final class Device {
    /** How often a refused {@code cleared} is tried. */
    private static final long RETRY = 5_000;

    /** How long the host may take to deliver a command that it has accepted. A crash in this time may lose it. */
    private static final long DELIVERY = 10_000;

    /** How long a Thing may count as online after its link has died, as MQTT's keep-alive allows. */
    private static final long UNNOTICED_OUTAGE = 120_000;

    /** How long a command waits for its Thing before that is trouble. */
    private static final long PATIENCE = 60_000;

    /** How long a refusal is trouble once nothing is demanded or owed any more. */
    private static final long REFUSAL_MEMORY = 3_600_000;

    private static final int MAX_MISSES = 3;

    /** How far the standing command has got. */
    enum Stage {
        /** Nothing more is expected of it. */
        IDLE,
        /** The host has yet to answer. */
        QUEUED,
        SENT,
        /** The device has reported its value. */
        CONFIRMED,
        REFUSED,
        /** It went out while the Thing was not online. */
        OFFLINE,
        /** It may not have arrived, and can be tried again now. */
        LOST
    }

    private final OnOffState onOff;
    private Actuators.Actuator settings;

    /** New settings without {@code confirm}, held back until the owed command has arrived or has had its tries. */
    private Actuators.@Nullable Actuator nextSettings;

    private @Nullable Command standing;
    private Stage stage = Stage.IDLE;
    private long sentAt = Schedule.LONG_AGO;
    private int unanswered;
    private int misses;
    private @Nullable String refusal;

    /**
     * The {@code cleared} that must reach the device. It is kept until it or a later command is known to have arrived.
     */
    private @Nullable Command owed;

    /** Whether the owed command is someone else's, which Trellis repeats until it arrives; see {@link #adopt}. */
    private boolean adopted;

    /**
     * The {@code override} of the action whose {@code cleared} is owed. Someone else's command puts the repeat off by
     * this long, to {@link #putOffUntil}, but never past {@link #overrideLimit}, the end of {@code maxon}.
     */
    private long override;

    private long overrideLimit;
    private long putOffUntil = Schedule.LONG_AGO;

    private boolean online = true;
    private long waitsSince;
    private boolean closed;

    /** Whether it was restored from a ledger that no clean shutdown had closed. */
    private boolean crashed;

    Device(String item, OnOffState onOff) {
        this.onOff = onOff;
        settings = Actuators.Actuator.named(item);
    }

    /**
     * Takes new settings. If they drop {@code confirm} while a {@code cleared} is owed, as when a rule set is deleted,
     * the old settings stay until that has had its tries.
     */
    void configure(Actuators.Actuator given) {
        boolean lastTries = given.confirm() == 0 && confirms() && owed != null && misses < MAX_MISSES;
        nextSettings = lastTries ? given : null;
        settings = lastTries ? settings : given;
        misses = confirms() ? misses : 0;
    }

    Actuators.Actuator settings() {
        return settings;
    }

    /** @param owes whether it is to be sent until it arrives, with no demand behind it */
    void send(Command command, boolean owes, long now) {
        if (command.reason() != Reason.REPEAT) {
            endLastTries();
            adopted = false;
            override = 0;
        }
        putOffUntil = Schedule.LONG_AGO;
        boolean keepsConfirmation =
                stage == Stage.CONFIRMED && command.reason() == Reason.REPEAT && onOff.has(command.value());
        if (!online && stage != Stage.OFFLINE) {
            waitsSince = now;
        }
        standing = command;
        sentAt = now;
        unanswered++;
        if (!online && !command.update()) {
            stage = Stage.OFFLINE;
        } else if (!keepsConfirmation) {
            stage = Stage.QUEUED;
        }
        if (owes) {
            owed = command;
        }
        onOff.tell(command.value(), online || confirms(), now);
    }

    /** The host has sent a command. Tells whether that was the standing one, and it went to a Thing that is online. */
    boolean sent(long waited) {
        if (!answersStanding()) {
            return false;
        }
        refusal = null;
        sentAt += waited;
        if (stage == Stage.QUEUED) {
            stage = Stage.SENT;
            onOff.wentOut(sentAt);
            if (!confirms()) {
                arrived(sentAt);
            }
        }
        return stage != Stage.OFFLINE && stage != Stage.LOST;
    }

    /** The host has refused a command. Tells whether that was the standing one. */
    boolean refused(String reason, long now) {
        if (!answersStanding()) {
            return false;
        }
        stage = Stage.REFUSED;
        refusal = reason;
        sentAt = now;
        onOff.forgetLast();
        if (standing != null && !standing.clears()) {
            onOff.withdraw();
        }
        return true;
    }

    /**
     * Someone else commanded it. Unless that asks for the same, it supersedes what Trellis has sent. It never cancels a
     * {@code cleared} that has not arrived, which only an {@code override} puts off.
     */
    void commanded(Value value, long now) {
        if (asksFor(owed, value)) {
            putOffUntil = Schedule.LONG_AGO;
        } else if (owed != null && !adopted && (stage != Stage.SENT || !prompt())) {
            putOffUntil = Math.min(now + override, overrideLimit);
        } else if (!asksFor(standing, value)) {
            standing = null;
            owed = null;
            stage = Stage.IDLE;
            misses = 0;
            refusal = null;
            endLastTries();
        }
        onOff.tell(value, true, now);
        if (prompt()) {
            onOff.settle(now);
        }
    }

    /** Treats someone else's command as one that Trellis has sent and owes, so that it is repeated until it arrives. */
    void adopt(Command command, long now) {
        standing = command;
        owed = command;
        adopted = true;
        stage = online ? Stage.SENT : Stage.OFFLINE;
        sentAt = now;
        waitsSince = now;
    }

    /** Lets other people's commands put off the {@code cleared} that was just sent by so long, up to a limit. */
    void allowOverride(long length, long limit) {
        override = length;
        overrideLimit = limit;
    }

    /** Owes a {@code cleared} that is not sent because the last command is the same, until that command has arrived. */
    void owe(Command cleared) {
        if (stage != Stage.IDLE && stage != Stage.CONFIRMED && (stage != Stage.SENT || confirms())) {
            owed = cleared;
        }
    }

    /** The device has reported. Tells whether that is the value of the standing command. */
    boolean reported(Value state, long now) {
        if (state instanceof Value.Missing) {
            return false;
        }
        boolean agrees = standing != null && CommandValues.match(standing.value(), state, settings.tolerance());
        if (agrees && (stage == Stage.SENT || (stage == Stage.QUEUED && unanswered == 1))) {
            stage = Stage.CONFIRMED;
            owed = null;
            arrived(now);
        } else if (confirms() && !agrees) {
            onOff.found(state, standing == null);
            if (stage == Stage.CONFIRMED && standing != null) {
                // The device changed by itself. Command it again at once, unless the last command was already a repeat.
                stage = Stage.SENT;
                sentAt = standing.reason() == Reason.REPEAT ? sentAt : now - settings.confirm();
            }
        }
        return agrees;
    }

    /** Takes the status of the Item's Thing. Returns whether it has changed. */
    boolean online(boolean isOnline, long now) {
        if (online == isOnline) {
            return false;
        }
        online = isOnline;
        if (isOnline) {
            stage = stage == Stage.OFFLINE || owed != null ? Stage.LOST : stage;
        } else if (standing != null && !standing.update()) {
            if (stage == Stage.QUEUED || (stage == Stage.SENT && confirms())) {
                stage = Stage.OFFLINE;
                waitsSince = now;
            } else if (stage == Stage.SENT && standing.clears() && now < sentAt + UNNOTICED_OUTAGE) {
                owed = standing;
            }
        }
        return true;
    }

    /**
     * Marks a clean shutdown. The host then delivers what it has accepted, so that is no longer owed unless it needs
     * confirming.
     */
    void close() {
        closed = true;
        if (stage == Stage.SENT && online && !confirms()) {
            owed = null;
        }
    }

    /**
     * When {@link #fire} next has work, or trouble may begin or end.
     *
     * @param demanded whether a demand stands behind the standing command
     */
    long due(boolean demanded, long now) {
        long repeat = demanded && online && unanswered == 0 && settings.repeat() > 0
                ? sentAt + settings.repeat()
                : Schedule.NEVER;
        return switch (stage) {
            case IDLE, QUEUED -> Schedule.NEVER;
            case CONFIRMED -> repeat;
            case SENT -> Math.max(putOffUntil, Math.min(repeat, expectedBy()));
            case REFUSED -> Math.max(putOffUntil, sentAt + (owed == null ? REFUSAL_MEMORY : RETRY));
            case OFFLINE -> waitsSince + PATIENCE > now ? waitsSince + PATIENCE : Schedule.NEVER;
            case LOST -> Math.max(putOffUntil, now);
        };
    }

    /** Does what is due, and gives the command to send again, if any. */
    @Nullable
    Command fire(boolean demanded, long now) {
        if (due(demanded, now) > now) {
            return null;
        }
        if (stage == Stage.SENT && expectedBy() <= now) {
            if (!confirms()) {
                owed = null;
                return null;
            }
            if (++misses >= MAX_MISSES) {
                endLastTries();
            }
        }
        Command again = demanded ? standing : owed;
        if (again == null) {
            stage = Stage.IDLE;
            misses = 0;
            refusal = null;
        }
        return again;
    }

    /** @param demanded whether any demand holds the Item */
    Trouble.@Nullable Cause trouble(boolean demanded, long now) {
        if (refusal != null) {
            return Trouble.Cause.REFUSED;
        }
        if (stage == Stage.OFFLINE && (demanded || owed != null) && now >= waitsSince + PATIENCE) {
            return Trouble.Cause.OFFLINE;
        }
        return misses >= MAX_MISSES ? Trouble.Cause.UNCONFIRMED : null;
    }

    /** Whether this is its last command, and Trellis sent it for a demand. */
    boolean standsAt(Value value) {
        return standing != null
                && !standing.clears()
                && onOff.has(value)
                && standing.value().equals(value);
    }

    @Nullable
    Command standing() {
        return standing;
    }

    Stage stage() {
        return stage;
    }

    @Nullable
    String refusal() {
        return refusal;
    }

    boolean owes() {
        return owed != null;
    }

    boolean online() {
        return online;
    }

    /** Whether the device is known to be on and its Thing is online, so that a master may run for it. */
    boolean flows() {
        return onOff.on() && onOff.open() && online;
    }

    /** Whether a command to it takes effect as soon as the host has sent it. */
    boolean prompt() {
        return online && !confirms();
    }

    /** Whether an answer, a report or an outage could still concern its last command. */
    boolean busy(long now) {
        return unanswered > 0 || now < sentAt + UNNOTICED_OUTAGE;
    }

    Ledger.Device save() {
        return new Ledger.Device(
                standing == null ? null : Ledger.Sent.of(standing),
                owed == null ? null : Ledger.Sent.of(owed),
                stage.name(),
                Math.min(misses, MAX_MISSES),
                refusal,
                closed);
    }

    /** Restores the saved state. A command that was unanswered, sent while offline or still owed counts as lost. */
    void restore(Ledger.Device saved, long time, boolean dryRun) {
        standing = saved.standing() == null ? null : saved.standing().command(time, dryRun);
        owed = saved.owed() == null ? null : saved.owed().command(time, dryRun);
        stage = Stage.valueOf(saved.stage());
        if (owed != null || stage == Stage.QUEUED || stage == Stage.OFFLINE) {
            stage = Stage.LOST;
        }
        misses = saved.misses();
        refusal = saved.refusal();
        crashed = !saved.closed();
    }

    /**
     * An OFF does not wait for the disk, so one may have gone out just before a crash and never been saved. After a
     * crash, this treats any standing command as lost and the device as possibly off. Returns whether there was a
     * crash.
     */
    boolean doubtAfterCrash() {
        if (!crashed) {
            return false;
        }
        stage = stage == Stage.IDLE ? stage : Stage.LOST;
        onOff.doubtOpen();
        return true;
    }

    private void endLastTries() {
        if (nextSettings != null) {
            settings = nextSettings;
            nextSettings = null;
            misses = 0;
        }
    }

    private boolean confirms() {
        return settings.confirm() > 0 && (standing == null || !standing.update());
    }

    /** When a command that the host has sent must have been confirmed, or without {@code confirm} counts as delivered. */
    private long expectedBy() {
        if (!online || unanswered > 0) {
            return Schedule.NEVER;
        }
        if (confirms()) {
            return sentAt + settings.confirm();
        }
        return owed == null ? Schedule.NEVER : sentAt + DELIVERY;
    }

    /** The host answers the commands to one Item in order, so only its last answer concerns the standing command. */
    private boolean answersStanding() {
        return unanswered > 0 && --unanswered == 0 && standing != null;
    }

    private void arrived(long time) {
        endLastTries();
        misses = 0;
        if (!Objects.equals(owed, standing)) {
            owed = null;
        }
        onOff.settle(time);
    }

    private static boolean asksFor(@Nullable Command command, Value value) {
        return command != null && CommandValues.match(command.value(), value, Value.MISSING);
    }
}
