package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.value.Value;

/** Where one Item stands: its last command from anyone, whether that has it on, and how sure that is. */
final class OnOffState {
    private @Nullable String rest;
    private Value last = Value.MISSING;
    private long lastSince;
    private boolean commanded;
    private boolean on;
    private long onSince;

    /** The value with which it was last on, which shows whether it is switched or set to a number. */
    private Value onWith = CommandValues.ON;

    /** Whether the device may be on, whatever its last command says. */
    private boolean maybeOn;

    /** Whether the device is known to be on. */
    private boolean open;

    private long restedAt = Schedule.LONG_AGO;

    /** What {@link #on} and {@link #maybeOn} were before the last command. */
    private boolean wasOn;

    private boolean wasMaybeOn;

    /** @param given the {@code rest} of its {@code <actuator>} */
    void restAt(@Nullable String given, long now) {
        if (!Objects.equals(rest, given)) {
            rest = given;
            if (!(last instanceof Value.Missing)) {
                stand(last, now);
            }
        }
    }

    boolean isRest(Value value) {
        return CommandValues.match(rest == null ? CommandValues.OFF : new Value.Text(rest), value, Value.MISSING);
    }

    /** The command that takes it to rest from this value. */
    Value restFrom(Value value) {
        return rest == null ? CommandValues.restFor(value) : new Value.Text(rest);
    }

    /** The command that takes it to rest now. */
    Value rest() {
        return restFrom(onWith);
    }

    /** The Item's state, which says whether it is on until someone commands it. */
    void present(Value state, long now) {
        if (!commanded && !(state instanceof Value.Missing)) {
            stand(state, now);
            settle(now);
        }
    }

    /**
     * Records a command from anyone.
     *
     * @param mayArrive whether the device may be acting on the command already
     */
    void tell(Value command, boolean mayArrive, long now) {
        wasOn = on;
        wasMaybeOn = maybeOn;
        lastSince = has(command) ? lastSince : now;
        last = command;
        commanded = true;
        stand(command, now);
        maybeOn |= on && mayArrive;
    }

    /**
     * The last command has gone out. If it is the first that could switch the device on, the time on counts from here.
     */
    void wentOut(long time) {
        if (on && !(wasOn && wasMaybeOn)) {
            onSince = time;
        }
    }

    /** The last command was refused. If it would have switched the Item on, the state before it is restored. */
    void withdraw() {
        if (on) {
            on = wasOn;
            maybeOn = wasMaybeOn;
        }
    }

    /** Records that the device is known to have reached the state of its last command. */
    void settle(long time) {
        restedAt = maybeOn && !on ? time : restedAt;
        maybeOn = on;
        open = on;
    }

    /**
     * The device has reported something other than what Trellis sent it.
     *
     * @param suffices whether any state but its rest shows that it is on
     */
    void found(Value state, boolean suffices) {
        open = on && !isRest(state) && (open || suffices);
    }

    /** The device is no longer known to be on, until a command to it has arrived. */
    void doubtOpen() {
        open = false;
    }

    /**
     * Forgets the last command, which may not have taken effect, so that a demand sends it again and does not share it.
     */
    void forgetLast() {
        last = Value.MISSING;
    }

    boolean has(Value command) {
        return last.equals(command);
    }

    Value last() {
        return last;
    }

    long lastSince() {
        return lastSince;
    }

    boolean on() {
        return on;
    }

    long onSince() {
        return onSince;
    }

    boolean open() {
        return open;
    }

    /** Whether it is on, or has been told to go off and is not yet known to have done so. */
    boolean engaged() {
        return on || maybeOn;
    }

    /** When it was last known to have gone off. */
    long restedAt() {
        return restedAt;
    }

    Ledger.Position save() {
        return new Ledger.Position(rest, last, lastSince, commanded, on, onSince, onWith, maybeOn, open, restedAt);
    }

    void restore(Ledger.Position saved) {
        rest = saved.rest();
        last = Objects.requireNonNull(saved.last());
        lastSince = saved.lastSince();
        commanded = saved.commanded();
        on = saved.on();
        onSince = saved.onSince();
        onWith = Objects.requireNonNull(saved.onWith());
        maybeOn = saved.maybeOn();
        open = saved.open();
        restedAt = saved.restedAt();
    }

    private void stand(Value value, long now) {
        boolean goesOn = !isRest(value);
        onSince = goesOn && !on ? now : onSince;
        onWith = goesOn ? value : onWith;
        on = goesOn;
        open &= goesOn;
    }
}
